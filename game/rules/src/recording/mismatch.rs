//! How a replay can differ from its recording.

use crate::{StateHash, Tick};
use std::fmt;

/// How a replay differs from its recording.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mismatch {
    /// The scene or the tuning is not the one that was recorded.
    #[error(
        "the level or its tuning has changed since the recording (it was {recorded}, and is {found})"
    )]
    Level {
        /// The fingerprint in the recording.
        recorded: StateHash,
        /// The fingerprint now.
        found: StateHash,
    },
    /// A state is not the one that was recorded.
    #[error("the game differs from the recording {0}")]
    State(Difference),
}

/// When a state differed, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// The tick after which it did.
    pub tick: Tick,
    /// The state's fields that differed at that very tick. About one in 256 goes unnamed. None is
    /// named for a version-1 recording, or after a replay's first difference.
    pub fields: Vec<String>,
}

impl fmt::Display for Difference {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "at tick {}", self.tick)?;
        match &self.fields[..] {
            [] => Ok(()),
            fields => write!(formatter, ", in `{}`", fields.join("`, `")),
        }
    }
}
