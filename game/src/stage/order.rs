//! The order in which standing things are drawn. UI vertices have no depth, and the distance to
//! a thing's middle is not enough: a frog beside a long wall is in front of all of it.

use rules::{Rect, Vec2};

/// Things that touch, or overlap by less than this, count as apart.
const SLACK: f32 = 1.0;
/// So do blocks that overlap by less than this share of the narrower: the eaves of a terrace.
const EAVES: f32 = 0.1;
/// A flat picture this near to a block hangs on it.
const HOOK: f32 = 16.0;

/// The room that a standing thing takes.
#[derive(Clone, Copy, Debug)]
pub struct Volume {
    pub centre: Vec2,
    /// Half the footprint's width and depth. Zero for a picture that turns to face the camera.
    pub half: Vec2,
    /// The direction of the footprint's width.
    pub across: Vec2,
    pub base: f32,
    pub top: f32,
    /// How far ahead its centre is.
    pub depth: f32,
    /// What it covers on the screen.
    pub pixels: Rect,
}

impl Volume {
    fn is_point(&self) -> bool {
        self.half == Vec2::ZERO
    }

    fn axes(&self) -> impl Iterator<Item = Vec2> {
        let axes = [self.across, self.across.right()];
        axes.into_iter().take(if self.is_point() { 0 } else { 2 })
    }

    fn reach(&self, axis: Vec2) -> f32 {
        let deep = self.across.right();
        self.half.x * self.across.dot(axis).abs() + self.half.y * deep.dot(axis).abs()
    }

    fn nearest(&self, point: Vec2) -> Vec2 {
        let along =
            |axis: Vec2, half: f32| axis * (point - self.centre).dot(axis).min(half).max(-half);
        self.centre + along(self.across, self.half.x) + along(self.across.right(), self.half.y)
    }

    fn hangs_on(&self, block: &Self) -> bool {
        let is_near =
            |axis| (self.centre - block.centre).dot(axis).abs() < block.reach(axis) + HOOK;
        (self.half.y == 0.0 && block.half.y > 0.0)
            && !self.is_point()
            && self.base < block.top
            && block.base < self.top
            && block.axes().all(is_near)
    }

    /// Whether `self` may hide `other` from an eye above the ground point `eye`.
    pub fn hides(&self, other: &Self, eye: Vec2) -> bool {
        self.claim_over(other, eye).is_some()
    }

    fn claim_over(&self, other: &Self, eye: Vec2) -> Option<Claim> {
        let is_nearer = self.depth < other.depth;
        if self.is_point() && other.is_point() {
            return is_nearer.then_some(Claim::Nearer);
        }
        let claim = match self.sides(other, eye) {
            // Round a corner neither can truly hide the other, but a picture is wider than its foot.
            (true, true) => {
                let (own, others) = (self.nearest(other.centre), other.nearest(self.centre));
                let is_a_picture = self.is_point() || other.is_point();
                (is_a_picture && own.distance(eye) < others.distance(eye)).then_some(Claim::Guess)
            }
            (false, false) if self.base + SLACK >= other.top => Some(Claim::Above),
            (false, false) if other.base + SLACK >= self.top => None,
            (false, false) => is_nearer.then_some(Claim::Guess),
            (true, false) => Some(if is_nearer { Claim::Nearer } else { Claim::Beside }),
            (false, true) => None,
        };
        claim.map(|claim| if self.hangs_on(other) { Claim::Hangs } else { claim })
    }

    /// Whether some wall's plane between the two has `self` on the eye's side, and whether some has `other`.
    fn sides(&self, other: &Self, eye: Vec2) -> (bool, bool) {
        let (mut in_front, mut behind) = (false, false);
        for axis in self.axes().chain(other.axes()) {
            let axis = axis * (self.centre - other.centre).dot(axis).signum();
            let (own_reach, other_reach) = (self.reach(axis), other.reach(axis));
            let own_face = self.centre.dot(axis) - own_reach;
            let other_face = other.centre.dot(axis) + other_reach;
            if own_face + SLACK.max(2.0 * EAVES * own_reach.min(other_reach)) >= other_face {
                let plane = if self.is_point() { other_face } else { own_face };
                *if eye.dot(axis) > plane { &mut in_front } else { &mut behind } = true;
            }
        }
        (in_front, behind)
    }
}

