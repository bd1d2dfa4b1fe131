//! What can go wrong, in technical words. The game has its own for players.

use serde::Serialize;
use std::{fmt::Display, io};

/// Something that a player should know about the save. Files are named within the save folder.
///
/// The first three tell of the past and stay until dismissed. The others clear by themselves,
/// once a write succeeds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Warning {
    /// A file could not be read, and has been renamed with its contents untouched.
    #[error("{file} is unreadable and is kept as {kept_as}: {cause}")]
    Unreadable {
        /// The name that it had.
        file: String,
        /// The name that it has now.
        kept_as: String,
        /// What is wrong with it.
        cause: String,
    },
    /// A later game wrote a file, which has been renamed with its contents untouched.
    #[error("{file} is from a newer game (version {version}) and is kept as {kept_as}")]
    Newer {
        /// The name that it had.
        file: String,
        /// The name that it has now.
        kept_as: String,
        /// The version that it claims.
        version: u32,
    },
    /// The copy from before the last write stands in for a file.
    #[error("{file} is missing or unusable, and was restored from {from}")]
    Restored {
        /// The file that was wanted.
        file: String,
        /// The last good copy.
        from: String,
    },
    /// Nothing is written, because that would destroy a file which could not be put in safety.
    #[error("saving is off: {0}")]
    SavingOff(FileError),
    /// There is no room. Changes wait in memory and are tried again.
    #[error("the disk is full: {0}")]
    DiskFull(FileError),
    /// A write failed for another reason. Changes wait in memory and are tried again.
    #[error("could not write {0}")]
    WriteFailed(FileError),
}

impl Warning {
    /// Whether progress is failing to reach the disk right now.
    pub fn is_ongoing(&self) -> bool {
        matches!(self, Self::SavingOff(_) | Self::DiskFull(_) | Self::WriteFailed(_))
    }

    pub(crate) fn failed_write(file: &str, error: &io::Error) -> Self {
        let failure = FileError::new(file, error);
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull(failure),
            _ => Self::WriteFailed(failure),
        }
    }

    pub(crate) fn cannot_keep(file: &str, error: &io::Error) -> Self {
        Self::SavingOff(FileError::new(file, format!("it cannot be put in safety: {error}")))
    }
}

/// What went wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct FileError {
    /// Its name in the save folder.
    pub file: String,
    /// The reason.
    pub cause: String,
}

impl FileError {
    pub(crate) fn new(file: &str, cause: impl Display) -> Self {
        Self { file: file.into(), cause: cause.to_string() }
    }
}
