//! Reads one scene's scripts into a [`Piece`], and into what else they say of the level.

use crate::city::lash::LashTiming;
use crate::city::scripts::{self, Endless, Purpose, Room, Start};
use crate::stage::nodes::Paper;
use crate::stage::space::Place;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use rules::city::{
    BuildingIndex, Owner, Piece, PortalIndex, Problem, PursuerSpec, Schedule, TargetIndex,
    TargetSpec, TongueSpec, TutorialSpec,
};
use rules::{Rect, Vec2};

/// Which node of a scene plays what in the rules. Each list is in the order of the piece's.
#[derive(Clone, Debug, Default)]
pub struct Roles {
    pub frog: Handle<Node>,
    pub tongue: Handle<Node>,
    pub lash: LashTiming,
    pub targets: Vec<Handle<Node>>,
    pub buildings: Vec<Handle<Node>>,
    pub portals: Vec<Handle<Node>>,
    pub barriers: Vec<Handle<Node>>,
    /// Those who carry a target about.
    pub bearers: Vec<(TargetIndex, Handle<Node>)>,
    pub doorsteps: Vec<DoorstepSpec>,
}

#[derive(Clone, Copy, Debug)]
pub struct DoorstepSpec {
    pub building: BuildingIndex,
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
    pub building: Option<BuildingIndex>,
    /// The target or the barrier that it is, or is under.
    pub owner: Option<Owner>,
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

/// A piece in the making.
#[derive(Default)]
pub struct Draft {
    pub piece: Piece,
    pub roles: Roles,
    pub problems: Vec<Problem>,
    /// Whether the scene is part of a level that only tries one piece out.
    pub is_trial: bool,
    /// The scene that each of these portals leads to.
    pub links: Vec<(PortalIndex, String)>,
    pub room: Option<Room>,
    /// What it is to a district.
    pub purpose: Option<Purpose>,
    // The rest count only in the scene that is played.
    pub bounds: Option<Rect>,
    pub frog: Option<Place>,
    pub tongue: Option<TongueSpec>,
    pub start: Option<Start>,
    pub endless: Option<Endless>,
    pub calendar: Vec<Schedule>,
    pub pursuers: Vec<PursuerSpec>,
    pub tutorial: Option<TutorialSpec>,
}

impl Draft {
    /// Asks the scripts of every enabled node, parents first and in the editor's order. Those that
    /// name other nodes are then asked again, since what they name may come after them.
    pub fn read(graph: &Graph, root: Handle<Node>, is_trial: bool) -> Self {
        let (mut draft, mut sites) = (Self { is_trial, ..Self::default() }, Vec::new());
        let mut pending = vec![(root, None, None)];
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
            sites.push(site);
        }
        sites.iter().for_each(|site| scripts::resolve(site, &mut draft));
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
        if self.roles.targets.last() == Some(&site.handle) {
            return self.piece.targets.last_mut();
        }
        self.complain(
            site,
            &format!("{script} does nothing without an Edible"),
            "add an Edible script to this node",
        );
        None
    }

    /// The same for the pursuer that its `Pursuer` has just made.
    pub fn own_pursuer(&mut self, site: &Site, script: &str) -> Option<&mut PursuerSpec> {
        let is_here =
            |spec: &PursuerSpec| self.roles.targets.get(spec.target.0) == Some(&site.handle);
        if self.pursuers.last().is_some_and(is_here) {
            return self.pursuers.last_mut();
        }
        self.complain(
            site,
            &format!("{script} does nothing without a Pursuer"),
            "add a Pursuer script to this node",
        );
        None
    }

    /// The target that a script's field names.
    pub fn target_named(&mut self, site: &Site, field: &str, name: &str) -> Option<TargetIndex> {
        let index = self.piece.targets.iter().position(|spec| spec.name == name);
        if index.is_none() {
            let cause = format!("its `{field}` is \"{name}\", and this scene has no such target");
            self.complain(site, &cause, "give it the name of a node with an Edible script");
        }
        index.map(TargetIndex)
    }

    /// Complains about the second of something that a scene has one of.
    pub fn refuse_second(&mut self, site: &Site, script: &str, already: bool) {
        if already {
            self.complain(
                site,
                &format!("the level already has a {script} script"),
                "remove one of them",
            );
        }
    }
}
