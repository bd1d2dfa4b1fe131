//! A* from lane to lane.
//!
//! Most routes are nearly straight, so the search first looks only at what a short detour could
//! use, and goes on to longer ones when that runs out. A library's A* can neither put off the
//! rest nor prune by the length of the route so far, and is several times slower for it.

use super::graph::{Cluster, Contact, Graph, Lane, Line, Touch};
use super::{Obstacles, queue::Queue, sweep::Suspects};
use crate::Vec2;
use std::{iter, mem};

/// How much longer than the straight line each round lets a route be.
const DETOURS: [f32; 9] = [10.0, 30.0, 70.0, 140.0, 260.0, 450.0, 800.0, 2000.0, f32::INFINITY];
/// A lane is followed again only to save this much, which bounds the work.
const LEAST_SAVING: f32 = 0.05;
/// More than any rounding of a length.
const SLACK: f32 = 0.5;
/// The number of no visit.
const NONE: u32 = u32::MAX;
/// Few routes have more.
const USUAL_WAYPOINTS: usize = 48;

/// The waypoints of the shortest route, where a straight line will not do.
pub(super) fn shortest(
    graph: &Graph,
    obstacles: &Obstacles,
    start: Vec2,
    goal: Vec2,
) -> Option<Vec<Vec2>> {
    let search = Search {
        graph,
        obstacles,
        start,
        goal,
        limit: f32::INFINITY,
        open: Queue::with_capacity(graph.lane_count()),
        offers: Vec::with_capacity(graph.lane_count()),
        visits: Vec::with_capacity(graph.clusters.len()),
        last_visit: vec![NONE; graph.lane_count()],
        near_start: Suspects::default(),
        near_goal: Suspects::default(),
    };
    search.run()
}

/// One way of getting onto a lane.
#[derive(Clone, Copy)]
struct Arrival {
    contact: Contact,
    travelled: f32,
    /// `None` if it came straight from the start.
    previous: Option<Departure>,
}

/// An arrival from which its lane was followed.
#[derive(Clone, Copy)]
struct Visit {
    arrival: Arrival,
    /// The visit to the same lane before this one.
    rival: u32,
}

/// Leaving a lane, `arc` farther along it than a visit began.
#[derive(Clone, Copy)]
struct Departure {
    visit: u32,
    arc: f32,
}

/// A line that may be taken from a lane.
struct Offer<'a> {
    line: &'a Line,
    departure: Departure,
}

struct Search<'a> {
    graph: &'a Graph,
    obstacles: &'a Obstacles,
    start: Vec2,
    goal: Vec2,
    /// The length of the best route so far.
    limit: f32,
    /// Its tickets number the lanes, for lines from the start, and after those the offers.
    open: Queue,
    offers: Vec<Offer<'a>>,
    visits: Vec<Visit>,
    /// To each lane.
    last_visit: Vec<u32>,
    near_start: Suspects,
    near_goal: Suspects,
}

