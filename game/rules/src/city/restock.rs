//! When and where digested things come back, and the food of events comes and goes.

use super::{
    City, District, Event, Happenings, Kind, Motion, Owner, Presence, TargetId, TargetSpec,
    TargetState,
};
use crate::{Ticks, Vec2};
use rand::Rng;

/// Districts whose restock points have no room for a radius, and so none for any larger.
type Crowded = Vec<(District, f32)>;

impl City {
    pub(super) fn schedule_restock(&mut self, id: TargetId) {
        let Some(spec) = self.level.target(id) else { return };
        let times = self.level.tuning.restock;
        let wait = match spec.kind {
            _ if self.level.pursuer(id).is_some() => {
                return self.set_presence(id, Presence::Waiting);
            }
            Kind::Part | Kind::Building => return self.set_presence(id, Presence::Gone),
            // An event brings each of its things once.
            _ if spec.during.is_some() => {
                spec.during.and_then(|what| self.time_left(what)).unwrap_or_default()
            }
            _ if spec.rare => {
                let (soonest, latest) = (times.rare_soonest.ticks().0, times.rare_latest.ticks().0);
                Ticks(self.state.random.gen_range(soonest..=latest.max(soonest)))
            }
            Kind::Living => times.living.ticks(),
            Kind::Food | Kind::Object | Kind::Vehicle => times.ordinary.ticks(),
        };
        self.set_presence(id, Presence::Restocking { due: self.state.world_time + wait });
    }

    /// Brings back whatever is due. Whatever finds no room tries again on the next tick.
    pub(super) fn restock(&mut self, now: Happenings) {
        let changing = self.state.targets.iter().filter_map(|(&id, state)| {
            let is_on = self.level.target(id)?.during.map(|what| now.has(what));
            let comes = match (state.presence, is_on) {
                (Presence::Restocking { due }, _) if due <= self.state.world_time => {
                    is_on != Some(false)
                }
                (Presence::Waiting, Some(true)) => true,
                (Presence::Present, Some(false)) if self.is_left_alone(id) => false,
                _ => return None,
            };
            self.lots().contains(&id.lot).then_some((id, comes))
        });
        let mut crowded = Crowded::new();
        for (target, comes) in changing.collect::<Vec<_>>() {
            if !comes {
                self.set_presence(target, Presence::Waiting);
            } else if let Some(at) = self.restock_place(target, &mut crowded) {
                self.events.push(Event::Restocked { target, at });
                self.set_down(target, at);
            } else {
                continue;
            }
            crowded.clear();
        }
    }

    /// Puts a target in the world, with its solids.
    pub(super) fn set_down(&mut self, id: TargetId, at: Vec2) {
        self.state.fates.remove(&id);
        let raised = self.comes_back_raised(id);
        self.state.targets.insert(id, TargetState { raised, ..TargetState::at(at) });
        // Either end of its route is a shuttle's own place.
        if self.route_of(id).is_some() {
            let home = self.own_position(id);
            self.state.targets.entry(id).and_modify(|target| target.home = home);
        }
        if self.level.is_fixed(id) {
            self.resurvey();
        }
    }

    /// A target's own place, unless its solids would land on someone or bury a stray target.
    pub(super) fn own_place(&self, id: TargetId) -> Option<Vec2> {
        let mut solids = self.level.piece(id.lot.piece)?.solids_of(Owner::Target(id.index));
        let is_clear = solids.all(|solid| {
            let shape = solid.shape.shifted(self.origin(id.lot));
            let buries = |(other, _, state): (_, _, &TargetState)| match self.level.pursuer(other) {
                Some(pursuer) => shape.distance(state.position) < pursuer.radius,
                None => shape.contains(state.position) && !self.is_at_home(other),
            };
            (self.is_flying() || shape.distance(self.frog().position) >= self.frog_tuning().radius)
                && !self.present_targets().any(buries)
        });
        is_clear.then(|| self.own_position(id))
    }

    /// Whether a target is where the level put it.
    pub(super) fn is_at_home(&self, id: TargetId) -> bool {
        self.target(id).is_some_and(|(_, state)| state.position == self.own_position(id))
    }

    /// The two ends of a shuttle's route.
    pub(super) fn route_of(&self, id: TargetId) -> Option<[Vec2; 2]> {
        let Motion::Shuttle { to, .. } = self.level.target(id)?.motion else { return None };
        Some([self.own_position(id), self.origin(id.lot) + to])
    }

    /// For a shuttle, the end of its route that is farther from the frog.
    pub(super) fn place_on_route(&self, id: TargetId) -> Option<Vec2> {
        self.farthest_from_frog(self.route_of(id)?)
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

    fn is_left_alone(&self, id: TargetId) -> bool {
        self.frog().activity.tongue_on() != Some(id)
            && self.target(id).is_some_and(|(_, state)| state.home == self.own_position(id))
    }

    fn restock_place(&self, id: TargetId, crowded: &mut Crowded) -> Option<Vec2> {
        let spec = self.level.target(id)?;
        let is_housed =
            self.level.building_of(id).is_some_and(|building| self.is_standing(id.lot, building));
        let has_own_place = is_housed
            || spec.during.is_some()
            || self.level.is_fixed(id)
            || self.restock_points(id).next().is_none();
        match self.place_on_route(id) {
            Some(place) => Some(place),
            None if has_own_place => self.own_place(id),
            None if crowded.iter().any(|it| it.0 == id.lot.district && it.1 <= spec.radius) => None,
            None => {
                let free = self.restock_points(id).filter(|&at| self.is_free(at, spec));
                let place = self.farthest_from_frog(free);
                crowded.extend(place.is_none().then_some((id.lot.district, spec.radius)));
                place
            }
        }
    }

    /// Those of a target's own district or room.
    fn restock_points(&self, id: TargetId) -> impl Iterator<Item = Vec2> {
        let lots = self.lots().iter().filter(move |lot| lot.district == id.lot.district);
        lots.filter_map(|&lot| Some((self.origin(lot), self.level.piece(lot.piece)?)))
            .flat_map(|(origin, piece)| piece.restock_points.iter().map(move |&at| origin + at))
    }

    fn is_free(&self, point: Vec2, spec: &TargetSpec) -> bool {
        self.is_vacant(point, spec.radius) && !self.solids().any(|solid| solid.contains(point))
    }

    fn farthest_from_frog(&self, places: impl IntoIterator<Item = Vec2>) -> Option<Vec2> {
        let frog = self.frog().position;
        places.into_iter().max_by(|a, b| a.distance(frog).total_cmp(&b.distance(frog)))
    }
}
