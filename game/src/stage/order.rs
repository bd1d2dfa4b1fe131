//! The order in which standing things are drawn. UI vertices have no depth, and the distance to
//! a thing's middle is not enough: a frog beside a long wall is in front of all of it.

use rules::{Rect, Vec2};

/// Things that touch, or overlap by less than this, count as apart.
const SLACK: f32 = 1.0;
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

    fn hangs_on(&self, block: &Self) -> bool {
        let is_near =
            |axis| (self.centre - block.centre).dot(axis).abs() < block.reach(axis) + HOOK;
        block.half.y > 0.0
            && self.base < block.top
            && block.base < self.top
            && block.axes().all(is_near)
    }

    /// Whether `self` may hide `other` from an eye above the ground point `eye`.
    pub fn hides(&self, other: &Self, eye: Vec2) -> bool {
        if self.is_point() && other.is_point() {
            return self.depth < other.depth;
        }
        // Of two things with a wall's plane between them, the one on the eye's side is in front.
        let (mut in_front, mut behind) = (false, false);
        for axis in self.axes().chain(other.axes()) {
            let axis = axis * (self.centre - other.centre).dot(axis).signum();
            let own_face = self.centre.dot(axis) - self.reach(axis);
            let other_face = other.centre.dot(axis) + other.reach(axis);
            if own_face + SLACK >= other_face {
                let plane = if self.is_point() { other_face } else { own_face };
                *if eye.dot(axis) > plane { &mut in_front } else { &mut behind } = true;
            }
        }
        match (in_front, behind) {
            // Round a corner neither can truly hide the other, but a picture is wider than its
            // foot, and looks better whole.
            (true, true) => self.is_point(),
            (false, false) if self.base + SLACK >= other.top => true,
            (false, false) if other.base + SLACK >= self.top => false,
            (false, false) => self.depth < other.depth,
            (in_front, _) => in_front,
        }
    }
}

/// Indices into `volumes`, such that each comes after all that it hides.
pub fn back_to_front(volumes: &[Volume], eye: Vec2) -> Vec<usize> {
    let mut by_depth: Vec<usize> = (0..volumes.len()).collect();
    by_depth.sort_by(|&a, &b| volumes[b].depth.total_cmp(&volumes[a].depth));
    let mut order = Vec::with_capacity(volumes.len());
    let mut taken = vec![false; volumes.len()];
    // A depth-first walk. Taking a thing before its turn comes is what breaks a cycle.
    let mut waiting = Vec::new();
    for &first in &by_depth {
        if !std::mem::replace(&mut taken[first], true) {
            waiting.push((first, by_depth.iter()));
        }
        while let Some((index, others)) = waiting.last_mut() {
            let front = &volumes[*index];
            let hidden = others.find(|&&other| {
                !taken[other]
                    && front.pixels.overlaps(volumes[other].pixels)
                    && front.hides(&volumes[other], eye)
            });
            match hidden {
                Some(&other) => {
                    taken[other] = true;
                    waiting.push((other, by_depth.iter()));
                }
                None => order.extend(waiting.pop().map(|(index, _)| index)),
            }
        }
    }
    keep_signs_on_their_walls(&mut order, volumes, eye);
    order
}

/// Breaking a cycle may put a wall over its own sign, which would then vanish whole.
fn keep_signs_on_their_walls(order: &mut [usize], volumes: &[Volume], eye: Vec2) {
    for place in (0..order.len()).rev() {
        let sign = &volumes[order[place]];
        if sign.half.y == 0.0 && !sign.is_point() {
            let later = &mut order[place..];
            let is_its_wall =
                |&it: &usize| sign.hangs_on(&volumes[it]) && sign.hides(&volumes[it], eye);
            if let Some(wall) = later.iter().rposition(is_its_wall) {
                later[..=wall].rotate_left(1);
            }
        }
    }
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
    fn a_roof_covers_what_is_under_it_and_carries_its_chimney() {
        let roof = volume((0.0, 0.0), (200.0, 200.0), 160.0, 240.0);
        let cat = volume((0.0, 150.0), (0.0, 0.0), 0.0, 60.0);
        let chimney = volume((0.0, -100.0), (0.0, 0.0), 240.0, 300.0);
        assert_eq!(back_to_front(&[chimney, roof, cat], EYE), [2, 1, 0]);
    }

    proptest! {
        #![proptest_config(crate::seeded_cases())]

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
