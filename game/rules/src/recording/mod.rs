//! Games written down as commands, with enough checks to notice a replay going its own way.
//!
//! A step is named by the tick that it produces, so a new game's first is tick 1.

mod base64;
mod checks;
mod encoding;
mod mismatch;
mod recorder;
mod snapshot;
mod verifier;
mod watch;

pub use mismatch::{Difference, Mismatch};
pub use recorder::Recorder;
pub use verifier::Verifier;

use crate::{Game, Seed, Setup, StateHash, TICKS_PER_SECOND, Tick, Ticks, ron_text};
use checks::Checks;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use snapshot::Snapshot;
use std::{collections::BTreeMap, ops::Not};

/// The format that this build writes, and the newest that it reads.
pub const VERSION: u32 = 2;

/// How often a bounded [`Recorder`] takes a snapshot. It is part of the format, because the notes
/// on a state's fields begin afresh there.
pub const SNAPSHOT_INTERVAL: Ticks = Ticks(10 * 60 * TICKS_PER_SECOND);

/// Why a recording cannot be read, started or written. The caller adds the file's name.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The text is damaged, or is something else.
    #[error("not a readable recording: {0}")]
    Unreadable(#[from] ron_text::Error),
    /// The format is not one that this build knows.
    #[error(
        "the recording is version {0}, and this build reads versions 1 to {VERSION}; use the build that made it, or a newer one"
    )]
    Version(u32),
    /// Some commands would never be played.
    #[error("the recording has commands at tick {tick}, but runs from tick {start} to tick {end}")]
    StrayCommands {
        /// Where the commands are.
        tick: Tick,
        /// The first tick recorded.
        start: Tick,
        /// The last tick recorded.
        end: Tick,
    },
    /// Some checks are of a field that has no name.
    #[error("the recording is damaged: its checks are of more `fields` than it lists")]
    UnlistedField,
    /// The snapshot, its tick or its level's fingerprint is not as it was written.
    #[error(
        "the recording's snapshot is damaged or has been edited; use the file as it was written"
    )]
    DamagedSnapshot,
    /// The snapshot is intact, and is not a state of this game as it is now.
    #[error("the recording's snapshot is of another game or build; use the build that made it")]
    ForeignSnapshot,
    /// A state means nothing on another level.
    #[error(
        "the recording begins from a snapshot, and the level or its tuning has changed since (it was {recorded}, and is {found}); use the scenes and tuning that made it"
    )]
    SnapshotLevel {
        /// The fingerprint in the recording.
        recorded: StateHash,
        /// The fingerprint now.
        found: StateHash,
    },
    /// A command has no RON form.
    #[error("the recording cannot be written: {0}")]
    Unwritable(#[from] ron::Error),
}

/// One game, from its start or from a snapshot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recording<Command> {
    version: u32,
    /// The path of the scene that was played.
    pub scene: String,
    /// The seed that it was played with.
    pub seed: Seed,
    /// What else was chosen.
    #[serde(default, skip_serializing_if = "Setup::is_of_scene")]
    pub setup: Setup,
    /// The fingerprint of the level, tuning included.
    pub level: StateHash,
    /// The fingerprint of the last state that was reached.
    pub end: StateHash,
    /// Whether the last step was begun and never finished, as in a crash. It has no check.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub ends_mid_step: bool,
    /// The commands of each tick that had any.
    pub commands: BTreeMap<Tick, Vec<Command>>,
    /// The names of the state's fields, with spaces between. Version 1 has none.
    #[serde(default)]
    fields: String,
    checks: Checks,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    snapshot: Option<Snapshot>,
}

impl<Command> Recording<Command> {
    /// The game as it was when the recording began: a new one, or its snapshot restored.
    pub fn start<G: Game<Command = Command>>(&self, level: G::Level) -> Result<G, Error> {
        let Some(snapshot) = &self.snapshot else { return Ok(G::start(level, self.seed)) };
        snapshot.check(self.level)?;
        let (recorded, found) = (self.level, StateHash::of(&level));
        if recorded != found {
            return Err(Error::SnapshotLevel { recorded, found });
        }
        Ok(G::restore(level, snapshot.state(self.fields()).ok_or(Error::ForeignSnapshot)?))
    }

    /// The game's tick before the first step: 0, or the snapshot's.
    pub fn first_tick(&self) -> Tick {
        self.snapshot.as_ref().map_or(Tick(0), |snapshot| snapshot.tick)
    }

    /// The tick at which the recording stops, even if that step was never finished.
    pub fn last_tick(&self) -> Tick {
        self.tick_after(self.steps())
    }

    fn fields(&self) -> impl Iterator<Item = &str> {
        self.fields.split_whitespace()
    }

    fn steps(&self) -> usize {
        self.checks.len() + usize::from(self.ends_mid_step)
    }

    fn tick_after(&self, steps: usize) -> Tick {
        Tick(self.first_tick().0.saturating_add(steps as u64))
    }
}

impl<Command: Serialize + DeserializeOwned> Recording<Command> {
    /// Reads a recording of any version up to [`VERSION`].
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        check_version(bytes)?;
        let recording = Self { version: VERSION, ..ron_text::parse(bytes)? };
        if let Some(snapshot) = &recording.snapshot {
            snapshot.check(recording.level)?;
        }
        if recording.checks.fields_needed() > recording.fields().count() {
            return Err(Error::UnlistedField);
        }
        let (start, end) = (recording.first_tick().next(), recording.last_tick());
        match recording.commands.keys().find(|tick| !(start..=end).contains(tick)) {
            Some(&tick) => Err(Error::StrayCommands { tick, start, end }),
            None => Ok(recording),
        }
    }

    /// The text of the file: a line for each tick with commands, and one for each second of checks.
    pub fn to_ron(&self) -> Result<String, Error> {
        let style = ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n");
        Ok(ron::ser::to_string_pretty(self, style)? + "\n")
    }
}

/// Reads only a recording's scene path, which tells whose commands it holds.
pub fn scene_of(bytes: &[u8]) -> Result<String, Error> {
    #[derive(Deserialize)]
    struct Recording {
        scene: String,
    }
    check_version(bytes)?;
    Ok(ron_text::parse::<Recording>(bytes)?.scene)
}

/// Reads only what was chosen before a recording's game began.
pub fn setup_of(bytes: &[u8]) -> Result<Setup, Error> {
    #[derive(Deserialize)]
    struct Recording {
        #[serde(default)]
        setup: Setup,
    }
    Ok(ron_text::parse::<Recording>(bytes)?.setup)
}

/// The version is read alone, because nothing else about a newer format can be assumed.
fn check_version(bytes: &[u8]) -> Result<(), Error> {
    #[derive(Deserialize)]
    struct Recording {
        version: u32,
    }
    match ron_text::parse::<Recording>(bytes)?.version {
        1..=VERSION => Ok(()),
        other => Err(Error::Version(other)),
    }
}
