//! From a scene's file to a level that can be played, or to what is wrong with it.

use super::draft::{Cast, Draft};
use super::scripts::{Bounds, Building, Frog};
use crate::assets::{BadInput, Library};
use crate::stage::{Art, inspection};
use fyrox::scene::Scene;
use fyrox::script::ScriptTrait;
use rules::city::{Kind, Level, Problem, Tuning};
use std::path::Path;

const TUNING: &str = "data/tuning/city.ron";

/// Where a building's scene is set down when it is played alone.
const PLOT: &str = "scenes/city/plot.rgs";

/// Every problem with a level, including those that would not stop it being played.
pub fn check(library: &Library, art: &Art, path: &Path) -> Result<Vec<Problem>, BadInput> {
    let scene = city_scene(library, path)?;
    let mut draft = Draft::read(&scene.graph);
    let mut problems = std::mem::take(&mut draft.problems);
    problems.extend(inspection::inspect(&scene.graph, art));
    problems.extend(match draft.finish(tuning(library)?) {
        Ok((level, _)) => rules::city::check(&level),
        Err(missing) => missing,
    });
    Ok(problems)
}

/// A scene that is ready to play, with its level.
pub fn load(library: &Library, path: &Path) -> Result<(Scene, Level, Cast), BadInput> {
    let refuse = |problems: Vec<Problem>| {
        let lines: Vec<String> = problems.iter().map(Problem::to_string).collect();
        BadInput::new(path, format!("the level cannot be played: {}", lines.join("\n  ")))
    };
    let mut scene = city_scene(library, path)?;
    let (level, cast) = Draft::read(&scene.graph).finish(tuning(library)?).map_err(refuse)?;
    level.validate().map_err(refuse)?;
    // A target may outlive the building that it was found in, so it must not go with its node.
    let root = scene.graph.get_root();
    let loose =
        cast.targets.iter().zip(&level.targets).filter(|(_, spec)| spec.kind != Kind::Building);
    for node in loose.map(|(&node, _)| node).chain([cast.frog]).filter(|&node| node != root) {
        scene.graph.link_nodes_keep_global_transform(node, root);
    }
    Ok((scene, level, cast))
}

fn tuning(library: &Library) -> Result<Tuning, BadInput> {
    Tuning::parse(&library.files.read(TUNING)?).map_err(|error| BadInput::new(TUNING, error))
}

fn city_scene(library: &Library, path: &Path) -> Result<Scene, BadInput> {
    fn has<S: ScriptTrait>(scene: &Scene) -> bool {
        scene.graph.linear_iter().any(|node| node.has_script::<S>())
    }
    let mut scene = library.scene(path)?;
    if !has::<Bounds>(&scene) && !has::<Frog>(&scene) {
        if !has::<Building>(&scene) {
            let cause =
                "this is the wrong kind of scene: a level has a Frog and Bounds, or is a Building";
            return Err(BadInput::new(path, cause));
        }
        let building = std::mem::replace(&mut scene, library.scene(Path::new(PLOT))?).graph;
        building.copy_node(
            building.get_root(),
            &mut scene.graph,
            false,
            &mut |_, _| true,
            &mut |_, _| {},
            &mut |_, _, _| {},
        );
    }
    scene.graph.update_hierarchical_data();
    Ok(scene)
}