impl Search<'_> {
    fn run(mut self) -> Option<Vec<Vec2>> {
        let Self { graph, start, goal, .. } = self;
        let least_by = |it: &Cluster| {
            start.distance(it.centre) + it.centre.distance(goal) - 2.0 * it.radius - SLACK
        };
        let leasts: Vec<f32> = graph.clusters.iter().map(least_by).collect();
        let mut reached = vec![0; leasts.len()];
        let (mut best, mut horizon) = (None, f32::NEG_INFINITY);
        for detour in DETOURS {
            let covered = mem::replace(&mut horizon, self.limit.min(start.distance(goal) + detour));
            self.open.widen(horizon);
            // Gathering them takes no branch, which would be mispredicted more often than not.
            let mut count = 0;
            for (cluster, &least) in leasts.iter().enumerate() {
                reached[count] = cluster;
                count += usize::from((covered < least) & (least <= horizon));
            }
            reached[..count].iter().for_each(|&cluster| self.approach(&graph.clusters[cluster]));
            while let Some((estimate, ticket)) = self.open.pop()
                && estimate <= self.limit
            {
                best = self.take(ticket).or(best);
            }
            if self.limit <= horizon {
                break;
            }
        }
        best.map(|last| self.waypoints(last))
    }

    /// Gives the end of a route, if this leads to the best so far.
    fn take(&mut self, ticket: usize) -> Option<Departure> {
        let arrival = match ticket.checked_sub(self.graph.lane_count()) {
            None => self.enter(Lane::new(ticket))?,
            Some(offer) => self.take_offer(offer),
        };
        if self.is_beaten(&arrival.contact, arrival.travelled) {
            return None;
        }
        let visit = self.visits.len() as u32;
        let rival = mem::replace(&mut self.last_visit[arrival.contact.lane.number()], visit);
        self.visits.push(Visit { arrival, rival });
        let end = self.finish(visit);
        self.follow(visit);
        end
    }

    fn arrival(&self, visit: u32) -> &Arrival {
        &self.visits[visit as usize].arrival
    }

    /// Queues the lines from the start to a cluster.
    fn approach(&mut self, cluster: &Cluster) {
        for rim in cluster.rims.clone() {
            let ([clockwise, anticlockwise], may) =
                (Lane::pair(rim), self.graph.rims[rim].may_join(self.start));
            if may[0] {
                self.offer_entry(clockwise);
            }
            if may[1] {
                self.offer_entry(anticlockwise);
            }
        }
    }

    fn offer_entry(&mut self, lane: Lane) {
        let Some(Touch { point, .. }) = self.graph.entry(lane, self.start) else { return };
        let estimate = self.start.distance(point) + point.distance(self.goal);
        if estimate <= self.limit {
            self.open.push(estimate, lane.number());
        }
    }

    /// Goes straight from the start to a lane, if nothing is in the way.
    fn enter(&mut self, lane: Lane) -> Option<Arrival> {
        let Self { graph, obstacles, start, .. } = *self;
        let entry = graph.entry(lane, start).filter(|entry| {
            obstacles.is_clear_of(&mut self.near_start, start, entry.point, graph.clearance)
        })?;
        let travelled = start.distance(entry.point);
        Some(Arrival { contact: graph.contact(entry)?, travelled, previous: None })
    }

    fn take_offer(&self, offer: usize) -> Arrival {
        let Offer { line, departure } = self.offers[offer];
        let travelled = self.arrival(departure.visit).travelled + departure.arc + line.length;
        Arrival { contact: line.to, travelled, previous: Some(departure) }
    }

    fn follow(&mut self, visit: u32) {
        let (graph, Arrival { contact, travelled, .. }) = (self.graph, *self.arrival(visit));
        for line in graph.lines_from(contact.lane, self.obstacles) {
            let Some(arc) = graph.arc(&contact, line.from) else { continue };
            let travelled = travelled + arc + line.length;
            let estimate = travelled + line.to.point.distance(self.goal);
            if estimate <= self.limit && !self.is_beaten(&line.to, travelled) {
                self.open.push(estimate, graph.lane_count() + self.offers.len());
                self.offers.push(Offer { line, departure: Departure { visit, arc } });
            }
        }
    }

    /// Whether the lane has been followed through this point already, by a way as short.
    #[inline]
    fn is_beaten(&self, contact: &Contact, travelled: f32) -> bool {
        let mut next = self.last_visit[contact.lane.number()];
        while let Some(Visit { arrival, rival }) = self.visits.get(next as usize) {
            let arc = self.graph.arc(&arrival.contact, contact.angle);
            if arc.is_some_and(|arc| arrival.travelled + arc <= travelled + LEAST_SAVING) {
                return true;
            }
            next = *rival;
        }
        false
    }

    /// Leaves the lane for the goal, if that makes the best route so far.
    fn finish(&mut self, visit: u32) -> Option<Departure> {
        let Self { graph, obstacles, goal, .. } = *self;
        let Arrival { contact, travelled, .. } = *self.arrival(visit);
        let exit = graph.exit(contact.lane, goal).filter(|exit| {
            obstacles.is_clear_of(&mut self.near_goal, exit.point, goal, graph.clearance)
        })?;
        let arc = graph.arc(&contact, graph.contact(exit)?.angle)?;
        let length = travelled + arc + exit.point.distance(goal);
        (length <= self.limit).then(|| {
            self.limit = length;
            Departure { visit, arc }
        })
    }

    fn waypoints(&self, last: Departure) -> Vec<Vec2> {
        // They are found from the goal backwards.
        let mut waypoints = Vec::with_capacity(USUAL_WAYPOINTS);
        waypoints.push(self.goal);
        for departure in iter::successors(Some(last), |next| self.arrival(next.visit).previous) {
            let Contact { lane, angle, point } = self.arrival(departure.visit).contact;
            let rim = self.graph.rim(lane);
            waypoints.extend(rim.chords(angle, lane.sign() * departure.arc / rim.radius).rev());
            waypoints.push(point);
        }
        waypoints.reverse();
        waypoints
    }
}
