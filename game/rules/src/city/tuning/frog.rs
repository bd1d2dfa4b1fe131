//! The numbers of the frog itself: its sizes, its meals and its powers.

use crate::Seconds;
use crate::city::{PerTier, Tier};
use crate::profile::Power;
use serde::{Deserialize, Serialize};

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

/// The five powers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PowerTuning {
    /// How long Flight lasts.
    pub flight: Seconds,
    /// How long Speed Burst lasts.
    pub speed_burst: Seconds,
    /// How long Long Tongue lasts.
    pub long_tongue: Seconds,
    /// How long Camouflage lasts.
    pub camouflage: Seconds,
    /// How long a Bubble Shield lasts if nothing bursts it.
    pub bubble_shield: Seconds,
    /// Multiplies the speed in flight.
    pub flight_speed: f32,
    /// Multiplies the speed on the ground, with Speed Burst.
    pub burst_speed: f32,
    /// Multiplies the range, with Long Tongue.
    pub tongue_range: f32,
    /// Multiplies every recovery, with Long Tongue.
    pub tongue_recovery: f32,
    /// How soon a pursuer loses a camouflaged frog.
    pub camouflage_escape: Seconds,
    /// How far a place to land is sought.
    pub landing_reach: PerTier<f32>,
    /// What Flight is lengthened by while there is none.
    pub landing_grace: Seconds,
}

impl PowerTuning {
    /// How long a power lasts.
    pub fn duration(&self, power: Power) -> Seconds {
        match power {
            Power::Flight => self.flight,
            Power::SpeedBurst => self.speed_burst,
            Power::LongTongue => self.long_tongue,
            Power::Camouflage => self.camouflage,
            Power::BubbleShield => self.bubble_shield,
        }
    }
}
