//! A round body going along a line, and what it runs into.

use crate::{Rect, Shape, Vec2};

/// More than any rounding of a distance.
const PLAINLY: f32 = 0.5;

#[derive(Clone, Copy)]
pub(super) struct Sweep {
    /// The box round all that the body passes over.
    pub area: Rect,
    from: Vec2,
    to: Vec2,
    radius: f32,
    along: Vec2,
    length: f32,
    /// The radius times the length, to compare with cross products.
    reach: f32,
}

impl Sweep {
    #[inline]
    pub fn new(from: Vec2, to: Vec2, radius: f32) -> Self {
        let (along, area) = (to - from, Rect::spanning(from, to).grown(radius));
        let length = along.length();
        Self { area, from, to, radius, along, length, reach: radius * length }
    }

    /// A quick test of the box round a shape, which never wrongly says no.
    #[inline]
    pub fn may_meet(&self, extent: Rect) -> bool {
        // A long diagonal sweeps a wide box, most of which is far to one side of the line.
        let (along, half) = (self.along, extent.size() / 2.0);
        let aside = along.cross(extent.min + half - self.from).abs();
        let is_aside = aside > half.x * along.y.abs() + half.y * along.x.abs() + self.reach;
        !is_aside && extent.overlaps(self.area)
    }

    /// Whether the body touches a shape, and comes nearer to it than it began.
    pub fn meets(&self, shape: Shape) -> bool {
        let Self { from, to, radius, .. } = *self;
        self.plainly_meets(shape)
            || shape.distance_to_segment(from, to) < radius.min(shape.distance(from))
    }

    /// A quick test that never wrongly says yes: the shape lies between the line's ends, and well
    /// within reach of the line.
    #[inline]
    fn plainly_meets(&self, shape: Shape) -> bool {
        let ((core, rounding), Self { from, along, length, .. }) = (shape.as_rounded_box(), *self);
        let (half, x, y) = (core.size() / 2.0, along.x.abs(), along.y.abs());
        let to_middle = core.min + half - from;
        // From here on, each distance is multiplied by the line's length.
        let (rounding, margin) = (rounding * length, PLAINLY * length);
        let gap = (along.cross(to_middle).abs() - half.x * y - half.y * x - rounding).max(0.0);
        let (ahead, depth) = (along.dot(to_middle), half.x * x + half.y * y + rounding);
        (gap + margin < self.reach)
            & (gap + margin < ahead - depth)
            & (ahead + depth < length * length)
    }
}

/// For each of 32 directions, the shape that last blocked a line that way. Among lines that share
/// an end, it most often blocks the next too.
#[derive(Default)]
pub(super) struct Suspects([[Option<u32>; 8]; 4]);

impl Suspects {
    #[inline]
    pub fn towards(&mut self, way: Vec2) -> &mut Option<u32> {
        let quarter = usize::from(way.x < 0.0) * 2 + usize::from(way.y < 0.0);
        let slant = 8.0 * way.x.abs() / (way.x.abs() + way.y.abs());
        &mut self.0[quarter][usize::from(slant as u8).min(7)]
    }
}
