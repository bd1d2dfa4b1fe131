//! Shots, which are decided at the touch, and the pull towards what is too big.

use super::{Activity, City, Event, Readiness, Refusal, ShotOutcome, TargetId, check::EXTENT};
use crate::profile::Power;
use crate::{Rect, Seconds, Ticks, Vec2, time::per_tick};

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
            (ShotOutcome::Battered, _) => {
                self.batter_roadblock();
                self.start_recovery();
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
        self.recover_for(self.level.tongue.recovery);
    }

    /// A shorter wait never cuts a longer one short.
    pub(super) fn recover_for(&mut self, wait: Seconds) {
        let share = self.boost(Power::LongTongue, self.level.tuning.powers.tongue_recovery);
        self.state.frog.recovery = self.frog().recovery.max(Seconds(wait.0 * share).ticks());
    }

    /// Where the tongue ends, what comes of it, and why it brings nothing back.
    fn judge_shot(
        &self,
        aim: Vec2,
        target: Option<TargetId>,
    ) -> (Vec2, ShotOutcome, Option<Refusal>) {
        let from = self.frog().position;
        let reach = from.towards(aim, self.tongue_range());
        // An error holds what was aimed at and is too far, if anything was.
        let target = target.filter(|_| reach == aim).ok_or(target);
        let wall = match target {
            Ok(target) => self.obstruction(from, target),
            Err(_) => self.first_hit(from, reach, |_, _| false).map(|(hit, _)| hit),
        };
        let tip = wall.unwrap_or(reach);
        if let Some(guard) = self.deflection(tip, target.ok().filter(|_| wall.is_none())) {
            return (guard, ShotOutcome::Deflected, None);
        }
        let target = match target {
            _ if wall.is_some_and(|hit| self.is_on_roadblock(hit)) => {
                return (tip, ShotOutcome::Battered, None);
            }
            Err(None) => return (tip, ShotOutcome::Miss, None),
            Err(Some(_)) => return (tip, ShotOutcome::OutOfRange, Some(Refusal::OutOfRange)),
            Ok(_) if wall.is_some() => return (tip, ShotOutcome::Blocked, Some(Refusal::Blocked)),
            Ok(target) => target,
        };
        let resists = self.level.target(target).is_some_and(|spec| spec.struggle.is_some())
            && self.level.pursuer(target).is_none();
        match self.readiness(target) {
            Readiness::Locked { first } => {
                (aim, ShotOutcome::Locked, Some(Refusal::PartFirst { target, first }))
            }
            Readiness::NotYet => (aim, ShotOutcome::Locked, Some(Refusal::NotYet)),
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
