//! The free arcs round swollen corners and circles: the only places where a route bends.

use super::{AIR, AIR_TO_STAND, Obstacles};
use crate::{Rect, Shape, Vec2};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// How far past its end a rim still counts, so that rounding cannot lose a line along a wall.
const OVERHANG: f32 = 0.02;
/// How far inside a rim the chords that follow it may cut.
const SAG: f32 = 0.04;

/// An arc on which the body fits everywhere. Angles on it run clockwise from its middle.
#[derive(Clone, Debug)]
pub(super) struct Rim {
    pub centre: Vec2,
    pub radius: f32,
    /// The direction from the centre to the middle of the arc.
    middle: Vec2,
    /// The angle of its end: π for a whole circle.
    half: f32,
    /// A little under the cosine of `half`, to dismiss directions without trigonometry.
    least_cosine: f32,
}

impl Rim {
    /// The rims of one shape, for a body of this radius.
    pub fn round(shape: Shape, obstacles: &Obstacles, body: f32) -> impl Iterator<Item = Self> {
        discs(shape, body).flat_map(move |(at, radius)| free_arcs(obstacles, body, at, radius))
    }

    fn new(centre: Vec2, radius: f32, from_heading: f32, half: f32) -> Self {
        let middle = Vec2::from_heading(from_heading + half);
        Self { centre, radius, middle, half, least_cosine: libm::cosf(half) - 0.01 }
    }

    pub fn at(&self, angle: f32) -> Vec2 {
        self.centre + self.middle.rotated(angle) * self.radius
    }

    /// The angle at which the rim faces in a unit direction that it may face, if it does.
    pub fn angle_facing(&self, outward: Vec2) -> Option<f32> {
        let angle = self.angle_of(outward);
        (angle.abs() <= self.half + OVERHANG / self.radius).then_some(angle)
    }

    /// A quick test that never wrongly says no.
    pub fn may_face(&self, outward: Vec2) -> bool {
        self.middle.dot(outward) >= self.least_cosine
    }

    /// Whether a line from a point may join the rim, going clockwise and going anticlockwise.
    /// It never wrongly says no, and needs no root.
    #[inline]
    pub fn may_join(&self, from: Vec2) -> [bool; 2] {
        let (apart, signed_square) = (from - self.centre, |it: f32| it * it.abs());
        let squared = apart.dot(apart);
        let touches = self.touches(from);
        // This is `may_face` at the tangent's foot, times `squared`, with both sides squared.
        let gain = (squared - self.radius * self.radius) * signed_square(apart.cross(self.middle));
        let lack = (self.least_cosine - 0.01) * squared - self.radius * apart.dot(self.middle);
        [gain, -gain].map(|gain| (gain >= signed_square(lack)) | touches)
    }

    pub fn nearest_angle(&self, point: Vec2) -> f32 {
        self.angle_of(point - self.centre).max(-self.half).min(self.half)
    }

    /// Whether a point is on the rim's circle, or as good as.
    pub fn touches(&self, point: Vec2) -> bool {
        let reach = self.radius + OVERHANG;
        (point - self.centre).dot(point - self.centre) <= reach * reach
    }

    /// The angle really turned to gain `turn`, if the rim allows: only a whole circle can be
    /// followed round to a point behind.
    pub fn sweep(&self, turn: f32) -> Option<f32> {
        if turn >= -OVERHANG / self.radius {
            Some(turn.max(0.0))
        } else {
            (self.half >= PI).then_some(turn + TAU)
        }
    }

    /// Points that follow the rim from an angle, not included, through a signed sweep.
    pub fn chords(&self, from: f32, sweep: f32) -> impl DoubleEndedIterator<Item = Vec2> {
        let widest = (8.0 * SAG / self.radius).sqrt();
        let count = (sweep.abs() / widest).ceil() as u16;
        (1..=count).map(move |step| self.at(from + sweep * f32::from(step) / f32::from(count)))
    }

    fn angle_of(&self, outward: Vec2) -> f32 {
        libm::atan2f(self.middle.cross(outward), self.middle.dot(outward))
    }
}

/// The centres and radii of the circles that round off a swollen shape.
fn discs(shape: Shape, body: f32) -> impl Iterator<Item = (Vec2, f32)> {
    let (core, rounding) = shape.as_rounded_box();
    let count = if matches!(shape, Shape::Box(_)) { 4 } else { 1 };
    core.corners().into_iter().take(count).map(move |centre| (centre, rounding + body + AIR))
}

/// Cuts a circle wherever it might enter a swollen shape, and keeps the runs of free pieces.
fn free_arcs(obstacles: &Obstacles, body: f32, centre: Vec2, radius: f32) -> Vec<Rim> {
    let cuts = cuts(obstacles, body, centre, radius);
    let mut runs: Vec<(f32, f32)> = Vec::new();
    for (&from, &to) in cuts.iter().zip(&cuts[1..]) {
        let middle = centre + Vec2::from_heading((from + to) / 2.0) * radius;
        if obstacles.fits(middle, body + AIR_TO_STAND) {
            match runs.last_mut() {
                Some((_, end)) if *end == from => *end = to,
                _ => runs.push((from, to)),
            }
        }
    }
    // A run that passes through north was found as two.
    if let [(0.0, first_end), .., (_, last_end @ TAU)] = &mut runs[..] {
        *last_end += *first_end;
        runs.remove(0);
    }
    runs.into_iter().map(|(from, to)| Rim::new(centre, radius, from, (to - from) / 2.0)).collect()
}

/// Ascending headings from 0 to 2π. A needless cut does no harm.
fn cuts(obstacles: &Obstacles, body: f32, centre: Vec2, radius: f32) -> Vec<f32> {
    let compass = [0.0, FRAC_PI_2, PI, PI + FRAC_PI_2];
    let mut cuts = [&compass[..], &[TAU]].concat();
    // The circle meets the line that lies `distance` away along `heading`.
    let mut cut_by_line = |heading: f32, distance: f32| {
        if distance.abs() < radius {
            let spread = libm::acosf(distance / radius);
            cuts.extend([heading - spread, heading + spread].map(|cut| cut.rem_euclid(TAU)));
        }
    };
    for (_, shape) in obstacles.near(Rect::spanning(centre, centre).grown(radius + body + AIR)) {
        for (other, other_radius) in discs(shape, body) {
            let apart = centre.distance(other);
            let to_shared_chord =
                (apart + (radius - other_radius) * (radius + other_radius) / apart) / 2.0;
            cut_by_line((other - centre).heading(), to_shared_chord);
        }
        if let Shape::Box(rect) = shape {
            let Rect { min, max } = rect.grown(body + AIR);
            let sides = [centre.y - min.y, max.x - centre.x, max.y - centre.y, centre.x - min.x];
            for (heading, distance) in compass.into_iter().zip(sides) {
                cut_by_line(heading, distance);
            }
        }
    }
    cuts.sort_by(f32::total_cmp);
    cuts.dedup();
    cuts
}
