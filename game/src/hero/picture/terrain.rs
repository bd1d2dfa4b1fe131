//! Dresses the four kinds of tile in an arena's setting, with an edge wherever stone meets air.

use super::theme;
use crate::hero::TILE;
use crate::hero::reading::Set;
use crate::shell::kit::Cut;
use crate::stage::{Easel, faded};
use fyrox::core::color::Color;
use rules::hero::{Cell, Tile, Tiles};
use rules::{Rect, Vec2};
use std::ops::RangeInclusive;

pub struct Terrain<'a> {
    tiles: &'a Tiles,
    set: &'a Set,
    columns: RangeInclusive<i32>,
    rows: RangeInclusive<i32>,
}

impl<'a> Terrain<'a> {
    pub fn new(tiles: &'a Tiles, set: &'a Set, seen: Rect) -> Self {
        let [first, last] = [seen.min, seen.max].map(|corner| Cell::at(corner / TILE));
        Self { tiles, set, columns: first.x - 1..=last.x + 1, rows: first.y - 1..=last.y + 1 }
    }

    fn is(&self, tile: Tile, x: i32, y: i32) -> bool {
        self.tiles.get(Cell::new(x, y)) == tile
    }

    fn picture(&self, name: &str) -> String {
        format!("{}/{name}", theme(self.set.setting).folder)
    }

    /// The unbroken stretches of each row in view whose cells pass a test.
    fn runs(&self, passes: impl Fn(i32, i32) -> bool) -> Vec<Rect> {
        let mut runs: Vec<Rect> = Vec::new();
        for y in self.rows.clone() {
            for x in self.columns.clone().filter(|&x| passes(x, y)) {
                let min = Vec2::new(x as f32, y as f32) * TILE;
                match runs.last_mut() {
                    Some(run) if run.min.y == min.y && run.max.x == min.x => run.max.x += TILE,
                    _ => runs.push(Rect { min, max: min + Vec2::splat(TILE) }),
                }
            }
        }
        runs
    }

    /// A strip along a run, as high as its picture, with its top at `top`.
    fn strip(&self, easel: &mut Easel, picture: &str, run: Rect, top: f32, shift: f32) {
        let bottom = top + easel.size_of(picture).y;
        // A tile wraps both ways, so its first and last rows of pixels are left out.
        let area =
            Rect { min: Vec2::new(run.min.x, top + 1.0), max: Vec2::new(run.max.x, bottom - 1.0) };
        easel.weave(picture, area, Vec2::new(shift, top), Color::WHITE);
    }

    pub fn paint_walls(&self, easel: &mut Easel) {
        let has_wall = |x, y| self.set.walls.contains(&(x, y));
        // A cell holds one tile, so a plank takes its wall from the cell below.
        let is_walled = |x, y| has_wall(x, y) || (self.is(Tile::Plank, x, y) && has_wall(x, y + 1));
        for run in self.runs(is_walled) {
            easel.weave(&self.picture("wall"), run, Vec2::ZERO, Color::WHITE);
        }
        // A soft line, since ink would make it look solid.
        let line = faded(easel.art.colour("ink-dark"), 0.4);
        type Side = fn(&mut Rect, f32) -> Rect;
        let edges: [(i32, i32, Side); 3] =
            [(0, -1, Rect::cut_top), (-1, 0, Rect::cut_left), (1, 0, Rect::cut_right)];
        for (across, down, cut) in edges {
            for mut run in self.runs(|x, y| is_walled(x, y) && !is_walled(x + across, y + down)) {
                let edge = cut(&mut run, 7.0);
                easel.stretch("plain/white", edge, edge, line);
            }
        }
    }

    pub fn paint_stone(&self, easel: &mut Easel) {
        for run in self.runs(|x, y| self.is(Tile::Stone, x, y)) {
            easel.weave(&self.picture("stone"), run, Vec2::ZERO, Color::WHITE);
        }
    }

    /// The planks, and the rim of the stone. They show where one can stand, so no scenery hides them.
    pub fn paint_edges(&self, easel: &mut Easel) {
        let is_stone = |x, y| self.is(Tile::Stone, x, y);
        for run in self.runs(|x, y| self.is(Tile::Plank, x, y)) {
            self.strip(easel, &self.picture("plank"), run, run.min.y - 4.0, 0.0);
            self.at_both_ends(easel, "plank-end", run, |x, y| !is_stone(x, y));
        }
        for outward in [-1, 1] {
            for face in self.runs(|x, y| is_stone(x, y) && !is_stone(x + outward, y)) {
                let min = face.min - Vec2::new(4.0, 0.0);
                let area = Rect {
                    min: min + Vec2::new(1.0, 0.0),
                    max: Vec2::new(min.x + 23.0, face.max.y),
                };
                let side = |easel: &mut Easel| {
                    easel.weave(&self.picture("side"), area, Vec2::new(min.x, 0.0), Color::WHITE)
                };
                if outward < 0 { side(easel) } else { easel.mirrored(face.centre().x, side) }
            }
        }
        for run in self.runs(|x, y| is_stone(x, y) && !is_stone(x, y + 1)) {
            self.strip(easel, &self.picture("under"), run, run.max.y - 20.0, 0.0);
        }
        for run in self
            .runs(|x, y| is_stone(x, y) && !is_stone(x, y - 1) && !self.is(Tile::Ooze, x, y - 1))
        {
            self.strip(easel, &self.picture("top"), run, run.min.y - 8.0, 0.0);
            self.at_both_ends(easel, "corner", run, |x, y| !is_stone(x, y));
        }
    }

    /// Caps each end of a run whose next cell is open.
    fn at_both_ends(
        &self,
        easel: &mut Easel,
        cap: &str,
        run: Rect,
        is_open: impl Fn(i32, i32) -> bool,
    ) {
        let [first, last] = [run.min, run.max].map(|corner| Cell::at(corner / TILE));
        let cap =
            |easel: &mut Easel| easel.put(&self.picture(cap), run.min, 1.0, 0.0, Color::WHITE);
        if is_open(first.x - 1, first.y) {
            cap(easel);
        }
        if is_open(last.x, first.y) {
            easel.mirrored(run.centre().x, cap);
        }
    }

    /// It is in front of whoever falls into it.
    pub fn paint_ooze(&self, easel: &mut Easel, seconds: f32) {
        const SURFACE: f32 = 26.0;
        let is_ooze = |x, y| self.is(Tile::Ooze, x, y);
        let flow = Vec2::new(seconds * 9.0, 0.0);
        for run in self.runs(|x, y| is_ooze(x, y) && is_ooze(x, y - 1)) {
            easel.weave("arena/ooze", run, flow, Color::WHITE);
        }
        for run in self.runs(|x, y| is_ooze(x, y) && !is_ooze(x, y - 1)) {
            easel.weave(
                "arena/ooze",
                Rect { min: run.min + Vec2::new(0.0, SURFACE), ..run },
                flow,
                Color::WHITE,
            );
            self.strip(easel, "arena/ooze-top", run, run.min.y - 12.0, -seconds * 16.0);
            for column in (run.min.x / TILE) as i32..(run.max.x / TILE) as i32 {
                let age = (seconds * 0.4 + column as f32 * 0.618).rem_euclid(1.0);
                let at = Vec2::new((column as f32 + 0.5) * TILE, run.min.y + 40.0 - 90.0 * age);
                easel.put(
                    "arena/bubble",
                    at,
                    0.3 + 0.5 * age,
                    0.0,
                    faded(Color::WHITE, 2.0 - 2.0 * age),
                );
            }
        }
    }
}
