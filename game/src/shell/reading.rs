//! What the games have in common when they read a scene.

use crate::assets::BadInput;
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::script::ScriptTrait;
use rules::Problem;
use std::path::Path;

/// The enabled nodes that have a script of this kind, in the order that the editor lists them.
pub fn with<S: ScriptTrait>(graph: &Graph) -> impl Iterator<Item = (&Node, &S)> {
    with_under(graph, &graph[graph.get_root()])
}

/// The same, for a node and all that is under it.
pub fn with_under<'a, S: ScriptTrait>(
    graph: &'a Graph,
    top: &'a Node,
) -> impl Iterator<Item = (&'a Node, &'a S)> {
    family(graph, top).filter_map(|node| Some((node, node.try_get_script::<S>()?)))
}

/// A node and all that is under it, less whatever is disabled.
pub fn family<'a>(graph: &'a Graph, top: &'a Node) -> impl Iterator<Item = &'a Node> {
    let mut waiting = vec![top];
    std::iter::from_fn(move || {
        let node = std::iter::from_fn(|| waiting.pop()).find(|node| node.is_enabled())?;
        let children = node.children().iter().rev();
        waiting.extend(children.filter_map(|&child| graph.try_get_node(child).ok()));
        Some(node)
    })
}

/// A number that is too big for the rules stays too big.
pub fn small(number: impl TryInto<u8>) -> u8 {
    number.try_into().unwrap_or(u8::MAX)
}

pub fn unplayable(scene: &Path, problems: &[Problem]) -> BadInput {
    let lines: Vec<String> = problems.iter().map(Problem::to_string).collect();
    BadInput::new(scene, format!("the level cannot be played: {}", lines.join("\n  ")))
}
