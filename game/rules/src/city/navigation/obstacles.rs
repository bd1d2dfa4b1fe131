//! The solids that stand, with a fence round the level so that its edge is no special case.

use super::index::Index;
use crate::{Rect, Shape, Vec2};

/// More than any rounding of a distance.
const PLAINLY: f32 = 0.5;

/// Answers whether a round body of any radius fits somewhere or can pass.
#[derive(Clone, Debug)]
pub(in crate::city) struct Obstacles {
    bounds: Rect,
    shapes: Vec<Shape>,
    /// The box round each shape, to dismiss most of them cheaply.
    extents: Vec<Rect>,
    index: Index,
}

impl Obstacles {
    pub fn new(bounds: Rect, solids: impl IntoIterator<Item = Shape>) -> Self {
        let [a, b, c, d] = bounds.corners();
        let fence =
            [(a, b), (b, c), (c, d), (d, a)].map(|(from, to)| Shape::Box(Rect::spanning(from, to)));
        let shapes: Vec<Shape> = solids.into_iter().chain(fence).collect();
        let extents: Vec<Rect> = shapes.iter().map(|shape| shape.bounds()).collect();
        Self { bounds, shapes, index: Index::new(bounds, &extents), extents }
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    pub fn boxes(&self) -> impl Iterator<Item = Rect> {
        self.shapes.iter().filter_map(|shape| match shape {
            Shape::Box(rect) => Some(*rect),
            Shape::Circle { .. } => None,
        })
    }

    /// The shapes that may touch an area, in order, each with its place in the list.
    pub fn near(&self, area: Rect) -> impl Iterator<Item = (usize, Shape)> {
        let touching = self.index.near(area).filter(move |&at| self.extents[at].overlaps(area));
        touching.map(|at| (at, self.shapes[at]))
    }

    pub fn fits(&self, point: Vec2, radius: f32) -> bool {
        let body = Rect::spanning(point, point).grown(radius);
        self.bounds.contains(point)
            && self.near(body).all(|(_, shape)| shape.distance(point) >= radius)
    }

    /// Whether a body can go straight from one point to another. One that starts too close to a
    /// shape may still move, as long as it gets no closer.
    pub fn is_clear(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        self.blocker(&Sweep::new(from, to, radius)).is_none()
    }

    /// The same, for one of many lines that share an end.
    pub fn is_clear_of(&self, suspects: &mut Suspects, from: Vec2, to: Vec2, radius: f32) -> bool {
        let sweep = Sweep::new(from, to, radius);
        let suspect = &mut suspects.0[sector(sweep.along)];
        if suspect.is_some_and(|at| self.blocks(at as usize, &sweep)) {
            return false;
        }
        let blocker = self.blocker(&sweep);
        *suspect = blocker.map(|at| at as u32).or(*suspect);
        blocker.is_none()
    }

    fn blocker(&self, sweep: &Sweep) -> Option<usize> {
        self.index.near(sweep.area).find(|&at| self.blocks(at, sweep))
    }

    #[inline(always)]
    fn blocks(&self, at: usize, sweep: &Sweep) -> bool {
        let (extent, &Sweep { from, along, .. }) = (self.extents[at], sweep);
        // A long diagonal sweeps a wide box, most of which is far to one side of the line.
        let half = extent.size() / 2.0;
        let aside = along.cross(extent.min + half - from).abs();
        let is_aside = aside > half.x * along.y.abs() + half.y * along.x.abs() + sweep.reach;
        !is_aside && extent.overlaps(sweep.area) && sweep.meets(self.shapes[at])
    }
}

/// For each direction, the shape that last blocked a line that way. It most often blocks the next.
#[derive(Default)]
pub(in crate::city) struct Suspects([Option<u32>; 32]);

/// Which of 32 directions, about equally wide, is nearest.
fn sector(along: Vec2) -> usize {
    let slope = 7.99 * along.x.abs() / (along.x.abs() + along.y.abs());
    usize::from(slope as u8 % 8) * 4 + usize::from(along.x < 0.0) * 2 + usize::from(along.y < 0.0)
}

/// A body going along a line.
#[derive(Clone, Copy)]
struct Sweep {
    from: Vec2,
    to: Vec2,
    radius: f32,
    along: Vec2,
    length: f32,
    area: Rect,
    /// The radius times the length, to compare with cross products.
    reach: f32,
}

impl Sweep {
    #[inline]
    fn new(from: Vec2, to: Vec2, radius: f32) -> Self {
        let (along, area) = (to - from, Rect::spanning(from, to).grown(radius));
        let length = along.length();
        Self { from, to, radius, along, length, area, reach: radius * length }
    }

    fn meets(&self, shape: Shape) -> bool {
        self.plainly_meets(shape)
            || shape.distance_to_segment(self.from, self.to)
                < self.radius.min(shape.distance(self.from))
    }

    /// A quick test that never wrongly says yes: the shape lies between the line's ends, and well
    /// within reach of the line.
    #[inline]
    fn plainly_meets(&self, shape: Shape) -> bool {
        let ((core, rounding), Self { from, along, length, .. }) = (shape.as_rounded_box(), *self);
        let half = core.size() * 0.5;
        let to_middle = core.min + half - from;
        let (x, y) = (along.x.abs(), along.y.abs());
        // Each of these is a length times that of the line.
        let gap =
            (along.cross(to_middle).abs() - half.x * y - half.y * x - rounding * length).max(0.0);
        let (ahead, depth) = (along.dot(to_middle), half.x * x + half.y * y + rounding * length);
        let margin = PLAINLY * length;
        (gap + margin < self.reach)
            & (gap + margin < ahead - depth)
            & (ahead + depth < length * length)
    }
}
