//! Tells whether two places are connected, without searching for a route.
//!
//! Two solids are *joined* if the body cannot pass between them. Only a closed loop of joins can
//! cut the ground in two, so two places are connected exactly when they are on the same side of
//! every loop. It is enough to ask that of the loops closed by joins outside a spanning forest.

use super::{Obstacles, index::Index};
use crate::{Rect, Shape, Vec2};
use std::mem;

const BITS: usize = u64::BITS as usize;

/// For each loop, whether a place is inside it. The first loop has the highest bit.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::city) struct Region(Vec<u64>);

#[derive(Clone, Debug)]
pub(super) struct Regions {
    /// The joins outside the forest, which each close one loop, and then the branches of the
    /// forest that some loop runs along.
    joins: Vec<Join>,
    loops: usize,
    /// For each of those branches, the loops that run along it.
    shares: Vec<Region>,
    index: Index,
}

#[derive(Clone, Debug)]
struct Join {
    from: usize,
    to: usize,
    /// From the middle of one solid to the middle of the other, over blocked ground only.
    path: [Vec2; 4],
}

/// How far the walk through the forest has got with a solid.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Progress {
    Unseen,
    /// Reached by the branch with this number.
    Reached(usize),
    Done,
}

impl Region {
    fn outside(loops: usize) -> Self {
        Self(vec![0; loops.div_ceil(BITS)])
    }

    fn cross(&mut self, one: usize) {
        self.0[one / BITS] ^= 1 << (BITS - 1 - one % BITS);
    }

    fn cross_all(&mut self, loops: &Self) {
        self.0.iter_mut().zip(&loops.0).for_each(|(word, other)| *word ^= other);
    }
}

impl Regions {
    pub fn new(obstacles: &Obstacles, radius: f32) -> Self {
        let (branches, mut joins) = forest(obstacles, radius);
        let (loops, mut shares) = (joins.len(), Vec::new());
        // A loop runs along a branch if just one end of its closing join lies beyond the branch.
        let mut ends = vec![Region::outside(loops); obstacles.shapes().len()];
        for (one, closer) in joins.iter().enumerate() {
            ends[closer.from].cross(one);
            ends[closer.to].cross(one);
        }
        for branch in branches.into_iter().rev() {
            let share = Region(mem::take(&mut ends[branch.to].0));
            if share.0.iter().any(|&word| word != 0) {
                ends[branch.from].cross_all(&share);
                joins.push(branch);
                shares.push(share);
            }
        }
        let bounds: Vec<_> = joins.iter().map(Join::bounds).collect();
        Self { joins, loops, shares, index: Index::new(obstacles.bounds(), &bounds) }
    }

    /// A place is inside a loop if a ray from it crosses the loop an odd number of times.
    pub fn at(&self, place: Vec2) -> Region {
        let mut region = Region::outside(self.loops);
        let ray =
            Rect { min: Vec2 { x: place.x - 1.0, ..place }, max: Vec2 { x: f32::MAX, ..place } };
        for join in self.index.near(ray).filter(|&join| self.joins[join].crosses_ray(place)) {
            match join.checked_sub(self.loops) {
                None => region.cross(join),
                Some(branch) => region.cross_all(&self.shares[branch]),
            }
        }
        region
    }
}

/// The branches, each solid's join to its parent before those to its children, and the other joins.
fn forest(obstacles: &Obstacles, radius: f32) -> (Vec<Join>, Vec<Join>) {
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
    (branches, closers)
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

    fn bounds(&self) -> Rect {
        let [a, b, c, d] = self.path;
        Rect { min: a.min(b).min(c).min(d), max: a.max(b).max(c).max(d) }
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
