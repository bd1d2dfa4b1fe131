//! Each change of atlas costs a draw call, and a street mixes several. Quads that do not overlap
//! may be drawn in any order, so those of one atlas are brought together where that is so.

use super::mesh::{Mesh, Quad, bounds};
use rules::Rect;

/// A longer run is judged in lengths of this many quads, whose boxes are tighter.
const RUN: usize = 12;

struct Batch<'a> {
    atlas: usize,
    runs: Vec<(Rect, &'a [Quad])>,
}

pub fn regroup(mesh: &mut Mesh) {
    let mut batches: Vec<Batch> = Vec::new();
    for run in mesh.batches().flat_map(|run| run.chunks(RUN)) {
        let (atlas, area) = (run[0].atlas, bounds(run.iter().flat_map(Quad::pixels)));
        let stops_it = |batch: &&mut Batch| {
            batch.atlas == atlas || batch.runs.iter().any(|(other, _)| other.overlaps(area))
        };
        match batches.iter_mut().rev().find(stops_it).filter(|batch| batch.atlas == atlas) {
            Some(batch) => batch.runs.push((area, run)),
            None => batches.push(Batch { atlas, runs: vec![(area, run)] }),
        }
    }
    let runs = batches.iter().flat_map(|batch| &batch.runs);
    mesh.quads = runs.flat_map(|(_, run)| *run).copied().collect();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seeded_cases;
    use crate::stage::Sprite;
    use fyrox::core::color::Color;
    use proptest::prelude::*;
    use rules::Vec2;

    /// Each square's red is its place in the list.
    fn regrouped(squares: &[(usize, f32, f32)]) -> Mesh {
        let mut mesh = Mesh::default();
        for (red, &(atlas, x, y)) in (0..).zip(squares) {
            let area = Rect::from_centre(Vec2::new(x, y), Vec2::splat(100.0));
            let sprite = Sprite { atlas, uv: area, size: area.size(), opaque: false };
            mesh.push(&sprite, area.corners(), area.corners(), [Color::opaque(red, 0, 0); 4]);
        }
        regroup(&mut mesh);
        mesh
    }

    #[test]
    fn things_that_stand_apart_take_one_call_for_each_atlas() {
        let row: Vec<_> = (0..10).map(|index| (index % 2, index as f32 * 200.0, 0.0)).collect();
        assert_eq!(regrouped(&row).batches().count(), 2);
    }

    proptest! {
        #![proptest_config(seeded_cases())]

        #[test]
        fn quads_that_overlap_keep_their_order(
            squares in prop::collection::vec((0..3_usize, 0.0_f32..600.0, 0.0_f32..600.0), 0..40),
        ) {
            let quads = regrouped(&squares).quads;
            prop_assert_eq!(quads.len(), squares.len());
            for (index, later) in quads.iter().enumerate() {
                for earlier in &quads[..index] {
                    let overlap = bounds(earlier.pixels()).overlaps(bounds(later.pixels()));
                    prop_assert!(!overlap || earlier.corners[0].color.r < later.corners[0].color.r);
                }
            }
        }
    }
}
