//! Frog City Feast: a frog walks a flat city, swallows things, digests them and grows.
//!
//! [`City`] is one type whose behaviour is spread over a file for each part of the game.

mod belly;
mod carry_over;
mod check;
mod command;
mod event;
mod expert;
mod formulas;
mod hazard;
mod level;
mod movement;
pub mod navigation;
mod queries;
mod restock;
mod roaming;
mod sight;
mod spit;
mod state;
mod struggle;
mod tier;
mod tongue;
mod tuning;

pub use check::{Problem, check};
pub use command::Command;
pub use event::{Event, Refusal, ShotOutcome};
pub use expert::Expert;
pub use formulas::Breakdown;
pub use level::*;
pub use queries::Readiness;
pub use state::*;
pub use tier::{PerTier, Tier};
pub use tuning::*;

use crate::{Game, Seed, Tick};
use navigation::Navigator;
use std::{f32::consts::TAU, mem};

/// A game of Frog City Feast.
#[derive(Clone, Debug)]
pub struct City {
    level: Level,
    state: State,
    /// Follows from the level and the state, so it is neither saved nor hashed.
    navigator: Navigator,
    /// Those of the step in progress.
    events: Vec<Event>,
}

impl Game for City {
    type Level = Level;
    type Command = Command;
    type Event = Event;
    type State = State;

    fn start(level: Level, seed: Seed) -> Self {
        let state = State::new(&level, seed);
        let mut city = Self::restore(level, state);
        let position = &mut city.state.frog.position;
        *position = city.navigator.nearest_fit(*position).unwrap_or(*position);
        city
    }

    fn restore(level: Level, state: State) -> Self {
        Self { navigator: state.navigator(&level), level, state, events: Vec::new() }
    }

    fn step(&mut self, commands: &[Command]) -> Vec<Event> {
        self.state.tick = self.state.tick.next();
        for &command in commands {
            if !self.state.finished
                && let Err(refusal) = self.obey(command)
            {
                self.events.push(Event::Refused(refusal));
            }
        }
        if !self.state.paused && !self.state.finished {
            self.advance_world();
        }
        mem::take(&mut self.events)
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

impl City {
    fn obey(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            _ if !command.is_finite() => return Err(Refusal::NotANumber),
            Command::MoveTo(point) => self.move_to(point)?,
            Command::Shoot(point) => self.shoot(point)?,
            Command::Tug => self.tug(),
            Command::Hold => self.hold(),
            Command::Timing(timing) => self.state.timing = timing,
            Command::TurnCamera(angle) => {
                self.state.camera_heading = (self.state.camera_heading + angle).rem_euclid(TAU);
            }
            Command::Pause(paused) => self.state.paused = paused,
            Command::Digest(item) => self.digest(item)?,
            Command::DigestAll => self.digest_all(),
            Command::Spit(item) => self.spit(item)?,
            Command::EndGame => {
                self.state.finished = true;
                self.events.push(Event::Ended { score: self.state.score });
            }
        }
        Ok(())
    }

    /// Refuses unless the frog may walk or shoot.
    fn require_control(&self) -> Result<(), Refusal> {
        if self.state.paused {
            Err(Refusal::Paused)
        } else if self.frog().activity.is_busy() {
            Err(Refusal::Busy)
        } else {
            Ok(())
        }
    }

    fn advance_world(&mut self) {
        self.state.world_time = self.state.world_time.next();
        match self.frog().activity {
            Activity::Idle => {}
            Activity::Moving { .. } => self.walk(),
            Activity::Pulled { target, left } => self.be_pulled(target, left),
            Activity::Struggling(struggle) => self.hold_on(struggle),
            Activity::KnockedBack { direction, speed, left } => {
                self.be_knocked_back(direction, speed, left)
            }
        }
        self.move_targets();
        self.meet_hazards();
        self.restock();
        self.state.frog.recovery.count_down();
        self.state.frog.invulnerability.count_down();
    }
}
