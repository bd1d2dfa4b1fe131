//! Everything that changes.

use super::{Board, Command, Furniture, Lesson, Level, PieceId, Points, Stock};
use crate::{Random, Seed, Stream, Tick, Ticks};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// A snapshot of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    /// Gains less losses.
    pub score: Points,
    /// Whether the player is building rather than sliding.
    pub hammer_out: bool,
    /// In the order of selection. The first is wood, and they are all connected.
    pub selected: Vec<PieceId>,
    /// How much furniture the present chain has.
    pub chain: u32,
    /// All the furniture, oldest first.
    pub made: Vec<Furniture>,
    /// What the tutorial is teaching.
    pub lesson: Option<Lesson>,
    /// Each is one way to pass the lesson.
    pub(super) answers: Vec<Vec<Command>>,
    pub(super) board: Board,
    /// The next to drop is at the front.
    pub(super) belt: VecDeque<(PieceId, Stock)>,
    pub(super) since_step: Ticks,
    pub(super) upholstery_percent: u32,
    pub(super) ending: Option<Ending>,
    pub(super) tick: Tick,
    pub(super) random: Random,
    next_id: PieceId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Ending {
    Complete,
    GivenUp,
}

impl State {
    /// With nothing on the board or the belt.
    pub(super) fn new(level: &Level, seed: Seed) -> Self {
        Self {
            score: Points::ZERO,
            hammer_out: false,
            selected: Vec::new(),
            chain: 0,
            made: Vec::new(),
            lesson: None,
            answers: Vec::new(),
            board: Board::new(level),
            belt: VecDeque::new(),
            since_step: Ticks::ZERO,
            upholstery_percent: 0,
            ending: None,
            tick: Tick::default(),
            random: seed.stream(Stream::Lumber),
            next_id: PieceId(0),
        }
    }

    pub(super) fn new_id(&mut self) -> PieceId {
        let id = self.next_id;
        self.next_id.0 = id.0.wrapping_add(1);
        id
    }
}
