//! Fingerprints of plain data.

use serde::{Deserialize, Serialize};
use std::fmt;
use xxhash_rust::xxh3::xxh3_64;

/// A fingerprint of a state or a level, the same on every machine. Shown as 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct StateHash(pub u64);

impl StateHash {
    /// The XXH3 hash of a value's postcard encoding.
    pub fn of(value: &impl Serialize) -> Self {
        // Postcard refuses only sequences of unknown length, which derived code never writes.
        Self::of_encoding(&postcard::to_allocvec(value).unwrap_or_default())
    }

    /// The same, of a value that is already encoded.
    pub(crate) fn of_encoding(bytes: &[u8]) -> Self {
        Self(xxh3_64(bytes))
    }
}

impl fmt::Display for StateHash {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}
