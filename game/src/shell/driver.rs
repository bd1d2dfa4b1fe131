//! Steps any [`Game`] with commands from a player, a bot or a recording, and records it.

use super::Opening;
use crate::assets::BadInput;
use rules::recording::{Mismatch, Recorder, Recording, Verifier};
use rules::{Bot, Game, Invariants, Seed, StateHash, Tick};
use std::ops::RangeInclusive;
use std::path::PathBuf;

/// Who gives the commands.
#[derive(Clone, Debug, Default)]
pub enum Pilot {
    #[default]
    Player,
    /// A player who is trying a scene out, with their settings and none of their records.
    Trial,
    Expert,
    /// The bot that walks the endless city.
    Rambler,
    /// The bot that plays the city at a new player's pace.
    Explorer,
    /// A recording's file and its bytes. It brings its own seed.
    Replay(PathBuf, Vec<u8>),
}

enum Source<G: Game> {
    Player(Vec<G::Command>),
    Bot(Box<dyn Bot<G>>),
    Replay(Box<Verifier<G::Command>>),
}

#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub tick: Tick,
    pub seed: Seed,
    pub score: f64,
    pub finished: bool,
    pub hash: StateHash,
}

/// A game being played, whichever game it is.
pub trait Run {
    fn progress(&self) -> Progress;
    fn tick(&self) -> Tick;
    /// The ticks that a replay covers.
    fn span(&self) -> RangeInclusive<Tick>;
    fn score(&self) -> f64;
    fn finished(&self) -> bool;
    /// Whether the game has ended, or its bot or recording has no more to give.
    fn is_over(&self) -> bool;
    /// How a replay has differed from its recording so far.
    fn mismatches(&self) -> &[Mismatch];
    /// The text of its recording. A replay makes none.
    fn recording(&self) -> Option<Result<String, rules::recording::Error>>;
    /// What is so in the game that the rules should never allow.
    fn broken_invariants(&self) -> Vec<String>;
    /// Gives what steps a copy of the rules, with no commands, for measuring.
    fn rehearsal(&self) -> Box<dyn FnMut()>;
}

pub struct Driver<G: Game> {
    game: G,
    seed: Seed,
    source: Source<G>,
    /// Commands that the app gives before the pilot's first.
    prologue: Vec<G::Command>,
    recorder: Option<Recorder<G::Command>>,
    mismatches: Vec<Mismatch>,
    ran_out: bool,
}

impl<G: Game> Driver<G> {
    pub fn start(
        level: G::Level,
        opening: &Opening,
        bot: impl FnOnce(Seed) -> Box<dyn Bot<G>>,
    ) -> Result<Self, BadInput> {
        let Pilot::Replay(file, bytes) = &opening.pilot else {
            let game = G::start(level, opening.seed);
            let recorder = Recorder::new(opening.scene.to_string_lossy(), opening.seed, &game);
            return Ok(Self::recorded(game, recorder, opening, bot));
        };
        let bad_file = |error| BadInput::new(file, error);
        let mut verifier = Verifier::new(Recording::parse(bytes).map_err(bad_file)?);
        let game: G = verifier.start(level).map_err(bad_file)?;
        let mismatches = verifier.verify_level(&game).err().into_iter().collect();
        let seed = verifier.recording().seed;
        let mut driver =
            Self { mismatches, ..Self::new(game, seed, Source::Replay(verifier.into())) };
        driver.skip_to(opening.skip_to);
        Ok(driver)
    }

    /// Takes up a game in progress. Its recording begins from a snapshot.
    pub fn carry_on(game: G, opening: &Opening, bot: impl FnOnce(Seed) -> Box<dyn Bot<G>>) -> Self {
        let recorder = Recorder::resumed(opening.scene.to_string_lossy(), opening.seed, &game);
        Self::recorded(game, recorder, opening, bot)
    }

    fn new(game: G, seed: Seed, source: Source<G>) -> Self {
        let (prologue, mismatches) = Default::default();
        Self { game, seed, source, prologue, recorder: None, mismatches, ran_out: false }
    }

