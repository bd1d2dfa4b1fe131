//! Shots, which are decided at the touch, and the pull towards what is too big.

use super::{Activity, City, Event, Readiness, Refusal, ShotOutcome, TargetId, check::EXTENT};
use crate::{Rect, Ticks, Vec2, time::per_tick};

impl City {
    pub(super) fn shoot(&mut self, aim: Vec2) -> Result<(), Refusal> {
        self.require_control()?;
        if !self.frog().recovery.is_zero() {
            return Err(Refusal::Recovering);
        }
        let aim = Rect::default().grown(EXTENT).nearest(aim);
        let target = self.target_at(aim);
        let (tip, outcome, refusal) = self.judge_shot(aim, target);
        self.events.push(Event::TongueShot { tip, outcome, target });
        self.state.frog.face(aim);
        match (outcome, target) {
            (ShotOutcome::Swallow, Some(target)) => {
                self.swallow(target, self.accuracy(target, aim))
            }
            (ShotOutcome::Struggle, Some(target)) => {
                self.start_struggle(target, self.accuracy(target, aim))
            }
            (ShotOutcome::Pull, Some(target)) => {
                self.state.frog.activity =
                    Activity::Pulled { target, left: self.level.tuning.pull.duration.ticks() };
            }
            _ => self.start_recovery(),
        }
        refusal.map_or(Ok(()), Err)
    }

    /// One tick of being dragged.
    pub(super) fn be_pulled(&mut self, target: TargetId, mut left: Ticks) {
        let pull = self.level.tuning.pull;
        let from = self.frog().position;
        let anchor = self.target(target).map_or(from, |(_, state)| state.position);
        let next = from.towards(anchor, per_tick(pull.speed));
        self.state.frog.face(anchor);
        left.count_down();
        let is_far = |point: Vec2| point.distance(anchor) > pull.stop_within;
        if is_far(from) && self.slide_to(next) && is_far(next) && !left.is_zero() {
            self.state.frog.activity = Activity::Pulled { target, left };
        } else {
            self.state.frog.activity = Activity::Idle;
            self.start_recovery();
        }
    }

    pub(super) fn start_recovery(&mut self) {
        self.state.frog.recovery = self.level.tongue.recovery.ticks();
    }

    /// Where the tongue ends, what comes of it, and why it brings nothing back.
    fn judge_shot(
        &self,
        aim: Vec2,
        target: Option<TargetId>,
    ) -> (Vec2, ShotOutcome, Option<Refusal>) {
        let from = self.frog().position;
        let reach = from.towards(aim, self.tongue_range());
        let loose_tip = || self.first_hit(from, reach, |_, _| false).unwrap_or(reach);
        let Some(target) = target else {
            return (loose_tip(), ShotOutcome::Miss, None);
        };
        if reach != aim {
            return (loose_tip(), ShotOutcome::OutOfRange, Some(Refusal::OutOfRange));
        }
        if let Some(wall) = self.obstruction(from, target) {
            return (wall, ShotOutcome::Blocked, Some(Refusal::Blocked));
        }
        let resists = self.level.target(target).is_some_and(|spec| spec.struggle.is_some());
        match self.readiness(target) {
            Readiness::Locked { first } => {
                (aim, ShotOutcome::Locked, Some(Refusal::PartFirst { target, first }))
            }
            Readiness::TooBig { needs } => {
                (aim, ShotOutcome::Pull, Some(Refusal::TooBig { target, needs }))
            }
            Readiness::Edible if resists => (aim, ShotOutcome::Struggle, None),
            Readiness::Edible => (aim, ShotOutcome::Swallow, None),
        }
    }

    fn accuracy(&self, target: TargetId, aim: Vec2) -> f32 {
        self.target(target).map_or(0.0, |(_, state)| {
            self.level.tuning.accuracy(state.position.distance(aim), self.hit_radius(target))
        })
    }
}
