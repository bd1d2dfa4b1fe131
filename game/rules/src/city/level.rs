//! A city as plain data, read from a scene before the first tick.

use super::{Tier, Tuning};
use crate::{Rect, Seconds, Shape, Vec2};
use serde::{Deserialize, Serialize};

/// A place in [`Level::targets`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TargetId(pub usize);

/// A place in [`Level::solids`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SolidId(pub usize);

/// A place in [`Level::buildings`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct BuildingId(pub usize);

/// Everything about a city that is fixed before play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Level {
    /// The numbers that hold for the whole city.
    pub tuning: Tuning,
    /// The ground that bodies stay wholly within.
    pub bounds: Rect,
    /// Where the frog starts.
    pub frog_start: Vec2,
    /// Where the frog and the camera face at the start.
    pub frog_heading: f32,
    /// The frog's tongue.
    pub tongue: TongueSpec,
    /// Whatever cannot be walked through.
    pub solids: Vec<Solid>,
    /// Whatever can be eaten.
    pub targets: Vec<TargetSpec>,
    /// The buildings that are eaten in stages.
    pub buildings: Vec<BuildingSpec>,
    /// Outdoor places where digested things reappear.
    pub restock_points: Vec<Vec2>,
}

/// The frog's tongue.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TongueSpec {
    /// Multiplies each tier's range.
    pub range_scale: f32,
    /// The wait after any shot, pull or won struggle.
    pub recovery: Seconds,
    /// The wait after a lost struggle.
    pub lost_recovery: Seconds,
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
    /// The target that it comes and goes with. It never blocks a shot at that target.
    pub owner: Option<TargetId>,
}

/// Something that can be eaten.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TargetSpec {
    /// Its Field Guide name.
    pub name: String,
    /// Its own place.
    pub position: Vec2,
    /// The radius of its body, and of its hit area before the distance scale.
    pub radius: f32,
    /// The base of its points and growth.
    pub value: u32,
    /// The smallest frog that can eat it.
    pub tier: Tier,
    /// What sort of thing it is.
    pub kind: Kind,
    /// Earns bonus points and growth, and is slow to restock.
    pub rare: bool,
    /// Earns bonus points.
    pub dangerous: bool,
    /// How it resists, if it does.
    pub struggle: Option<StruggleSpec>,
    /// How it moves when left alone.
    pub motion: Motion,
    /// How it hurts, if it does.
    pub hazard: Option<Hazard>,
    /// The building that it is, is part of, or is kept in.
    pub building: Option<BuildingId>,
}

/// What sort of thing a target is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Kind {
    /// A snack.
    Food,
    /// A creature, which comes back soonest.
    Living,
    /// A loose thing.
    Object,
    /// Something on wheels.
    Vehicle,
    /// A removable piece of a building.
    Part,
    /// A whole building.
    Building,
}

impl Kind {
    /// Whether it restocks: everything but parts and buildings.
    pub fn is_loose(self) -> bool {
        !matches!(self, Self::Part | Self::Building)
    }
}

/// How a target resists.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StruggleSpec {
    /// The tugs that a frog of the target's own tier needs.
    pub taps: u32,
    /// The time allowed.
    pub duration: Seconds,
}

/// How a target moves when left alone. Speeds are units a second.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Motion {
    /// It stays put.
    Still,
    /// It roams, keeping out of solids.
    Wander {
        /// How fast.
        speed: f32,
        /// How far from where it was last set down.
        range: f32,
    },
    /// It drives to and fro on a straight line, whatever is in the way.
    Shuttle {
        /// The far end; the target's own place is the near one.
        to: Vec2,
        /// How fast.
        speed: f32,
    },
}

/// What touching a target costs a frog that is not yet immune.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hazard {
    /// The points lost.
    pub points: u32,
}

/// A building that is eaten in stages.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BuildingSpec {
    /// Its node's name, for messages.
    pub name: String,
    /// Its plot.
    pub footprint: Rect,
    /// The target that stands for all of it.
    pub whole: Option<TargetId>,
    /// Whether the parts must go in the order listed.
    pub ordered: bool,
    /// What must go before the whole.
    pub parts: Vec<TargetId>,
}

impl Level {
    /// The target with this id.
    pub fn target(&self, id: TargetId) -> Option<&TargetSpec> {
        self.targets.get(id.0)
    }

    /// Every target's id, in order.
    pub fn target_ids(&self) -> impl Iterator<Item = TargetId> + use<> {
        (0..self.targets.len()).map(TargetId)
    }

    /// The first target with this name.
    pub fn target_named(&self, name: &str) -> Option<TargetId> {
        self.targets.iter().position(|target| target.name == name).map(TargetId)
    }

    /// The building that a target is, is part of, or is kept in.
    pub fn building_of(&self, id: TargetId) -> Option<&BuildingSpec> {
        let listing =
            |building: &&BuildingSpec| building.whole == Some(id) || building.parts.contains(&id);
        let named = || self.buildings.get(self.target(id)?.building?.0);
        self.buildings.iter().find(listing).or_else(named)
    }

    /// The plot of the building that a target stands for as a whole.
    pub(super) fn plot_of(&self, whole: TargetId) -> Option<Rect> {
        self.buildings
            .iter()
            .find(|building| building.whole == Some(whole))
            .map(|building| building.footprint)
    }

    /// The solids that come and go with a target.
    pub(super) fn solids_of(&self, id: TargetId) -> impl Iterator<Item = &Solid> {
        self.solids.iter().filter(move |solid| solid.owner == Some(id))
    }

    /// Whether a target belongs in one place only. Solids do not move, so nor do their owners.
    pub(super) fn is_fixed(&self, id: TargetId) -> bool {
        self.target(id).is_some_and(|spec| !spec.kind.is_loose())
            || self.solids_of(id).next().is_some()
    }
}
