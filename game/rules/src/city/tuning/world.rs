//! The numbers of the city round the frog: its clock, its dangers and its goals.

use crate::Seconds;
use serde::{Deserialize, Serialize};

/// Day and night.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClockTuning {
    /// From one midnight to the next.
    pub day: Seconds,
    /// The share of the day at which a game begins.
    pub starts_at: f32,
}

impl ClockTuning {
    /// The ticks in a day.
    pub fn day_ticks(&self) -> u64 {
        self.day.ticks().0.max(1).into()
    }

    /// The whole tick that is nearest to a share of the day.
    pub fn moment(&self, share: f32) -> u64 {
        (f64::from(share) * self.day_ticks() as f64).round() as u64 % self.day_ticks()
    }

    /// The ticks from one share of the day until the clock next shows another.
    pub fn between(&self, from: f32, to: f32) -> u64 {
        (self.moment(to) + self.day_ticks() - self.moment(from)) % self.day_ticks()
    }
}

/// Going through portals.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PortalTuning {
    /// How near to its landing a portal works.
    pub reach: f32,
    /// How long the world waits meanwhile.
    pub passage: Seconds,
}

/// What all pursuers have in common.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PursuitTuning {
    /// The distances from the frog at which one may appear, in the order tried.
    pub arrives_at: [f32; 3],
    /// How near its body must come to touch the frog's.
    pub contact_gap: f32,
    /// The wait from one touch to the next.
    pub contact_cooldown: Seconds,
    /// How near it must be for a catch to earn the bonus.
    pub chased_within: f32,
    /// How long it bears having no way forward.
    pub gives_up_stuck: Seconds,
    /// How far outside a door it waits.
    pub door_gap: f32,
    /// How much of a crowd must have gathered to hide in it.
    pub crowd_strength: f32,
    /// The tugs that tear a net.
    pub net_taps: u32,
    /// The time allowed for them.
    pub net_time: Seconds,
    /// The least and the most distance from the frog at which a trap is set.
    pub trap_distance: (f32, f32),
}

/// Roadblocks and repairs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BarrierTuning {
    /// The least and the most distance from the frog at which a roadblock is put up.
    pub roadblock_distance: (f32, f32),
    /// The shots that break one.
    pub roadblock_hits: u32,
    /// How long one stands otherwise.
    pub roadblock_lasts: Seconds,
    /// The wait to try again when no place is safe for one.
    pub roadblock_retry: Seconds,
    /// The same for a repair.
    pub repair_retry: Seconds,
    /// The room left round either, from the city's edge, doors and portals.
    pub clearance: f32,
}

/// The three challenges.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChallengeTuning {
    /// The least accuracy that Sharp Aim counts.
    pub accuracy: f32,
    /// How many such swallows it asks for.
    pub sharp_aim: u32,
    /// The struggles to win for Hold On.
    pub hold_on: u32,
    /// The different things to swallow for City Tour.
    pub city_tour: u32,
}

/// The tutorial.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TutorialTuning {
    /// How far the camera must be turned, in radians.
    pub turn: f32,
    /// Multiplies the speed of the first thing that struggles.
    pub runner_speed: f32,
    /// How long the lesson on growing stays up.
    pub admire: Seconds,
}

/// What the signpost suggests, and for how long.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AdviceTuning {
    /// Advice that is not taken in this long may be beyond the player, or not to their taste.
    pub patience: Seconds,
    /// How long it is then kept back.
    pub shelf_life: Seconds,
    /// A thing counts as this much farther off for each size that it needs, in game units. So the
    /// small things lead a tour of the streets before the big ones are pointed out.
    pub detour: f32,
}

/// For a tuning file that has no `advice`.
impl Default for AdviceTuning {
    fn default() -> Self {
        Self { patience: Seconds(60.0), shelf_life: Seconds(180.0), detour: 2500.0 }
    }
}

/// The endless city.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DistrictTuning {
    /// The least and the most steps from home to the secret district.
    pub secret_steps: (u8, u8),
    /// One district in a group of so many across and down has an open plot.
    pub plot_group: (u8, u8),
    /// How many things from elsewhere may be left in one district or room.
    pub most_strays: u32,
    /// How many districts the map remembers.
    pub most_visits: u32,
    /// How near the frog must come to a building to put it on the map.
    pub notice_within: f32,
}
