//! Keeps on the stage a copy of each lot and target that the camera may see, and no more. So the
//! cost of a tick is the same however large the city is.

use super::reading::{Template, Wings, copy_tree};
use crate::stage::space::{self, Place};
use crate::stage::{Lens, bounds};
use fyrox::core::algebra::Vector3;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::scene::pivot::PivotBuilder;
use rules::city::{
    BarrierId, BarrierIndex, BuildingId, BuildingIndex, City, Lot, PieceId, PortalId, PortalIndex,
    TargetId, TargetIndex,
};
use rules::{Game, Rect, Vec2};
use std::collections::{BTreeMap, HashMap};

/// How far outside the ground in view a thing may stand and still show: beside it or beyond it,
const MARGIN: f32 = 340.0;
/// and under the camera, where what is tall rises into the picture.
const NEAR_MARGIN: f32 = 800.0;
/// A thing leaves only this much farther out, so that none flickers on and off.
const SLACK: f32 = 400.0;

/// Which node on the stage plays each of one kind of thing.
pub struct Billing<Id> {
    nodes: BTreeMap<Id, Handle<Node>>,
    ids: HashMap<Handle<Node>, Id>,
}

impl<Id> Default for Billing<Id> {
    fn default() -> Self {
        Self { nodes: BTreeMap::new(), ids: HashMap::new() }
    }
}

impl<Id: Copy + Ord> Billing<Id> {
    pub fn node(&self, id: Id) -> Option<Handle<Node>> {
        self.nodes.get(&id).copied()
    }

    pub fn id(&self, node: Handle<Node>) -> Option<Id> {
        self.ids.get(&node).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id, Handle<Node>)> {
        self.nodes.iter().map(|(&id, &node)| (id, node))
    }

    fn insert(&mut self, id: Id, node: Handle<Node>) {
        self.nodes.insert(id, node);
        self.ids.insert(node, id);
    }

    /// Bills those of a piece's `originals` that are among the `copied`.
    fn insert_copies(
        &mut self,
        originals: &[Handle<Node>],
        copied: &[(Handle<Node>, Handle<Node>)],
        id: impl Fn(usize) -> Id,
    ) {
        for (index, original) in originals.iter().enumerate() {
            if let Some(&(_, copy)) = copied.iter().find(|(other, _)| other == original) {
                self.insert(id(index), copy);
            }
        }
    }

    fn forget_removed(&mut self, graph: &Graph) {
        self.nodes.retain(|_, node| graph.is_valid_handle(*node));
        self.ids.retain(|node, _| graph.is_valid_handle(*node));
    }
}

#[derive(Default)]
pub struct Cast {
    pub frog: Handle<Node>,
    pub tongue: Handle<Node>,
    pub targets: Billing<TargetId>,
    pub bearers: Billing<TargetId>,
    pub buildings: Billing<BuildingId>,
    pub portals: Billing<PortalId>,
    pub barriers: Billing<BarrierId>,
    lots: Billing<Lot>,
}

impl Cast {
    /// A stage with only the frog on it.
    pub fn new(wings: &Wings, graph: &mut Graph) -> Self {
        let Some(home) = wings.template(PieceId::HOME) else { return Self::default() };
        let frog = copy_apart(wings, home, home.roles.frog, graph, Vec2::ZERO);
        let tongue = match home.roles.tongue {
            same if same == home.roles.frog => frog,
            tongue => copy_apart(wings, home, tongue, graph, Vec2::ZERO),
        };
        Self { frog, tongue, ..Self::default() }
    }

    /// Brings on what has come into view, and takes off what has left it.
    pub fn follow(&mut self, city: &City, wings: &Wings, lens: &Lens, graph: &mut Graph) {
        let mut view = lens.footprint().grown(MARGIN);
        view.min.y -= NEAR_MARGIN - MARGIN;
        let shows = |area: Rect, slack: f32| {
            bounds(area.corners().map(|at| lens.framed(at))).overlaps(view.grown(slack))
        };
        let shows_lot = |lot: Lot, slack| {
            wings
                .template(lot.piece)
                .is_some_and(|it| shows(it.reach.shifted(city.origin(lot)), slack))
        };
        // A pursuer's net and trap may be in view when it is not.
        let pursuer = city.state().chase.as_ref().map(|chase| chase.pursuer);
        let shows_target =
            |id, at, slack| pursuer == Some(id) || view.grown(slack).contains(lens.framed(at));

        let lots = self
            .lots
            .iter()
            .filter(|&(lot, _)| !city.lots().contains(&lot) || !shows_lot(lot, SLACK));
        let targets = self.targets.iter().chain(self.bearers.iter()).filter(|&(id, node)| {
            graph[node].parent() == graph.get_root()
                && city
                    .state()
                    .targets
                    .get(&id)
                    .is_none_or(|it| !shows_target(id, it.position, SLACK))
        });
        let leaving: Vec<_> =
            lots.map(|(_, node)| node).chain(targets.map(|(_, node)| node)).collect();
        self.remove(&leaving, graph);

        for &lot in city.lots() {
            if self.lots.node(lot).is_none() && shows_lot(lot, 0.0) {
                self.add_lot(city, wings, lot, graph);
            }
        }
        for (&id, state) in &city.state().targets {
            if shows_target(id, state.position, 0.0) && self.targets.node(id).is_none() {
                self.add_target(city, wings, id, graph);
            }
        }
    }

