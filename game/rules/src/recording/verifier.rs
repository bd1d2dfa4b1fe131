//! Plays a recording back, one tick at a time.

use super::watch::{Note, Watch};
use super::{Difference, Error, Mismatch, Recording};
use crate::{Game, StateHash, Tick};

/// Hands out a recording's commands and checks the states that they lead to.
///
/// Take the game from [`start`](Self::start). Until [`commands`](Self::commands) gives `None`,
/// step it with them and call [`verify`](Self::verify).
#[derive(Clone, Debug)]
pub struct Verifier<Command> {
    recording: Recording<Command>,
    /// How many steps have been verified.
    steps: usize,
    watch: Watch,
    has_differed: bool,
}

impl<Command> Verifier<Command> {
    /// Starts at the beginning of a recording.
    pub fn new(recording: Recording<Command>) -> Self {
        Self { recording, steps: 0, watch: Watch::default(), has_differed: false }
    }

    /// Goes to the recording's beginning, also from the middle of a replay, and gives the game there.
    pub fn start<G: Game<Command = Command>>(&mut self, level: G::Level) -> Result<G, Error> {
        let game = self.recording.start(level)?;
        (self.steps, self.watch, self.has_differed) = (0, Watch::default(), false);
        Ok(game)
    }

    /// What is being played back.
    pub fn recording(&self) -> &Recording<Command> {
        &self.recording
    }

    /// The game's tick before the first step.
    pub fn first_tick(&self) -> Tick {
        self.recording.first_tick()
    }

    /// The tick that the replay has come to.
    pub fn tick(&self) -> Tick {
        self.recording.tick_after(self.steps)
    }

    /// The game's tick after the last step.
    pub fn last_tick(&self) -> Tick {
        self.recording.last_tick()
    }

    /// Whether the game has the recorded level. A replay from a game's start may still be run on
    /// another level, to find the first tick at which the change matters.
    pub fn verify_level(&self, game: &impl Game<Command = Command>) -> Result<(), Mismatch> {
        let (recorded, found) = (self.recording.level, StateHash::of(game.level()));
        if recorded == found { Ok(()) } else { Err(Mismatch::Level { recorded, found }) }
    }

    /// The commands for the next step, or `None` at the end of the recording.
    pub fn commands(&self) -> Option<&[Command]> {
        let commands = self.recording.commands.get(&self.tick().next());
        (self.steps < self.recording.steps()).then(|| commands.map_or(&[][..], Vec::as_slice))
    }

    /// Checks the game after a step, and moves on to the next tick.
    pub fn verify(&mut self, game: &impl Game<Command = Command>) -> Result<(), Mismatch> {
        let index = self.steps;
        self.steps += 1;
        let (Recording { checks, end, ends_mid_step, .. }, tick) = (&self.recording, self.tick());
        if *ends_mid_step && index == checks.len() {
            return Ok(());
        }
        let hash = self.watch.see(tick, game.state());
        let fields = self.differing_fields(index);
        let agrees = checks.agrees(index, hash) && (self.steps < checks.len() || hash == *end);
        if agrees && fields.is_empty() {
            return Ok(());
        }
        self.has_differed = true;
        Err(Mismatch::State(Difference { tick, fields }))
    }

    /// Notes can be compared only while the two games have had the same past.
    fn differing_fields(&self, index: usize) -> Vec<String> {
        let Recording { checks, fields, .. } = &self.recording;
        let (recorded, found) = (checks.notes(index), &self.watch.notes[..]);
        let names = || self.watch.encoding.names();
        let can_compare = !self.has_differed && !fields.is_empty() && index < checks.len();
        if !can_compare || recorded == found {
            return Vec::new();
        }
        // By name, since another build's state may have gained or lost a field.
        let recorded: Vec<_> = prints(self.recording.fields(), recorded).collect();
        let changed = prints(names(), found).filter(|field| !recorded.contains(field));
        let lost = self.recording.fields().filter(|&name| names().all(|it| it != name));
        changed.map(|(name, _)| name.into()).chain(lost.map(String::from)).collect()
    }
}

/// Each name, with its field's print if it has a note.
fn prints<'a>(
    names: impl Iterator<Item = &'a str>,
    notes: &[Note],
) -> impl Iterator<Item = (&'a str, Option<u8>)> {
    let print = |field| notes.iter().find(|note| usize::from(note.field) == field);
    names.enumerate().map(move |(field, name)| (name, print(field).map(|note| note.print)))
}
