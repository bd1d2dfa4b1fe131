//! Writes a game down as it is played.

use super::watch::{Watch, is_snapshot_due};
use super::{Checks, Recording, Snapshot, VERSION, encoding::Encoding};
use crate::{Game, Seed, Setup, StateHash, Tick};
use std::collections::BTreeMap;

/// Writes a game down as it is played.
#[derive(Clone, Debug)]
pub struct Recorder<Command> {
    recording: Recording<Command>,
    watch: Watch,
    is_bounded: bool,
    /// Where a bounded recording will begin once the next snapshot is taken.
    next_start: Option<Snapshot>,
}

impl<Command: Clone> Recorder<Command> {
    /// Starts on a game from [`Game::start`]. One that has already stepped is [`Self::resumed`].
    pub fn new(scene: impl Into<String>, seed: Seed, game: &impl Game<Command = Command>) -> Self {
        Self::open(scene.into(), seed, game, game.tick() != Tick(0))
    }

    /// Starts from a snapshot of a game, however it came to be as it is.
    pub fn resumed(
        scene: impl Into<String>,
        seed: Seed,
        game: &impl Game<Command = Command>,
    ) -> Self {
        Self::open(scene.into(), seed, game, true)
    }

    /// The same, for a game that was set up otherwise than its scene says.
    pub fn with_setup(mut self, setup: Setup) -> Self {
        self.recording.setup = setup;
        self
    }

    /// The same, keeping only the last one to two [`SNAPSHOT_INTERVAL`](super::SNAPSHOT_INTERVAL)s.
    pub fn bounded(self) -> Self {
        Self { is_bounded: true, ..self }
    }

    /// Notes the commands of the step that is about to be taken. If the step crashes, the
    /// recording ends with them, and so its replay crashes too.
    pub fn announce(&mut self, commands: &[Command]) {
        let recording = &mut self.recording;
        recording.ends_mid_step = true;
        let tick = recording.last_tick();
        if commands.is_empty() {
            recording.commands.remove(&tick);
        } else {
            recording.commands.insert(tick, commands.to_vec());
        }
    }

    /// Notes one step. Call it after every step, with the commands that the step was given.
    pub fn record(&mut self, commands: &[Command], game: &impl Game<Command = Command>) {
        self.announce(commands);
        let (tick, recording) = (self.recording.last_tick(), &mut self.recording);
        recording.end = self.watch.see(tick, game.state());
        recording.checks.push(recording.end, &self.watch.notes);
        recording.ends_mid_step = false;
        if self.is_bounded && is_snapshot_due(tick) {
            let snapshot = Snapshot::new(tick, recording.level, &self.watch.encoding);
            if let Some(start) = self.next_start.replace(snapshot) {
                self.begin_at(start);
            }
        }
    }

    /// The game so far, complete and ready to be written.
    pub fn recording(&self) -> &Recording<Command> {
        &self.recording
    }

    fn open(scene: String, seed: Seed, game: &impl Game, needs_snapshot: bool) -> Self {
        let (level, state) = (StateHash::of(game.level()), Encoding::of(game.state()));
        let recording = Recording {
            version: VERSION,
            scene,
            seed,
            setup: Setup::OfScene,
            level,
            end: state.hash(),
            ends_mid_step: false,
            commands: BTreeMap::new(),
            fields: Vec::from_iter(state.names()).join(" "),
            checks: Checks::default(),
            snapshot: needs_snapshot.then(|| Snapshot::new(game.tick(), level, &state)),
        };
        Self { recording, watch: Watch::default(), is_bounded: false, next_start: None }
    }

    fn begin_at(&mut self, start: Snapshot) {
        let recording = &mut self.recording;
        recording.checks.forget((start.tick.0 - recording.first_tick().0) as usize);
        recording.commands = recording.commands.split_off(&start.tick.next());
        recording.snapshot = Some(start);
    }
}