/// Why one thing should be drawn over another, from the reason that is missed least to the one
/// that is missed most. Claims can go round in a ring, and then the weakest gives way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Guess,
    /// It is on the eye's side of a wall, but its middle is the farther.
    Beside,
    Nearer,
    Above,
    /// It is a sign on that wall, and would vanish whole.
    Hangs,
}

/// For each volume, those that it may hide on the screen.
fn claims(volumes: &[Volume], by_depth: &[usize], eye: Vec2) -> Vec<Vec<(usize, Claim)>> {
    let mut claims = vec![Vec::new(); volumes.len()];
    for (place, &near) in by_depth.iter().enumerate() {
        let overlaps = |&&far: &&usize| volumes[near].pixels.overlaps(volumes[far].pixels);
        for &far in by_depth[..place].iter().filter(overlaps) {
            let (a, b) = (&volumes[near], &volumes[far]);
            match (a.claim_over(b, eye), b.claim_over(a, eye)) {
                (Some(claim), _) => claims[near].push((far, claim)),
                (_, Some(claim)) => claims[far].push((near, claim)),
                // A badge stands just where its target does, and was added after it.
                _ if a.depth == b.depth => claims[near].push((far, Claim::Guess)),
                _ => {}
            }
        }
    }
    claims
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Untouched,
    Waiting,
    Drawn,
}

