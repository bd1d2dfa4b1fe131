//! Points and directions on the ground.

use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

/// A point or an offset in game units, with +x east and +y south.
///
/// A *heading* is an angle in radians, clockwise from north.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Vec2 {
    /// East.
    pub x: f32,
    /// South.
    pub y: f32,
}

impl Vec2 {
    /// The origin.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// The point `x` east and `y` south of the origin.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The same value on both axes.
    pub const fn splat(value: f32) -> Self {
        Self::new(value, value)
    }

    /// The unit vector that points along a heading.
    pub fn from_heading(heading: f32) -> Self {
        let (sin, cos) = libm::sincosf(heading);
        Self::new(sin, -cos)
    }

    /// The heading that this points along, from -π to π. The zero vector points north.
    pub fn heading(self) -> f32 {
        // Plain negation would turn 0 into -0, which `atan2` takes for south.
        libm::atan2f(self.x, 0.0 - self.y)
    }

    /// Turned clockwise by `angle` radians.
    pub fn rotated(self, angle: f32) -> Self {
        let (sin, cos) = libm::sincosf(angle);
        self * cos + self.right() * sin
    }

    /// Turned a quarter clockwise.
    pub fn right(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The dot product.
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The cross product: positive when `other` points to the right of this.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The length.
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The distance to another point.
    pub fn distance(self, other: Self) -> f32 {
        (other - self).length()
    }

    /// The unit vector in this direction, if it has one.
    pub fn direction(self) -> Option<Self> {
        let length = self.length();
        length.is_normal().then(|| self / length)
    }

    /// The point `fraction` of the way to `other`.
    pub fn lerp(self, other: Self, fraction: f32) -> Self {
        self + (other - self) * fraction
    }

    /// The point `step` closer to `goal`, or exactly `goal` if that is nearer.
    pub fn towards(self, goal: Self, step: f32) -> Self {
        let distance = self.distance(goal);
        if distance > step.max(0.0) { self.lerp(goal, step / distance) } else { goal }
    }

    /// The lesser value on each axis.
    pub fn min(self, other: Self) -> Self {
        Self::new(self.x.min(other.x), self.y.min(other.y))
    }

    /// The greater value on each axis.
    pub fn max(self, other: Self) -> Self {
        Self::new(self.x.max(other.x), self.y.max(other.y))
    }

    /// Whether neither coordinate is infinite or NaN.
    pub fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }
}

impl Add for Vec2 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vec2 {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Div<f32> for Vec2 {
    type Output = Self;
    fn div(self, divisor: f32) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

impl Neg for Vec2 {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vec2 {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
