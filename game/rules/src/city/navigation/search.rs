//! A* from lane to lane.
//!
//! Most routes are nearly straight, so the search first looks only at what a short detour could
//! use, and allows a longer one when that fails. A library's A* cannot prune by the length of
//! the route so far, and is several times slower for it.

use super::graph::{Contact, Graph, Lane};
use crate::Vec2;
use std::{cmp::Reverse, collections::BinaryHeap, iter};

/// How much longer than the straight line each attempt lets a route be.
const DETOURS: [f32; 6] = [40.0, 120.0, 300.0, 800.0, 2000.0, f32::INFINITY];
/// A lane is followed again only to save this much, which bounds the work.
const LEAST_SAVING: f32 = 0.05;

/// The waypoints of the shortest route.
pub(super) fn shortest(graph: &Graph, start: Vec2, goal: Vec2) -> Option<Vec<Vec2>> {
    if graph.is_clear(start, goal) {
        return Some(vec![goal]);
    }
    DETOURS.into_iter().find_map(|detour| {
        let search = Search {
            graph,
            start,
            goal,
            limit: start.distance(goal) + detour,
            arrivals: Vec::new(),
            open: BinaryHeap::new(),
            last_followed: vec![None; graph.lane_count()],
        };
        search.run()
    })
}

/// One way of getting onto a lane.
#[derive(Clone, Copy)]
struct Arrival {
    contact: Contact,
    travelled: f32,
    /// `None` if it came straight from the start.
    previous: Option<Departure>,
    /// The arrival from which the same lane was followed before this one.
    rival: Option<u32>,
}

/// Leaving a lane, `arc` farther along it than an arrival.
#[derive(Clone, Copy)]
struct Departure {
    arrival: u32,
    arc: f32,
}

struct Search<'a> {
    graph: &'a Graph,
    start: Vec2,
    goal: Vec2,
    /// No route longer than this is of interest.
    limit: f32,
    arrivals: Vec<Arrival>,
    /// Estimated lengths, as bits, which order as positive floats do, and their arrivals.
    open: BinaryHeap<Reverse<(u32, u32)>>,
    last_followed: Vec<Option<u32>>,
}

impl Search<'_> {
    fn run(mut self) -> Option<Vec<Vec2>> {
        self.leave_start();
        let mut best = None;
        while let Some(Reverse((estimate, index))) = self.open.pop()
            && f32::from_bits(estimate) <= self.limit
        {
            let arrival = self.arrival(index);
            // Many lines from the start never get a turn, so each is tested only now.
            let is_blocked = || {
                arrival.previous.is_none()
                    && !self.graph.is_clear(self.start, arrival.contact.point)
            };
            if self.is_beaten(&arrival) || is_blocked() {
                continue;
            }
            self.arrivals[index as usize].rival =
                self.last_followed[arrival.contact.lane.0].replace(index);
            best = self.finish(index).or(best);
            self.follow(index);
        }
        best.map(|last| self.waypoints(last))
    }

    fn arrival(&self, index: u32) -> Arrival {
        self.arrivals[index as usize]
    }

    fn leave_start(&mut self) {
        let Self { graph, start, goal, .. } = *self;
        for (index, rim) in graph.rims.iter().enumerate() {
            if start.distance(rim.centre) + rim.centre.distance(goal) - 2.0 * rim.radius
                > self.limit
            {
                continue;
            }
            for lane in Lane::pair(index) {
                if let Some(entry) = graph.entry(lane, start) {
                    self.offer(&entry, start.distance(entry.point), None);
                }
            }
        }
    }

    fn follow(&mut self, arrival: u32) {
        let (graph, Arrival { contact, travelled, .. }) = (self.graph, self.arrival(arrival));
        for line in graph.lines_from(contact.lane) {
            if let Some(arc) = graph.arc(&contact, &line.from) {
                self.offer(
                    &line.to,
                    travelled + arc + line.length,
                    Some(Departure { arrival, arc }),
                );
            }
        }
    }

    fn offer(&mut self, contact: &Contact, travelled: f32, previous: Option<Departure>) {
        let estimate = travelled + contact.point.distance(self.goal);
        if estimate <= self.limit {
            self.open.push(Reverse((estimate.to_bits(), self.arrivals.len() as u32)));
            self.arrivals.push(Arrival { contact: *contact, travelled, previous, rival: None });
        }
    }

    /// Whether the lane has been followed through this point already, by a way as short.
    fn is_beaten(&self, arrival: &Arrival) -> bool {
        let last = self.last_followed[arrival.contact.lane.0];
        iter::successors(last, |&index| self.arrival(index).rival).any(|index| {
            let rival = self.arrival(index);
            let arc = self.graph.arc(&rival.contact, &arrival.contact);
            arc.is_some_and(|arc| rival.travelled + arc <= arrival.travelled + LEAST_SAVING)
        })
    }

    /// Leaves the lane for the goal, if that makes the best route so far.
    fn finish(&mut self, arrival: u32) -> Option<Departure> {
        let Arrival { contact, travelled, .. } = self.arrival(arrival);
        let exit = self.graph.exit(contact.lane, self.goal)?;
        let arc = self.graph.arc(&contact, &exit)?;
        let length = travelled + arc + exit.point.distance(self.goal);
        (length <= self.limit && self.graph.is_clear(exit.point, self.goal)).then(|| {
            self.limit = length;
            Departure { arrival, arc }
        })
    }

    fn waypoints(&self, last: Departure) -> Vec<Vec2> {
        let departures: Vec<_> =
            iter::successors(Some(last), |next| self.arrival(next.arrival).previous).collect();
        let mut waypoints = Vec::new();
        for departure in departures.into_iter().rev() {
            let Contact { lane, angle, point } = self.arrival(departure.arrival).contact;
            let rim = self.graph.rim(lane);
            waypoints.push(point);
            waypoints.extend(rim.chords(angle, lane.sign() * departure.arc / rim.radius));
        }
        waypoints.push(self.goal);
        waypoints
    }
}
