//! From a scene to a level and its pictures, or to what is wrong with it.

use super::FOREST;
use super::figure::{Figure, Layer, Page, TellMark, suffix};
use super::scripts::{BodyPart, HandbookPage, Limb, Species, Spot, Tell, Truck};
use super::words::Words;
use crate::assets::{BadInput, Files};
use crate::city::copy_tree;
use crate::shell::Supplies;
use crate::shell::reading::{family, small, unplayable, with, with_under};
use crate::stage::Art;
use crate::stage::inspection::inspect;
use crate::stage::nodes::{Cutout, vec2};
use crate::stage::space::Place;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::Scene;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use rules::aninomaly::{self, Level, Look, Tuning};
use rules::{Problem, Vec2};
use std::path::Path;

const TUNING: &str = "data/tuning/aninomaly.ron";
/// Facing ahead, and looking back.
const POSES: u8 = 2;

/// What Aninomaly's menu and all its levels share.
pub struct Kit {
    pub tuning: Tuning,
    pub words: Words,
}

impl Kit {
    pub fn read(files: &Files) -> Result<Self, BadInput> {
        let tuning = files.read_with(TUNING, Tuning::parse)?;
        Ok(Self { tuning, words: files.read_ron("data/text/aninomaly.ron")? })
    }
}

/// What a forest looks like. It has a spot and a figure at least.
pub struct Woods {
    pub spots: Vec<Clearing>,
    pub figures: Vec<Figure>,
    pub truck: Handle<Node>,
}

#[derive(Clone, Copy)]
pub struct Clearing {
    pub node: Handle<Node>,
    pub feet: Vec2,
    pub fireflies: u32,
}

impl Woods {
    /// A saved game may name a species that the scene has since lost.
    pub fn figure(&self, id: &str) -> &Figure {
        self.figures.iter().find(|figure| figure.id == id).unwrap_or(&self.figures[0])
    }

    pub fn handbook(&self) -> impl Iterator<Item = (&Figure, &Page)> {
        self.figures.iter().filter_map(|figure| Some((figure, figure.page.as_ref()?)))
    }
}

pub fn is_a_forest(scene: &Scene) -> bool {
    scene.graph.linear_iter().any(|node| node.has_script::<Spot>() || node.has_script::<Species>())
}

pub fn check(supplies: &Supplies, path: &Path) -> Result<Vec<Problem>, BadInput> {
    problems(supplies, &supplies.library.scene(path)?)
}

pub(crate) fn problems(supplies: &Supplies, scene: &Scene) -> Result<Vec<Problem>, BadInput> {
    let mut problems = inspect(&scene.graph, &supplies.art);
    let forest = forest_for(supplies, scene)?;
    problems
        .extend(read(&forest.as_ref().unwrap_or(scene).graph, supplies).err().unwrap_or_default());
    Ok(problems)
}

/// A level that is ready to play, with its nodes.
pub fn load(supplies: &Supplies, path: &Path) -> Result<(Level, Woods, Scene), BadInput> {
    let scene = supplies.library.scene(path)?;
    let (level, woods, forest) = playable(supplies, &scene, path)?;
    Ok((level, woods, forest.unwrap_or(scene)))
}

/// With the forest that the scene was put in, if it needed one.
pub(super) fn playable(
    supplies: &Supplies,
    scene: &Scene,
    path: &Path,
) -> Result<(Level, Woods, Option<Scene>), BadInput> {
    let forest = forest_for(supplies, scene)?;
    let (level, woods) = read(&forest.as_ref().unwrap_or(scene).graph, supplies)
        .map_err(|problems| unplayable(path, &problems))?;
    Ok((level, woods, forest))
}

/// An animal's prefab is played in the real forest, with only as much company as the rules ask for:
/// one species that ignores marshmallows.
fn forest_for(supplies: &Supplies, scene: &Scene) -> Result<Option<Scene>, BadInput> {
    let top = &scene.graph[scene.graph.get_root()];
    let Some(animal) = top.try_get_script::<Species>() else { return Ok(None) };
    let mut forest = supplies.library.scene(FOREST.as_ref())?;
    let is_enough = |species: &Species| !*species.eats_marshmallows && !*species.guest;
    let company = with::<Species>(&forest.graph)
        .find(|(node, other)| !is_enough(animal) && is_enough(other) && node.name() != top.name())
        .map(|(node, _)| node.handle());
    for node in forest.graph.linear_iter_mut() {
        if node.has_script::<Species>() && Some(node.handle()) != company {
            node.set_enabled(false);
        }
    }
    let root = forest.graph.get_root();
    copy_tree(&scene.graph, top.handle(), &mut forest.graph, root, |_| true);
    Ok(Some(forest))
}

