//! Plays a recording back, one tick at a time.

use super::Recording;
use crate::{Game, StateHash, Tick};

/// How a replay differs from its recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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
    /// The state after this tick is not the one that was recorded.
    #[error("the game differs from the recording at tick {0}")]
    State(Tick),
}

/// Hands out a recording's commands and checks the states that they lead to.
///
/// Until [`commands`](Self::commands) gives `None`, step the game with them and call
/// [`verify`](Self::verify).
#[derive(Clone, Debug)]
pub struct Verifier<Command> {
    recording: Recording<Command>,
    verified: Tick,
}

impl<Command> Verifier<Command> {
    /// Starts at the beginning of a recording.
    pub fn new(recording: Recording<Command>) -> Self {
        Self { recording, verified: Tick(0) }
    }

    /// Whether the game has the recorded level. A replay on another level may still be run, to
    /// find the first tick at which the change matters.
    pub fn verify_level(&self, game: &impl Game<Command = Command>) -> Result<(), Mismatch> {
        let (recorded, found) = (self.recording.level, StateHash::of(game.level()));
        if recorded == found { Ok(()) } else { Err(Mismatch::Level { recorded, found }) }
    }

    /// The commands for the next step, or `None` at the end of the recording.
    pub fn commands(&self) -> Option<&[Command]> {
        let tick = self.verified.next();
        let commands = self.recording.commands.get(&tick).map_or(&[][..], Vec::as_slice);
        (tick <= self.recording.checks.last_tick()).then_some(commands)
    }

    /// Checks the game after a step, and moves on to the next tick.
    pub fn verify(&mut self, game: &impl Game<Command = Command>) -> Result<(), Mismatch> {
        self.verified = self.verified.next();
        let (Recording { checks, end, .. }, tick, hash) =
            (&self.recording, self.verified, game.hash());
        if checks.agrees(tick, hash) && (tick < checks.last_tick() || hash == *end) {
            Ok(())
        } else {
            Err(Mismatch::State(tick))
        }
    }
}
