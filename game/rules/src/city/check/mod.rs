//! Finds what is wrong with a level before anyone plays it.

mod layout;
mod numbers;
mod problem;
mod tuning;

pub(super) use problem::EXTENT;
pub use problem::Problem;
pub(super) use tuning::tuning_problems;

use super::Level;
use problem::Report;

/// Everything that a designer should fix. Faults of layout are looked for only in a level that
/// passes [`Level::validate`].
pub fn check(level: &Level) -> Vec<Problem> {
    if let Err(problems) = level.validate() {
        return problems;
    }
    let mut report = Report::default();
    layout::check(level, &mut report);
    report.0
}

impl Level {
    /// Only the problems that make a level unplayable: senseless numbers, references to nothing,
    /// too many solids, and no room for the frog.
    pub fn validate(&self) -> Result<(), Vec<Problem>> {
        let mut report = Report(tuning_problems(&self.tuning));
        numbers::check(self, &mut report);
        if report.0.is_empty() {
            layout::check_room(self, &mut report);
        }
        if report.0.is_empty() { Ok(()) } else { Err(report.0) }
    }
}
