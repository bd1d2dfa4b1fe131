//! Steps any [`Game`] with commands from a player, a bot or a recording, and records it.

use super::Opening;
use crate::assets::BadInput;
use rules::recording::{Mismatch, Recorder, Recording, Verifier};
use rules::{Bot, Game, Seed, StateHash, Tick};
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
    /// A recording's file and its bytes. It brings its own seed.
    Replay(PathBuf, Vec<u8>),
}

enum Source<G: Game> {
    Player(Vec<G::Command>),
    Bot(Box<dyn Bot<G>>),
    Replay(Verifier<G::Command>),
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
    fn score(&self) -> f64;
    fn finished(&self) -> bool;
    /// Whether the game has ended, or its bot or recording has no more to give.
    fn is_over(&self) -> bool;
    /// How a replay has differed from its recording so far.
    fn mismatches(&self) -> &[Mismatch];
    /// The text of the recording, if one was asked for.
    fn recording(&self) -> Option<Result<String, rules::recording::Error>>;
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
        let mut seed = opening.seed;
        let source = match &opening.pilot {
            Pilot::Player | Pilot::Trial => Source::Player(Vec::new()),
            Pilot::Expert | Pilot::Rambler => Source::Bot(bot(seed)),
            Pilot::Replay(file, bytes) => {
                let recording =
                    Recording::parse(bytes).map_err(|error| BadInput::new(file, error))?;
                seed = recording.seed;
                Source::Replay(Verifier::new(recording))
            }
        };
        let game = G::start(level, seed);
        let scene = opening.scene.to_string_lossy();
        let recorder =
            opening.record.then(|| Recorder::new(scene, seed, &game).with_setup(opening.setup));
        let mismatches = match &source {
            Source::Replay(verifier) => verifier.verify_level(&game).err().into_iter().collect(),
            _ => Vec::new(),
        };
        Ok(Self { game, seed, source, prologue: Vec::new(), recorder, mismatches, ran_out: false })
    }

    /// Takes up a game in progress. A recording starts at tick 0, so this has none.
    pub fn carry_on(game: G, opening: &Opening, bot: impl FnOnce(Seed) -> Box<dyn Bot<G>>) -> Self {
        let source = match opening.pilot {
            Pilot::Expert | Pilot::Rambler => Source::Bot(bot(opening.seed)),
            _ => Source::Player(Vec::new()),
        };
        Self {
            game,
            seed: opening.seed,
            source,
            prologue: Vec::new(),
            recorder: None,
            mismatches: Vec::new(),
            ran_out: false,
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

impl<G: Game> Run for Driver<G> {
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
}
