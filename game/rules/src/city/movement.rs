//! Walking and flying, and keeping the frog on open ground when the ground changes.

use super::navigation::Route;
use super::{Activity, City, Event, Refusal, Survey};
use crate::{Vec2, time::per_tick};
use std::mem;

/// A route towards somewhere beyond the window must get this far for the walk to go on after it.
const LEAST_LEG: f32 = 600.0;
/// How much nearer to the end of a walk a new route must get. It is more than any rounding.
const LEAST_GAIN: f32 = 1.0;

impl City {
    pub(super) fn move_to(&mut self, point: Vec2) -> Result<(), Refusal> {
        self.require_control()?;
        self.state.frog.errand = None;
        let to = self.set_off(point);
        self.events.push(Event::MoveAccepted { to, redirected: to != point });
        Ok(())
    }

    /// One tick along the route.
    pub(super) fn walk(&mut self) {
        let stride = per_tick(self.frog_speed());
        let frog = &mut self.state.frog;
        let Activity::Moving { destination, mut waypoints } = mem::take(&mut frog.activity) else {
            return;
        };
        let next = Route::advance(frog.position, &mut waypoints, stride);
        frog.face(next);
        frog.position = next;
        if !waypoints.is_empty() {
            frog.activity = Activity::Moving { destination, waypoints };
        } else if frog.position != destination {
            self.reroute(destination);
        }
    }

    /// Pushes the frog straight to a nearby point, unless something is in the way.
    pub(super) fn slide_to(&mut self, point: Vec2) -> bool {
        let is_clear = match self.is_flying() {
            true => self.within_extent(point) == point,
            false => self.navigator().can_slide(self.frog().position, point),
        };
        if is_clear {
            self.state.frog.position = point;
        }
        is_clear
    }

    /// Catches up with a change in the frog's size, or in which solids stand.
    pub(super) fn resurvey(&mut self) {
        let before = mem::replace(&mut self.survey, Survey::of(&self.level, &self.state));
        let (from, side) = (self.frog().position, self.level.tuning.navigation.survey_side);
        let refuge = match self.is_flying() {
            true => Some(self.within_extent(from)),
            false => self.navigator().refuge(from, &before.navigator, side),
        };
        self.displace(refuge.unwrap_or(from));
        self.let_pursuer_out(&before);
        self.replan();
    }

    pub(super) fn displace(&mut self, to: Vec2) {
        let from = mem::replace(&mut self.state.frog.position, to);
        self.events.extend((to != from).then_some(Event::Displaced { from, to }));
    }

    /// Plans every route in progress again.
    pub(super) fn replan(&mut self) {
        if let Activity::Moving { destination, .. } = self.frog().activity {
            self.reroute(destination);
        }
        if let Some(chase) = &mut self.state.chase {
            chase.forget_route();
        }
    }

    /// The window has moved. A walk changes its route only for one that gets nearer, or two
    /// windows that each prefer the other's way could send the frog to and fro for ever.
    pub(super) fn look_ahead(&mut self) {
        let Activity::Moving { destination, ref waypoints } = self.frog().activity else { return };
        let shortfall = waypoints.back().map_or(0.0, |end| end.distance(destination));
        let navigator = self.navigator();
        let gets_nearer = || {
            let end = navigator.nearest_in(&navigator.region(self.frog().position), destination);
            end.is_some_and(|end| end.distance(destination) < shortfall - LEAST_GAIN)
        };
        if shortfall > LEAST_GAIN && gets_nearer() {
            self.reroute(destination);
        }
    }

    fn reroute(&mut self, destination: Vec2) {
        let to = self.set_off(destination);
        if to != destination {
            self.events.push(Event::MoveAccepted { to, redirected: true });
        }
    }

    fn within_extent(&self, point: Vec2) -> Vec2 {
        self.survey.extent.grown(-self.frog_tuning().radius - 1.0).nearest(point)
    }

    /// Starts walking, and says where the walk will end.
    fn set_off(&mut self, point: Vec2) -> Vec2 {
        let (from, loaded) = (self.frog().position, self.within_extent(point));
        let mut route = match self.is_flying() {
            true => Route { destination: loaded, waypoints: vec![loaded] },
            false => self.navigator().route(from, point),
        };
        // The window moves with the frog, and the rest is planned when it has.
        let is_beyond = self.survey.window != self.survey.extent
            && !self.survey.window.grown(-self.frog_tuning().radius - 1.0).contains(loaded);
        if is_beyond && route.destination.distance(from) > LEAST_LEG {
            route.destination = loaded;
        }
        route.waypoints.truncate(self.level.tuning.navigation.most_waypoints.into());
        self.state.frog.activity =
            Activity::Moving { destination: route.destination, waypoints: route.waypoints.into() };
        route.destination
    }
}
