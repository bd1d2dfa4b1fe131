//! Time, which the rules count in whole ticks.

use serde::{Deserialize, Serialize};
use std::{fmt, ops::Add};

/// How many times a second the rules step.
pub const TICKS_PER_SECOND: u32 = 60;

/// A moment: the number of ticks since the start.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Tick(pub u64);

/// A length of time, in ticks.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Ticks(pub u32);

/// A length of time as a designer writes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seconds(pub f32);

impl Tick {
    /// The tick after this one.
    pub fn next(self) -> Self {
        self + Ticks(1)
    }
}

impl Add<Ticks> for Tick {
    type Output = Self;
    fn add(self, ticks: Ticks) -> Self {
        Self(self.0.saturating_add(ticks.0.into()))
    }
}

impl fmt::Display for Tick {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Ticks {
    /// No time at all.
    pub const ZERO: Self = Self(0);

    /// The same length in seconds.
    pub fn seconds(self) -> Seconds {
        Seconds(self.0 as f32 / TICKS_PER_SECOND as f32)
    }

    /// Whether a countdown has run out.
    pub fn is_zero(self) -> bool {
        self == Self::ZERO
    }

    /// Adds one tick to a stopwatch.
    pub fn count_up(&mut self) {
        self.0 = self.0.saturating_add(1);
    }

    /// Takes one tick off a countdown, stopping at zero.
    pub fn count_down(&mut self) {
        self.0 = self.0.saturating_sub(1);
    }
}

impl Seconds {
    /// The nearest whole number of ticks. Negative times and NaN give zero.
    pub fn ticks(self) -> Ticks {
        Ticks((f64::from(self.0) * f64::from(TICKS_PER_SECOND)).round() as u32)
    }
}

/// One tick's share of a rate that is given per second.
pub(crate) fn per_tick(per_second: f32) -> f32 {
    per_second / TICKS_PER_SECOND as f32
}
