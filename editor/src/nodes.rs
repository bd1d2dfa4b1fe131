//! Finding nodes and scripts by the names that people use.

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;

/// The node with this name, or at the end of this path, such as `Leap Café/Roof`.
pub fn find(graph: &Graph, wanted: &str) -> Result<Handle<Node>, String> {
    let ending = format!("/{wanted}");
    let paths = graph.pair_iter().map(|(handle, _)| (handle, path_of(graph, handle)));
    let found: Vec<_> =
        paths.filter(|(_, path)| path.ends_with(&ending) || path == wanted).collect();
    match found.as_slice() {
        [(handle, _)] => Ok(*handle),
        [] => Err(format!("there is no node named \"{wanted}\"")),
        [(_, first), ..] => Err(format!(
            "{} nodes are named \"{wanted}\"; give a path, such as \"{first}\"",
            found.len()
        )),
    }
}

fn path_of(graph: &Graph, handle: Handle<Node>) -> String {
    let lineage = std::iter::successors(graph.try_get_node(handle).ok(), |node| {
        graph.try_get_node(node.parent()).ok()
    });
    lineage.fold(String::new(), |path, node| format!("/{}{path}", node.name()))
}

/// Whether a node came with a prefab's instance, and so would come back if it were removed.
pub fn is_prefab_child(node: &Node) -> bool {
    node.resource().is_some() && !node.is_resource_instance_root()
}
