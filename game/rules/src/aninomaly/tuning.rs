//! The contents of `data/tuning/aninomaly.ron`, and the formulas that read them.

use crate::{Seconds, TuningError, problem::parse_tuning};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The numbers that hold for every game of Aninomaly.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// How rounds grow.
    pub rounds: RoundTuning,
    /// What a round holds.
    pub deal: DealTuning,
    /// How cryptids look and behave.
    pub looks: LookTuning,
    /// Points, and the pass mark.
    pub grading: GradingTuning,
    /// When the guest comes.
    pub guest: GuestTuning,
    /// How long each phase takes.
    pub timings: Timings,
}

/// How rounds grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoundTuning {
    /// The animals in the first round.
    pub first_size: u8,
    /// How many each cleared round adds.
    pub growth: u8,
    /// The round that brings the ending, after which they grow no more.
    pub count: u8,
}

/// What a round holds. Percentages are of its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DealTuning {
    /// The share of cryptids.
    pub cryptid_percent: u8,
    /// The supply of marshmallows.
    pub marshmallow_percent: u8,
    /// The least supply.
    pub fewest_marshmallows: u8,
}

/// How cryptids look and behave. Each triple is for the two subtle looks and the obvious one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LookTuning {
    /// The chance of the standard look in the first round.
    pub standard_percent: u8,
    /// What each later round adds to it.
    pub standard_percent_per_round: u8,
    /// Where it stops.
    pub most_standard_percent: u8,
    /// How the other looks share what is left.
    pub weights: [u8; 3],
    /// The chance of the wrong reaction. With the standard look it is certain.
    pub misbehaving_percent: [u8; 3],
}

/// Points, and the pass mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GradingTuning {
    /// For capturing a cryptid.
    pub cryptid_points: i8,
    /// For capturing a genuine animal.
    pub miscapture_points: i8,
    /// For capturing the guest.
    pub guest_points: i8,
    /// The share of a round that may be miscaptured.
    pub most_miscaptures_percent: u8,
}

/// When the guest comes, which is at most once a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GuestTuning {
    /// The earliest round.
    pub first_round: u8,
    /// The chance in each round from then on.
    pub percent: u8,
}

/// A time for each [`super::Phase`]: how long it lasts or, if it waits for the player, how long it
/// takes no command.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Timings {
    pub brief: Seconds,
    pub arriving: Seconds,
    pub inspecting: Seconds,
    pub feeding: Seconds,
    pub truck: Seconds,
    pub fade: Seconds,
    pub scare: Seconds,
    pub death_card: Seconds,
    pub debrief: Seconds,
    pub ending: Seconds,
    pub endless: Seconds,
}

impl Tuning {
    /// The sizes that a round can have. The least has room for one animal of each nature.
    pub const SIZES: RangeInclusive<u32> = 2..=99;

    /// Reads and checks a tuning file.
    pub fn parse(bytes: &[u8]) -> Result<Self, TuningError> {
        parse_tuning(bytes, Self::problems)
    }

    /// The round whose clearing is the ending. Rounds count from 1.
    pub fn last_round(&self) -> u32 {
        self.rounds.count.max(1).into()
    }

    /// How many animals a round has, the guest aside.
    pub fn size(&self, round: u32) -> u32 {
        self.unlimited_size(round).clamp(*Self::SIZES.start(), *Self::SIZES.end())
    }

    /// How many of them are cryptids.
    pub fn cryptids(&self, round: u32) -> u32 {
        let size = self.size(round);
        share(size, self.deal.cryptid_percent).clamp(1, size - 1)
    }

    /// A round's supply of marshmallows.
    pub fn marshmallows(&self, round: u32) -> u32 {
        share(self.size(round), self.deal.marshmallow_percent)
            .max(self.deal.fewest_marshmallows.into())
    }

    /// The most miscaptures with which a round is passed.
    pub fn allowed_miscaptures(&self, round: u32) -> u32 {
        self.size(round) * u32::from(self.grading.most_miscaptures_percent) / 100
    }

    /// The chance that a cryptid has the standard look.
    pub fn standard_percent(&self, round: u32) -> u32 {
        let gain =
            round.saturating_sub(1).saturating_mul(self.looks.standard_percent_per_round.into());
        gain.saturating_add(self.looks.standard_percent.into())
            .min(self.looks.most_standard_percent.into())
    }

    pub(super) fn unlimited_size(&self, round: u32) -> u32 {
        let cleared = round.clamp(1, self.last_round()) - 1;
        u32::from(self.rounds.first_size) + cleared * u32::from(self.rounds.growth)
    }
}

/// Halves round up.
fn share(whole: u32, percent: u8) -> u32 {
    (whole * u32::from(percent) + 50) / 100
}
