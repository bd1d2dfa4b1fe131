//! The frog's city on the engine: its scripts, its camera, its controls and its screens.

mod actions;
mod aim;
mod bookmark;
mod camera;
mod cast;
mod controls;
mod effects;
mod lash;
mod log;
mod picture;
mod play;
mod reading;
mod screens;
pub mod scripts;
mod show;
mod sky;
mod sounds;
mod tuning;
mod words;

pub use actions::CityAction;
pub use bookmark::Bookmark;
pub use play::CityPlay;
pub use reading::{Levels, check, load};
use show::Show;
