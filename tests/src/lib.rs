//! A harness for tests that see only what QA sees: the real binaries, their files and their output.
//!
//! A test starts at a [`Desk`], which is a scratch folder and a way to run commands. Whatever goes
//! wrong panics with the command line and all that it printed.

mod budgets;
mod desk;
mod display;
mod grand_tour;
mod log;
mod outcome;
mod picture;
mod process;
mod save_dir;
mod scratch;

pub use budgets::assert_within_counts;
pub use desk::{CAMPAIGN, CORE, Desk, EXAMPLE, FOREST, WORKSHOP, checkout, read};
pub use display::Display;
pub use grand_tour::{ROOMS, assert_grand_tour};
pub use log::{Event, Log};
pub use outcome::Outcome;
pub use picture::Picture;
pub use process::{Call, Process};
pub use save_dir::SaveDir;
pub use scratch::{Scratch, files_under, scenes_under, shipped_replays};
