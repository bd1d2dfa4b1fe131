//! Reads a scene's scripts into a [`Level`], before the first tick.

use super::lash::LashTiming;
use super::scripts;
use crate::stage::nodes::Paper;
use crate::stage::space::Place;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use rules::city::{
    BuildingId, BuildingSpec, Level, Problem, Solid, TargetId, TargetSpec, TongueSpec, Tuning,
};
use rules::{Rect, Vec2};

/// Which node plays what in the rules.
#[derive(Clone, Debug, Default)]
pub struct Cast {
    pub frog: Handle<Node>,
    pub tongue: Handle<Node>,
    pub lash: LashTiming,
    /// In the order of the level's.
    pub targets: Vec<Handle<Node>>,
    pub buildings: Vec<Handle<Node>>,
    pub doorsteps: Vec<DoorstepSpec>,
}

impl Cast {
    pub fn target(&self, node: Handle<Node>) -> Option<TargetId> {
        self.targets.iter().position(|&target| target == node).map(TargetId)
    }

    pub fn building(&self, node: Handle<Node>) -> Option<BuildingId> {
        self.buildings.iter().position(|&building| building == node).map(BuildingId)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct DoorstepSpec {
    pub building: BuildingId,
    pub at: Vec2,
    pub radius: f32,
}

/// A node, as its scripts see it while they put it into the level.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub graph: &'a Graph,
    pub node: &'a Node,
    pub handle: Handle<Node>,
    pub place: Place,
    /// The building that it is, or is under.
    pub building: Option<BuildingId>,
    /// The target that it is, or is under.
    pub owner: Option<TargetId>,
}

impl Site<'_> {
    /// The ground covered by something of `size` here, or with `None` of the node's own size.
    pub fn area(&self, size: Option<Vec2>) -> Option<Rect> {
        let size = size.or_else(|| Paper::of(self.node)?.size())?;
        let size = Vec2::new(size.x * self.place.scale.x, size.y * self.place.scale.y);
        let sideways = (self.place.turn.to_degrees() / 90.0).round() % 2.0 != 0.0;
        Some(Rect::from_centre(
            self.place.at,
            if sideways { Vec2::new(size.y, size.x) } else { size },
        ))
    }
}

/// A level in the making.
#[derive(Default)]
pub struct Draft {
    pub cast: Cast,
    pub bounds: Option<Rect>,
    pub frog: Option<Place>,
    pub tongue: Option<TongueSpec>,
    pub solids: Vec<Solid>,
    pub targets: Vec<TargetSpec>,
    pub buildings: Vec<BuildingSpec>,
    pub restock_points: Vec<Vec2>,
    pub problems: Vec<Problem>,
}

impl Draft {
    /// Asks the scripts of every enabled node, parents first and in the editor's order.
    pub fn read(graph: &Graph) -> Self {
        let mut draft = Self::default();
        let mut pending = vec![(graph.get_root(), None, None)];
        while let Some((handle, building, owner)) = pending.pop() {
            let Some(node) = graph.try_get_node(handle).ok().filter(|node| node.is_enabled())
            else {
                continue;
            };
            let mut site =
                Site { graph, node, handle, place: Place::settled(node), building, owner };
            scripts::enlist(&mut site, &mut draft);
            pending.extend(
                node.children().iter().rev().map(|&child| (child, site.building, site.owner)),
            );
        }
        draft
    }

    pub fn complain(&mut self, site: &Site, cause: &str, fix: &str) {
        self.problems.push(Problem {
            node: site.node.name_owned(),
            cause: cause.into(),
            fix: fix.into(),
        });
    }

    /// The target that this node's `Edible` has just made, for another of its scripts to add to.
    pub fn own_target(&mut self, site: &Site, script: &str) -> Option<&mut TargetSpec> {
        if self.cast.targets.last() == Some(&site.handle) {
            return self.targets.last_mut();
        }
        self.complain(
            site,
            &format!("{script} does nothing without an Edible"),
            "add an Edible script to this node",
        );
        None
    }

    /// Complains about the second of something that a level has one of.
    pub fn refuse_second(&mut self, site: &Site, script: &str, already: bool) {
        if already {
            self.complain(
                site,
                &format!("the level already has a {script} script"),
                "remove one of them",
            );
        }
    }

    /// The level, or what it lacks.
    pub fn finish(self, tuning: Tuning) -> Result<(Level, Cast), Vec<Problem>> {
        let (Some(bounds), Some(frog), Some(tongue)) = (self.bounds, self.frog, self.tongue) else {
            let needs = [
                ("Bounds", self.bounds.is_none()),
                ("Frog", self.frog.is_none()),
                ("Tongue", self.tongue.is_none()),
            ];
            let missing =
                needs.into_iter().filter(|(_, missing)| *missing).map(|(script, _)| Problem {
                    node: script.into(),
                    cause: format!("a {script} script is required, and no node has one"),
                    fix: format!("add a node named {script} with that script"),
                });
            return Err(missing.collect());
        };
        let Self { solids, targets, buildings, restock_points, cast, .. } = self;
        let (frog_start, frog_heading) = (frog.at, frog.facing().rem_euclid(std::f32::consts::TAU));
        Ok((
            Level {
                tuning,
                bounds,
                frog_start,
                frog_heading,
                tongue,
                solids,
                targets,
                buildings,
                restock_points,
            },
            cast,
        ))
    }
}
