//! Where a graph that Fyrox has loaded cannot be taken as it is.

use fyrox::core::reflect::Reflect;
use fyrox::core::variable::try_inherit_properties;
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::script::Script;
use std::collections::HashSet;

/// Whether every node hangs from the root by exactly one path, with links that agree both ways.
pub fn is_tree(graph: &Graph) -> bool {
    let mut seen = HashSet::new();
    let mut pending = vec![(graph.get_root(), Default::default())];
    while let Some((handle, parent)) = pending.pop() {
        match graph.try_get_node(handle) {
            Ok(node) if node.parent() == parent && seen.insert(handle) => {
                pending.extend(node.children().iter().map(|&child| (child, handle)));
            }
            _ => return false,
        }
    }
    seen.len() == graph.linear_iter().count()
}

/// Fyrox matches an instance's scripts to its prefab's by their place in the list, and not at all
/// once a script has been added or removed. Their fields would then fall back to the defaults.
pub fn inherit_script_fields(graph: &mut Graph) {
    for node in graph.linear_iter_mut() {
        let Some(prefab) = node.resource() else { continue };
        let scripts = scripts_in_prefab(node, &prefab);
        inherit(node.scripts_mut(), &scripts);
    }
}

/// The scripts of the node that `node` is an instance of, with what they inherit in their turn.
fn scripts_in_prefab(node: &Node, prefab: &fyrox::resource::model::ModelResource) -> Vec<Script> {
    let prefab = prefab.data_ref();
    let graph = prefab.as_loaded_ref().map(|prefab| &prefab.get_scene().graph);
    let original =
        graph.and_then(|graph| graph.try_get_node(node.original_handle_in_resource()).ok());
    let Some(original) = original else { return Vec::new() };
    let mut scripts: Vec<Script> = original.scripts().cloned().collect();
    if let Some(deeper) = original.resource() {
        inherit(scripts.iter_mut(), &scripts_in_prefab(original, &deeper));
    }
    scripts
}

fn inherit<'a>(scripts: impl Iterator<Item = &'a mut Script>, from: &[Script]) {
    for script in scripts {
        if let Some(parent) = from.iter().find(|parent| parent.id() == script.id()) {
            // It can fail only on types that differ, and these are the same script.
            let _ = try_inherit_properties(script as &mut dyn Reflect, parent, &[]);
        }
    }
}
