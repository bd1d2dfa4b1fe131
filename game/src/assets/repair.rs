//! Where a graph that Fyrox has loaded cannot be taken as it is.

use fyrox::asset::Resource;
use fyrox::core::reflect::Reflect;
use fyrox::core::variable::try_inherit_properties;
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::scene::tilemap::{TileMap, TileMapData};
use fyrox::script::Script;
use std::collections::HashSet;

/// How deep the tree is, if every node hangs from the root by exactly one path, with links that
/// agree both ways.
pub fn tree_depth(graph: &Graph) -> Option<usize> {
    let (mut seen, mut deepest) = (HashSet::new(), 0);
    let mut pending = vec![(graph.get_root(), Default::default(), 1)];
    while let Some((handle, parent, depth)) = pending.pop() {
        let node = graph.try_get_node(handle).ok();
        let node = node.filter(|node| node.parent() == parent && seen.insert(handle))?;
        pending.extend(node.children().iter().map(|&child| (child, handle, depth + 1)));
        deepest = deepest.max(depth);
    }
    (seen.len() == graph.linear_iter().count()).then_some(deepest)
}

/// Gives instances what Fyrox does not, and gives each tile map a copy of its tiles to itself.
///
/// Fyrox matches an instance's scripts to its prefab's by their place in the list, and not at all
/// once a script has been added or removed. Their fields would then fall back to the defaults.
pub fn inherit_from_prefabs(graph: &mut Graph) {
    for node in graph.linear_iter_mut() {
        if let Some(prefab) = node.resource() {
            let scripts = scripts_in_prefab(node, &prefab);
            inherit(node.scripts_mut(), &scripts);
        }
        if let Some((tiles, map)) = tiles_of(node).zip(node.cast_mut::<TileMap>()) {
            map.set_tiles(Resource::new_embedded(tiles));
        }
    }
}

/// An instance's are always its prefab's, so that painting an arena reaches its campaign.
fn tiles_of(node: &Node) -> Option<TileMapData> {
    let own = node.cast::<TileMap>()?.tiles();
    let Some(prefab) = node.resource() else { return own?.data_ref().as_loaded_ref().cloned() };
    let prefab = prefab.data_ref();
    let graph = &prefab.as_loaded_ref()?.get_scene().graph;
    tiles_of(graph.try_get_node(node.original_handle_in_resource()).ok()?)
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
