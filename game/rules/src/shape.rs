//! Boxes and circles, and how near things come to them.

use crate::Vec2;
use serde::{Deserialize, Serialize};

/// A box aligned with the axes. Its edges belong to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The north-west corner.
    pub min: Vec2,
    /// The south-east corner.
    pub max: Vec2,
}

impl Rect {
    /// The box of a given full size around a centre.
    pub fn from_centre(centre: Vec2, size: Vec2) -> Self {
        Self::spanning(centre - size / 2.0, centre + size / 2.0)
    }

    /// The smallest box that holds two points.
    pub fn spanning(a: Vec2, b: Vec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    /// The middle.
    pub fn centre(self) -> Vec2 {
        self.min.lerp(self.max, 0.5)
    }

    /// Width and height.
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The corners, clockwise from the north-west.
    pub fn corners(self) -> [Vec2; 4] {
        let Self { min, max } = self;
        [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)]
    }

    /// With every side moved out by `margin`.
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - Vec2::splat(margin), max: self.max + Vec2::splat(margin) }
    }

    /// The same box somewhere else.
    pub fn shifted(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// Whether a point is inside.
    pub fn contains(self, point: Vec2) -> bool {
        self.overlaps(Self { min: point, max: point })
    }

    /// Whether two boxes share a point.
    pub fn overlaps(self, other: Self) -> bool {
        // One branch instead of four: routing asks this thousands of times, unpredictably.
        (self.min.x <= other.max.x)
            & (other.min.x <= self.max.x)
            & (self.min.y <= other.max.y)
            & (other.min.y <= self.max.y)
    }

    /// The point of the box that is nearest to `point`.
    pub fn nearest(self, point: Vec2) -> Vec2 {
        point.max(self.min).min(self.max)
    }

    /// How far along a segment, from 0 to 1, it first touches the box.
    fn entry(self, from: Vec2, to: Vec2) -> Option<f32> {
        let (mut enter, mut leave) = (0.0_f32, 1.0_f32);
        for (start, step, min, max) in [
            (from.x, to.x - from.x, self.min.x, self.max.x),
            (from.y, to.y - from.y, self.min.y, self.max.y),
        ] {
            if step != 0.0 {
                let (a, b) = ((min - start) / step, (max - start) / step);
                enter = enter.max(a.min(b));
                leave = leave.min(a.max(b));
            } else if start < min || start > max {
                return None;
            }
        }
        (enter <= leave).then_some(enter)
    }
}

/// The ground that something covers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    /// A box aligned with the axes.
    Box(Rect),
    /// A disc.
    Circle {
        /// The middle.
        centre: Vec2,
        /// From the middle to the rim.
        radius: f32,
    },
}

impl Shape {
    /// The smallest box that holds the shape.
    pub fn bounds(self) -> Rect {
        let (core, rounding) = self.as_rounded_box();
        core.grown(rounding)
    }

    /// The same shape somewhere else.
    pub fn shifted(self, by: Vec2) -> Self {
        match self {
            Self::Box(rect) => Self::Box(rect.shifted(by)),
            Self::Circle { centre, radius } => Self::Circle { centre: centre + by, radius },
        }
    }

    /// The narrowest gap to another shape: zero if they touch.
    pub fn gap(self, other: Self) -> f32 {
        let ((a, a_rounding), (b, b_rounding)) = (self.as_rounded_box(), other.as_rounded_box());
        let on_b = b.nearest(a.centre());
        (a.nearest(on_b).distance(on_b) - a_rounding - b_rounding).max(0.0)
    }

    /// The distance from a point to the shape: zero inside it.
    pub fn distance(self, point: Vec2) -> f32 {
        let (core, rounding) = self.as_rounded_box();
        (core.nearest(point).distance(point) - rounding).max(0.0)
    }

    /// Whether a point is inside.
    pub fn contains(self, point: Vec2) -> bool {
        self.distance(point) == 0.0
    }

    /// How near a segment comes to the shape: zero if they touch.
    pub fn distance_to_segment(self, from: Vec2, to: Vec2) -> f32 {
        match self {
            Self::Circle { centre, .. } => self.distance(nearest_on_segment(from, to, centre)),
            Self::Box(rect) if rect.entry(from, to).is_some() => 0.0,
            Self::Box(rect) => {
                let mut least = self.distance(from).min(self.distance(to));
                for corner in rect.corners() {
                    least = least.min(self.distance(nearest_on_segment(from, to, corner)));
                }
                least
            }
        }
    }

    /// How far along a segment, from 0 to 1, it first touches the shape.
    pub fn entry(self, from: Vec2, to: Vec2) -> Option<f32> {
        match self {
            Self::Box(rect) => rect.entry(from, to),
            Self::Circle { .. } if self.contains(from) => Some(0.0),
            Self::Circle { centre, radius } => {
                let along = (to - from).direction()?;
                let aside = along.cross(centre - from);
                // A line that misses has no root, and NaN is in no range.
                let half_chord = (radius * radius - aside * aside).sqrt();
                let fraction = (along.dot(centre - from) - half_chord) / from.distance(to);
                (0.0..=1.0).contains(&fraction).then_some(fraction)
            }
        }
    }

    /// Either shape as all the points within some distance of a box; a circle's box is a point.
    pub(crate) fn as_rounded_box(self) -> (Rect, f32) {
        match self {
            Self::Box(rect) => (rect, 0.0),
            Self::Circle { centre, radius } => (Rect { min: centre, max: centre }, radius),
        }
    }
}

fn nearest_on_segment(from: Vec2, to: Vec2, point: Vec2) -> Vec2 {
    let along = to - from;
    let fraction = (point - from).dot(along) / along.dot(along);
    if fraction > 0.0 { from.lerp(to, fraction.min(1.0)) } else { from }
}
