//! Tells whether two places are connected, without searching for a route.
//!
//! Two solids are *joined* if the body cannot pass between them. Only a closed loop of joins can
//! cut the ground in two, so two places are connected exactly when they are on the same side of
//! every loop. It is enough to ask that of the loops closed by joins outside a spanning forest.

use crate::{Shape, Vec2};

/// For each loop, whether a place is inside it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::city) struct Region(Vec<bool>);

#[derive(Clone, Debug)]
pub(super) struct Regions {
    solids: usize,
    /// The spanning forest, each solid's join to its parent before those to its children.
    branches: Vec<Join>,
    /// The other joins, which each close one loop.
    closers: Vec<Join>,
}

#[derive(Clone, Debug)]
struct Join {
    from: usize,
    to: usize,
    /// From the middle of one solid to the middle of the other, over blocked ground only.
    path: [Vec2; 4],
}

impl Regions {
    pub fn new(shapes: &[Shape], radius: f32) -> Self {
        let mut regions = Self { solids: shapes.len(), branches: Vec::new(), closers: Vec::new() };
        let mut unvisited: Vec<usize> = (0..shapes.len()).collect();
        let mut frontier = Vec::new();
        while let Some(from) = frontier.pop().or_else(|| unvisited.pop()) {
            let join = |to| Join::between(shapes, from, to, radius);
            regions.closers.extend(frontier.iter().copied().filter_map(join));
            unvisited.retain(|&to| {
                let Some(branch) = join(to) else { return true };
                regions.branches.push(branch);
                frontier.push(to);
                false
            });
        }
        regions
    }

    /// A place is inside a loop if a ray from it crosses the loop an odd number of times.
    pub fn at(&self, place: Vec2) -> Region {
        let mut odd_from_root = vec![false; self.solids];
        for join in &self.branches {
            odd_from_root[join.to] = odd_from_root[join.from] ^ join.crosses_ray(place);
        }
        let is_inside = |join: &Join| {
            odd_from_root[join.from] ^ join.crosses_ray(place) ^ odd_from_root[join.to]
        };
        Region(self.closers.iter().map(is_inside).collect())
    }
}

impl Join {
    fn between(shapes: &[Shape], from: usize, to: usize, radius: f32) -> Option<Self> {
        let (a, a_rounding) = shapes[from].as_rounded_box();
        let (b, b_rounding) = shapes[to].as_rounded_box();
        let on_b = b.nearest(a.centre());
        let on_a = a.nearest(on_b);
        let gap = on_a.distance(on_b) - a_rounding - b_rounding;
        (gap < 2.0 * radius).then(|| Self { from, to, path: [a.centre(), on_a, on_b, b.centre()] })
    }

    /// Whether the path crosses the ray that runs east from `origin` an odd number of times.
    fn crosses_ray(&self, origin: Vec2) -> bool {
        let crosses = |from: Vec2, to: Vec2| {
            let ends_south = to.y > origin.y;
            (from.y > origin.y) != ends_south
                && ((to - from).cross(origin - from) > 0.0) == ends_south
        };
        let [a, b, c, d] = self.path;
        crosses(a, b) ^ crosses(b, c) ^ crosses(c, d)
    }
}
