//! The straight lines that touch rims.

use super::{AIR_TO_PASS, Obstacles, rim::Rim};
use crate::Vec2;
use std::sync::OnceLock;

/// The rims, and the lines between them as far as any search has needed them.
#[derive(Clone, Debug)]
pub(super) struct Graph {
    pub obstacles: Obstacles,
    pub rims: Vec<Rim>,
    clearance: f32,
    /// The clear lines that leave each lane.
    lines: Vec<OnceLock<Vec<Line>>>,
}

/// A rim and a direction round it: even numbers are clockwise.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lane(pub usize);

impl Lane {
    /// Both directions round the rim with this index.
    pub fn pair(rim: usize) -> [Self; 2] {
        [Self(2 * rim), Self(2 * rim + 1)]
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

#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub from: Contact,
    pub to: Contact,
    pub length: f32,
}

impl Graph {
    pub fn new(obstacles: Obstacles, body: f32) -> Self {
        let rims = Rim::all(&obstacles, body);
        let lines = vec![OnceLock::new(); 2 * rims.len()];
        Self { obstacles, rims, clearance: body + AIR_TO_PASS, lines }
    }

    pub fn lane_count(&self) -> usize {
        self.lines.len()
    }

    pub fn rim(&self, lane: Lane) -> &Rim {
        &self.rims[lane.0 / 2]
    }

    pub fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        self.obstacles.is_clear(from, to, self.clearance)
    }

    /// The distance along a lane from one contact to another, if that is ahead.
    pub fn arc(&self, from: &Contact, to: &Contact) -> Option<f32> {
        let rim = self.rim(from.lane);
        Some(rim.sweep((to.angle - from.angle) * from.lane.sign())? * rim.radius)
    }

    /// Where a line from a point joins a lane, clear or not.
    pub fn entry(&self, lane: Lane, from: Vec2) -> Option<Contact> {
        self.contact(lane, from, -1.0)
    }

    /// Where a line to a point leaves a lane, clear or not.
    pub fn exit(&self, lane: Lane, to: Vec2) -> Option<Contact> {
        self.contact(lane, to, 1.0)
    }

    pub fn lines_from(&self, lane: Lane) -> &[Line] {
        self.lines[lane.0].get_or_init(|| {
            let lines = (0..self.lane_count()).filter_map(|other| self.line(lane, Lane(other)));
            lines.filter(|line| self.is_clear(line.from.point, line.to.point)).collect()
        })
    }

    fn contact(&self, lane: Lane, point: Vec2, outbound: f32) -> Option<Contact> {
        let rim = self.rim(lane);
        if rim.touches(point) {
            let angle = rim.nearest_angle(point);
            return Some(Contact { lane, angle, point: rim.at(angle) });
        }
        let (along, _) =
            tangent((point - rim.centre) * outbound, -outbound * lane.sign() * rim.radius)?;
        self.contact_along(lane, along)
    }

    /// Where a lane runs in the unit direction `along`.
    fn contact_along(&self, lane: Lane, along: Vec2) -> Option<Contact> {
        let (rim, outward) = (self.rim(lane), along.right() * -lane.sign());
        let angle = rim.angle_facing(outward)?;
        Some(Contact { lane, angle, point: rim.centre + outward * rim.radius })
    }

    fn line(&self, from: Lane, to: Lane) -> Option<Line> {
        let (a, b) = (self.rim(from), self.rim(to));
        let (along, length) =
            tangent(b.centre - a.centre, b.radius * to.sign() - a.radius * from.sign())?;
        if !b.may_face(along.right() * -to.sign()) {
            return None;
        }
        Some(Line {
            from: self.contact_along(from, along)?,
            to: self.contact_along(to, along)?,
            length,
        })
    }
}

/// The direction and length of the line that touches two circles. The second's centre is
/// `apart` from the first's, and lies `shift` farther to the right of the line.
fn tangent(apart: Vec2, shift: f32) -> Option<(Vec2, f32)> {
    let squared = apart.dot(apart);
    let length = (squared - shift * shift).sqrt();
    (length > 0.0).then(|| ((apart * length - apart.right() * shift) / squared, length))
}