fn read(graph: &Graph, supplies: &Supplies) -> Result<(Level, Woods), Vec<Problem>> {
    let spots: Vec<_> = with::<Spot>(graph)
        .map(|(node, spot)| Clearing {
            node: node.handle(),
            feet: Place::of(node).at,
            fireflies: *spot.fireflies,
        })
        .collect();
    let mut level = Level {
        tuning: supplies.aninomaly.tuning.clone(),
        species: Vec::new(),
        guest: None,
        spots: small(spots.len()),
    };
    let (mut figures, mut problems) = (Vec::new(), Vec::new());
    for (node, script) in with::<Species>(graph) {
        let figure = figure(graph, node, script);
        problems.extend(flaws(&figure, *script.guest, &supplies.art));
        let species = aninomaly::Species {
            id: figure.id.clone(),
            eats_marshmallows: *script.eats_marshmallows,
            poses: POSES,
            markings: small(figure.markings()),
        };
        if !*script.guest {
            level.species.push(species);
        } else if level.guest.replace(species).is_some() {
            problems.push(Problem::new(node.name(), "it is a second guest", "keep one"));
        }
        figures.push(figure);
    }
    let truck = with::<Truck>(graph).next().map(|(node, _)| node.handle());
    if truck.is_none() {
        problems.push(Problem::new(
            "Truck",
            "a Truck script is required, and no node has one",
            "add the truck's prefab",
        ));
    }
    // The rules know a species by its id, and a designer by its node's name.
    problems.extend(level.problems().into_iter().map(|problem| {
        let figure = figures.iter().find(|figure| figure.id == problem.node);
        Problem {
            node: figure.map_or(problem.node.clone(), |figure| figure.name.clone()),
            ..problem
        }
    }));
    match truck {
        Some(truck) if problems.is_empty() => Ok((level, Woods { spots, figures, truck })),
        _ => Err(problems),
    }
}

fn figure(graph: &Graph, top: &Node, species: &Species) -> Figure {
    let from = |origin: &Node, node: &Node| Place::of(node).at - Place::of(origin).at;
    let picture = |node: &Node| Some(node.cast::<Cutout>()?.picture.to_string());
    let layers = with_under::<Limb>(graph, top).filter_map(|(node, limb)| {
        Some(Layer {
            picture: picture(node)?,
            part: *limb.part,
            offset: from(top, node),
            pivot: vec2(*limb.pivot),
        })
    });
    let tells = with_under::<Tell>(graph, top).map(|(node, tell)| TellMark {
        look: (*tell.look).into(),
        words: tell.words.to_string(),
        at: [from(top, node), from(top, node) + vec2(*tell.shift)],
        radius: *tell.radius,
    });
    let page = with_under::<HandbookPage>(graph, top).find_map(|(node, page)| {
        let labels =
            family(graph, node).skip(1).map(|label| (label.name_owned(), from(node, label)));
        Some(Page {
            plate: picture(node)?,
            habit: page.habit.to_string(),
            labels: labels.collect(),
        })
    });
    Figure {
        id: top.name().trim().to_lowercase().replace(' ', "_"),
        name: top.name_owned(),
        layers: layers.collect(),
        neck: vec2(*species.neck),
        look_back: species.look_back.to_radians(),
        tells: tells.collect(),
        page: page.filter(|_| !*species.guest),
    }
}

/// Whatever would make a cryptid of this species impossible to find, or a death unexplained.
fn flaws(figure: &Figure, is_guest: bool, art: &Art) -> Vec<Problem> {
    let mut flaws = Vec::new();
    let mut report =
        |cause: String, fix: String| flaws.push(Problem::new(&figure.name, cause, fix));
    if figure.layers.len() == figure.markings() {
        report("it has nothing to show".into(), "add a Cutout with a Limb script".into());
    }
    if is_guest {
        return flaws;
    }
    if figure.page.is_none() {
        report(
            "it has no page in the handbook".into(),
            "add a Cutout with a HandbookPage script".into(),
        );
    }
    for look in [Look::Subtle1, Look::Subtle2, Look::Obvious] {
        let suffix = suffix(look);
        let mut always_worn = figure.layers.iter().filter(|layer| layer.part != BodyPart::Marking);
        if !always_worn.any(|layer| art.picture(&format!("{}{suffix}", layer.picture)).is_some()) {
            report(
                format!("its {look:?} look is the same as a real one's"),
                format!(
                    "draw one of its layers again, with a name that ends in {suffix}, and run ./dev bake"
                ),
            );
        }
        if !figure.tells.iter().any(|tell| tell.look == look && !tell.words.trim().is_empty()) {
            report(
                format!("nothing explains its {look:?} look"),
                "add a node with a Tell script, and give it words".into(),
            );
        }
    }
    flaws
}
