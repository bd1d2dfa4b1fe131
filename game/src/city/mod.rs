//! The frog's city on the engine: its scripts, its camera, its controls and its screens.

mod actions;
mod aim;
mod bookmark;
mod camera;
mod cast;
mod controls;
mod drumming;
mod effects;
mod lash;
mod log;
mod picture;
mod play;
mod reading;
mod screens;
pub mod scripts;
mod show;
mod sketch;
mod sky;
mod sounds;
mod trial;
mod tuning;
mod words;

pub use actions::CityAction;
pub use bookmark::Bookmark;
pub use play::CityPlay;
pub use reading::{Levels, check, is_playable, load};
pub use tuning::Kit;

pub(crate) use reading::{copy_tree, examine};
use show::Show;
pub(crate) use sketch::sketch;
pub(crate) use trial::{survey, trial};
pub(crate) use words::entry_names;
