//! What a profile keeps from one game to the next.

use super::{Mode, Options, Points};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// One player's part of the save.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Records {
    /// The scores of the last [`Self::RECENT_GAMES`] Career games, oldest first.
    pub recent: Vec<Points>,
    /// Those chosen last for Custom or Practice.
    pub options: Options,
    /// Whether the tutorial is done.
    pub is_taught: bool,
    best_career: Option<Points>,
    best_custom: BTreeMap<Options, Points>,
    best_practice: BTreeMap<Options, Points>,
}

impl Records {
    /// How many games standing is judged on.
    pub const RECENT_GAMES: usize = 5;

    /// The best score: one for the whole Career, and one for each set of options in the others.
    pub fn best(&self, mode: Mode) -> Option<Points> {
        match mode {
            Mode::Career(_) => self.best_career,
            Mode::Custom(options) => self.best_custom.get(&options.sanitised()).copied(),
            // Its belt moves only on request, so the speed that Custom was left at does not count.
            Mode::Practice(options) => (Options::SPEEDS.map(|speed| Options { speed, ..options }))
                .filter_map(|options| self.best_practice.get(&options.sanitised()).copied())
                .max(),
            Mode::Tutorial => None,
        }
    }

    /// The mean of the recent games. Those not yet played count as nothing, so that one lucky
    /// game cannot put a beginner on the fastest belt.
    pub fn standing(&self) -> Points {
        let total = self.recent.iter().map(|score| score.0).fold(0, u32::saturating_add);
        Points(total / Self::RECENT_GAMES as u32)
    }

    pub(crate) fn add_game(&mut self, mode: Mode, score: Points) {
        let best = match mode {
            Mode::Career(_) => {
                // A write that is retried brings the same game again. A true tie loses little.
                if self.recent.last() != Some(&score) {
                    self.recent.push(score);
                }
                self.best_career.get_or_insert_default()
            }
            Mode::Custom(options) => self.best_custom.entry(options.sanitised()).or_default(),
            Mode::Practice(options) => self.best_practice.entry(options.sanitised()).or_default(),
            Mode::Tutorial => return self.is_taught = true,
        };
        *best = score.max(*best);
        self.repair();
    }

    /// A best for options that cannot be chosen is kept, and counts for nothing.
    pub(crate) fn repair(&mut self) {
        self.options = self.options.sanitised();
        self.best_career = self.recent.iter().copied().chain(self.best_career).max();
        self.recent.drain(..self.recent.len().saturating_sub(Self::RECENT_GAMES));
    }
}
