//! Points, growth, accuracy and effort.
//!
//! Shares are whole percentages, so that a result of exactly a half is exact, and rounds up.

use super::{Capture, TargetSpec, Tier, Tuning};
use crate::profile::InputTiming;
use serde::{Deserialize, Serialize};

/// What an item is worth. The base and the five bonuses, all in points, add up to `points`
/// unless the minimum raises it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Breakdown {
    /// The target's own value.
    pub base: u32,
    /// For its tier.
    pub size: u32,
    /// For the aim.
    pub accuracy: u32,
    /// For being rare.
    pub rare: u32,
    /// For a dangerous place.
    pub dangerous: u32,
    /// For being pursued.
    pub chased: u32,
    /// Added to the score.
    pub points: u32,
    /// Added to the frog's growth.
    pub growth: u32,
}

impl Tuning {
    /// What a target caught in this way is worth.
    pub fn breakdown(&self, target: &TargetSpec, capture: Capture) -> Breakdown {
        let share = |percent: f64| (f64::from(target.value) * percent / 100.0).round() as u32;
        let mut percent = 100.0;
        // Each bonus is a step in the rounded running total, so the lines in the Belly add up.
        let mut bonus = |rate: u32, times: f64| {
            let before = share(percent);
            percent += f64::from(rate) * times;
            share(percent).saturating_sub(before)
        };
        let score = &self.score;
        let rare_growth = if target.rare { self.growth.rare_bonus } else { 0 };
        Breakdown {
            base: target.value,
            size: bonus(score.percent_per_tier, target.tier.index().into()),
            accuracy: bonus(score.accuracy_percent, capture.accuracy.into()),
            rare: bonus(score.rare_percent, target.rare.into()),
            dangerous: bonus(score.dangerous_percent, capture.dangerous.into()),
            chased: bonus(score.chased_percent, capture.chased.into()),
            points: share(percent).max(score.minimum),
            growth: share(self.growth.percent[target.tier].into()).saturating_add(rare_growth),
        }
    }

    /// The accuracy, from 0 to 1, of a hit `offset` from the centre of a hit area.
    pub fn accuracy(&self, offset: f32, hit_radius: f32) -> f32 {
        let accuracy = (1.0 - offset / hit_radius) / (1.0 - self.accuracy.bullseye);
        if accuracy > 0.0 { accuracy.min(1.0) } else { 0.0 }
    }

    /// How large a target looks, and is to hit, at a distance from the frog.
    pub fn distance_scale(&self, distance: f32) -> f32 {
        let scale = &self.distance_scale;
        (scale.largest - distance / scale.falloff).max(scale.smallest)
    }

    /// The tugs that a frog needs against a target that asks `taps` of its equal.
    pub fn taps_needed(&self, taps: u32, frog: Tier, target: Tier) -> u32 {
        let advantage = frog.index().saturating_sub(target.index());
        taps.saturating_sub(advantage).max(self.struggle.fewest_taps)
    }

    /// What is left of the tugs that a frog needs after an assist. It applies after the floor.
    pub fn assisted_taps(&self, taps: u32, timing: InputTiming) -> u32 {
        let percent = match timing {
            InputTiming::Standard => return taps,
            InputTiming::Relaxed => self.assists.relaxed_percent,
            InputTiming::HoldAssist => self.assists.hold_percent,
        };
        taps.saturating_mul(percent).div_ceil(100)
    }

    /// The size of a frog with this much growth.
    pub fn tier_at(&self, growth: u32) -> Tier {
        let reached = |tier: &Tier| self.tiers[*tier].growth <= growth;
        Tier::ALL.into_iter().rfind(reached).unwrap_or_default()
    }
}
