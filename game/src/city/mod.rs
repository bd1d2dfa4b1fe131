//! The frog's city on the engine: its scripts, its camera, its controls and its screens.

mod aim;
mod bookmark;
mod camera;
mod controls;
mod draft;
mod effects;
mod lash;
mod loading;
mod log;
mod play;
mod screens;
pub mod scripts;
mod show;
mod sounds;
mod tuning;
mod words;

pub use bookmark::Bookmark;
pub use controls::CityAction;
pub use loading::check;
pub use play::CityPlay;
use show::Show;
