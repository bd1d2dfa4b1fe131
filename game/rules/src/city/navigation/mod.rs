//! Shortest routes for a round body among boxes and circles.
//!
//! Swell every solid by the body's radius and the body becomes a point. A shortest route is then
//! straight lines and stretches of *rim*, the arcs round the swollen corners. Nothing is rounded
//! to a grid, so every gap that the body fits is found. Whether a place can be reached at all is
//! answered without a search, by its *region*.

pub mod benchmark;
mod graph;
mod index;
mod obstacles;
mod queue;
mod regions;
mod rim;
mod search;
mod sweep;

pub(super) use obstacles::Obstacles;
pub(super) use regions::Region;

use super::check::EXTENT;
use crate::{Rect, Shape, Vec2};
use graph::Graph;
use regions::Regions;
use std::collections::{BTreeMap, BinaryHeap, VecDeque};
use std::{cmp::Reverse, iter, sync::OnceLock};

/// Routes keep this much air between the body and a solid, so rounding never makes them touch.
const AIR: f32 = 0.15;
/// The air that a place to stand needs: a little less, so that every point of a rim has it.
const AIR_TO_STAND: f32 = 0.14;
/// The air that a straight line needs: less again, so that it may graze a rim.
const AIR_TO_PASS: f32 = 0.06;

/// A way to walk.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// The point asked for if it can be reached, or else the nearest that can.
    pub destination: Vec2,
    /// The points to walk through, ending with the destination.
    pub waypoints: Vec<Vec2>,
}

impl Route {
    /// Where a body is after a stride along waypoints. Those that it passes are taken off.
    pub(super) fn advance(mut at: Vec2, waypoints: &mut VecDeque<Vec2>, mut stride: f32) -> Vec2 {
        while let Some(&next) = waypoints.front() {
            let distance = at.distance(next);
            at = at.towards(next, stride);
            if at != next {
                break;
            }
            stride = (stride - distance).max(0.0);
            waypoints.pop_front();
        }
        at
    }
}

/// Finds routes for one radius among one set of solids.
///
/// It works out nothing until it is needed, and then remembers it. That makes later answers faster,
/// never different.
#[derive(Clone, Debug)]
pub struct Navigator {
    radius: f32,
    obstacles: Obstacles,
    regions: OnceLock<Regions>,
    graph: OnceLock<Graph>,
    /// The inside corners between the straight sides of swollen boxes.
    nooks: OnceLock<Vec<Vec2>>,
}

impl Navigator {
    /// A navigator for a body that stays wholly within `bounds`.
    pub fn new(bounds: Rect, solids: impl IntoIterator<Item = Shape>, radius: f32) -> Self {
        Self {
            radius,
            obstacles: Obstacles::new(bounds, solids),
            regions: OnceLock::new(),
            graph: OnceLock::new(),
            nooks: OnceLock::new(),
        }
    }

    /// The shortest route to `to`, or to the nearest place to it that can be reached.
    /// A body with nowhere to go gets a route to where it is.
    pub fn route(&self, from: Vec2, to: Vec2) -> Route {
        let region = self.region(from);
        let route = self.nearest_in(&region, to).and_then(|destination| {
            let waypoints =
                match self.obstacles.is_clear(from, destination, self.radius + AIR_TO_PASS) {
                    true => vec![destination],
                    false => search::shortest(self.graph(), &self.obstacles, from, destination)?,
                };
            Some(Route { destination, waypoints })
        });
        route.unwrap_or_else(|| Route { destination: from, waypoints: vec![from] })
    }

    /// Whether the body can stand at a point.
    pub fn fits(&self, point: Vec2) -> bool {
        self.obstacles().fits(point, self.radius + AIR_TO_STAND)
    }

    /// The nearest place where the body can stand, reachable or not.
    pub(super) fn nearest_fit(&self, point: Vec2) -> Option<Vec2> {
        self.nearest(point, |_| true)
    }

    /// Whether the body can be pushed in a straight line.
    pub(super) fn can_slide(&self, from: Vec2, to: Vec2) -> bool {
        // Asking for all the air keeps a slide out of gaps that no route could leave by.
        self.obstacles().is_clear(from, to, self.radius + AIR)
    }

    /// Equal for two places exactly when the body can walk between them.
    pub(super) fn region(&self, place: Vec2) -> Region {
        self.regions.get_or_init(|| Regions::new(&self.obstacles, self.radius + AIR)).at(place)
    }

    pub(super) fn obstacles(&self) -> &Obstacles {
        &self.obstacles
    }

