//! What all the games share: the app and its one loop, the widget kit, and the way that a game
//! is driven by a player, a bot or a recording.

mod action;
mod alsa;
mod app;
mod driver;
mod graphics;
pub mod kit;
pub mod log;
mod play;
mod viewport;
pub mod window;

pub use action::Action;
pub use app::{App, Supplies};
pub use driver::{Driver, Pilot, Progress, Run};
pub use graphics::{DisplayError, Image};
pub use play::{Opening, Play, Surroundings};
pub use viewport::Viewport;
