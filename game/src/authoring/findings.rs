//! From a problem, which names its node in words, to that node in its file.

use super::labels::short_name;
use crate::assets::{BadInput, Scenes};
use crate::city::scripts::Schedule;
use crate::hero::scripts::{Arena, Volunteer};
use crate::shell::reading::family;
use fyrox::core::pool::Handle;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use rules::Problem;
use std::path::{Path, PathBuf};

/// A problem, and where to go to fix it.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub problem: Problem,
    /// The scene that was checked, or one that it leads to.
    pub file: PathBuf,
    /// In that file. There are several if they share a name, and none if the fault is a lack.
    pub nodes: Vec<Handle<Node>>,
}

/// The other scenes of a level, each with the name that its problems begin with.
pub(crate) type Sources = Vec<(String, PathBuf)>;

impl Finding {
    pub(super) fn trace(
        problem: Problem,
        scenes: &Scenes,
        checked: &Path,
        others: &Sources,
    ) -> Self {
        let whole = problem.node.as_str();
        let within_others = others.iter().filter_map(|(name, file)| {
            let by_file = whole.strip_prefix(&format!("{}: ", file.display()));
            let by_name = whole.strip_prefix(name.as_str()).and_then(|it| it.strip_prefix('/'));
            Some((file.as_path(), by_file.or(by_name).or((whole == name).then_some(""))?))
        });
        let mut places: Vec<(&Path, &str)> = vec![(checked, whole)];
        places.extend(within_others);
        let found = places.iter().find_map(|&(file, name)| {
            let scene = scenes.get(file).ok()?;
            let nodes = nodes_called(&scene.graph, name);
            Some((file, name, scene.graph[*nodes.first()?].name_owned(), nodes))
        });
        match found {
            Some((file, name, label, nodes)) => {
                let prefix = &whole[..whole.len() - name.len()];
                let node = if name.is_empty() { whole.into() } else { format!("{prefix}{label}") };
                Self { file: file.to_owned(), nodes, problem: Problem { node, ..problem } }
            }
            None => {
                let file = places.last().map_or(checked, |&(file, _)| file).to_owned();
                Self { problem, file, nodes: Vec::new() }
            }
        }
    }

    /// A file that cannot be read at all.
    pub fn unreadable(error: BadInput) -> Self {
        let (cause, fix) = error
            .cause
            .rsplit_once("; ")
            .unwrap_or((&error.cause, "undo the last change to that file, or restore it"));
        let problem = Problem { node: error.file.clone(), cause: cause.into(), fix: fix.into() };
        Self { problem, file: error.file.into(), nodes: Vec::new() }
    }
}

/// The rules have their own words for what has no name in a level: `Trap anchor 2`, `Bounds`, `Rain`.
fn nodes_called(graph: &Graph, name: &str) -> Vec<Handle<Node>> {
    let root = &graph[graph.get_root()];
    let all = |test: &dyn Fn(&Node) -> bool| -> Vec<Handle<Node>> {
        family(graph, root).filter(|node| test(node)).map(|node| node.handle()).collect()
    };
    let with_script = |words: &str| {
        let wanted = words.replace(' ', "");
        all(&|node| node.scripts().any(|script| short_name(script).eq_ignore_ascii_case(&wanted)))
    };
    let numbered = name.rsplit_once(' ').filter(|(sort, _)| NUMBERED.contains(sort));
    let numbered = numbered.and_then(|(sort, number)| {
        with_script(sort).get(number.parse::<usize>().ok()?.checked_sub(1)?).copied()
    });
    let named = graph.linear_iter().filter(|node| node.name() == name).map(|node| node.handle());
    let stood_for = all(&|node| {
        node.try_get_scripts::<Schedule>().any(|schedule| schedule.event.as_ref() == name)
            || node.try_get_script::<Arena>().is_some_and(|arena| *arena.title == name)
            || (node.has_script::<Volunteer>() && name == "People")
            || (node.handle() == root.handle() && WHOLE_SCENE.contains(&name))
    });
    let is_a_room = name == "Bounds" && with_script(name).is_empty();
    let scripted = with_script(if is_a_room { "Room" } else { name });
    let answers = [Vec::from_iter(numbered), named.collect(), stood_for, scripted];
    answers.into_iter().find(|nodes| !nodes.is_empty()).unwrap_or_default()
}

const NUMBERED: [&str; 4] = ["Restock point", "Trap anchor", "Crowd", "Lot"];
const WHOLE_SCENE: [&str; 4] = ["", "Level", "Forest", "Campaign"];