    /// Where a body at `position` belongs now that it has grown or the solids have changed: the
    /// nearest place in the widest piece of the ground that it could roam `before`.
    pub(super) fn refuge(&self, position: Vec2, before: &Self, survey_side: u8) -> Option<Vec2> {
        let roamed = before.region(position);
        let widest = self.widest(survey_side, |point| before.region(point) == roamed);
        let is_open = |place| widest.as_ref().is_none_or(|widest| self.region(place) == *widest);
        if self.obstacles().fits(position, self.radius + AIR_TO_PASS) && is_open(position) {
            return Some(position);
        }
        self.nearest(position, is_open)
    }

    /// The streets: the widest piece of ground, as against a shut shop or a fenced corner.
    pub(super) fn open_ground(&self, survey_side: u8) -> Option<Region> {
        self.widest(survey_side, |_| true)
    }

    /// The nearest place to `point` in a region.
    pub(super) fn nearest_in(&self, region: &Region, point: Vec2) -> Option<Vec2> {
        self.nearest(point, |place| self.region(place) == *region)
    }

    fn graph(&self) -> &Graph {
        self.graph.get_or_init(|| Graph::new(&self.obstacles, self.radius))
    }

    /// The region with the most points of a lattice that `counts`.
    fn widest(&self, survey_side: u8, counts: impl Fn(Vec2) -> bool) -> Option<Region> {
        let mut areas = BTreeMap::<Region, u32>::new();
        for point in lattice(self.obstacles().bounds(), survey_side) {
            if self.fits(point) && counts(point) {
                *areas.entry(self.region(point)).or_default() += 1;
            }
        }
        areas.into_iter().max_by_key(|&(_, area)| area).map(|(region, _)| region)
    }

    /// The nearest place to `point` where the body fits and that `accept` likes.
    fn nearest(&self, point: Vec2, accept: impl Fn(Vec2) -> bool) -> Option<Vec2> {
        let suits = |place: &Vec2| self.fits(*place) && accept(*place);
        if suits(&point) {
            return Some(point);
        }
        // The answer lies on the edge of free ground: on a rim, on a straight side or in a nook.
        let point = Rect::default().grown(EXTENT).nearest(point);
        let on_rims = self.graph().rims.iter().map(|rim| rim.at(rim.nearest_angle(point)));
        let on_sides = self.obstacles().boxes().flat_map(|rect| {
            let (Vec2 { x, y }, Rect { min, max }) =
                (rect.nearest(point), rect.grown(self.radius + AIR));
            [Vec2::new(x, min.y), Vec2::new(x, max.y), Vec2::new(min.x, y), Vec2::new(max.x, y)]
        });
        let nooks = self.nooks.get_or_init(|| nooks(&self.obstacles, self.radius));
        let places = on_rims.chain(on_sides).chain(nooks.iter().copied());
        nearest_first(places, point).find(suits)
    }
}

/// Places in order of their distance from a point.
pub(super) fn nearest_first(
    places: impl Iterator<Item = Vec2>,
    point: Vec2,
) -> impl Iterator<Item = Vec2> {
    // Seldom are more than the first few wanted, so they are not sorted.
    let places: Vec<_> = places.collect();
    let rank = |(index, place): (usize, &Vec2)| Reverse((place.distance(point).to_bits(), index));
    let mut ranked: BinaryHeap<_> = places.iter().enumerate().map(rank).collect();
    iter::from_fn(move || ranked.pop().map(|Reverse((_, index))| places[index]))
}

fn nooks(obstacles: &Obstacles, radius: f32) -> Vec<Vec2> {
    let swollen: Vec<Rect> = obstacles.boxes().map(|rect| rect.grown(radius + AIR)).collect();
    let mut nooks = Vec::new();
    for (index, a) in swollen.iter().enumerate() {
        for b in swollen[..index].iter().filter(|b| a.overlaps(**b)) {
            nooks.extend(Rect { min: a.min.max(b.min), max: a.max.min(b.max) }.corners());
        }
    }
    nooks.retain(|&nook| obstacles.fits(nook, radius + AIR_TO_STAND));
    nooks
}

/// The centres of the cells of a box cut `side` by `side`.
fn lattice(bounds: Rect, side: u8) -> impl Iterator<Item = Vec2> {
    let cell = bounds.size() / f32::from(side);
    let steps = move || (0..side).map(|step| f32::from(step) + 0.5);
    steps().flat_map(move |row| {
        steps().map(move |column| bounds.min + Vec2::new(column * cell.x, row * cell.y))
    })
}
