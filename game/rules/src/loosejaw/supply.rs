//! Where pieces come from.

use super::{Board, Event, Loosejaw, Piece, Points, Stock, Wood};
use rand::Rng;
use rand::distributions::{Distribution, WeightedIndex};
use serde::{Deserialize, Serialize};
use std::array;

const CERTAIN: u32 = 100;

/// The chances for the next piece to join the belt, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    /// Of one, two and three segments, if it is wood. They add up to 100.
    pub lengths: [f64; 3],
    /// Of upholstery, which is rolled first.
    pub upholstery: f64,
}

impl Loosejaw {
    /// The chances for the next piece to join the belt.
    pub fn odds(&self) -> Odds {
        let weights = self.length_weights();
        let total = weights.iter().sum::<u64>().max(1);
        Odds {
            lengths: weights.map(|weight| 100.0 * weight as f64 / total as f64),
            upholstery: self.state.upholstery_percent.into(),
        }
    }

    pub(super) fn stock_board(&mut self) {
        let board = Board::new(&self.level);
        let layout = if self.level.placed.is_empty() {
            self.random_rows(board.columns, self.level.filled_rows.min(board.rows - 1))
        } else {
            self.level.placed.clone()
        };
        let state = &mut self.state;
        state.board = board.holding(layout.into_iter().map(|(stock, column, row)| Piece {
            id: state.new_id(),
            stock,
            column,
            row,
        }));
    }

    pub(super) fn stock_belt(&mut self) {
        for stock in self.level.first_on_belt.clone() {
            self.spawn(stock);
        }
        self.refill_belt();
    }

    pub(super) fn refill_belt(&mut self) {
        let length = usize::from(self.level.belt_length.max(1));
        while self.belt().map(|(_, stock)| usize::from(stock.length())).sum::<usize>() < length {
            let stock = if self.state.random.gen_range(0..CERTAIN) < self.state.upholstery_percent {
                self.state.upholstery_percent = 0;
                Stock::Upholstery
            } else {
                self.random_wood(u8::MAX)
            };
            self.spawn(stock);
        }
    }

    /// Raises the chance of upholstery for furniture at this place in a chain.
    pub(super) fn earn_upholstery(&mut self, chain: u32) {
        let per_link = self.level.tuning.supply.upholstery_percent_per_link;
        let earned = (chain - 1).saturating_mul(per_link.into());
        let percent = &mut self.state.upholstery_percent;
        *percent = percent.saturating_add(earned).min(CERTAIN);
    }

    fn spawn(&mut self, stock: Stock) {
        let piece = self.state.new_id();
        self.state.belt.push_back((piece, stock));
        self.events.push(Event::Spawn { piece, stock });
    }

    fn random_rows(&mut self, columns: u8, rows: u8) -> Vec<(Stock, u8, u8)> {
        let mut layout = Vec::new();
        for row in 0..rows {
            let mut column = 0;
            while column < columns {
                let stock = self.random_wood(columns - column);
                layout.push((stock, column, row));
                column += stock.length();
            }
        }
        layout
    }

    /// A plank, cut down to `room` if it is longer.
    fn random_wood(&mut self, room: u8) -> Stock {
        let lengths = WeightedIndex::new(self.length_weights());
        let random = &mut self.state.random;
        let length = lengths.map_or(1, |lengths| lengths.sample(random) as u8 + 1);
        let colour = random.gen_range(0..self.level.options().colours);
        Stock::Wood { wood: Wood::ALL[usize::from(colour)], length: length.min(room) }
    }

    fn length_weights(&self) -> [u64; 3] {
        /// The score is in tenths and the scaling in halves, so this is 100 points at ×1.
        const UNIT: u64 = 100 * 10 * 2;

        let (supply, score) = (&self.level.tuning.supply, self.state.score);
        if score == Points::ZERO {
            return supply.opening_weights.map(u64::from);
        }
        let scaled = u64::from(score.0) * u64::from(self.level.options().scaling);
        array::from_fn(|index| {
            u64::from(supply.weights[index]) * UNIT
                + u64::from(supply.weights_per_100_points[index]) * scaled
        })
    }
}
