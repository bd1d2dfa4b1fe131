//! The frog's city on the engine: its scripts, its camera, its controls and its screens.

mod aim;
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
mod tuning;
mod words;

pub use controls::CityAction;
pub use loading::check;
pub use play::CityPlay;
use show::Show;
