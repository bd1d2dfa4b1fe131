//! Games written down as commands, with enough checks to notice a replay going its own way.
//!
//! A step is named by the tick that it produces, so the first is tick 1.

mod checks;
mod verifier;

pub use verifier::{Mismatch, Verifier};

use crate::{Game, Seed, Setup, StateHash, Tick, ron_text};
use checks::Checks;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::collections::BTreeMap;

/// The format that this build writes, and the newest that it reads.
pub const VERSION: u32 = 1;

/// Why a recording cannot be read or written. The caller adds the file's name.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The text is damaged, or is something else.
    #[error("not a readable recording: {0}")]
    Unreadable(#[from] ron_text::Error),
    /// The format is not one that this build knows.
    #[error(
        "the recording is version {0}, and this build reads version {VERSION}; use the build that made it, or a newer one"
    )]
    Version(u32),
    /// Some commands would never be played.
    #[error("the recording has commands at tick {tick}, but runs from tick 1 to tick {end}")]
    StrayCommands {
        /// Where the commands are.
        tick: Tick,
        /// The last tick recorded.
        end: Tick,
    },
    /// A command has no RON form.
    #[error("the recording cannot be written: {0}")]
    Unwritable(#[from] ron::Error),
}

/// One game from its start.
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
    /// The fingerprint of the last state.
    pub end: StateHash,
    /// The commands of each tick that had any.
    pub commands: BTreeMap<Tick, Vec<Command>>,
    checks: Checks,
}

impl<Command: Serialize + DeserializeOwned> Recording<Command> {
    /// Reads a recording.
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        check_version(bytes)?;
        let recording: Self = ron_text::parse(bytes)?;
        let end = recording.last_tick();
        match recording.commands.keys().find(|tick| !(Tick(1)..=end).contains(tick)) {
            Some(&tick) => Err(Error::StrayCommands { tick, end }),
            None => Ok(recording),
        }
    }

    /// The text of the file: a line for each tick with commands, and one for each second of checks.
    pub fn to_ron(&self) -> Result<String, Error> {
        let style = ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n");
        Ok(ron::ser::to_string_pretty(self, style)? + "\n")
    }

    /// The tick at which the recording stops.
    pub fn last_tick(&self) -> Tick {
        self.checks.last_tick()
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
        VERSION => Ok(()),
        other => Err(Error::Version(other)),
    }
}

/// Writes a game down as it is played.
#[derive(Clone, Debug)]
pub struct Recorder<Command>(Recording<Command>);

impl<Command: Clone> Recorder<Command> {
    /// Starts on a game that has not stepped yet.
    pub fn new(scene: impl Into<String>, seed: Seed, game: &impl Game<Command = Command>) -> Self {
        Self(Recording {
            version: VERSION,
            scene: scene.into(),
            seed,
            setup: Setup::OfScene,
            level: StateHash::of(game.level()),
            end: game.hash(),
            commands: BTreeMap::new(),
            checks: Checks::default(),
        })
    }

    /// The same, for a game that was set up otherwise than its scene says.
    pub fn with_setup(self, setup: Setup) -> Self {
        Self(Recording { setup, ..self.0 })
    }

    /// Notes one step. Call it after every step, with the commands that the step was given.
    pub fn record(&mut self, commands: &[Command], game: &impl Game<Command = Command>) {
        let recording = &mut self.0;
        recording.end = game.hash();
        recording.checks.push(recording.end);
        if !commands.is_empty() {
            recording.commands.insert(recording.checks.last_tick(), commands.to_vec());
        }
    }

    /// The game so far, complete and ready to be written.
    pub fn recording(&self) -> &Recording<Command> {
        &self.0
    }
}
