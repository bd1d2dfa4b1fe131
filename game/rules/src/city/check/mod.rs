//! Finds what is wrong with a level before anyone plays it.

mod districts;
mod figures;
mod layout;
mod numbers;
mod portals;
mod problem;
mod reach;
mod scout;
mod threats;
mod tuning;
mod tutorial;
mod walkable;

pub use walkable::walkable;

pub(super) use problem::EXTENT;
pub(super) use tuning::tuning_problems;

use super::{District, Level};
use crate::{Problem, Seed};
use problem::Report;
use scout::Scout;

/// Everything that a designer should fix. Faults of layout are looked for only in a level that
/// passes [`Level::validate`], and in one district of each kind.
pub fn check(level: &Level) -> Vec<Problem> {
    if let Err(problems) = level.validate() {
        return problems;
    }
    let (mut report, seed) = (Report::default(), Seed::default());
    let scout = &mut Scout::new(level, seed);
    layout::check(level, scout, &mut report);
    portals::check(level, &mut report);
    threats::check(level, scout, &mut report);
    tutorial::check(level, scout, &mut report);
    districts::check_plan(level, &mut report);
    for district in districts::samples(level, seed) {
        districts::check_streets(level, scout, district, &mut report);
    }
    for (room, _) in level.all_pieces().filter(|(_, piece)| piece.is_room) {
        reach::check_room(level, scout, room, &mut report);
    }
    report.problems.extend(level.head_start.problems(level));
    report.problems
}

/// What is wrong with one district, and its rooms, of a level that passes [`Level::validate`].
///
/// No problems means that every target, doorway and landing can be reached at each size that may
/// use it, that an Enormous frog can cross both ways, and that the ring keeps to its caps. The
/// secret district is tried before and after it is revealed.
pub fn check_district(level: &Level, seed: Seed, district: District) -> Vec<Problem> {
    let (mut report, scout) = (Report::default(), &mut Scout::new(level, seed));
    for room in districts::check_streets(level, scout, district, &mut report) {
        reach::check_room(level, scout, room, &mut report);
    }
    report.problems
}

impl Level {
    /// Only the problems that make a level unplayable: senseless numbers, references to nothing,
    /// too many solids, and no room for the frog.
    pub fn validate(&self) -> Result<(), Vec<Problem>> {
        let mut report = Report::default();
        report.problems = tuning_problems(&self.tuning);
        figures::check(self, &mut report);
        for (id, piece) in self.all_pieces() {
            report.within(self, id, |report| numbers::check(self, id, piece, report));
        }
        if report.problems.is_empty() {
            layout::check_space(self, &mut report);
        }
        if report.problems.is_empty() { Ok(()) } else { Err(report.problems) }
    }
}
