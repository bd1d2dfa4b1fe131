//! The workshop, as its scene describes it.

use super::{Mode, Options, Stock, Tuning};
use crate::{Seconds, Ticks};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// Everything that is fixed before the first tick.
///
/// One with [`Self::problems`] can still be played: numbers take their nearest limit, and pieces
/// that do not fit are left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Level {
    /// The numbers that every workshop shares.
    pub tuning: Tuning,
    /// What the player chose.
    pub mode: Mode,
    /// The board's width, within [`Self::COLUMNS`].
    pub columns: u8,
    /// The board's height, within [`Self::ROWS`].
    pub rows: u8,
    /// How many rows start full of random wood.
    pub filled_rows: u8,
    /// The width of the warning zone in the top right corner.
    pub red_columns: u8,
    /// Its height.
    pub red_rows: u8,
    /// The time between steps at each speed, from the slowest.
    pub belt_steps: [Seconds; 5],
    /// How many cells of wood wait in view.
    pub belt_length: u8,
    /// Stock, column and row. If there are any, they replace the filled rows.
    pub placed: Vec<(Stock, u8, u8)>,
    /// What the belt delivers before chance takes over, in order.
    pub first_on_belt: Vec<Stock>,
}

impl Level {
    /// The widths that a board can have.
    pub const COLUMNS: RangeInclusive<u8> = 5..=16;
    /// The heights that a board can have.
    pub const ROWS: RangeInclusive<u8> = 4..=16;

    /// The options of its mode.
    pub fn options(&self) -> Options {
        self.tuning.options(self.mode)
    }

    /// The time between the belt's steps, unless it moves only on request.
    pub(super) fn belt_step(&self) -> Option<Ticks> {
        let is_timed = matches!(self.mode, Mode::Career(_) | Mode::Custom(_));
        let step = self.belt_steps[usize::from(self.options().speed - 1)];
        is_timed.then(|| step.ticks().max(Ticks(1)))
    }

    pub(super) fn furniture_size(&self) -> usize {
        self.options().furniture_size.into()
    }
}