    /// Whoever the pilot is, the bot plays the ticks that are skipped.
    fn recorded(
        game: G,
        recorder: Recorder<G::Command>,
        opening: &Opening,
        bot: impl FnOnce(Seed) -> Box<dyn Bot<G>>,
    ) -> Self {
        let recorder = recorder.with_setup(opening.setup);
        let recorder = Some(if opening.record { recorder } else { recorder.bounded() });
        let source = Source::Bot(bot(opening.seed));
        let mut driver = Self { recorder, ..Self::new(game, opening.seed, source) };
        driver.skip_to(opening.skip_to);
        if !matches!(opening.pilot, Pilot::Expert | Pilot::Rambler | Pilot::Explorer) {
            (driver.source, driver.ran_out) = (Source::Player(Vec::new()), false);
        }
        driver
    }

    fn skip_to(&mut self, tick: Tick) {
        while self.game.tick() < tick && !self.ran_out {
            self.step();
        }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// Queues a player's command for the next step. A bot or a recording takes none.
    pub fn command(&mut self, command: G::Command) {
        if let Source::Player(queue) = &mut self.source {
            queue.push(command);
        }
    }

    /// Queues a command that a bot's game needs too. A recording holds its own.
    pub fn prepare(&mut self, command: G::Command) {
        if !matches!(self.source, Source::Replay(_)) {
            self.prologue.push(command);
        }
    }

    /// Plays one tick, unless the run is over.
    pub fn step(&mut self) -> Vec<G::Event> {
        let commands = match &mut self.source {
            _ if self.ran_out => None,
            Source::Replay(verifier) => verifier.commands().map(<[_]>::to_vec),
            _ if self.game.finished() => None,
            // By itself, so that a bot first sees the game as the prologue leaves it.
            Source::Bot(_) if !self.prologue.is_empty() => Some(std::mem::take(&mut self.prologue)),
            Source::Player(queue) => Some(self.prologue.drain(..).chain(queue.drain(..)).collect()),
            Source::Bot(bot) => bot.commands(&self.game),
        };
        let Some(commands) = commands else {
            self.ran_out = true;
            return Vec::new();
        };
        self.recorder.iter_mut().for_each(|recorder| recorder.announce(&commands));
        let events = self.game.step(&commands);
        if let Some(recorder) = &mut self.recorder {
            recorder.record(&commands, &self.game);
        }
        if let Source::Replay(verifier) = &mut self.source
            && let Err(mismatch) = verifier.verify(&self.game)
        {
            self.mismatches.push(mismatch);
            self.ran_out = true;
        }
        events
    }
}

impl<G: Invariants + 'static> Run for Driver<G> {
    fn progress(&self) -> Progress {
        let game = &self.game;
        Progress {
            tick: game.tick(),
            seed: self.seed,
            score: game.score(),
            finished: game.finished(),
            hash: game.hash(),
        }
    }

    fn tick(&self) -> Tick {
        self.game.tick()
    }

    fn span(&self) -> RangeInclusive<Tick> {
        match &self.source {
            Source::Replay(verifier) => verifier.first_tick()..=verifier.last_tick(),
            _ => Tick(0)..=self.tick(),
        }
    }

    fn score(&self) -> f64 {
        self.game.score()
    }

    fn finished(&self) -> bool {
        self.game.finished()
    }

    fn is_over(&self) -> bool {
        self.ran_out || (self.game.finished() && !matches!(self.source, Source::Replay(_)))
    }

    fn mismatches(&self) -> &[Mismatch] {
        &self.mismatches
    }

    fn recording(&self) -> Option<Result<String, rules::recording::Error>> {
        self.recorder.as_ref().map(|recorder| recorder.recording().to_ron())
    }

    fn broken_invariants(&self) -> Vec<String> {
        self.game.broken_invariants()
    }

    fn rehearsal(&self) -> Box<dyn FnMut()> {
        let mut copy = G::restore(self.game.level().clone(), self.game.state().clone());
        Box::new(move || drop(copy.step(&[])))
    }
}
