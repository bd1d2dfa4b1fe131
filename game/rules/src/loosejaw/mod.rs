//! Loosejaw: a belt drops wood on a board, and the player sorts it and nails it into furniture.
//!
//! A *piece* is one row high and one to three *segments* long. A *step* of the belt delivers one.
//! A *chain* is the furniture made without putting the hammer away. Every command takes effect at
//! once, so between commands the board is always at rest.

mod belt;
mod board;
mod bots;
mod check;
mod command;
mod event;
mod furniture;
mod hammer;
mod joinery;
mod level;
mod options;
mod piece;
mod points;
mod records;
mod slide;
mod state;
mod supply;
mod tuning;
mod tutorial;
mod way_out;

pub use bots::{Expert, Hasty};
pub use command::Command;
pub use event::{Event, Refusal};
pub use furniture::{Furniture, Kind, chain_multiplier};
pub use level::Level;
pub use options::{Mode, Options, Rank};
pub use piece::{Piece, PieceId, Stock, Wood};
pub use points::Points;
pub use records::Records;
pub use slide::Preview;
pub use state::State;
pub use supply::Odds;
pub use tuning::{RankTuning, ScoreTuning, SupplyTuning, Tuning};
pub use tutorial::Lesson;

use crate::{Game, Seed, Tick};
use board::Board;
use state::Ending;
use std::{mem, ops::RangeInclusive};

/// A game of Loosejaw.
#[derive(Clone, Debug)]
pub struct Loosejaw {
    level: Level,
    state: State,
    /// Those of the tick in progress.
    events: Vec<Event>,
}

impl Game for Loosejaw {
    type Level = Level;
    type Command = Command;
    type Event = Event;
    type State = State;

    fn start(level: Level, seed: Seed) -> Self {
        let mut game = Self { state: State::new(&level, seed), level, events: Vec::new() };
        game.stock_board();
        game.stock_belt();
        if game.level.mode == Mode::Tutorial {
            game.teach(&Lesson::ALL);
        }
        // The opening position is read from the state, just as a restored one is.
        game.events.clear();
        game
    }

    fn restore(level: Level, mut state: State) -> Self {
        // The snapshot came from a file, and pieces that do not fit would break every rule.
        let board = Board::new(&level).holding(state.board.pieces().iter().copied());
        if mem::replace(&mut state.board, board) != state.board {
            state.selected.clear();
        }
        Self { level, state, events: Vec::new() }
    }

    fn step(&mut self, commands: &[Command]) -> Vec<Event> {
        for &command in commands {
            if !self.finished()
                && let Err(refusal) = self.obey(command)
            {
                self.events.push(Event::Refused(refusal));
            }
        }
        if !self.finished() {
            self.run_belt();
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

    fn score(&self) -> f64 {
        self.state.score.as_f64()
    }

    fn finished(&self) -> bool {
        self.state.ending.is_some()
    }
}

impl Loosejaw {
    /// The pieces on the board, oldest first.
    pub fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.state.board.pieces().iter()
    }

    /// The piece that covers a cell.
    pub fn piece_at(&self, column: u8, row: u8) -> Option<&Piece> {
        self.pieces().find(|piece| piece.row == row && piece.columns().contains(&column))
    }

    /// Whether the goal or the end of the last lesson was reached, rather than given up on.
    pub fn is_complete(&self) -> bool {
        self.state.ending == Some(Ending::Complete)
    }

    fn obey(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Advance => self.advance()?,
            Command::Slide { piece, by } => self.slide(piece, by)?,
            Command::TakeHammer => self.take_hammer()?,
            Command::PutHammerAway => self.put_hammer_away()?,
            Command::Select(piece) => self.select(piece)?,
            Command::EndGame => self.finish(Ending::GivenUp),
        }
        Ok(())
    }

    fn report_crushed(&mut self, crushed: Vec<Piece>) {
        self.events.extend(crushed.into_iter().map(Event::Crushed));
    }

    fn finish(&mut self, ending: Ending) {
        self.end_chain();
        self.state.ending = Some(ending);
        self.events.push(Event::Finished);
    }
}

/// The nearest value in a range.
fn within(range: RangeInclusive<u8>, value: u8) -> u8 {
    value.clamp(*range.start(), *range.end())
}
