//! The contents of `data/tuning/city.ron`.
//!
//! Distances are game units, and speeds are units a second.

mod frog;
mod world;

pub use frog::*;
pub use world::*;

use super::{PerTier, check};
use crate::{TuningError, problem::parse_tuning};
use serde::{Deserialize, Serialize};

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
    /// Day and night.
    pub clock: ClockTuning,
    /// The five powers.
    pub powers: PowerTuning,
    /// Going through portals.
    pub portals: PortalTuning,
    /// What all pursuers have in common.
    pub pursuit: PursuitTuning,
    /// Roadblocks and repairs.
    pub barriers: BarrierTuning,
    /// The three challenges.
    pub challenges: ChallengeTuning,
    /// The tutorial.
    pub tutorial: TutorialTuning,
    /// The endless city.
    pub districts: DistrictTuning,
    /// The signpost. It changes no game, so a level's fingerprint leaves it out.
    #[serde(default, skip_serializing)]
    pub advice: AdviceTuning,
}

impl Tuning {
    /// Reads and checks a tuning file.
    pub fn parse(bytes: &[u8]) -> Result<Self, TuningError> {
        parse_tuning(bytes, check::tuning_problems)
    }
}
