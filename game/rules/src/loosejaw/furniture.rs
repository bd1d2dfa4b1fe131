//! What is built, and what it is worth.

use super::{Piece, Points, Tuning, Wood};
use serde::{Deserialize, Serialize};

/// What furniture looks like, from the fewest segments to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Kind {
    Stool,
    Chair,
    Table,
    Cabinet,
    Bed,
}

impl Kind {
    /// From the smallest to the largest.
    pub const ALL: [Self; 5] = [Self::Stool, Self::Chair, Self::Table, Self::Cabinet, Self::Bed];

    /// Its name in art and text files.
    pub fn id(self) -> &'static str {
        match self {
            Self::Stool => "stool",
            Self::Chair => "chair",
            Self::Table => "table",
            Self::Cabinet => "cabinet",
            Self::Bed => "bed",
        }
    }
}

/// One finished thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Furniture {
    /// Follows from the segments.
    pub kind: Kind,
    /// That of its first piece.
    pub wood: Wood,
    /// The total length of its pieces, upholstery included.
    pub segments: u8,
    /// Whether any piece was upholstery.
    pub upholstered: bool,
    /// Its place in its chain, from 1.
    pub chain: u32,
    /// What its segments alone are worth.
    pub base: Points,
    /// What it scored.
    pub points: Points,
}

impl Furniture {
    /// What its place in the chain multiplied its worth by.
    pub fn chain_multiplier(&self) -> f32 {
        chain_multiplier(self.chain)
    }

    /// What these pieces make, unless none of them is wood.
    pub(super) fn of(pieces: &[Piece], chain: u32, tuning: &Tuning) -> Option<Self> {
        let wood = pieces.iter().find_map(|piece| piece.stock.wood())?;
        let segments = pieces.iter().map(|piece| piece.stock.length()).fold(0, u8::saturating_add);
        Some(tuning.furniture(wood, segments, pieces.iter().any(Piece::is_upholstery), chain))
    }
}

impl Tuning {
    /// Names and prices furniture.
    pub fn furniture(&self, wood: Wood, segments: u8, upholstered: bool, chain: u32) -> Furniture {
        let kind = Kind::ALL[self.kinds.iter().filter(|&&fewest| segments >= fewest).count()];

        let growth = 1.0 + f64::from(self.score.percent_per_segment) / 100.0;
        let beyond_par = f64::from(segments) - f64::from(self.score.par_segments);
        let worth = f64::from(segments) * libm::pow(growth, beyond_par);
        let base = Points((worth * 10.0).round() as u32);

        let comfort = if upholstered { self.score.upholstery_multiplier.into() } else { 1 };
        let halves = base.0.saturating_mul(comfort).saturating_mul(chain_halves(chain));
        let points = Points(halves.div_ceil(2));
        Furniture { kind, wood, segments, upholstered, chain, base, points }
    }
}

/// What the worth of a chain's nth piece is multiplied by.
pub fn chain_multiplier(chain: u32) -> f32 {
    chain_halves(chain) as f32 / 2.0
}

/// The multiplier gains a half with each link up to the fifth, and a whole with each after it.
fn chain_halves(chain: u32) -> u32 {
    if chain <= 5 { chain + 1 } else { (chain - 2).saturating_mul(2) }
}
