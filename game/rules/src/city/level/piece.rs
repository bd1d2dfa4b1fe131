//! What one scene holds. Every place here is measured from the scene's own origin.

use super::{BarrierIndex, BuildingIndex, Happening, PieceId, TargetIndex, TargetSpec};
use crate::city::Tier;
use crate::profile::EntryId;
use crate::{Rect, Shape, Vec2};
use serde::{Deserialize, Serialize};

/// The home city, a room, or a part of a district.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    /// Unique in its level. Players see a room's.
    pub name: String,
    /// Whether it is a place apart, reached through a portal.
    pub is_room: bool,
    /// Its ground. Bodies stay wholly within a room's, and within that of a city that ends.
    pub bounds: Rect,
    /// Whatever cannot be walked through.
    pub solids: Vec<Solid>,
    /// Whatever can be eaten.
    pub targets: Vec<TargetSpec>,
    /// The buildings that are eaten in stages.
    pub buildings: Vec<BuildingSpec>,
    /// The ways to other places.
    pub portals: Vec<PortalSpec>,
    /// Where a road may be closed. Repairs try theirs in this order.
    pub barriers: Vec<BarrierSpec>,
    /// Where a pursuer may leave a trap.
    pub trap_anchors: Vec<Vec2>,
    /// Where a frog may lose a pursuer.
    pub crowds: Vec<CrowdSpec>,
    /// Outdoor places where digested things reappear.
    pub restock_points: Vec<Vec2>,
    /// For a district's roads: where its blocks go.
    pub lots: Vec<Vec2>,
}

/// Something that cannot be walked through.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solid {
    /// Its node's name, for messages.
    pub name: String,
    /// The ground that it covers.
    pub shape: Shape,
    /// False for water and low things.
    pub blocks_tongue: bool,
    /// What it comes and goes with.
    pub owner: Option<Owner>,
}

/// What a solid comes and goes with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Owner {
    /// The solid never blocks a shot at this target.
    Target(TargetIndex),
    /// The solid stands only while this barrier is up.
    Barrier(BarrierIndex),
}

/// A building that is eaten in stages.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BuildingSpec {
    /// Its node's name, for messages.
    pub name: String,
    /// Its plot.
    pub footprint: Rect,
    /// The target that stands for all of it.
    pub whole: Option<TargetIndex>,
    /// Whether the parts must go in the order listed.
    pub ordered: bool,
    /// What must go before the whole.
    pub parts: Vec<TargetIndex>,
    /// A point just inside each of its doorways.
    pub doors: Vec<Vec2>,
}

/// A way to another place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PortalSpec {
    /// Its node's name.
    pub name: String,
    /// Where it is seen.
    pub position: Vec2,
    /// Where the frog stands to use it, and where it comes back to.
    pub landing: Vec2,
    /// What is on the other side.
    pub leads: Leads,
    /// The smallest frog that may use it.
    pub tier: Tier,
    /// It is hidden until this target is gone.
    pub hidden_behind: Option<TargetIndex>,
    /// It is hidden until the player has discovered this, in any game.
    pub revealed_by: Option<EntryId>,
    /// The building that takes it along when eaten.
    pub building: Option<BuildingIndex>,
}

/// What is on the other side of a portal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Leads {
    /// A room, at the landing of its way back.
    Room(PieceId),
    /// The landing of the portal that leads to this room.
    Back,
    /// The secret district, at the landing of its return star. Hidden until the clues reveal it.
    Starfall,
    /// From the secret district to the landing of the portal that leads there.
    FromStarfall,
    /// Another game. The frog stays where it is.
    SideGame(crate::SideGame),
}

/// A place where a road may be closed, by the solids that it owns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BarrierSpec {
    /// Its node's name, for messages.
    pub name: String,
    /// Its middle.
    pub position: Vec2,
    /// Who puts it up.
    pub purpose: Purpose,
}

/// Why a road is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    /// A pursuer has closed it, and the tongue can break it.
    Roadblock,
    /// The water main is being mended.
    Repair,
}

/// People among whom a small frog can hide.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CrowdSpec {
    /// Its middle.
    pub position: Vec2,
    /// How far it spreads.
    pub radius: f32,
    /// When it is there.
    pub during: Happening,
}

impl Piece {
    /// The building that a target is, is part of, or is kept in.
    pub fn building_of(&self, index: TargetIndex) -> Option<&BuildingSpec> {
        let listing = |building: &&BuildingSpec| {
            building.whole == Some(index) || building.parts.contains(&index)
        };
        let named = || self.buildings.get(self.targets.get(index.0)?.building?.0);
        self.buildings.iter().find(listing).or_else(named)
    }

    /// The solids that come and go with something.
    pub fn solids_of(&self, owner: Owner) -> impl Iterator<Item = &Solid> {
        self.solids.iter().filter(move |solid| solid.owner == Some(owner))
    }

    /// Whether a target belongs in one place only. Solids do not move, so nor do their owners.
    pub(in crate::city) fn is_fixed(&self, index: TargetIndex) -> bool {
        self.targets.get(index.0).is_some_and(|spec| !spec.kind.is_loose())
            || self.solids_of(Owner::Target(index)).next().is_some()
    }
}
