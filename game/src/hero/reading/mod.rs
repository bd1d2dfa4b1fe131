//! From a scene to a level and its sets, or to what is wrong with it.

mod arena;
pub(super) mod tiles;

pub use arena::{Set, span};
pub use tiles::new_tile_map;

use super::feel::Feel;
use super::scripts::{self, Chapter};
use super::words::Words;
use super::{CAMPAIGN, TILE};
use crate::assets::{BadInput, Files};
use crate::shell::Supplies;
use crate::shell::reading::{small, unplayable, with, with_under};
use crate::stage::inspection::inspect;
use arena::Reader;
use fyrox::scene::Scene;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use rules::hero::{Level, Marker, Par, Tuning};
use rules::{Problem, Vec2};
use std::cell::OnceCell;
use std::path::Path;

const TUNING: &str = "data/tuning/hero.ron";
const FEEL: &str = "data/tuning/hero_feel.ron";

/// What the comic stand and all the arenas share.
pub struct Kit {
    pub tuning: Tuning,
    pub feel: Feel,
    pub words: Words,
    contents: OnceCell<Result<Vec<Listing>, BadInput>>,
}

/// An arena of the campaign, as the comic stand lists it.
pub struct Listing {
    pub id: String,
    pub title: String,
    pub par: Par,
    pub chapter: Heading,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Heading {
    /// From 1.
    pub number: u8,
    pub name: String,
    pub cover: String,
}

impl Kit {
    pub fn read(files: &Files) -> Result<Self, BadInput> {
        let tuning = files.read_with(TUNING, Tuning::parse)?;
        let feel: Feel = files.read_ron(FEEL)?;
        feel.flaw().map_or(Ok(()), |flaw| Err(BadInput::new(FEEL, flaw)))?;
        Ok(Self {
            tuning,
            feel,
            words: files.read_ron("data/text/hero.ron")?,
            contents: OnceCell::new(),
        })
    }

    /// The campaign is read when this is first asked for.
    pub fn contents(&self, supplies: &Supplies) -> Result<&[Listing], &BadInput> {
        let read = || {
            let scene = supplies.library.scene(CAMPAIGN.as_ref())?;
            let listings = arenas(&scene.graph).map(|(_, arena, chapter)| Listing {
                id: arena.id.to_string(),
                title: arena.title.to_string(),
                par: arena.par(),
                chapter,
            });
            Ok(listings.collect())
        };
        self.contents.get_or_init(read).as_deref()
    }
}

pub fn is_an_arena(scene: &Scene) -> bool {
    let is_ours = |node: &Node| {
        node.has_script::<scripts::Arena>()
            || node.has_script::<Chapter>()
            || node.has_script::<scripts::Hero>()
    };
    scene.graph.linear_iter().any(is_ours)
}

pub fn check(supplies: &Supplies, path: &Path) -> Result<Vec<Problem>, BadInput> {
    Ok(problems(supplies, &supplies.library.scene(path)?))
}

pub(crate) fn problems(supplies: &Supplies, scene: &Scene) -> Vec<Problem> {
    let mut problems = inspect(&scene.graph, &supplies.art);
    problems.extend(
        read(&scene.graph, supplies)
            .map_or_else(|problems| problems, |(level, _)| level.problems()),
    );
    problems
}

/// A level that is ready to play, with its nodes.
pub fn load(supplies: &Supplies, path: &Path) -> Result<(Level, Vec<Set>, Scene), BadInput> {
    let scene = supplies.library.scene(path)?;
    let (level, sets) = playable(supplies, &scene.graph, path)?;
    Ok((level, sets, scene))
}

pub(super) fn playable(
    supplies: &Supplies,
    graph: &Graph,
    path: &Path,
) -> Result<(Level, Vec<Set>), BadInput> {
    let (level, sets) = read(graph, supplies).map_err(|problems| unplayable(path, &problems))?;
    match level.problems().as_slice() {
        [] => Ok((level, sets)),
        problems => Err(unplayable(path, problems)),
    }
}

/// In the order of play. One outside any chapter is in the first.
fn arenas(graph: &Graph) -> impl Iterator<Item = (&Node, &scripts::Arena, Heading)> {
    with::<scripts::Arena>(graph).map(|(top, arena)| {
        let holds_it = |(_, (node, _)): &(usize, (&Node, &Chapter))| {
            with_under::<scripts::Arena>(graph, node)
                .any(|(inner, _)| inner.handle() == top.handle())
        };
        let heading =
            with::<Chapter>(graph).enumerate().find(holds_it).map(|(index, (node, chapter))| {
                Heading {
                    number: small(index + 1),
                    name: node.name_owned(),
                    cover: chapter.cover.to_string(),
                }
            });
        (top, arena, heading.unwrap_or(Heading { number: 1, ..Heading::default() }))
    })
}

fn read(graph: &Graph, supplies: &Supplies) -> Result<(Level, Vec<Set>), Vec<Problem>> {
    let mut problems = Vec::new();
    match rough(graph, supplies, &mut problems) {
        Some(read) if problems.is_empty() => Ok(read),
        _ if problems.is_empty() => Err(vec![Problem::new(
            "Arena",
            "an Arena script is required, and no node has one",
            "put one on the root",
        )]),
        _ => Err(problems),
    }
}

/// As much of a level as there is. It takes a hero, since everyone jumps as he does.
pub(super) fn rough(
    graph: &Graph,
    supplies: &Supplies,
    problems: &mut Vec<Problem>,
) -> Option<(Level, Vec<Set>)> {
    let (mut cast, mut built) = (None, Vec::new());
    for (top, script, chapter) in arenas(graph) {
        let mut reader = Reader { graph, top, art: &supplies.art, problems: Vec::new() };
        built.extend(reader.arena(script, chapter.number));
        if let Some(own) = reader.cast()
            && cast.replace(own).is_some_and(|earlier| earlier != own)
        {
            let cause = "its hero or volunteers differ from those of the arena before";
            problems.push(Problem::new(
                top.name(),
                cause,
                "change the hero's prefab, not one instance of it",
            ));
        }
        problems.append(&mut reader.problems);
    }
    let ((hero, people), (arenas, sets)) = (cast?, built.into_iter().unzip());
    Some((Level { tuning: supplies.hero.tuning, hero, people, arenas, first: 0 }, sets))
}

/// Begins in the arena that is nearest to a point of the scene, on the ground under that.
pub fn start_at(level: &mut Level, sets: &mut [Set], at: Vec2) {
    let arenas = level.arenas.iter_mut().zip(sets).enumerate();
    let placed = arenas.map(|(index, (arena, set))| {
        let point = (at - set.origin) / TILE;
        let position = arena.tiles.bounds().nearest(point);
        (position.distance(point), index, arena, set, position)
    });
    if let Some((_, index, arena, set, position)) = placed.min_by(|a, b| a.0.total_cmp(&b.0)) {
        arena.checkpoints.insert(0, Marker { name: String::new(), position });
        set.checkpoints.insert(0, Default::default());
        level.first = index;
    }
}
