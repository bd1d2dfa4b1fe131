//! What all the games share: the app and its one loop, the widget kit, and the way that a game
//! is driven by a player, a bot or a recording.

mod action;
mod alsa;
mod app;
mod driver;
mod fixture;
#[cfg(not(target_os = "ios"))]
mod gamepad;
mod games;
mod graphics;
mod host;
mod keeper;
pub mod kit;
pub mod log;
pub mod menus;
mod meter;
mod navigation;
mod notice;
mod play;
pub mod reading;
mod reload;
mod reports;
mod session;
mod stepping;
mod supplies;
mod turn;
mod viewer;
mod viewport;
#[cfg(not(target_os = "ios"))]
pub mod window;
mod yardsticks;

pub use action::{Action, Destination};
pub use app::App;
pub use driver::{Driver, Pilot, Progress, Run};
pub(crate) use fixture::register_choices;
pub use fixture::{FirstMove, Fixture, QA_SCENES};
pub use games::{GameKind, check};
pub use graphics::{DisplayError, Image};
pub use host::Host;
pub use keeper::Keeper;
pub use meter::Meter;
pub(crate) use play::mount;
pub use play::{Opening, Outbox, Play, Pulse, Summary, Surroundings};
pub use reports::REPORTS;
pub use session::milestone_of;
pub use supplies::Supplies;
pub use turn::Turn;
pub use viewer::ViewerAction;
pub use viewport::Viewport;