    /// Moves everything, because the rules now measure from another district.
    pub fn shift(&self, by: Vec2, graph: &mut Graph) {
        for node in graph[graph.get_root()].children().to_vec() {
            graph[node].local_transform_mut().offset(space::to_scene(by));
            graph.update_hierarchical_data_for_descendants(node);
        }
    }

    /// Takes off all but the frog, which has gone somewhere else.
    pub fn clear(&mut self, graph: &mut Graph) {
        let mut all = graph[graph.get_root()].children().to_vec();
        all.retain(|node| ![self.frog, self.tongue].contains(node));
        self.remove(&all, graph);
    }

    fn remove(&mut self, nodes: &[Handle<Node>], graph: &mut Graph) {
        if nodes.is_empty() {
            return;
        }
        nodes.iter().for_each(|&node| graph.remove_node(node));
        self.targets.forget_removed(graph);
        self.bearers.forget_removed(graph);
        self.buildings.forget_removed(graph);
        self.portals.forget_removed(graph);
        self.barriers.forget_removed(graph);
        self.lots.forget_removed(graph);
    }

    fn add_lot(&mut self, city: &City, wings: &Wings, lot: Lot, graph: &mut Graph) {
        let Some(template) = wings.template(lot.piece) else { return };
        let origin: Handle<Node> = PivotBuilder::new(BaseBuilder::new()).build(graph).to_base();
        graph[origin].local_transform_mut().set_position(space::to_scene(city.origin(lot)));
        graph.update_hierarchical_data_for_descendants(origin);
        let copied =
            copy_tree(&wings.graph, template.root, graph, origin, |node| !is_apart(template, node));
        let roles = &template.roles;
        self.lots.insert(lot, origin);
        self.targets.insert_copies(&roles.targets, &copied, |index| lot.with(TargetIndex(index)));
        self.buildings
            .insert_copies(&roles.buildings, &copied, |index| lot.with(BuildingIndex(index)));
        self.portals.insert_copies(&roles.portals, &copied, |index| lot.with(PortalIndex(index)));
        self.barriers
            .insert_copies(&roles.barriers, &copied, |index| lot.with(BarrierIndex(index)));
    }

    fn add_target(&mut self, city: &City, wings: &Wings, id: TargetId, graph: &mut Graph) {
        let Some(template) = wings.template(id.lot.piece) else { return };
        let Some(&original) =
            template.roles.targets.get(id.index.0).filter(|&&node| is_apart(template, node))
        else {
            return;
        };
        let origin = city.origin(id.lot);
        self.targets.insert(id, copy_apart(wings, template, original, graph, origin));
        if let Some(&(_, bearer)) =
            template.roles.bearers.iter().find(|(index, _)| *index == id.index)
        {
            self.bearers.insert(id, copy_apart(wings, template, bearer, graph, origin));
        }
    }
}

/// Whether a node comes and goes by itself, and not with its lot. A target may outlive the
/// building that it was found in, and be left far from its district.
fn is_apart(Template { roles, root, .. }: &Template, node: Handle<Node>) -> bool {
    [roles.frog, roles.tongue].contains(&node)
        || (roles.targets.contains(&node) && !roles.buildings.contains(&node) && node != *root)
        || roles.bearers.iter().any(|&(_, bearer)| bearer == node)
}

fn copy_apart(
    wings: &Wings,
    template: &Template,
    original: Handle<Node>,
    graph: &mut Graph,
    origin: Vec2,
) -> Handle<Node> {
    let keeps = |node| original != template.root && !is_apart(template, node);
    let copy = copy_tree(&wings.graph, original, graph, graph.get_root(), keeps)[0].1;
    let place = Place::of(&wings.graph[original]);
    graph[copy]
        .local_transform_mut()
        .set_position(space::to_scene(origin + place.at))
        .set_rotation(space::rotation(place.turn))
        .set_scale(Vector3::new(place.scale.x, place.scale.y, place.height_scale));
    graph.update_hierarchical_data_for_descendants(copy);
    copy
}
