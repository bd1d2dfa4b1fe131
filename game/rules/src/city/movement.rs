//! Walking, and keeping the frog on open ground when the ground changes.

use super::{Activity, City, Event, Refusal};
use crate::{Vec2, time::per_tick};
use std::mem;

impl City {
    pub(super) fn move_to(&mut self, point: Vec2) -> Result<(), Refusal> {
        self.require_control()?;
        let to = self.set_off(point);
        self.events.push(Event::MoveAccepted { to, redirected: to != point });
        Ok(())
    }

    /// One tick along the route.
    pub(super) fn walk(&mut self) {
        let mut stride = per_tick(self.frog_tuning().speed);
        let frog = &mut self.state.frog;
        let Activity::Moving { destination, mut waypoints } = mem::take(&mut frog.activity) else {
            return;
        };
        let start = frog.position;
        while let Some(&next) = waypoints.front() {
            let distance = frog.position.distance(next);
            frog.position = frog.position.towards(next, stride);
            if frog.position != next {
                break;
            }
            stride = (stride - distance).max(0.0);
            waypoints.pop_front();
        }
        if let Some(direction) = (frog.position - start).direction() {
            frog.heading = direction.heading();
        }
        if !waypoints.is_empty() {
            frog.activity = Activity::Moving { destination, waypoints };
        } else if frog.position != destination {
            self.reroute(destination);
        }
    }

    /// Pushes the frog straight to a nearby point, unless something is in the way.
    pub(super) fn slide_to(&mut self, point: Vec2) -> bool {
        let is_clear = self.navigator.can_slide(self.frog().position, point);
        if is_clear {
            self.state.frog.position = point;
        }
        is_clear
    }

    /// Catches up with a change in the frog's size or in which solids stand.
    pub(super) fn resurvey(&mut self) {
        let before = mem::replace(&mut self.navigator, self.state.navigator(&self.level));
        let from = self.frog().position;
        let refuge = self.navigator.refuge(from, &before, self.level.tuning.navigation.survey_side);
        if let Some(to) = refuge.filter(|&to| to != from) {
            self.state.frog.position = to;
            self.events.push(Event::Displaced { from, to });
        }
        if let Activity::Moving { destination, .. } = self.frog().activity {
            self.reroute(destination);
        }
    }

    fn reroute(&mut self, destination: Vec2) {
        let to = self.set_off(destination);
        if to != destination {
            self.events.push(Event::MoveAccepted { to, redirected: true });
        }
    }

    /// Starts walking, and says where the walk will end.
    fn set_off(&mut self, point: Vec2) -> Vec2 {
        let mut route = self.navigator.route(self.frog().position, point);
        route.waypoints.truncate(self.level.tuning.navigation.most_waypoints.into());
        self.state.frog.activity =
            Activity::Moving { destination: route.destination, waypoints: route.waypoints.into() };
        route.destination
    }
}
