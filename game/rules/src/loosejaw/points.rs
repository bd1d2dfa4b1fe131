//! Scores, which are counted in whole tenths so that sums are exact.

use serde::{Deserialize, Serialize};
use std::fmt;

/// Tenths of a point. Shown with one decimal: `38.4`, `5.0`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Points(pub u32);

impl Points {
    /// No points.
    pub const ZERO: Self = Self(0);

    /// The same score in whole points.
    pub fn as_f64(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    pub(super) fn gain(&mut self, points: Self) {
        self.0 = self.0.saturating_add(points.0);
    }

    /// Pays as much of a cost as there is to pay it with, and returns what was paid.
    pub(super) fn pay(&mut self, cost: Self) -> Self {
        let paid = cost.min(*self);
        self.0 -= paid.0;
        paid
    }
}

impl fmt::Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}
