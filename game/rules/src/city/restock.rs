//! When and where digested things come back.

use super::{City, Event, Kind, Motion, Presence, TargetId, TargetSpec, TargetState};
use crate::{Ticks, Vec2};
use rand::Rng;

impl City {
    pub(super) fn schedule_restock(&mut self, id: TargetId) {
        let Some(spec) = self.level.target(id) else {
            return;
        };
        let times = self.level.tuning.restock;
        let wait = match spec.kind {
            Kind::Part | Kind::Building => return self.state.set_presence(id, Presence::Gone),
            _ if spec.rare => {
                let (soonest, latest) = (times.rare_soonest.ticks().0, times.rare_latest.ticks().0);
                Ticks(self.state.random.gen_range(soonest..=latest.max(soonest)))
            }
            Kind::Living => times.living.ticks(),
            Kind::Food | Kind::Object | Kind::Vehicle => times.ordinary.ticks(),
        };
        self.state.set_presence(id, Presence::Restocking { due: self.state.world_time + wait });
    }

    /// Brings back whatever is due. Whatever finds no room tries again on the next tick.
    pub(super) fn restock(&mut self) {
        for target in self.level.target_ids() {
            if let Some((spec, state)) = self.target(target)
                && matches!(state.presence, Presence::Restocking { due } if due <= self.state.world_time)
                && let Some(at) = self.restock_place(target, spec)
            {
                self.events.push(Event::Restocked { target, at });
                self.set_down(target, at);
            }
        }
    }

    /// Puts a target in the world, with its solids.
    pub(super) fn set_down(&mut self, id: TargetId, at: Vec2) {
        if let Some(target) = self.state.targets.get_mut(id.0) {
            *target = TargetState::at(at);
        }
        if self.level.is_fixed(id) {
            self.resurvey();
        }
    }

    /// A target's own place, unless its solids would land on the frog or bury a stray target.
    pub(super) fn own_place(&self, id: TargetId) -> Option<Vec2> {
        let is_clear = self.level.solids_of(id).all(|solid| {
            let buries = |(other, _, state): (_, _, &TargetState)| {
                solid.shape.contains(state.position) && !self.is_at_home(other)
            };
            solid.shape.distance(self.frog().position) >= self.frog_tuning().radius
                && !self.present_targets().any(buries)
        });
        self.level.target(id).map(|spec| spec.position).filter(|_| is_clear)
    }

    /// Whether a target is where the level put it.
    pub(super) fn is_at_home(&self, id: TargetId) -> bool {
        self.target(id).is_some_and(|(spec, state)| spec.position == state.position)
    }

    /// For a shuttle, the end of its route that is farther from the frog.
    pub(super) fn place_on_route(&self, spec: &TargetSpec) -> Option<Vec2> {
        let Motion::Shuttle { to, .. } = spec.motion else {
            return None;
        };
        self.farthest_from_frog([spec.position, to])
    }

    /// Whether a body at a place would touch neither the frog nor a loose target.
    pub(super) fn is_vacant(&self, place: Vec2, radius: f32) -> bool {
        let is_apart =
            |other: Vec2, other_radius: f32| other.distance(place) >= radius + other_radius;
        is_apart(self.frog().position, self.frog_tuning().radius)
            && self.present_targets().all(|(_, spec, state)| {
                !spec.kind.is_loose() || is_apart(state.position, spec.radius)
            })
    }

    fn restock_place(&self, id: TargetId, spec: &TargetSpec) -> Option<Vec2> {
        if let Some(place) = self.place_on_route(spec) {
            return Some(place);
        }
        let is_housed =
            self.level.building_of(id).is_some_and(|building| self.is_standing(building));
        if is_housed || self.level.is_fixed(id) || self.level.restock_points.is_empty() {
            return self.own_place(id);
        }
        let is_free = |&point: &Vec2| {
            self.is_vacant(point, spec.radius)
                && self.navigator.obstacles().fits(point, f32::EPSILON)
        };
        self.farthest_from_frog(self.level.restock_points.iter().copied().filter(is_free))
    }

    fn farthest_from_frog(&self, places: impl IntoIterator<Item = Vec2>) -> Option<Vec2> {
        let frog = self.frog().position;
        places.into_iter().max_by(|a, b| a.distance(frog).total_cmp(&b.distance(frog)))
    }
}
