//! Loosejaw, the furniture puzzle: its scripts, its picture, its controls and its screens.

mod actions;
mod bench;
mod effects;
mod ending;
mod hands;
mod log;
mod picture;
mod planks;
mod play;
mod reading;
mod screens;
pub mod scripts;
mod sketch;
mod sounds;
mod words;

pub use actions::BenchAction;
pub use play::{Bookmark, LoosejawPlay};
pub use reading::{Kit, check, is_a_bench};
pub use screens::lobby::{self, LobbyPage};
pub use sounds::SOUNDSCAPE;

pub(crate) use reading::problems;
pub(crate) use sketch::{sketch, trial};

/// The level that the workshop's menu starts.
pub const WORKSHOP: &str = "scenes/loosejaw/workshop.rgs";
pub const LESSON: &str = "scenes/loosejaw/lesson.rgs";
