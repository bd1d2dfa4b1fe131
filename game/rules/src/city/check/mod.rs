//! Finds what is wrong with a level before anyone plays it.

mod problem;
mod tuning;

pub use problem::Problem;
pub(super) use tuning::tuning_problems;
