//! The list that collects a level's faults.

use crate::city::{Level, PieceId};
use crate::{Problem, Rect, TICKS_PER_SECOND, Vec2};
use std::{fmt::Display, mem, ops::RangeInclusive};

/// No coordinate or length exceeds this. Beyond it `f32` is too coarse for routing's tolerances.
pub(in crate::city) const EXTENT: f32 = 20_000.0;
/// Sensible lengths and speeds.
pub(super) const POSITIVE: RangeInclusive<f32> = 1.0..=EXTENT;
/// Sensible lengths and speeds, where none at all makes sense too.
pub(super) const NOT_NEGATIVE: RangeInclusive<f32> = 0.0..=EXTENT;
/// Sensible multipliers.
pub(super) const SCALE: RangeInclusive<f32> = 0.01..=100.0;
/// Sensible times, in seconds.
pub(super) const TIME: RangeInclusive<f32> = 0.0..=3600.0;
/// Sensible times, where none at all would make no sense: a tick or more.
pub(super) const SPAN: RangeInclusive<f32> = 1.0 / TICKS_PER_SECOND as f32..=*TIME.end();
/// Sensible values and losses.
pub(super) const POINTS: RangeInclusive<u32> = 0..=1_000_000;

/// The problems found so far.
#[derive(Default)]
pub(super) struct Report {
    pub problems: Vec<Problem>,
    /// What goes before the name of each node.
    prefix: String,
}

impl Report {
    /// A problem that is found again, in a room that two districts share, is listed once.
    pub fn add(&mut self, node: &str, cause: impl Into<String>, fix: impl Into<String>) {
        let node = format!("{}{node}", self.prefix);
        let problem = Problem { node, cause: cause.into(), fix: fix.into() };
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    /// Adds a problem if the level `is_faulty`.
    pub fn add_if(&mut self, is_faulty: bool, node: &str, cause: &str, fix: &str) {
        if is_faulty {
            self.add(node, cause, fix);
        }
    }

    /// Whatever `check` finds is named as a node of a piece: `Stockroom/Coffee Tin`.
    pub fn within(&mut self, level: &Level, id: PieceId, check: impl FnOnce(&mut Self)) {
        let piece = level.piece(id).filter(|_| id != PieceId::HOME);
        let prefix = piece.map(|piece| format!("{}/", piece.name)).unwrap_or_default();
        let outer = mem::replace(&mut self.prefix, prefix);
        check(self);
        self.prefix = outer;
    }

    /// Each of `indices` must be a place in a list of `count` things of a `sort`.
    pub fn references(
        &mut self,
        node: &str,
        sort: &str,
        count: usize,
        indices: impl IntoIterator<Item = usize>,
    ) {
        if indices.into_iter().any(|index| index >= count) {
            let fix = format!("add the {sort}, or remove the reference");
            self.add(node, format!("it refers to a {sort} that does not exist"), fix);
        }
    }

    /// NaN is in no range.
    pub fn number<T: PartialOrd + Display>(
        &mut self,
        node: &str,
        field: impl Display,
        value: T,
        range: RangeInclusive<T>,
    ) {
        if let Some(Problem { cause, fix, .. }) = Problem::if_outside(node, field, value, range) {
            self.add(node, cause, fix);
        }
    }

    pub fn point(&mut self, node: &str, field: impl Display, point: Vec2) {
        self.number(node, format_args!("{field}.x"), point.x, -EXTENT..=EXTENT);
        self.number(node, format_args!("{field}.y"), point.y, -EXTENT..=EXTENT);
    }

    pub fn rect(&mut self, node: &str, field: &str, rect: Rect) {
        self.point(node, format_args!("{field}.min"), rect.min);
        self.point(node, format_args!("{field}.max"), rect.max);
        let Vec2 { x, y } = rect.size();
        if x <= 0.0 || y <= 0.0 {
            self.add(
                node,
                format!("`{field}` measures {x} by {y}"),
                "give it a width and a height above 0",
            );
        }
    }
}
