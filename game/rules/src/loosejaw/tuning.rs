//! The contents of `data/tuning/loosejaw.ron`.

use super::{Mode, Options, Points, Rank, Records};
use crate::{TuningError, problem::parse_tuning};
use serde::{Deserialize, Serialize};

/// The numbers that hold for every game of Loosejaw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// How much furniture ends a game.
    pub goal: u32,
    /// Gains and losses.
    pub score: ScoreTuning,
    /// The fewest segments of each kind of furniture after the stool.
    pub kinds: [u8; 4],
    /// What joins the belt.
    pub supply: SupplyTuning,
    /// The Career, from its lowest rank.
    pub ranks: [RankTuning; Rank::ALL.len()],
    /// The options of the lessons.
    pub tutorial: Options,
}

/// Gains and losses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScoreTuning {
    /// The size of furniture that earns exactly a point a segment.
    pub par_segments: u8,
    /// How much each further segment compounds its worth.
    pub percent_per_segment: u8,
    /// Applied once, however much upholstery there is.
    pub upholstery_multiplier: u8,
    /// The price of a step that has no room.
    pub blocked_cost: Points,
    /// The price of a sweep.
    pub sweep_cost: Points,
}

/// What joins the belt. Each triple weighs wood of one, two and three segments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SupplyTuning {
    /// While the score is 0.
    pub opening_weights: [u16; 3],
    /// Once there is a score.
    pub weights: [u16; 3],
    /// What the score adds to those, at a scaling of ×1.
    pub weights_per_100_points: [u16; 3],
    /// Furniture adds this to the chance of upholstery for each link before it in its chain.
    pub upholstery_percent_per_link: u8,
}

/// One rank of the Career.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RankTuning {
    /// The least [`Records::standing`] that holds it.
    pub standing: Points,
    /// How it is played.
    pub options: Options,
}

impl Tuning {
    /// Reads and checks a tuning file.
    pub fn parse(bytes: &[u8]) -> Result<Self, TuningError> {
        parse_tuning(bytes, Self::problems)
    }

    /// The options of a mode, always in range.
    pub fn options(&self, mode: Mode) -> Options {
        let options = match mode {
            Mode::Career(rank) => self.ranks[usize::from(rank.0).min(self.ranks.len() - 1)].options,
            Mode::Custom(options) | Mode::Practice(options) => options,
            Mode::Tutorial => self.tutorial,
        };
        options.sanitised()
    }

    /// The rank at which a player's next Career game is played.
    pub fn rank(&self, records: &Records) -> Rank {
        let is_held = |rank: &Rank| self.ranks[usize::from(rank.0)].standing <= records.standing();
        Rank::ALL.into_iter().rfind(is_held).unwrap_or_default()
    }

    /// The standing that earns the rank after this one, if there is one.
    pub fn next_rank_at(&self, rank: Rank) -> Option<Points> {
        self.ranks.get(usize::from(rank.0) + 1).map(|next| next.standing)
    }
}
