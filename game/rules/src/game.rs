//! What all the games have in common.

use crate::{Seed, StateHash, Tick};
use serde::{Serialize, de::DeserializeOwned};

/// A deterministic game. Recording, replay and resume are written once, against this.
pub trait Game: Sized {
    /// Everything that is fixed before the first tick, tuning included.
    type Level: Clone + Serialize + DeserializeOwned;
    /// Something that a player does.
    type Command: Clone + Serialize + DeserializeOwned;
    /// Something that happened, for the picture, the sound and the log.
    type Event: Clone + Serialize + DeserializeOwned;
    /// Everything that changes.
    type State: Clone + Serialize + DeserializeOwned;

    /// A new game at tick 0.
    fn start(level: Self::Level, seed: Seed) -> Self;

    /// A game that carries on from a snapshot taken on the same level.
    fn restore(level: Self::Level, state: Self::State) -> Self;

    /// Obeys the commands in order, then plays one tick.
    fn step(&mut self, commands: &[Self::Command]) -> Vec<Self::Event>;

    /// The level being played.
    fn level(&self) -> &Self::Level;

    /// The snapshot.
    fn state(&self) -> &Self::State;

    /// How many steps have been taken.
    fn tick(&self) -> Tick;

    /// The score so far.
    fn score(&self) -> f64;

    /// Whether the game is over.
    fn finished(&self) -> bool;

    /// A fingerprint of the whole state.
    fn hash(&self) -> StateHash {
        StateHash::of(self.state())
    }
}

/// A program that plays a game.
pub trait Bot<G: Game> {
    /// The commands for the next tick, or `None` when the bot's work has run out.
    fn commands(&mut self, game: &G) -> Option<Vec<G::Command>>;
}
