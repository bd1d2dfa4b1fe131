//! Seeded chance.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};
use std::fmt;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// A generator that gives the same numbers on every machine and can be saved.
pub type Random = rand_pcg::Pcg32;

/// The number from which all of a game's chance follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seed(pub u64);

/// A use of chance. Each has its own generator, so that drawing from one never disturbs another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    /// Whatever changes the outcome.
    Play = 0,
    /// The layout of generated places.
    Districts = 1,
    /// Whatever is only seen or heard.
    Decoration = 2,
    /// A bot's choices.
    Bot = 3,
    /// The days on which the rare events fall.
    Calendar = 4,
    /// The wood on Loosejaw's board and belt.
    Lumber = 5,
}

impl Seed {
    /// A generator at the start of one of this seed's streams.
    pub fn stream(self, stream: Stream) -> Random {
        Random::seed_from_u64(xxh3_64_with_seed(&[stream as u8], self.0))
    }

    /// A generator for one place or time, so that what is drawn there owes nothing to what was
    /// drawn before.
    pub fn stream_at(self, stream: Stream, place: [i64; 3]) -> Random {
        let bytes = place.map(i64::to_le_bytes);
        Self(xxh3_64_with_seed(bytes.as_flattened(), self.0)).stream(stream)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
