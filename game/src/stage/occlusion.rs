//! Leaves out quads that later, opaque ones cover. The UI renderer has no depth test, so every
//! quad costs its whole area, and most of a street lies on paving that is never seen.

use super::mesh::{Mesh, Quad};
use rules::Vec2;
use std::ops::Range;

/// Coverage is sampled on a lattice with this many rows, whatever the window's size.
const ROWS: usize = 240;

struct Coverage {
    /// Window pixels from one sample to the next.
    step: f32,
    columns: usize,
    covered: Vec<bool>,
}

pub fn drop_hidden(mesh: &mut Mesh, window: Vec2) {
    let step = window.y.max(window.x / 4.0) / ROWS as f32;
    let columns = (window.x / step) as usize + 1;
    let mut coverage = Coverage { step, columns, covered: vec![false; columns * (ROWS + 1)] };
    mesh.quads.reverse();
    mesh.quads.retain(|quad| {
        let shows = !coverage.hides(quad);
        if shows && quad.is_opaque() {
            coverage.cover(quad);
        }
        shows
    });
    mesh.quads.reverse();
}

impl Coverage {
    /// Asks about every sample in the quad's box and one more all round, so that an edge that
    /// peeps out between two samples is kept.
    fn hides(&self, quad: &Quad) -> bool {
        let area = super::mesh::bounds(quad.pixels()).grown(self.step);
        let columns = self.samples(area.min.x, area.max.x, self.columns);
        self.samples(area.min.y, area.max.y, ROWS + 1)
            .all(|row| !self.covered[row * self.columns..][columns.clone()].contains(&false))
    }

    fn cover(&mut self, quad: &Quad) {
        let corners = quad.pixels();
        let area = super::mesh::bounds(corners);
        for row in self.samples(area.min.y, area.max.y, ROWS + 1) {
            let y = row as f32 * self.step;
            let (mut left, mut right) = (f32::MAX, f32::MIN);
            for (from, to) in [0, 1, 2, 3].map(|side| (corners[side], corners[(side + 1) % 4])) {
                if (from.y <= y) != (to.y <= y) {
                    let x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
                    (left, right) = (left.min(x), right.max(x));
                }
            }
            let columns = self.samples(left, right, self.columns);
            self.covered[row * self.columns..][columns].fill(true);
        }
    }

    /// The samples between two pixel coordinates, of `count` in all.
    fn samples(&self, from: f32, to: f32, count: usize) -> Range<usize> {
        let end = ((to / self.step + 1.0) as usize).min(count);
        ((from / self.step).ceil() as usize).min(end)..end
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seeded_cases;
    use crate::stage::Sprite;
    use fyrox::core::color::Color;
    use proptest::prelude::*;
    use rules::Rect;

    const WINDOW: Vec2 = Vec2::new(1280.0, 960.0);

    fn mesh(squares: &[(f32, f32, f32, bool, u8)]) -> Mesh {
        let mut mesh = Mesh::default();
        for (atlas, &(x, y, side, opaque, alpha)) in squares.iter().enumerate() {
            let area = Rect::from_centre(Vec2::new(x, y), Vec2::splat(side));
            let sprite = Sprite { atlas, part: area.min, uv: area, size: area.size(), opaque };
            mesh.push(
                &sprite,
                area.corners(),
                area.corners(),
                [Color::WHITE.with_new_alpha(alpha); 4],
            );
        }
        mesh
    }

    #[test]
    fn a_quad_covers_what_is_inside_it_and_a_point_covers_nothing() {
        let quads = mesh(&[(100.0, 100.0, 50.0, true, 255), (100.0, 100.0, 0.0, true, 255)]).quads;
        assert!(quads[0].covers(Vec2::new(110.0, 90.0)));
        assert!(quads.iter().all(|quad| !quad.covers(Vec2::new(600.0, 400.0))));
    }

    fn kept(squares: &[(f32, f32, f32, bool, u8)]) -> Vec<usize> {
        let mut mesh = mesh(squares);
        drop_hidden(&mut mesh, WINDOW);
        mesh.quads.iter().map(|quad| quad.atlas).collect()
    }

    #[test]
    fn only_what_is_opaque_and_unfaded_hides_anything() {
        let small = (500.0, 500.0, 60.0, true, 255);
        assert_eq!(kept(&[small, (500.0, 500.0, 200.0, true, 255)]), [1]);
        assert_eq!(kept(&[small, (500.0, 500.0, 200.0, false, 255)]), [0, 1]);
        assert_eq!(kept(&[small, (500.0, 500.0, 200.0, true, 254)]), [0, 1]);
        assert_eq!(kept(&[(500.0, 500.0, 200.0, true, 255), small]), [0, 1]);
    }

    proptest! {
        #![proptest_config(seeded_cases())]

        #[test]
        fn a_quad_that_peeps_out_by_a_pixel_is_kept(
            x in 200.0_f32..1000.0, y in 200.0_f32..700.0, peep in 1.0_f32..9.0, way in 0..4_usize,
        ) {
            let shift = [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)][way];
            let (across, down) = (shift.0 * (70.0 + peep), shift.1 * (70.0 + peep));
            let squares = [(x + across, y + down, 60.0, true, 255), (x, y, 200.0, true, 255)];
            prop_assert_eq!(kept(&squares), [0, 1]);
        }
    }
}
