//! A* over the straight lines that touch rims.

use super::{AIR_TO_PASS, Obstacles, rim::Rim};
use crate::Vec2;
use pathfinding::directed::astar::astar;
use std::sync::OnceLock;

/// The rims, and the lines between them as far as any search has needed them.
#[derive(Clone, Debug)]
pub(super) struct Graph {
    clearance: f32,
    rims: Vec<Rim>,
    /// The clear lines that leave each lane.
    lines: Vec<OnceLock<Vec<Line>>>,
}

/// A rim and a direction round it: even numbers are clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Lane(usize);

impl Lane {
    fn sign(self) -> f32 {
        if self.0.is_multiple_of(2) { 1.0 } else { -1.0 }
    }
}

/// Where a straight line touches a lane.
#[derive(Clone, Copy, Debug)]
struct Contact {
    lane: Lane,
    angle: f32,
    point: Vec2,
}

#[derive(Clone, Copy, Debug)]
struct Line {
    from: Contact,
    to: Contact,
    length: f32,
}

/// A step of a route, named by the straight line that ends it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Step {
    Start,
    /// From the start to a lane, by its place among the approaches.
    Approach(usize),
    /// From one lane to another, by its place among the first lane's lines.
    Line(Lane, usize),
    Goal,
}

impl Graph {
    pub fn new(obstacles: &Obstacles, body: f32) -> Self {
        let rims = Rim::all(obstacles, body);
        Self {
            clearance: body + AIR_TO_PASS,
            lines: vec![OnceLock::new(); 2 * rims.len()],
            rims,
        }
    }

    pub fn rims(&self) -> &[Rim] {
        &self.rims
    }

    /// The waypoints of the shortest route. No line is followed twice, which bounds the work.
    pub fn search(&self, obstacles: &Obstacles, start: Vec2, goal: Vec2) -> Option<Vec<Vec2>> {
        let is_clear = |from, to| obstacles.is_clear(from, to, self.clearance);
        if is_clear(start, goal) {
            return Some(vec![goal]);
        }
        let approaches: Vec<Contact> = self
            .lanes()
            .filter_map(|lane| self.contact(lane, start, -1.0))
            .collect();
        let arrival = |step: &Step| match *step {
            Step::Approach(index) => Some(approaches[index]),
            Step::Line(lane, index) => Some(self.lines_from(obstacles, lane)[index].to),
            Step::Start | Step::Goal => None,
        };
        let successors = |step: &Step| {
            let Some(here) = arrival(step) else {
                let approach = |(index, to): (usize, &Contact)| {
                    (Step::Approach(index), cost(start.distance(to.point)))
                };
                return approaches.iter().enumerate().map(approach).collect();
            };
            // Most approaches are never tried, so each is tested only when its turn comes.
            if matches!(step, Step::Approach(_)) && !is_clear(start, here.point) {
                return Vec::new();
            }
            let onward = |from: Contact, length: f32| {
                Some(cost(
                    self.sweep(here, from)? * self.rim(here.lane).radius + length,
                ))
            };
            let finish = self.contact(here.lane, goal, 1.0).and_then(|exit| {
                let cost = onward(exit, exit.point.distance(goal))?;
                is_clear(exit.point, goal).then_some((Step::Goal, cost))
            });
            let lines = self.lines_from(obstacles, here.lane).iter().enumerate();
            lines
                .filter_map(|(index, line)| {
                    Some((
                        Step::Line(here.lane, index),
                        onward(line.from, line.length)?,
                    ))
                })
                .chain(finish)
                .collect::<Vec<_>>()
        };
        let estimate =
            |step: &Step| arrival(step).map_or(0, |here| cost(here.point.distance(goal)));
        let (steps, _) = astar(&Step::Start, successors, estimate, |step| {
            *step == Step::Goal
        })?;

        let mut waypoints = Vec::new();
        for (step, next) in steps.iter().zip(&steps[1..]).skip(1) {
            let here = arrival(step)?;
            let exit = match *next {
                Step::Line(lane, index) => self.lines_from(obstacles, lane)[index].from,
                _ => self.contact(here.lane, goal, 1.0)?,
            };
            waypoints.push(here.point);
            waypoints.extend(
                self.rim(here.lane)
                    .chords(here.angle, self.sweep(here, exit)? * here.lane.sign()),
            );
        }
        waypoints.push(goal);
        Some(waypoints)
    }

    fn lanes(&self) -> impl Iterator<Item = Lane> + use<> {
        (0..self.lines.len()).map(Lane)
    }

    fn rim(&self, lane: Lane) -> &Rim {
        &self.rims[lane.0 / 2]
    }

    /// The angle turned in following a lane from one contact to another, if it is ahead.
    fn sweep(&self, from: Contact, to: Contact) -> Option<f32> {
        self.rim(from.lane)
            .sweep((to.angle - from.angle) * from.lane.sign())
    }

    /// Where a line joins a lane from `point` (`sense` -1), or leaves it for `point` (`sense` 1).
    fn contact(&self, lane: Lane, point: Vec2, sense: f32) -> Option<Contact> {
        let rim = self.rim(lane);
        if rim.touches(point) {
            let angle = rim.nearest_angle(point);
            return Some(Contact {
                lane,
                angle,
                point: rim.at(angle),
            });
        }
        let (along, _) = tangent(
            (point - rim.centre) * sense,
            -sense * lane.sign() * rim.radius,
        )?;
        self.contact_along(lane, along)
    }

    /// Where a lane runs in the unit direction `along`.
    fn contact_along(&self, lane: Lane, along: Vec2) -> Option<Contact> {
        let (rim, outward) = (self.rim(lane), along.right() * -lane.sign());
        let angle = rim.angle_facing(outward)?;
        Some(Contact {
            lane,
            angle,
            point: rim.centre + outward * rim.radius,
        })
    }

    fn lines_from(&self, obstacles: &Obstacles, lane: Lane) -> &[Line] {
        self.lines[lane.0].get_or_init(|| {
            let lines = self.lanes().filter_map(|other| self.line(lane, other));
            lines
                .filter(|line| obstacles.is_clear(line.from.point, line.to.point, self.clearance))
                .collect()
        })
    }

    fn line(&self, from: Lane, to: Lane) -> Option<Line> {
        let (a, b) = (self.rim(from), self.rim(to));
        let (along, length) = tangent(
            b.centre - a.centre,
            b.radius * to.sign() - a.radius * from.sign(),
        )?;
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

/// A length in sixteenths of a unit, because the search needs costs with a total order.
fn cost(length: f32) -> u64 {
    u64::from((length * 16.0) as u32)
}
