//! The solids that stand, with a fence round the level so that its edge is no special case.

use super::index::Index;
use super::sweep::{Suspects, Sweep};
use crate::{Rect, Shape, Vec2};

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
    pub(super) fn is_clear_of(
        &self,
        suspects: &mut Suspects,
        from: Vec2,
        to: Vec2,
        radius: f32,
    ) -> bool {
        let (sweep, suspect) = (Sweep::new(from, to, radius), suspects.towards(to - from));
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
        sweep.may_meet(self.extents[at]) && sweep.meets(self.shapes[at])
    }
}
