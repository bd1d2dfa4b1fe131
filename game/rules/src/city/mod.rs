//! Frog City Feast: a frog walks a flat city, swallows things, digests them and grows.

mod check;
mod command;
mod event;
mod formulas;
mod level;
mod queries;
mod state;
mod tier;
mod tuning;

pub use check::Problem;
pub use command::Command;
pub use event::{Event, Refusal, ShotOutcome};
pub use formulas::Breakdown;
pub use level::*;
pub use queries::Readiness;
pub use state::*;
pub use tier::{PerTier, Tier};
pub use tuning::*;

use crate::{Game, Seed, Stream, Tick, Ticks};

/// A game of Frog City Feast.
#[derive(Clone, Debug)]
pub struct City {
    level: Level,
    state: State,
}

impl Game for City {
    type Level = Level;
    type Command = Command;
    type Event = Event;
    type State = State;

    fn start(level: Level, seed: Seed) -> Self {
        let state = State {
            tick: Tick(0),
            world_time: Tick(0),
            paused: false,
            finished: false,
            camera_heading: level.frog_heading,
            score: 0,
            frog: Frog {
                position: level.frog_start,
                heading: level.frog_heading,
                tier: Tier::Small,
                growth: 0,
                activity: Activity::Idle,
                recovery: Ticks::ZERO,
                invulnerability: Ticks::ZERO,
            },
            targets: level
                .targets
                .iter()
                .map(|spec| TargetState::at(spec.position))
                .collect(),
            belly: Vec::new(),
            next_item: ItemId(0),
            random: seed.stream(Stream::Play),
        };
        Self::restore(level, state)
    }

    fn restore(level: Level, state: State) -> Self {
        Self { level, state }
    }

    fn step(&mut self, _commands: &[Command]) -> Vec<Event> {
        self.state.tick = self.state.tick.next();
        Vec::new()
    }

    fn level(&self) -> &Level {
        &self.level
    }

    fn state(&self) -> &State {
        &self.state
    }

    fn tick(&self) -> Tick {
        self.state.tick
    }

    fn score(&self) -> f64 {
        self.state.score.into()
    }

    fn finished(&self) -> bool {
        self.state.finished
    }
}
