//! A fault in a level, and the list that collects them.

use crate::{Rect, Vec2};
use serde::{Deserialize, Serialize};
use std::{fmt::Display, ops::RangeInclusive};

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

/// Something wrong with a level, in words for its designer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{node}: {cause}; {fix}")]
pub struct Problem {
    /// The name of the thing at fault.
    pub node: String,
    /// What is wrong.
    pub cause: String,
    /// What to do about it.
    pub fix: String,
}

/// The problems found so far.
#[derive(Default)]
pub(super) struct Report(pub Vec<Problem>);

impl Report {
    pub fn add(&mut self, node: &str, cause: impl Into<String>, fix: impl Into<String>) {
        self.0.push(Problem { node: node.into(), cause: cause.into(), fix: fix.into() });
    }

    /// NaN is in no range.
    pub fn number<T: PartialOrd + Display>(
        &mut self,
        node: &str,
        field: &str,
        value: T,
        range: RangeInclusive<T>,
    ) {
        if !range.contains(&value) {
            let fix = format!("give it a value from {} to {}", range.start(), range.end());
            self.add(node, format!("`{field}` is {value}"), fix);
        }
    }

    pub fn point(&mut self, node: &str, field: &str, point: Vec2) {
        self.number(node, &format!("{field}.x"), point.x, -EXTENT..=EXTENT);
        self.number(node, &format!("{field}.y"), point.y, -EXTENT..=EXTENT);
    }

    pub fn rect(&mut self, node: &str, field: &str, rect: Rect) {
        self.point(node, &format!("{field}.min"), rect.min);
        self.point(node, &format!("{field}.max"), rect.max);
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
