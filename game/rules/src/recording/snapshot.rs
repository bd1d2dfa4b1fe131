//! The state from which a recording begins, if not from the game's start.

use super::{Error, base64, encoding::Encoding};
use crate::{StateHash, Tick};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The state is kept in the encoding that is hashed, so every bit that counts comes back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Snapshot {
    pub tick: Tick,
    /// It covers the level's fingerprint too, so no edit can bring the state to another level.
    checksum: StateHash,
    #[serde(with = "base64")]
    state: Vec<u8>,
}

impl Snapshot {
    pub fn new(tick: Tick, level: StateHash, state: &Encoding) -> Self {
        Self { tick, checksum: checksum(tick, level, &state.bytes), state: state.bytes.clone() }
    }

    pub fn check(&self, level: StateHash) -> Result<(), Error> {
        let is_intact = self.checksum == checksum(self.tick, level, &self.state);
        is_intact.then_some(()).ok_or(Error::DamagedSnapshot)
    }

    /// Bytes do not say what they mean, so the state must have the recorded fields, and give the
    /// same bytes again.
    pub fn state<'a, State: Serialize + DeserializeOwned>(
        &self,
        fields: impl Iterator<Item = &'a str>,
    ) -> Option<State> {
        let state = postcard::from_bytes(&self.state).ok()?;
        let again = Encoding::of(&state);
        (again.bytes == self.state && again.names().eq(fields)).then_some(state)
    }
}

fn checksum(tick: Tick, level: StateHash, state: &[u8]) -> StateHash {
    StateHash::of(&(tick, level, StateHash::of_encoding(state)))
}
