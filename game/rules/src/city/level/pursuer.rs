//! Those who chase the frog. All are one type, and differ only in these figures.

use super::{Kind, TargetIndex};
use crate::Seconds;
use serde::{Deserialize, Serialize};

/// Someone who comes when the frog loses a struggle. Speeds are units a second.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PursuerSpec {
    /// The target, at home, that is its body.
    pub target: TargetIndex,
    /// Which lost struggles it answers, and so what it protects.
    pub duty: Duty,
    /// How fast it runs.
    pub speed: f32,
    /// The radius of its body.
    pub radius: f32,
    /// How it finds the frog.
    pub sense: Sense,
    /// From how far.
    pub detection: f32,
    /// How long it searches for a frog that it has lost.
    pub patience: Seconds,
    /// The longest that it chases.
    pub stamina: Seconds,
    /// How often it plans its route again.
    pub repath: Seconds,
    /// The points that its touch costs.
    pub contact_points: u32,
    /// How near to it a target must be to be protected. Animal Control has no use for this.
    pub protects_within: f32,
    /// How long a frog must stay in a crowd to lose it.
    pub crowd_time: Seconds,
    /// Its warned attack.
    pub attack: Option<AttackSpec>,
    /// The trap that it may leave, once a chase.
    pub trap: Option<TrapSpec>,
    /// How long into a chase it closes a road, if it does.
    pub roadblock_after: Option<Seconds>,
}

/// What a pursuer is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Duty {
    /// Answers for food, and stops any shot that it stands in the way of.
    AnimalControl,
    /// Answers for objects, vehicles, parts and buildings, and protects those near it.
    Security,
    /// Answers for creatures, and protects those near it.
    Watchdog,
}

impl Duty {
    /// Who answers a lost struggle with this sort of thing.
    pub fn answering(kind: Kind) -> Self {
        match kind {
            Kind::Food => Self::AnimalControl,
            Kind::Living => Self::Watchdog,
            Kind::Object | Kind::Vehicle | Kind::Part | Kind::Building => Self::Security,
        }
    }
}

/// How a pursuer finds the frog.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sense {
    /// Anywhere out of doors, round corners too.
    Tracking,
    /// Out of doors, with no wall between.
    Sight,
    /// Through walls, but not in the air.
    Scent,
}

/// An attack along a line that is fixed when the warning begins.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct AttackSpec {
    /// What comes along the line.
    pub weapon: Weapon,
    /// The nearest frog that it is tried on.
    pub nearest: f32,
    /// The farthest.
    pub farthest: f32,
    /// How long the warning lasts.
    pub wind_up: Seconds,
    /// The wait from the start of a chase to the first warning.
    pub first: Seconds,
    /// The wait from the end of one warning to the next.
    pub repeat: Seconds,
    /// How fast it travels. A beam takes no time.
    pub speed: f32,
    /// How far it travels.
    pub travel: f32,
    /// Half its width.
    pub radius: f32,
    /// The points that it costs.
    pub points: u32,
}

/// What a pursuer attacks with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Weapon {
    /// Thrown. It holds the frog, which pays only if it cannot tear free in time.
    Net,
    /// A flash of light.
    Beam,
    /// The pursuer's own body.
    Lunge,
}

/// A trap that lies on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrapSpec {
    /// What it does.
    pub effect: TrapEffect,
    /// How long into a chase it is set.
    pub after: Seconds,
    /// Its size.
    pub radius: f32,
    /// How long it is harmless once set.
    pub arming: Seconds,
    /// How long it lies there in all.
    pub lasts: Seconds,
}

/// What a trap does to a frog that touches it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum TrapEffect {
    /// Knocks it back, at a cost.
    Snare { points: u32 },
    /// Shows it to the pursuer, through anything.
    Beacon { reveals: Seconds },
    /// Gums up its tongue.
    Sticky { recovery: Seconds },
}