/// Indices into `volumes`, such that each comes after all that it hides.
pub fn back_to_front(volumes: &[Volume], eye: Vec2) -> Vec<usize> {
    let mut by_depth: Vec<usize> = (0..volumes.len()).collect();
    by_depth.sort_by(|&a, &b| volumes[b].depth.total_cmp(&volumes[a].depth));
    let mut claims = claims(volumes, &by_depth, eye);
    let mut progress = vec![Progress::Untouched; volumes.len()];
    let mut order = Vec::with_capacity(volumes.len());
    // A depth-first walk: each of these waits for the next, by the last of its claims.
    let mut waiting: Vec<usize> = Vec::new();
    for &first in &by_depth {
        waiting.extend((progress[first] == Progress::Untouched).then_some(first));
        while let Some(&over) = waiting.last() {
            progress[over] = Progress::Waiting;
            match claims[over].last().map(|&(under, _)| (under, progress[under])) {
                None => {
                    progress[over] = Progress::Drawn;
                    order.extend(waiting.pop());
                }
                Some((_, Progress::Drawn)) => drop(claims[over].pop()),
                Some((under, Progress::Untouched)) => waiting.push(under),
                Some((under, Progress::Waiting)) => {
                    let ring = waiting.iter().position(|&it| it == under).unwrap_or(0);
                    let strength = |&place: &usize| claims[waiting[place]].last().map(|it| it.1);
                    let weakest = (ring..waiting.len()).min_by_key(strength).unwrap_or(ring);
                    claims[waiting[weakest]].pop();
                    waiting.drain(weakest + 1..).for_each(|it| progress[it] = Progress::Untouched);
                }
            }
        }
    }
    order
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    /// An eye to the south-west, looking north.
    const EYE: Vec2 = Vec2::new(-400.0, 1200.0);

    fn volume(centre: (f32, f32), half: (f32, f32), base: f32, top: f32) -> Volume {
        Volume {
            centre: Vec2::new(centre.0, centre.1),
            half: Vec2::new(half.0, half.1),
            across: Vec2::new(1.0, 0.0),
            base,
            top,
            depth: -centre.1,
            pixels: Rect { min: Vec2::ZERO, max: Vec2::new(1.0, 1.0) },
        }
    }

    #[test]
    fn a_frog_at_the_far_end_of_a_long_wall_is_in_front_on_the_side_that_shows() {
        let wall = volume((0.0, 0.0), (10.0, 400.0), 0.0, 160.0);
        let frog = |x| volume((x, -350.0), (0.0, 0.0), 0.0, 80.0);
        assert_eq!(back_to_front(&[frog(-40.0), wall], EYE), [1, 0]);
        let near_but_hidden = volume((40.0, 350.0), (0.0, 0.0), 0.0, 80.0);
        assert_eq!(back_to_front(&[wall, near_but_hidden], EYE), [1, 0]);
    }

    #[test]
    fn a_picture_is_over_a_near_corner_and_under_a_far_one() {
        let house = volume((0.0, 0.0), (100.0, 100.0), 0.0, 200.0);
        let barrel = |x, y| volume((x, y), (0.0, 0.0), 0.0, 80.0);
        assert_eq!(back_to_front(&[barrel(110.0, 150.0), house], EYE), [1, 0]);
        assert_eq!(back_to_front(&[house, barrel(-110.0, -150.0)], EYE), [1, 0]);
    }

    #[test]
    fn a_roof_covers_what_is_under_it_and_carries_its_chimney() {
        let roof = volume((0.0, 0.0), (200.0, 200.0), 160.0, 240.0);
        let cat = volume((0.0, 150.0), (0.0, 0.0), 0.0, 60.0);
        let chimney = volume((0.0, -100.0), (0.0, 0.0), 240.0, 300.0);
        assert_eq!(back_to_front(&[chimney, roof, cat], EYE), [2, 1, 0]);
    }

    proptest! {
        #![proptest_config(crate::seeded_cases())]

        #[test]
        fn nothing_behind_a_terrace_is_drawn_over_its_roofs(
            clutter in prop::collection::vec((-700.0_f32..700.0, -900.0_f32..-360.0), 12),
            eye in -600.0_f32..600.0,
        ) {
            let houses = [(-110.0, 0.0, 200.0), (110.0, 0.0, 220.0), (-110.0, -215.0, 240.0), (110.0, -215.0, 220.0)];
            let roofs = houses.map(|(x, y, eaves)| volume((x, y), (118.0, 118.0), eaves, eaves + 100.0));
            let walls = houses.map(|(x, y, eaves)| volume((x, y), (110.0, 110.0), 0.0, eaves));
            let behind = clutter.iter().map(|&at| volume(at, (0.0, 0.0), 0.0, 150.0));
            let volumes: Vec<_> = roofs.into_iter().chain(walls).chain(behind).collect();
            let order = back_to_front(&volumes, Vec2::new(eye, 1200.0));
            prop_assert_eq!(order.len(), volumes.len());
            let is_drawn_over = |a, b| order.iter().position(|&it| it == a) > order.iter().position(|&it| it == b);
            prop_assert!(is_drawn_over(0, 2) && is_drawn_over(1, 3));
            for (roof, thing) in (0..4).flat_map(|roof| (8..volumes.len()).map(move |thing| (roof, thing))) {
                let is_near_it = (volumes[thing].centre.x - volumes[roof].centre.x).abs() < 200.0;
                prop_assert!(!is_near_it || is_drawn_over(roof, thing));
            }
        }

        #[test]
        fn no_clutter_puts_a_wall_over_its_sign(
            clutter in prop::collection::vec((-600.0_f32..600.0, -400.0_f32..400.0, 0..3_u8), 30),
        ) {
            let storey = volume((0.0, 0.0), (220.0, 180.0), 160.0, 280.0);
            let sign = volume((0.0, 184.0), (110.0, 0.0), 178.0, 250.0);
            let halves = [(0.0, 0.0), (90.0, 0.0), (120.0, 60.0)];
            let others = clutter.iter().map(|&(x, y, kind)| volume((x, y), halves[usize::from(kind)], 0.0, 150.0));
            let volumes: Vec<_> = [storey, sign].into_iter().chain(others).collect();
            let order = back_to_front(&volumes, EYE);
            prop_assert_eq!(Vec::from_iter(order.into_iter().filter(|&index| index < 2)), [0, 1]);
        }
    }
}
