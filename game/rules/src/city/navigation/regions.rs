//! Tells whether two places are connected, without searching for a route.
//!
//! Two solids are *joined* if the body cannot pass between them. Only a closed loop of joins can
//! cut the ground in two, so two places are connected exactly when they are on the same side of
//! every loop. It is enough to ask that of the loops closed by joins outside a spanning forest.

use super::Obstacles;
use crate::{Shape, Vec2};

/// For each loop, whether a place is inside it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::city) struct Region(Vec<bool>);

#[derive(Clone, Debug)]
pub(super) struct Regions {
    solids: usize,
    /// What the loops use of the spanning forest, each solid's join to its parent before those to
    /// its children.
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
    /// How far north and south the path goes.
    span: (f32, f32),
}

/// How far the walk through the forest has got with a solid.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Progress {
    Unseen,
    /// Reached by the branch with this number.
    Reached(usize),
    Done,
}

impl Regions {
    pub fn new(obstacles: &Obstacles, radius: f32) -> Self {
        let shapes = obstacles.shapes();
        let (mut branches, mut closers) = (Vec::new(), Vec::new());
        let mut progress = vec![Progress::Unseen; shapes.len()];
        let (mut frontier, mut roots) = (Vec::new(), (0..shapes.len()).rev());
        while let Some(from) =
            frontier.pop().or_else(|| roots.find(|&root| progress[root] == Progress::Unseen))
        {
            progress[from] = Progress::Done;
            let earlier = closers.len();
            for (to, _) in obstacles.near(shapes[from].bounds().grown(2.0 * radius + 1.0)) {
                let join = || Join::between(shapes, from, to, radius);
                if let Progress::Reached(_) = progress[to] {
                    closers.extend(join());
                } else if progress[to] == Progress::Unseen
                    && let Some(branch) = join()
                {
                    progress[to] = Progress::Reached(branches.len());
                    branches.push(branch);
                    frontier.push(to);
                }
            }
            // The order of the loops decides between regions that are equally wide.
            closers[earlier..].sort_by_key(|join: &Join| progress[join.to]);
        }
        Self {
            solids: shapes.len(),
            branches: leading_to(&closers, branches, shapes.len()),
            closers,
        }
    }

    /// A place is inside a loop if a ray from it crosses the loop an odd number of times.
    pub fn at(&self, place: Vec2) -> Region {
        // One allocation serves for the answer and for the working.
        let mut flags = vec![false; self.closers.len() + self.solids];
        let (inside, odd_from_root) = flags.split_at_mut(self.closers.len());
        for join in &self.branches {
            odd_from_root[join.to] = odd_from_root[join.from] ^ join.crosses_ray(place);
        }
        for (is_inside, join) in inside.iter_mut().zip(&self.closers) {
            *is_inside =
                odd_from_root[join.from] ^ join.crosses_ray(place) ^ odd_from_root[join.to];
        }
        flags.truncate(self.closers.len());
        Region(flags)
    }
}

/// Only the branches that lie between a root and a closer.
fn leading_to(closers: &[Join], mut branches: Vec<Join>, solids: usize) -> Vec<Join> {
    let mut is_needed = vec![false; solids];
    for join in closers {
        (is_needed[join.from], is_needed[join.to]) = (true, true);
    }
    for join in branches.iter().rev() {
        is_needed[join.from] |= is_needed[join.to];
    }
    branches.retain(|join| is_needed[join.to]);
    branches
}

impl Join {
    fn between(shapes: &[Shape], from: usize, to: usize, radius: f32) -> Option<Self> {
        let (a, a_rounding) = shapes[from].as_rounded_box();
        let (b, b_rounding) = shapes[to].as_rounded_box();
        let on_b = b.nearest(a.centre());
        let on_a = a.nearest(on_b);
        let gap = on_a.distance(on_b) - a_rounding - b_rounding;
        let path = [a.centre(), on_a, on_b, b.centre()];
        let widen = |(north, south): (f32, f32), it: &Vec2| (north.min(it.y), south.max(it.y));
        let span = || path.iter().fold((f32::INFINITY, f32::NEG_INFINITY), widen);
        (gap < 2.0 * radius).then(|| Self { from, to, path, span: span() })
    }

    /// Whether the path crosses the ray that runs east from `origin` an odd number of times.
    #[inline]
    fn crosses_ray(&self, origin: Vec2) -> bool {
        let crosses = |from: Vec2, to: Vec2| {
            let ends_south = to.y > origin.y;
            (from.y > origin.y) != ends_south
                && ((to - from).cross(origin - from) > 0.0) == ends_south
        };
        let [a, b, c, d] = self.path;
        let is_level = (self.span.0 <= origin.y) & (origin.y < self.span.1);
        is_level && crosses(a, b) ^ crosses(b, c) ^ crosses(c, d)
    }
}
