//! Most Important Person, the arena platformer: its scripts, its picture, its controls and its screens.

mod camera;
mod caption;
mod controls;
mod effects;
mod feel;
mod log;
mod narrator;
mod picture;
mod play;
mod reading;
mod screens;
pub mod scripts;
mod sketch;
mod sounds;
mod tracks;
mod words;

pub use play::{Bookmark, HeroPlay};
pub use reading::{Kit, check, is_an_arena, new_tile_map};
pub use screens::lobby;
pub use sounds::FANFARE;

pub(crate) use reading::problems;
pub(crate) use sketch::{sketch, survey, trial};

/// The level that the comic stand starts.
pub const CAMPAIGN: &str = "scenes/arenas/campaign.rgs";

/// The side of a tile, in game units.
pub const TILE: f32 = 64.0;

/// What the buttons of its cards do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArenaAction {
    Continue,
    Retry,
}
