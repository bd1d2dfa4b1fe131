//! The rules move a piece at once. Its picture slides and falls after it.

use super::bench::Bench;
use crate::stage::motion::{Spring, TICK_SECONDS, approach};
use rules::loosejaw::{Loosejaw, PieceId, Preview, Stock};
use rules::{Rect, Vec2};
use std::collections::BTreeMap;

/// In cells a second, each second.
const GRAVITY: f32 = 85.0;
const SLIDE_RATE: f32 = 30.0;
pub const BELT_RATE: f32 = 8.0;
/// A piece falls once it is within this share of a cell of its column.
const OVER_ITS_COLUMN: f32 = 0.12;

#[derive(Clone, Copy)]
pub struct Plank {
    pub stock: Stock,
    /// Its bottom left corner, at the tick before and now.
    before: Vec2,
    now: Vec2,
    falling: f32,
    bounce: Spring,
    /// The share by which it is flattened.
    pub squash: f32,
    pub is_on_belt: bool,
}

impl Plank {
    pub fn corner(&self, blend: f32) -> Vec2 {
        self.before.lerp(self.now, blend)
    }

    /// Gives whether it has just landed.
    fn follow(&mut self, goal: Vec2, cell: f32, is_calm: bool) -> bool {
        self.before = self.now;
        self.squash = self.bounce.tick();
        if is_calm {
            let has_fallen = goal.y > self.now.y;
            (self.before, self.now) = (goal, goal);
            return has_fallen;
        }
        let rate = if self.is_on_belt { BELT_RATE } else { SLIDE_RATE };
        self.now.x = approach(self.now.x, goal.x, rate);
        if self.falling > 0.0 || (self.now.x - goal.x).abs() < OVER_ITS_COLUMN * cell {
            self.falling += GRAVITY * cell * TICK_SECONDS;
            self.now.y = (self.now.y + self.falling * TICK_SECONDS).min(goal.y);
        }
        let has_landed = self.now.y == goal.y && self.before.y < goal.y;
        if has_landed {
            self.bounce.kick(if self.stock == Stock::Upholstery { 0.3 } else { 0.09 });
        }
        self.falling *= f32::from(self.now.y < goal.y);
        has_landed
    }
}

#[derive(Default)]
pub struct Planks(BTreeMap<PieceId, Plank>);

impl Planks {
    /// Plays one tick, with the pieces that are in hand where `held` has them. Gives what landed.
    pub fn follow(
        &mut self,
        game: &Loosejaw,
        bench: &Bench,
        held: Option<&Preview>,
        is_calm: bool,
    ) -> Vec<Plank> {
        let mut goals = BTreeMap::new();
        for piece in game.pieces().chain(held.into_iter().flat_map(|held| &held.slid)) {
            goals.insert(piece.id, (piece.stock, bench.corner_of(piece), false));
        }
        // What is new on the belt starts as far back as the belt has yet to move.
        let (mut corner, mut lag) = (Vec2::new(bench.belt.max.x, bench.belt.min.y), 0.0);
        for (id, stock) in game.belt() {
            corner.x -= f32::from(stock.length()) * bench.cell;
            goals.insert(id, (stock, corner, true));
            lag = self.0.get(&id).map_or(lag, |plank| corner.x - plank.now.x);
        }
        self.0.retain(|id, _| goals.contains_key(id));

        let mut landed = Vec::new();
        for (id, (stock, goal, is_on_belt)) in goals {
            let start = goal - Vec2::new(if is_on_belt { lag } else { 0.0 }, 0.0);
            let plank = self.0.entry(id).or_insert(Plank {
                stock,
                before: start,
                now: start,
                falling: 0.0,
                bounce: Spring::default(),
                squash: 0.0,
                is_on_belt,
            });
            plank.is_on_belt = is_on_belt;
            if plank.follow(goal, bench.cell, is_calm) {
                landed.push(*plank);
            }
        }
        landed
    }

    pub fn iter(&self) -> impl Iterator<Item = (PieceId, &Plank)> {
        self.0.iter().map(|(&id, plank)| (id, plank))
    }

    pub fn area(&self, id: PieceId, bench: &Bench) -> Option<Rect> {
        self.0.get(&id).map(|plank| bench.plank(plank.now, plank.stock))
    }
}

pub fn picture_of(id: PieceId, stock: Stock) -> String {
    match stock {
        Stock::Wood { wood, length } => format!("plank/{}-{length}", wood.id()),
        Stock::Upholstery => format!("plank/cushion-{}", ["a", "b", "c"][id.0 as usize % 3]),
    }
}
