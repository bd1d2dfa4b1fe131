//! Frog City Feast: a frog walks a flat city, swallows things, digests them and grows.
//!
//! [`City`] is one type whose behaviour is spread over a file for each part of the game.
//!
//! Every position in play is measured from the centre of the frog's district, or of its room, so
//! that it is as exact ten thousand districts from home as at home.

mod advice;
mod belly;
mod carry_over;
mod check;
mod clock;
mod command;
mod event;
mod expert;
mod formulas;
mod goals;
mod growth;
mod head_start;
mod level;
mod movement;
pub mod navigation;
mod powers;
mod queries;
mod restock;
mod roaming;
mod shops;
mod sight;
mod spit;
mod state;
mod struggle;
mod threats;
mod tier;
mod tongue;
mod tuning;
mod tutorial;
mod world;

pub use crate::{Problem, TuningError};
pub use advice::{Advice, Adviser};
pub use carry_over::Names;
pub use check::{check, check_district, walkable};
pub use command::Command;
pub use event::{Event, Refusal, ShotOutcome};
pub use expert::{Expert, Explorer, Rambler};
pub use formulas::Breakdown;
pub use goals::{Challenge, Tally};
pub use head_start::HeadStart;
pub use level::*;
pub use queries::Readiness;
pub use state::*;
pub use threats::{Barrier, Chase, ChaseEvent, Escape, Net, Stance, Trap};
pub use tier::{PerTier, Tier};
pub use tuning::*;
pub use tutorial::{Lesson, Tutorial};
pub use world::{Access, Visit};

use crate::{Game, Seed, Tick};
use clock::Happenings;
use std::{f32::consts::TAU, mem};
use world::Survey;

/// A game of Frog City Feast.
#[derive(Clone, Debug)]
pub struct City {
    level: Level,
    state: State,
    /// Follows from the level and the state, so it is neither saved nor hashed.
    survey: Survey,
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
        city.skip_ahead();
        city.settle();
        let position = &mut city.state.frog.position;
        *position = city.survey.navigator.nearest_fit(*position).unwrap_or(*position);
        city.follow_frog();
        city.equip_frog();
        city.events.clear();
        city
    }

    fn restore(level: Level, state: State) -> Self {
        Self { survey: Survey::of(&level, &state), level, state, events: Vec::new() }
    }

    fn step(&mut self, commands: &[Command]) -> Vec<Event> {
        self.state.tick = self.state.tick.next();
        for command in commands {
            if !self.state.finished
                && let Err(refusal) = self.obey(command)
            {
                self.events.push(Event::Refused(refusal));
            }
        }
        if !self.state.paused && !self.state.finished {
            if self.state.passage.is_zero() {
                self.advance_world();
            } else {
                self.state.passage.count_down();
            }
        }
        self.teach();
        self.follow_frog();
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
    fn obey(&mut self, command: &Command) -> Result<(), Refusal> {
        match *command {
            _ if !command.is_finite() => return Err(Refusal::NotANumber),
            Command::MoveTo(point) => self.move_to(point)?,
            Command::Shoot(point) => self.shoot(point)?,
            Command::Tug => self.tug(),
            Command::Hold => self.hold(),
            Command::Timing(timing) => self.state.timing = timing,
            Command::TurnCamera(angle) => {
                self.state.camera_heading = (self.state.camera_heading + angle).rem_euclid(TAU);
                self.note_turn(angle);
            }
            Command::Pause(paused) => self.state.paused = paused,
            Command::Digest(item) => self.digest(item)?,
            Command::DigestAll => self.digest_all(),
            Command::Spit(item) => self.spit(item)?,
            Command::EndGame => {
                self.state.finished = true;
                self.events.push(Event::Ended { score: self.state.score });
            }
            Command::Enter(portal) => self.head_for(portal)?,
            Command::ExitRoom => self.head_for(self.way_out().ok_or(Refusal::NoSuchPortal)?)?,
            Command::StayLarge(stays) => {
                self.state.frog.stays_large = stays;
                self.grow(0);
            }
            Command::Recall(ref lore) => self.state.lore.absorb(lore),
            Command::StartTutorial => self.start_tutorial(),
            Command::SkipTutorial => self.finish_tutorial(),
        }
        Ok(())
    }

    /// Refuses unless the frog may walk or shoot.
    fn require_control(&self) -> Result<(), Refusal> {
        if self.state.paused || !self.state.passage.is_zero() {
            Err(Refusal::Paused)
        } else if self.frog().activity.is_busy() {
            Err(Refusal::Busy)
        } else {
            Ok(())
        }
    }

    fn advance_world(&mut self) {
        self.state.world_time = self.state.world_time.next();
        let now = self.advance_clock();
        match self.frog().activity {
            Activity::Idle => {}
            Activity::Moving { .. } => self.walk(),
            Activity::Pulled { target, left } => self.be_pulled(target, left),
            Activity::Struggling(_) | Activity::Netted(_) => self.hold_on(),
            Activity::KnockedBack { direction, speed, left } => {
                self.be_knocked_back(direction, speed, left)
            }
        }
        self.run_errand();
        self.move_targets();
        self.meet_hazards();
        self.call_first_pursuer();
        self.give_chase();
        self.keep_barriers();
        self.keep_shop_hours(now);
        self.restock(now);
        self.spend_powers();
        self.note_buildings();
        self.state.frog.recovery.count_down();
        self.state.frog.invulnerability.count_down();
    }
}
