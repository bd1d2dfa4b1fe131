//! How a chase begins and ends.

use super::{Chase, ChaseEvent, Escape, Stance};
use crate::city::navigation::Navigator;
use crate::city::{City, Duty, Event, Lot, Presence, Purpose, PursuerSpec, Survey, TargetId};
use crate::profile::Power;
use crate::{Ticks, Vec2};
use std::collections::VecDeque;
use std::f32::consts::TAU;

/// A pursuer's place is sought in this many directions at each distance.
const DIRECTIONS: u8 = 16;

impl City {
    /// A target that has won a struggle calls whoever answers for its sort.
    pub(in crate::city) fn call_for_help(&mut self, caller: TargetId) {
        if let Some((spec, state)) = self.target(caller) {
            self.call(
                Duty::answering(spec.kind),
                (state.position - self.frog().position).heading(),
            );
        }
    }

    /// Brings whoever has a duty, if they can come, from as near to a bearing as there is room.
    pub(in crate::city) fn call(&mut self, duty: Duty, bearing: f32) {
        let cannot_come = self.state.chase.is_some()
            || self.state.area.room.is_some()
            || self.has(Power::Camouflage);
        if cannot_come {
            return;
        }
        let is_on_call = |spec: &&PursuerSpec| {
            spec.duty == duty && self.presence(Lot::HOME.with(spec.target)) == Presence::Waiting
        };
        let Some(&spec) = self.level.pursuers.iter().find(is_on_call) else { return };
        let Some(at) = self.arrival(&spec, bearing) else { return };
        let pursuer = Lot::HOME.with(spec.target);
        self.set_down(pursuer, at);
        self.state.chase = Some(Chase {
            pursuer,
            age: Ticks::ZERO,
            lost_for: Ticks::ZERO,
            hidden_for: Ticks::ZERO,
            stance: Stance::Running,
            net: None,
            trap: None,
            revealed: Ticks::ZERO,
            last_seen: self.frog().position,
            post: None,
            route: VecDeque::new(),
            until_repath: Ticks::ZERO,
            stuck_for: Ticks::ZERO,
            camouflaged_for: Ticks::ZERO,
            until_attack: spec.attack.map_or(Ticks::ZERO, |attack| attack.first.ticks()),
            until_contact: Ticks::ZERO,
            until_trap: spec.trap.map(|trap| trap.after.ticks()),
            until_roadblock: spec.roadblock_after.map(|after| after.ticks()),
        });
        self.events.push(Event::Chase { pursuer, what: ChaseEvent::Began });
        self.resurvey();
    }

    pub(in crate::city) fn end_chase(&mut self, why: Escape) {
        self.tear_free();
        let Some(Chase { pursuer, .. }) = self.state.chase.take() else { return };
        self.set_presence(pursuer, Presence::Waiting);
        self.survey.pursuer = None;
        self.events.push(Event::Chase { pursuer, what: ChaseEvent::Ended(why) });
        if self.barrier_purpose() == Some(Purpose::Roadblock) {
            self.open_road();
        }
    }

    /// Like the frog, a pursuer is moved rather than shut in when the solids change.
    pub(in crate::city) fn let_pursuer_out(&mut self, before: &Survey) {
        let (Some(before), Some(now), Some((spec, at))) =
            (&before.pursuer, &self.survey.pursuer, self.pursuer())
        else {
            return;
        };
        let is_known = [before, now].iter().all(|it| it.obstacles().bounds().contains(at));
        let side = self.level.tuning.navigation.survey_side;
        if is_known && let Some(to) = now.refuge(at, before, side) {
            let id = Lot::HOME.with(spec.target);
            self.state.targets.entry(id).and_modify(|body| body.position = to);
        }
    }

    /// Takes away any trap and barrier, because the frog is leaving them behind.
    pub(in crate::city) fn clear_ground(&mut self) {
        if let Some(chase) = &mut self.state.chase {
            chase.trap = None;
        }
        if let Some(barrier) = self.state.barrier.take() {
            self.events.push(Event::Barrier { barrier: barrier.id, up: false });
        }
    }

    /// Somewhere in the streets, in sight of the frog if possible, and towards the caller.
    fn arrival(&self, spec: &PursuerSpec, bearing: f32) -> Option<Vec2> {
        let (frog, tuning) = (self.frog().position, &self.level.tuning);
        let navigator = Navigator::new(self.survey.window, self.solids(), spec.radius);
        let streets = navigator.open_ground(tuning.navigation.survey_side)?;
        let ring = |distance: f32| {
            (0..DIRECTIONS).map(move |attempt| {
                let side = if attempt.is_multiple_of(2) { -1.0 } else { 1.0 };
                let turn = side * f32::from(attempt.div_ceil(2)) * TAU / f32::from(DIRECTIONS);
                frog + Vec2::from_heading(bearing + turn) * distance
            })
        };
        let mut places = tuning.pursuit.arrives_at.into_iter().flat_map(ring).filter(|&place| {
            navigator.fits(place)
                && self.building_at(place).is_none()
                && navigator.region(place) == streets
        });
        places.clone().find(|&place| self.is_in_sight(place, frog)).or_else(|| places.next())
    }
}
