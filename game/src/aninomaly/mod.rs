//! Aninomaly, the game warden's inspection puzzle: its scripts, its picture and its screens.

mod acting;
mod actions;
mod figure;
mod log;
mod magnifier;
mod picture;
mod play;
mod reading;
mod scare;
mod screens;
pub mod scripts;
mod sketch;
mod sounds;
mod words;

pub use actions::PatrolAction;
pub use play::{AninomalyPlay, Bookmark};
pub use reading::{Kit, check, is_a_forest};
pub use screens::lobby::{self, LobbyPage};
pub use sounds::CAMPFIRE;

pub(crate) use reading::problems;
pub(crate) use sketch::{sketch, trial};

/// The level that the warden's post starts.
pub const FOREST: &str = "scenes/aninomaly/forest.rgs";
