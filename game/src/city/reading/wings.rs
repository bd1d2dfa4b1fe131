//! Where every scene of a level waits, off the stage, to be copied on to it.

use super::draft::{Draft, Roles};
use crate::city::scripts::Room;
use crate::stage::nodes::{Cutout, Paper};
use crate::stage::space::Place;
use crate::stage::{Art, bounds};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use rules::city::{PieceId, TargetId};
use rules::{Rect, Vec2};
use std::collections::BTreeSet;

pub struct Wings {
    pub graph: Graph,
    /// One for each piece of the level, in the order of their ids.
    pub(super) templates: Vec<Template>,
    /// The piece that is the scene which was opened, or that holds it.
    pub focus: PieceId,
}

/// The nodes of one piece.
pub struct Template {
    pub root: Handle<Node>,
    pub roles: Roles,
    /// The ground that its pictures stand on.
    pub reach: Rect,
    pub atlases: BTreeSet<usize>,
    pub room: Option<Room>,
}

impl Template {
    pub(super) fn new(graph: &Graph, root: Handle<Node>, draft: &Draft, art: &Art) -> Self {
        let papers =
            || graph.traverse_iter(root).filter_map(|(_, node)| Some((node, Paper::of(node)?)));
        let corners = papers().flat_map(|(node, paper)| {
            let half = paper.size().unwrap_or_default() * 0.5;
            Rect { min: -half, max: half }.corners().map(|corner| Place::of(node).point(corner))
        });
        let pictures = papers().flat_map(|(_, paper)| paper.pictures());
        Self {
            root,
            roles: draft.roles.clone(),
            reach: bounds(corners.chain([Vec2::ZERO])),
            atlases: pictures.filter_map(|(_, name)| Some(art.picture(name)?.atlas)).collect(),
            room: draft.room.clone(),
        }
    }
}

impl Wings {
    pub fn template(&self, piece: PieceId) -> Option<&Template> {
        self.templates.get(usize::from(piece.0))
    }

    /// The name of a piece's root node.
    pub fn title(&self, piece: PieceId) -> &str {
        self.template(piece).map_or("", |template| self.graph[template.root].name())
    }

    /// The picture that stands for a target in a list: its own, or for a building the first one
    /// under it, which is its name board.
    pub fn portrait(&self, target: TargetId) -> &str {
        let node =
            self.template(target.lot.piece).and_then(|it| it.roles.targets.get(target.index.0));
        let mut nodes = node.into_iter().flat_map(|&node| descendants(&self.graph, node, |_| true));
        nodes.find_map(|node| node.cast::<Cutout>()).map_or("icon/star", |cutout| &cutout.picture)
    }

    /// Whether a target is off the ground, as an awning is.
    pub fn is_lifted(&self, target: TargetId) -> bool {
        let node =
            self.template(target.lot.piece).and_then(|it| it.roles.targets.get(target.index.0));
        node.and_then(|&node| self.graph[node].cast::<Cutout>()).is_some_and(|it| *it.lift > 0.0)
    }
}

/// A node and all under it that `keeps` allows, parents first and in the editor's order.
pub fn descendants(
    graph: &Graph,
    root: Handle<Node>,
    keeps: impl Fn(&Node) -> bool,
) -> impl Iterator<Item = &Node> {
    let mut pending = vec![root];
    std::iter::from_fn(move || {
        let node = &graph[pending.pop()?];
        pending.extend(node.children().iter().rev().filter(|&&child| keeps(&graph[child])));
        Some(node)
    })
}

/// Copies a node, and the enabled ones under it that `keeps` allows. Gives each with its copy,
/// `root` first. Fyrox's own copy looks through every field for handles, of which our nodes have none.
pub fn copy_tree(
    from: &Graph,
    root: Handle<Node>,
    to: &mut Graph,
    parent: Handle<Node>,
    keeps: impl Fn(Handle<Node>) -> bool,
) -> Vec<(Handle<Node>, Handle<Node>)> {
    let (mut copied, mut pending) = (Vec::new(), vec![(root, parent)]);
    while let Some((original, parent)) = pending.pop() {
        let copy = to.add_node(from.copy_single_node(original));
        to.link_nodes(copy, parent);
        copied.push((original, copy));
        let children = from[original].children().iter().rev();
        let kept = children.filter(|&&child| from[child].is_enabled() && keeps(child));
        pending.extend(kept.map(|&child| (child, copy)));
    }
    to.update_hierarchical_data_for_descendants(copied[0].1);
    copied
}
