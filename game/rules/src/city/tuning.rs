//! The contents of `data/tuning/city.ron`.
//!
//! Distances are game units, and speeds are units a second.

use super::{PerTier, Tier, check};
use crate::{Seconds, ron_text};
use serde::{Deserialize, Serialize};

/// Why a tuning file cannot be used. The caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TuningError {
    /// The text is not RON of the right form.
    #[error(transparent)]
    Unreadable(#[from] ron_text::Error),
    /// A number makes no sense.
    #[error("{}; {}", .0.cause, .0.fix)]
    Invalid(check::Problem),
}

/// The numbers that hold for the whole city.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// The frog at each size.
    pub tiers: PerTier<TierTuning>,
    /// What digesting adds to the score.
    pub score: ScoreTuning,
    /// What digesting adds to the frog.
    pub growth: GrowthTuning,
    /// How aim is judged.
    pub accuracy: AccuracyTuning,
    /// How far things shrink.
    pub distance_scale: DistanceScaleTuning,
    /// Being dragged to something too big.
    pub pull: PullTuning,
    /// Tugs of war.
    pub struggle: StruggleTuning,
    /// What the easier input timings take off a struggle.
    pub assists: AssistTuning,
    /// How long digested things stay away.
    pub restock: RestockTuning,
    /// Where spat things land.
    pub spit: SpitTuning,
    /// Being hit.
    pub knockback: KnockbackTuning,
    /// Bounds on the work of routing.
    pub navigation: NavigationTuning,
}

impl Tuning {
    /// Reads and checks a tuning file.
    pub fn parse(bytes: &[u8]) -> Result<Self, TuningError> {
        let tuning = ron_text::parse(bytes)?;
        match check::tuning_problems(&tuning).into_iter().next() {
            Some(problem) => Err(TuningError::Invalid(problem)),
            None => Ok(tuning),
        }
    }
}

/// The frog at one size.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TierTuning {
    /// The total growth at which the tier begins.
    pub growth: u32,
    /// The size of its picture.
    pub visual_scale: f32,
    /// The radius of its body.
    pub radius: f32,
    /// How fast it walks.
    pub speed: f32,
    /// How far its tongue reaches, before the tongue's own scale.
    pub tongue_range: f32,
    /// The camera's zoom.
    pub zoom: f32,
    /// How far ahead the camera looks.
    pub lead: f32,
}

/// Bonuses, as percentages of a target's value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScoreTuning {
    /// For each tier that the target is above Small.
    pub percent_per_tier: u32,
    /// For a perfect hit; less in proportion.
    pub accuracy_percent: u32,
    /// For a rare target.
    pub rare_percent: u32,
    /// For a dangerous place.
    pub dangerous_percent: u32,
    /// For a catch while pursued.
    pub chased_percent: u32,
    /// The fewest points that an item gives.
    pub minimum: u32,
}

/// What digesting adds to the frog.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GrowthTuning {
    /// The share of a target's value, by the target's tier.
    pub percent: PerTier<u32>,
    /// Added for a rare target.
    pub rare_bonus: u32,
}

/// How aim is judged.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AccuracyTuning {
    /// The share of the hit radius within which a hit is perfect.
    pub bullseye: f32,
}

/// How far things shrink.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DistanceScaleTuning {
    /// The scale at the frog.
    pub largest: f32,
    /// The scale far away.
    pub smallest: f32,
    /// The distance that would take 1 off the scale.
    pub falloff: f32,
}

/// Being dragged to something too big.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PullTuning {
    /// How fast.
    pub speed: f32,
    /// For how long at most.
    pub duration: Seconds,
    /// The distance from the target's centre at which it ends.
    pub stop_within: f32,
}

/// What the easier input timings take off a struggle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AssistTuning {
    /// The share of the tugs that Relaxed asks for, rounded up.
    pub relaxed_percent: u32,
    /// The same for Hold Assist.
    pub hold_percent: u32,
    /// How often a held finger tugs.
    pub hold_repeat: Seconds,
}

/// Tugs of war.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StruggleTuning {
    /// No struggle needs fewer tugs.
    pub fewest_taps: u32,
    /// How fast an escaped target runs.
    pub flee_speed: f32,
    /// For how long.
    pub flee_duration: Seconds,
}

/// How long digested things stay away.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RestockTuning {
    /// Most things.
    pub ordinary: Seconds,
    /// Creatures.
    pub living: Seconds,
    /// Rare things, at the least.
    pub rare_soonest: Seconds,
    /// Rare things, at the most.
    pub rare_latest: Seconds,
}

/// Where spat things land.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpitTuning {
    /// Between the frog's body and the target's.
    pub gap: f32,
    /// How many directions are tried.
    pub directions: u8,
}

/// Being hit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KnockbackTuning {
    /// How fast the slide starts.
    pub speed: f32,
    /// The speed lost each second.
    pub slowing: f32,
    /// How long the slide lasts.
    pub duration: Seconds,
    /// How long until the frog can be hit again.
    pub invulnerability: Seconds,
    /// The smallest frog that hazards leave alone.
    pub immune_from: Tier,
}

/// Bounds on the work of routing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NavigationTuning {
    /// The most solids that a level may have.
    pub most_solids: u16,
    /// The most waypoints kept at once; a longer route is planned again on the way.
    pub most_waypoints: u16,
    /// The side of the lattice of points by which the widest open ground is judged.
    pub survey_side: u8,
}
