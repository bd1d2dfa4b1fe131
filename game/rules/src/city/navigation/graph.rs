//! The straight lines that touch rims.

use super::{AIR, AIR_TO_PASS, Obstacles, rim::Rim, sweep::Suspects};
use crate::Vec2;
use std::{ops::Range, sync::OnceLock};

/// The rims, and the lines between them as far as any search has needed them.
#[derive(Clone, Debug)]
pub(super) struct Graph {
    pub rims: Vec<Rim>,
    pub clusters: Vec<Cluster>,
    /// How far a line keeps from solids.
    pub clearance: f32,
    /// The clear lines that leave each lane.
    lines: Vec<OnceLock<Vec<Line>>>,
}

/// The rims of one shape, and a circle that holds them.
#[derive(Clone, Debug)]
pub(super) struct Cluster {
    pub centre: Vec2,
    pub radius: f32,
    pub rims: Range<usize>,
}

/// A rim and a direction round it: even numbers are clockwise.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lane(u32);

impl Lane {
    /// Both directions round the rim with this index.
    pub fn pair(rim: usize) -> [Self; 2] {
        [Self::new(2 * rim), Self::new(2 * rim + 1)]
    }

    pub fn new(number: usize) -> Self {
        Self(number as u32)
    }

    pub fn number(self) -> usize {
        self.0 as usize
    }

    /// 1 for clockwise, -1 for anticlockwise.
    pub fn sign(self) -> f32 {
        if self.0.is_multiple_of(2) { 1.0 } else { -1.0 }
    }
}

/// Where a straight line touches a lane.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contact {
    pub lane: Lane,
    pub angle: f32,
    pub point: Vec2,
}

/// A contact that may lie just off the end of its rim. Most are dismissed before its angle, which
/// is slow to find, is needed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Touch {
    lane: Lane,
    pub point: Vec2,
    facing: Facing,
}

#[derive(Clone, Copy, Debug)]
enum Facing {
    Angle(f32),
    Outward(Vec2),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    /// The angle at which it leaves its lane.
    pub from: f32,
    pub to: Contact,
    pub length: f32,
}

impl Graph {
    pub fn new(obstacles: &Obstacles, body: f32) -> Self {
        let (mut rims, mut clusters) = (Vec::new(), Vec::new());
        for &shape in obstacles.shapes() {
            let first = rims.len();
            rims.extend(Rim::round(shape, obstacles, body));
            let (core, rounding) = shape.as_rounded_box();
            let radius = core.size().length() / 2.0 + rounding + body + AIR;
            if rims.len() > first {
                clusters.push(Cluster { centre: core.centre(), radius, rims: first..rims.len() });
            }
        }
        let lines = vec![OnceLock::new(); 2 * rims.len()];
        Self { rims, clusters, clearance: body + AIR_TO_PASS, lines }
    }

    pub fn lane_count(&self) -> usize {
        self.lines.len()
    }

    pub fn rim(&self, lane: Lane) -> &Rim {
        &self.rims[lane.number() / 2]
    }

    /// The distance along a lane from a contact to an angle, if that is ahead.
    pub fn arc(&self, from: &Contact, to: f32) -> Option<f32> {
        let rim = self.rim(from.lane);
        Some(rim.sweep((to - from.angle) * from.lane.sign())? * rim.radius)
    }

    /// Where a line from a point joins a lane, clear or not.
    pub fn entry(&self, lane: Lane, from: Vec2) -> Option<Touch> {
        self.touch(lane, from, -1.0)
    }

    /// Where a line to a point leaves a lane, clear or not.
    pub fn exit(&self, lane: Lane, to: Vec2) -> Option<Touch> {
        self.touch(lane, to, 1.0)
    }

    pub fn contact(&self, Touch { lane, point, facing }: Touch) -> Option<Contact> {
        let angle = match facing {
            Facing::Angle(angle) => angle,
            Facing::Outward(outward) => self.rim(lane).angle_facing(outward)?,
        };
        Some(Contact { lane, angle, point })
    }

    pub fn lines_from(&self, lane: Lane, obstacles: &Obstacles) -> &[Line] {
        self.lines[lane.number()].get_or_init(|| {
            let mut suspects = Suspects::default();
            (0..self.lane_count())
                .filter_map(|other| self.line(lane, Lane::new(other)))
                .filter(|(from, to, _)| {
                    obstacles.is_clear_of(&mut suspects, from.point, to.point, self.clearance)
                })
                .filter_map(|(from, to, length)| {
                    Some(Line { from: self.contact(from)?.angle, to: self.contact(to)?, length })
                })
                .collect()
        })
    }

    #[inline]
    fn touch(&self, lane: Lane, point: Vec2, outbound: f32) -> Option<Touch> {
        let rim = self.rim(lane);
        if rim.touches(point) {
            let angle = rim.nearest_angle(point);
            return Some(Touch { lane, point: rim.at(angle), facing: Facing::Angle(angle) });
        }
        let (along, _) =
            tangent((point - rim.centre) * outbound, -outbound * lane.sign() * rim.radius)?;
        self.touch_along(lane, along)
    }

    /// Where a lane runs in the unit direction `along`.
    #[inline]
    fn touch_along(&self, lane: Lane, along: Vec2) -> Option<Touch> {
        let (rim, outward) = (self.rim(lane), along.right() * -lane.sign());
        let point = rim.centre + outward * rim.radius;
        rim.may_face(outward).then_some(Touch { lane, point, facing: Facing::Outward(outward) })
    }

    /// The ends and the length of the line between two lanes, clear or not.
    fn line(&self, from: Lane, to: Lane) -> Option<(Touch, Touch, f32)> {
        let (a, b) = (self.rim(from), self.rim(to));
        let (along, length) =
            tangent(b.centre - a.centre, b.radius * to.sign() - a.radius * from.sign())?;
        Some((self.touch_along(from, along)?, self.touch_along(to, along)?, length))
    }
}

/// The direction and length of the line that touches two circles. The second's centre is
/// `apart` from the first's, and lies `shift` farther to the right of the line.
fn tangent(apart: Vec2, shift: f32) -> Option<(Vec2, f32)> {
    let squared = apart.dot(apart);
    let length = (squared - shift * shift).sqrt();
    (length > 0.0).then(|| ((apart * length - apart.right() * shift) / squared, length))
}
