//! A bot that eats its way through a city.
//!
//! It knows the district that it starts in as a regular player does, and looks round any other
//! once it is there. It sees where things are and which way they face. It never reads where a
//! wanderer is going, when something will restock, or what a district holds before it arrives.

mod agenda;
mod errand;
mod explorer;
mod memory;
mod rambler;
mod traffic;

pub use explorer::Explorer;
pub use rambler::Rambler;

use super::{Activity, City, Command, Lesson};
use crate::{Bot, Game, Random, Seconds, Seed, Stream, Tick};
use agenda::Step;
use errand::{Errand, Progress};
use memory::Memory;

/// It touches the screen at most once in this many ticks: seven and a half times a second.
const BEAT: u64 = 8;
/// The beats that it spends taking in a catch or a digestion.
const REST: u8 = 3;
/// How long it keeps at one errand before trying another.
const PATIENCE: Seconds = Seconds(40.0);
/// How long it plays at the very most.
const STAMINA: Seconds = Seconds(7200.0);
/// How far it turns the camera at a time when the tutorial asks, in radians.
const TURN: f32 = 0.1;

/// Plays with a player's commands at a player's pace, until it has eaten every target that it
/// can reach where it started, has grown as far as the level allows, and has filled the Guide.
#[derive(Clone, Debug)]
pub struct Expert {
    random: Random,
    resting: u8,
    /// What it is about, and when it will give that up.
    errand: Option<(Errand, Tick)>,
    memory: Memory,
}

impl Bot<City> for Expert {
    fn commands(&mut self, city: &City) -> Option<Vec<Command>> {
        self.memory.now = self.memory.now.next();
        if city.finished() || self.memory.now > Tick(0) + STAMINA.ticks() {
            return None;
        }
        if !self.memory.now.0.is_multiple_of(BEAT) || !city.state().passage.is_zero() {
            return Some(Vec::new());
        }
        self.memory.observe(city);
        self.review_errand(city);
        let command = match self.react(city) {
            Some(command) => Some(command),
            None if city.frog().activity.is_busy() || self.resting > 0 => {
                self.resting = self.resting.saturating_sub(1);
                None
            }
            None => match city.state().tutorial {
                Some(tutorial) => self.learn(city, tutorial.lesson),
                None => self.play(city)?,
            },
        };
        Some(command.into_iter().collect())
    }
}

impl Expert {
    /// A bot whose aim wobbles as the seed says.
    pub fn new(seed: Seed) -> Self {
        let random = seed.stream(Stream::Bot);
        Self { random, resting: 0, errand: None, memory: Memory::default() }
    }

    fn review_errand(&mut self, city: &City) {
        let Some((errand, deadline)) = self.errand else { return };
        match errand.progress(city) {
            Progress::Going if self.memory.now <= deadline => return,
            Progress::Going => self.memory.note_failure(errand),
            Progress::Barred => self.memory.shelve(errand),
            Progress::Done => {
                self.memory.note_success(errand);
                self.resting = REST;
            }
        }
        self.errand = None;
    }

    /// What cannot wait.
    fn react(&self, city: &City) -> Option<Command> {
        let means_to_lose = matches!(self.errand, Some((Errand::Provoke(_), _)));
        match &city.frog().activity {
            _ if city.state().paused => Some(Command::Pause(false)),
            Activity::Struggling(_) if means_to_lose => None,
            Activity::Struggling(_) | Activity::Netted(_) => Some(Command::Tug),
            activity if activity.is_busy() => None,
            _ => traffic::dodge(city).map(Command::MoveTo),
        }
    }

    fn learn(&mut self, city: &City, lesson: Lesson) -> Option<Command> {
        match lesson {
            Lesson::Walk => errand::walk_to(city, city.lesson_place()?),
            Lesson::Turn => Some(Command::TurnCamera(TURN)),
            Lesson::Digest | Lesson::DigestRunner | Lesson::DigestSign => Some(Command::DigestAll),
            _ => Errand::Eat(city.lesson_target()?).command(city, &mut self.random),
        }
    }

    /// This beat's command, if any, or `None` when nothing is left to do.
    fn play(&mut self, city: &City) -> Option<Option<Command>> {
        let step = match (agenda::harmless_digestion(city), self.errand) {
            (Some(command), _) => Step::Give(command),
            (None, Some((errand, _))) => return Some(errand.command(city, &mut self.random)),
            (None, None) => agenda::next_step(city, &mut self.memory)?,
        };
        Some(match step {
            Step::Wait => None,
            Step::Give(command) => {
                self.resting = REST;
                Some(command)
            }
            Step::Run(errand) => {
                self.errand = Some((errand, self.memory.now + PATIENCE.ticks()));
                errand.command(city, &mut self.random)
            }
        })
    }
}
