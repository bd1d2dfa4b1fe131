//! Seeded route requests, and plain grid A* to measure and check the navigator against.

use super::{AIR, Navigator};
use crate::{Seed, Stream, Vec2};
use pathfinding::directed::astar::astar;
use rand::Rng;

/// The side of a grid cell.
pub const CELL: f32 = 16.0;
/// A step to each neighbouring cell, and its cost.
const STEPS: [(i32, i32, u32); 8] = [
    (1, 0, STRAIGHT),
    (-1, 0, STRAIGHT),
    (0, 1, STRAIGHT),
    (0, -1, STRAIGHT),
    (1, 1, DIAGONAL),
    (1, -1, DIAGONAL),
    (-1, 1, DIAGONAL),
    (-1, -1, DIAGONAL),
];
const STRAIGHT: u32 = 100;
const DIAGONAL: u32 = 141;
/// How many pairs of points are drawn for each request before a crowded level is given up on.
const DRAWS: usize = 100;

/// A route to find.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Request {
    /// The start.
    pub from: Vec2,
    /// The goal.
    pub to: Vec2,
}

/// Up to `count` requests between open cells, spread evenly over the level.
///
/// Each has an answer, so that the grid is never charged for flooding the whole level in vain.
pub fn requests(navigator: &Navigator, seed: Seed, count: usize) -> Vec<Request> {
    let grid = Grid::new(navigator);
    let mut random = seed.stream(Stream::Bot);
    let mut place = || {
        let cell = (random.gen_range(0..grid.columns), random.gen_range(0..grid.rows));
        grid.is_open(cell).then(|| grid.centre(cell))
    };
    (0..count.saturating_mul(DRAWS))
        .filter_map(|_| Some(Request { from: place()?, to: place()? }))
        .filter(|request| grid.route(request.from, request.to).is_some())
        .take(count)
        .collect()
}

type Cell = (i32, i32);

/// The same ground as a navigator's, in cells. Building it is no part of a request's cost.
#[derive(Clone, Debug)]
pub struct Grid {
    origin: Vec2,
    columns: i32,
    rows: i32,
    open: Vec<bool>,
}

impl Grid {
    /// Marks the cells at whose centres the navigator's body fits.
    pub fn new(navigator: &Navigator) -> Self {
        let (obstacles, radius) = (navigator.obstacles(), navigator.radius);
        let bounds = obstacles.bounds();
        let cells = |length: f32| ((length.min(2.0 * super::EXTENT) / CELL) as i32).max(1);
        let (columns, rows) = (cells(bounds.size().x), cells(bounds.size().y));
        let mut grid = Self { origin: bounds.min, columns, rows, open: Vec::new() };
        // With this much room at both ends of a step, the body clears any corner in between.
        let room = libm::hypotf(radius + AIR, CELL / std::f32::consts::SQRT_2);
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)));
        grid.open = cells.map(|cell| obstacles.fits(grid.centre(cell), room)).collect();
        grid
    }

    /// The centres of the cells on a shortest way, in eight directions, between two points' cells.
    pub fn route(&self, from: Vec2, to: Vec2) -> Option<Vec<Vec2>> {
        let (start, goal) = (self.open_cell(from)?, self.open_cell(to)?);
        let neighbours = |&(column, row): &Cell| {
            let steps = STEPS
                .into_iter()
                .map(move |(east, south, cost)| ((column + east, row + south), cost));
            steps.filter(|&(cell, _)| self.is_open(cell))
        };
        let estimate = |&(column, row): &Cell| {
            let (across, down) = (column.abs_diff(goal.0), row.abs_diff(goal.1));
            across.min(down) * DIAGONAL + across.abs_diff(down) * STRAIGHT
        };
        let (cells, _) = astar(&start, neighbours, estimate, |&cell| cell == goal)?;
        Some(cells.into_iter().map(|cell| self.centre(cell)).collect())
    }

    fn open_cell(&self, point: Vec2) -> Option<Cell> {
        let Vec2 { x, y } = (point - self.origin) / CELL;
        Some((x.floor() as i32, y.floor() as i32)).filter(|&cell| self.is_open(cell))
    }

    fn centre(&self, (column, row): Cell) -> Vec2 {
        self.origin + Vec2::new(column as f32 + 0.5, row as f32 + 0.5) * CELL
    }

    fn is_open(&self, (column, row): Cell) -> bool {
        (0..self.columns).contains(&column)
            && (0..self.rows).contains(&row)
            && self.open[(row * self.columns + column) as usize]
    }
}
