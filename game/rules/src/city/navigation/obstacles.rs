//! The solids that stand, with a fence round the level so that its edge is no special case.

use crate::{Rect, Shape, Vec2};

/// Answers whether a round body of any radius fits somewhere or can pass.
#[derive(Clone, Debug)]
pub(in crate::city) struct Obstacles {
    bounds: Rect,
    shapes: Vec<Shape>,
    /// The box round each shape, to dismiss most of them cheaply.
    extents: Vec<Rect>,
}

impl Obstacles {
    pub fn new(bounds: Rect, solids: impl IntoIterator<Item = Shape>) -> Self {
        let [a, b, c, d] = bounds.corners();
        let fence =
            [(a, b), (b, c), (c, d), (d, a)].map(|(from, to)| Shape::Box(Rect::spanning(from, to)));
        let shapes: Vec<Shape> = solids.into_iter().chain(fence).collect();
        Self { bounds, extents: shapes.iter().map(|shape| shape.bounds()).collect(), shapes }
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

    /// The shapes that may touch an area.
    pub fn near(&self, area: Rect) -> impl Iterator<Item = Shape> {
        let shapes = self.extents.iter().zip(&self.shapes);
        shapes.filter(move |(extent, _)| extent.overlaps(area)).map(|(_, shape)| *shape)
    }

    pub fn fits(&self, point: Vec2, radius: f32) -> bool {
        let body = Rect::spanning(point, point).grown(radius);
        self.bounds.contains(point) && self.near(body).all(|shape| shape.distance(point) >= radius)
    }

    /// Whether a body can go straight from one point to another. One that starts too close to a
    /// shape may still move, as long as it gets no closer.
    pub fn is_clear(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        let along = to - from;
        let swept = Rect::spanning(from, to).grown(radius);
        let reach = radius * along.length();
        for (extent, shape) in self.extents.iter().zip(&self.shapes) {
            if !extent.overlaps(swept) {
                continue;
            }
            // A long diagonal sweeps a wide box, most of which is far to one side of the line.
            let half = extent.size() / 2.0;
            let aside = along.cross(extent.min + half - from).abs();
            if aside > half.x * along.y.abs() + half.y * along.x.abs() + reach {
                continue;
            }
            if shape.distance_to_segment(from, to) < radius.min(shape.distance(from)) {
                return false;
            }
        }
        true
    }
}
