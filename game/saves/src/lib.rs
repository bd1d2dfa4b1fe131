//! The save and the resume files on disk, written so that none can be lost.
//!
//! The game talks to a [`Store`], which answers from memory. A background thread does the writing,
//! and whatever goes wrong becomes a [`Warning`] instead of stopping play.
//!
//! ```
//! use rules::profile::{Change, ProfileName};
//!
//! let mut store = saves::Store::in_memory();
//! let id = saves::new_profile_id();
//! store.change(Change::CreateProfile(id.clone(), ProfileName::new("Mina")?))?;
//! store.change(Change::Score(id.clone(), 120))?;
//! assert_eq!(store.save().best_score(&id), 120);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod disk;
#[cfg(test)]
mod failing_disk_tests;
mod folder;
mod guarded;
mod ledger;
mod resume;
mod resume_file;
mod save_file;
mod store;
mod timestamp;
mod warning;
mod writer;

pub use folder::MAX_FILE_BYTES;
pub use resume_file::ResumeSlot;
pub use store::{Report, Store};
pub use warning::{FileError, Warning};

use rules::profile::ProfileId;
use std::hash::{BuildHasher, RandomState};
use std::{path::PathBuf, process, time::SystemTime};

/// Where this platform keeps a game's data, or `None` if the user has no home folder.
pub fn default_folder() -> Option<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", "frog-city-feast")?;
    Some(folders.data_dir().to_owned())
}

/// An id that no other profile has, here or in another running copy.
pub fn new_profile_id() -> ProfileId {
    // The standard hasher's keys come from the operating system's random source.
    ProfileId::from_entropy(RandomState::new().hash_one((SystemTime::now(), process::id())))
}
