//! Names that tell one node from another of the same name.

use crate::aninomaly::scripts::Species;
use crate::city::scripts::{Edible, LANDING};
use fyrox::core::pool::Handle;
use fyrox::core::reflect::Reflect;
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use std::collections::HashMap;

/// The last part of a Rust type's name, which is what designers know it by.
pub fn short_name(thing: &dyn Reflect) -> &'static str {
    thing.type_name().rsplit("::").next().unwrap_or_default()
}

/// The rules name a fault's node, and a city has many a `Back Wall`. So a scene that is only to be
/// checked has each shared name made `Leap Café/Back Wall`, or `Hedge #3` among its siblings.
pub fn tell_apart(graph: &mut Graph) {
    let mut sharing = shared(graph, graph.traverse_handle_iter(graph.get_root()));
    sharing.retain(|&node| !is_known_by_name(&graph[node]));
    // Parents come first, so each has a name of its own by the time that its children need it.
    for node in sharing.clone() {
        let Ok(parent) = graph.try_get_node(graph[node].parent()) else { continue };
        if parent.handle() != graph.get_root() {
            let path = format!("{}/{}", parent.name(), graph[node].name());
            graph[node].set_name(path);
        }
    }
    let mut counts = HashMap::<String, usize>::new();
    for node in shared(graph, sharing.into_iter()) {
        let name = graph[node].name_owned();
        let count = counts.entry(name.clone()).or_default();
        *count += 1;
        graph[node].set_name(format!("{name} #{count}"));
    }
}

/// Those of some nodes whose name is another's too.
fn shared(graph: &Graph, nodes: impl Iterator<Item = Handle<Node>>) -> Vec<Handle<Node>> {
    let mut counts = HashMap::<&str, usize>::new();
    graph.linear_iter().for_each(|node| *counts.entry(node.name()).or_default() += 1);
    nodes.filter(|&node| counts[graph[node].name()] > 1).collect()
}

/// Whether its name means something to the level, so that a namesake is itself a problem or is meant.
fn is_known_by_name(node: &Node) -> bool {
    node.has_script::<Edible>() || node.has_script::<Species>() || node.name() == LANDING
}
