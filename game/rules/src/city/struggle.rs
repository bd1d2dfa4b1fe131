//! Tugs of war with targets that resist.

use super::{Activity, City, Event, Motion, Struggle, TargetId};
use crate::Ticks;
use crate::profile::InputTiming;

impl City {
    pub(super) fn start_struggle(&mut self, target: TargetId, accuracy: f32) {
        let Some(spec) = self.level.target(target) else {
            return;
        };
        let Some(resistance) = spec.struggle else {
            return;
        };
        let tuning = &self.level.tuning;
        let unaided = tuning.taps_needed(resistance.taps, self.frog().tier, spec.tier);
        let needed = tuning.assisted_taps(unaided, self.state.timing);
        let total = resistance.duration.ticks();
        self.state.frog.activity = Activity::Struggling(Struggle {
            target,
            done: 0,
            needed,
            left: total,
            total,
            held: Ticks::ZERO,
            accuracy,
        });
        self.events.push(Event::StruggleStarted { target, taps: needed });
    }

    pub(super) fn tug(&mut self) {
        let (Activity::Struggling(struggle), false) =
            (&mut self.state.frog.activity, self.state.paused)
        else {
            return;
        };
        struggle.done = struggle.done.saturating_add(1);
        let Struggle { target, done, needed, accuracy, .. } = *struggle;
        self.events.push(Event::Tug { target, done, needed });
        if done >= needed {
            self.state.frog.activity = Activity::Idle;
            self.events.push(Event::Struggle { target, taps: needed, won: true });
            self.swallow(target, accuracy);
        }
    }

    pub(super) fn hold(&mut self) {
        let (Activity::Struggling(struggle), InputTiming::HoldAssist, false) =
            (&mut self.state.frog.activity, self.state.timing, self.state.paused)
        else {
            return;
        };
        // The clock waits on its last tick, so that an unbroken hold wins however late it began.
        struggle.left = struggle.left.max(Ticks(2));
        struggle.held = Ticks(struggle.held.0.saturating_add(1));
        if struggle.held >= self.level.tuning.assists.hold_repeat.ticks() {
            struggle.held = Ticks::ZERO;
            self.tug();
        }
    }

    /// One tick of the struggle's clock.
    pub(super) fn hold_on(&mut self, mut struggle: Struggle) {
        struggle.left.count_down();
        if struggle.left.is_zero() {
            self.lose_struggle(struggle);
        } else {
            self.state.frog.activity = Activity::Struggling(struggle);
        }
    }

    pub(super) fn lose_struggle(&mut self, Struggle { target, needed, .. }: Struggle) {
        self.state.frog.activity = Activity::Idle;
        self.state.frog.recovery = self.level.tongue.lost_recovery.ticks();
        self.events.push(Event::Struggle { target, taps: needed, won: false });
        let has_route = self
            .level
            .target(target)
            .is_some_and(|spec| matches!(spec.motion, Motion::Shuttle { .. }));
        if !has_route
            && !self.level.is_fixed(target)
            && let Some(state) = self.state.targets.get_mut(target.0)
        {
            state.fleeing = self.level.tuning.struggle.flee_duration.ticks();
            state.heading = (state.position - self.state.frog.position).heading();
        }
    }
}
