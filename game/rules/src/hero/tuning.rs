//! The contents of `data/tuning/hero.ron`.

use crate::{Seconds, TuningError, Vec2, problem::parse_tuning};
use serde::{Deserialize, Serialize};

/// The numbers that hold for every arena. Lengths are in tiles, and speeds in tiles a second.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub motion: MotionTuning,
    pub throwing: ThrowTuning,
    pub harm: HarmTuning,
    pub people: PeopleTuning,
    pub monsters: MonsterTuning,
    pub arena: ArenaTuning,
}

/// How bodies move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MotionTuning {
    /// From rest to a full run, on the ground.
    pub ground_response: Seconds,
    /// The same in the air.
    pub air_response: Seconds,
    /// Multiplies gravity on the way down.
    pub fall_gravity: f32,
    /// Multiplies it on the way up, once the button is released.
    pub release_gravity: f32,
    /// The fastest fall.
    pub fall_speed: f32,
    /// How far a body is nudged round a corner that it would catch.
    pub corner_correction: f32,
    /// How much the speeds of walkers of one kind differ, each way.
    pub speed_variety: f32,
}

/// Picking up, aiming and throwing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ThrowTuning {
    /// On anyone thrown.
    pub gravity: f32,
    /// How near a flight must pass to a monster to hit it.
    pub radius: f32,
    /// How long a throw waits for the reload or for someone to throw.
    pub buffer: Seconds,
    /// How many degrees above level a throw without an aim goes.
    pub unaimed_lift: f32,
    /// From how far someone hops into an empty hand.
    pub reach: f32,
    /// From how far someone answers a swap.
    pub swap_reach: f32,
    /// The pace of time while aiming with the assist.
    pub assist_pace: f32,
}

/// What happens when the hero is caught.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HarmTuning {
    /// How long nothing can hurt him after a hit.
    pub blink: Seconds,
    /// How fast he is knocked away and up.
    pub knockback: Vec2,
    /// How long he is out of control.
    pub stagger: Seconds,
    /// From his last heart to the checkpoint.
    pub respawn: Seconds,
    /// How long he stands in a dead end, or where nobody can follow, before he is lifted out.
    pub stranded: Seconds,
}

/// The volunteers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PeopleTuning {
    /// How long a drop point takes to replace its person.
    pub restock: Seconds,
    /// How fast people rain.
    pub rain_speed: f32,
    /// How long a hand stays empty before someone drops in from just overhead.
    pub rescue: Seconds,
    /// How long someone is cut off from the hero before being recalled.
    pub recall: Seconds,
    /// How long someone sits after a throw.
    pub daze: Seconds,
    /// The pause before a jump, and after it.
    pub hop: Seconds,
    /// The gap between followers in the queue.
    pub spacing: f32,
    /// Multiplies their speed while the hero's hand is empty.
    pub hurry: f32,
    /// How fast someone bounces back and up off what they hit.
    pub bounce: Vec2,
}

/// What all monsters share.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MonsterTuning {
    /// The pause before a jump.
    pub crouch: Seconds,
    /// The pause after it.
    pub recover: Seconds,
    /// How long one is harmless after a wound.
    pub reel: Seconds,
    /// How long one takes to rise out of the ground, or to sink into it.
    pub emerge: Seconds,
    /// The gap between a boss's tentacles when they rise in a row.
    pub tentacle_spacing: f32,
    /// The time between them when they rise in a wave.
    pub wave_step: Seconds,
}

/// The arena's furniture and cards.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArenaTuning {
    /// How long a ledge lasts once it is stood on.
    pub ledge_holds: Seconds,
    /// How long it is gone.
    pub ledge_returns: Seconds,
    /// How near the hero must come to a door or a checkpoint.
    pub touch: f32,
    /// The time between burps.
    pub burp_interval: Seconds,
    /// How fast someone is burped towards the hero, at most, and up.
    pub burp: Vec2,
    /// How long a card ignores Continue, so that a stray tap skips nothing.
    pub card_guard: Seconds,
}

impl Tuning {
    /// Reads and checks a tuning file.
    pub fn parse(bytes: &[u8]) -> Result<Self, TuningError> {
        parse_tuning(bytes, Self::problems)
    }
}
