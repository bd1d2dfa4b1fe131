//! Finding and reading the game's files, and refusing bad ones with a message that names them.

mod error;
mod files;
mod library;
mod repair;
mod resource_io;
mod scenes;
mod screening;
mod watch;
mod words;

pub use error::BadInput;
pub use files::{Files, find_checkout};
pub use library::{Library, meta_path};
pub use repair::inherit_from_prefabs;
pub use scenes::Scenes;
pub use watch::Watch;
pub use words::Phrase;
pub(crate) use words::section;
