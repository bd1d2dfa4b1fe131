//! Most Important Person: a superhero saves the city by feeding its people to monsters.
//!
//! An *arena* starts on a safe *perch*, with a one-way link down into the fight. A monster that
//! touches someone *eats* them, and dies only if it is hit by someone else meanwhile. Monsters and
//! people are *walkers*: they follow a [`Navigation`] that is surveyed from the tiles.
//!
//! Lengths are in tiles, with x to the right and y down. A position is the middle of the feet.

mod boss;
mod bots;
mod check;
mod command;
mod controls;
mod crowd;
mod event;
mod flight;
mod furniture;
mod hand;
mod harm;
mod hint;
mod kinds;
mod level;
mod meals;
mod monsters;
mod navigation;
mod physics;
mod player;
mod queries;
mod rain;
mod records;
mod stage;
mod state;
mod tentacles;
mod terrain;
mod tiles;
mod tuning;
mod turn;
mod views;
mod walker;

pub use bots::{Expert, Flinger, Runner};
pub use command::{Aim, Command};
pub use event::Event;
pub use kinds::{BossKind, Build, Chant, HeroKind, MonsterKind, People, PersonKind};
pub use level::{Arena, DropPoint, Level, Marker, Monster, Span};
pub use navigation::{Link, LinkKind, Navigation};
pub use records::{Par, Records, Tally};
pub use state::State;
pub use tiles::{Cell, Tile, Tiles};
pub use tuning::{
    ArenaTuning, HarmTuning, MonsterTuning, MotionTuning, PeopleTuning, ThrowTuning, Tuning,
};
pub use views::{
    HeroView, Hint, Impact, LedgeView, MonsterDoing, MonsterView, PersonDoing, PersonId,
    PersonView, Phase, Preview, TentacleView,
};

use crate::{Game, Seed, Tick};
use controls::Presses;
use stage::Stage;
use state::{Fight, Place};
use std::{mem, sync::Arc};
use turn::Turn;

/// A game of Most Important Person.
#[derive(Clone, Debug)]
pub struct Hero {
    level: Level,
    /// The arena in play. The others are not surveyed until their turn.
    stage: Arc<Stage>,
    state: State,
    /// Those of the tick in progress.
    events: Vec<Event>,
}

impl Game for Hero {
    type Level = Level;
    type Command = Command;
    type Event = Event;
    type State = State;

    fn start(level: Level, seed: Seed) -> Self {
        let first = level.first;
        Self::afresh(level, State::new(seed), first)
    }

    fn restore(level: Level, state: State) -> Self {
        let Place { index, ref id, .. } = state.place;
        if state.fits(&level) {
            let stage = Arc::new(Stage::new(&level, index));
            return Self { level, stage, state, events: Vec::new() };
        }
        let index = level.arenas.iter().position(|arena| arena.id == *id).unwrap_or(index);
        Self::afresh(level, state, index)
    }

    fn step(&mut self, commands: &[Command]) -> Vec<Event> {
        for &command in commands {
            self.obey(command);
        }
        if self.phase() == Phase::Playing {
            self.pass_time();
        } else {
            self.state.controls.presses = Presses::default();
            self.state.card_guard.count_down();
        }
        self.state.tick = self.state.tick.next();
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

    /// The stars of the arenas that were finished and left.
    fn score(&self) -> f64 {
        self.state.stars as f64
    }

    fn finished(&self) -> bool {
        self.phase() == Phase::Finished
    }
}

impl Hero {
    fn afresh(level: Level, mut state: State, index: usize) -> Self {
        let index = index.min(level.arenas.len().saturating_sub(1));
        let stage = Arc::new(Stage::new(&level, index));
        state.place = Place::of(&level, index);
        let mut game = Self { level, stage, state, events: Vec::new() };
        game.begin_arena();
        game
    }

    fn obey(&mut self, command: Command) {
        match (command, self.phase()) {
            (_, Phase::Finished) => {}
            (Command::Continue, Phase::Result) if self.can_continue() => self.move_on(),
            (Command::Continue, Phase::Ending) if self.can_continue() => self.finish(),
            (Command::EndGame, _) => self.finish(),
            (Command::Retry, Phase::Playing | Phase::Result) => {
                self.state.phase = Phase::Playing;
                self.begin_arena();
            }
            _ => self.state.controls.obey(command),
        }
    }

    /// Slow time leaves out whole ticks of the arena, so that every leap stays as it was proved.
    /// The views fill the gaps.
    fn pass_time(&mut self) {
        if !mem::replace(&mut self.state.fight.is_announced, true) {
            self.events.push(Event::ArenaEntered { arena: self.arena_index() });
        }
        let pace = self.pace();
        let lead = self.state.lead - pace;
        if pace < 1.0 && lead >= 0.0 {
            self.state.lead = lead;
            return;
        }
        self.state.lead = if pace < 1.0 { lead + 1.0 } else { 0.0 };
        self.turn().play();
        if self.state.fight.is_leaving(&self.stage) {
            let (id, result) = (self.arena().id.clone(), self.tally());
            self.show_card(Phase::Result, Event::ArenaFinished { id, result });
        }
    }

    fn move_on(&mut self) {
        let (tally, next) = (self.tally(), self.arena_index() + 1);
        self.state.total = self.state.total + tally;
        self.state.stars = self.state.stars.saturating_add(self.arena().par.stars(tally));
        if next >= self.level.arenas.len() {
            return self.show_card(Phase::Ending, Event::Ending);
        }
        self.stage = Arc::new(Stage::new(&self.level, next));
        self.state.place = Place::of(&self.level, next);
        self.state.phase = Phase::Playing;
        self.begin_arena();
    }

    fn begin_arena(&mut self) {
        self.state.fight = Fight::default();
        self.turn().set_scene();
    }

    fn show_card(&mut self, phase: Phase, event: Event) {
        self.state.phase = phase;
        self.state.card_guard = self.stage.tuning.arena.card_guard.ticks();
        self.events.push(event);
    }

    fn finish(&mut self) {
        self.state.phase = Phase::Finished;
        self.events.push(Event::Finished);
    }

    fn turn(&mut self) -> Turn<'_> {
        let State { fight, controls, learnt, dice, .. } = &mut self.state;
        Turn { stage: &self.stage, fight, controls, learnt, dice, events: &mut self.events }
    }
}
