//! What the belt delivers.

use super::within;
use serde::{Deserialize, Serialize};
use std::ops::{Range, RangeInclusive};

/// Names a piece from when it appears until it is gone. It is never used twice in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PieceId(pub u32);

/// A colour of wood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Wood {
    Oak,
    Walnut,
    Cherry,
    Birch,
    Teak,
    Ebony,
}

impl Wood {
    /// A game with fewer colours uses the first of these.
    pub const ALL: [Self; 6] =
        [Self::Oak, Self::Walnut, Self::Cherry, Self::Birch, Self::Teak, Self::Ebony];

    /// Its name in art and text files.
    pub fn id(self) -> &'static str {
        match self {
            Self::Oak => "oak",
            Self::Walnut => "walnut",
            Self::Cherry => "cherry",
            Self::Birch => "birch",
            Self::Teak => "teak",
            Self::Ebony => "ebony",
        }
    }
}

/// What a piece is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Stock {
    /// A plank, whose length is in segments.
    Wood { wood: Wood, length: u8 },
    /// One segment that joins any wood.
    Upholstery,
}

impl Stock {
    /// The lengths that wood comes in.
    pub const LENGTHS: RangeInclusive<u8> = 1..=3;

    /// How many cells it covers. Always within [`Self::LENGTHS`].
    pub fn length(self) -> u8 {
        match self {
            Self::Wood { length, .. } => within(Self::LENGTHS, length),
            Self::Upholstery => 1,
        }
    }

    /// Its colour, unless it is upholstery.
    pub fn wood(self) -> Option<Wood> {
        match self {
            Self::Wood { wood, .. } => Some(wood),
            Self::Upholstery => None,
        }
    }

    /// Whether it may go into furniture of this wood.
    pub(super) fn suits(self, wood: Wood) -> bool {
        self.wood().is_none_or(|own| own == wood)
    }

    /// Longer wood spreads its weight.
    pub(super) fn crushes(self) -> bool {
        self != Self::Upholstery && self.length() == 1
    }
}

/// Stock on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Piece {
    /// The id that it had on the belt.
    pub id: PieceId,
    /// What it is.
    pub stock: Stock,
    /// Its leftmost cell.
    pub column: u8,
    /// Row 0 is the bottom.
    pub row: u8,
}

impl Piece {
    /// The columns that it covers.
    pub fn columns(&self) -> Range<u8> {
        self.column..self.end()
    }

    /// Whether the two share an edge. A corner is not enough.
    pub fn touches(&self, other: &Self) -> bool {
        match self.row.abs_diff(other.row) {
            0 => self.end() == other.column || other.end() == self.column,
            1 => self.shares_a_column(other),
            _ => false,
        }
    }

    /// The column just past its right end.
    pub(super) fn end(&self) -> u8 {
        self.column.saturating_add(self.stock.length())
    }

    pub(super) fn overlaps(&self, other: &Self) -> bool {
        self.row == other.row && self.shares_a_column(other)
    }

    pub(super) fn is_upholstery(&self) -> bool {
        self.stock == Stock::Upholstery
    }

    fn shares_a_column(&self, other: &Self) -> bool {
        self.column < other.end() && other.column < self.end()
    }
}
