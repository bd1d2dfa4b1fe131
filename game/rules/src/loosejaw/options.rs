//! The kinds of game that a player can choose.

use super::within;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// What makes one game harder than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// How many woods there are.
    pub colours: u8,
    /// Which of the belt's speeds is used, from the slowest.
    pub speed: u8,
    /// How many pieces make furniture.
    pub furniture_size: u8,
    /// How strongly the score brings longer wood, in halves: 2 is ×1.
    pub scaling: u8,
}

impl Default for Options {
    fn default() -> Self {
        Self { colours: 4, speed: 2, furniture_size: 5, scaling: 2 }
    }
}

impl Options {
    /// The choices of [`Self::colours`].
    pub const COLOURS: RangeInclusive<u8> = 4..=6;
    /// The choices of [`Self::speed`].
    pub const SPEEDS: RangeInclusive<u8> = 1..=5;
    /// The choices of [`Self::furniture_size`].
    pub const FURNITURE_SIZES: RangeInclusive<u8> = 3..=7;
    /// The choices of [`Self::scaling`].
    pub const SCALINGS: RangeInclusive<u8> = 1..=4;

    /// The nearest options that can be chosen.
    pub(crate) fn sanitised(self) -> Self {
        Self {
            colours: within(Self::COLOURS, self.colours),
            speed: within(Self::SPEEDS, self.speed),
            furniture_size: within(Self::FURNITURE_SIZES, self.furniture_size),
            scaling: within(Self::SCALINGS, self.scaling),
        }
    }
}

/// A rung of the Career, from 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Rank(pub u8);

impl Rank {
    /// From the lowest to the highest.
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];
}

/// A way to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Mode {
    /// The rank sets the options, and the score counts towards standing.
    Career(Rank),
    /// The player sets the options.
    Custom(Options),
    /// The same, with a belt that waits to be asked.
    Practice(Options),
    /// The lessons. The belt waits here too.
    Tutorial,
}
