//! Things that can be eaten.

use super::{BuildingIndex, Happening};
use crate::city::Tier;
use crate::profile::{EntryId, Power};
use crate::{Seconds, Vec2};
use serde::{Deserialize, Serialize};

/// Something that can be eaten.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TargetSpec {
    /// The name that players see.
    pub name: String,
    /// The name of its Field Guide entry, if that is not its own.
    pub entry: Option<String>,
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
    pub building: Option<BuildingIndex>,
    /// The power that digesting it gives.
    pub power: Option<Power>,
    /// If set, it is out only during this event, once each time.
    pub during: Option<Happening>,
    /// If set, it is a shop's door, which is raised out of the way and out of reach during this.
    pub opens_for: Option<Happening>,
}

impl TargetSpec {
    /// A still snack for a Small frog, with nothing special about it.
    pub fn new(name: impl Into<String>, position: Vec2, radius: f32, value: u32) -> Self {
        Self {
            name: name.into(),
            entry: None,
            position,
            radius,
            value,
            tier: Tier::Small,
            kind: Kind::Food,
            rare: false,
            dangerous: false,
            struggle: None,
            motion: Motion::Still,
            hazard: None,
            building: None,
            power: None,
            during: None,
            opens_for: None,
        }
    }

    /// The name of its Field Guide entry.
    pub fn entry_name(&self) -> &str {
        self.entry.as_ref().unwrap_or(&self.name)
    }

    /// Its Field Guide entry.
    pub fn entry_id(&self) -> EntryId {
        EntryId::from_name(self.entry_name())
    }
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
