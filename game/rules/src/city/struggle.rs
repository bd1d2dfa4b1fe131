//! Tugs of war, with targets that resist and with nets.

use super::{Activity, City, Event, Struggle, TargetId};
use crate::profile::InputTiming;
use crate::{Seconds, Ticks};
use std::mem;

impl City {
    pub(super) fn start_struggle(&mut self, target: TargetId, accuracy: f32) {
        let Some(spec) = self.level.target(target) else { return };
        let Some(resistance) = spec.struggle else { return };
        let taps = self.level.tuning.taps_needed(resistance.taps, self.frog().tier, spec.tier);
        let struggle =
            Struggle { accuracy, ..self.new_struggle(target, taps, resistance.duration) };
        self.state.frog.activity = Activity::Struggling(struggle);
        self.events.push(Event::StruggleStarted { target, taps: struggle.needed });
    }

    /// A struggle of so many tugs, less the player's assist.
    pub(super) fn new_struggle(&self, target: TargetId, taps: u32, time: Seconds) -> Struggle {
        let (needed, total) =
            (self.level.tuning.assisted_taps(taps, self.state.timing), time.ticks());
        Struggle { target, done: 0, needed, left: total, total, held: Ticks::ZERO, accuracy: 0.0 }
    }

    pub(super) fn tug(&mut self) {
        let Some(struggle) = self.live_struggle() else { return };
        struggle.done = struggle.done.saturating_add(1);
        let Struggle { target, done, needed, accuracy, .. } = *struggle;
        self.events.push(Event::Tug { target, done, needed });
        if done < needed {
            return;
        }
        self.tear_free();
        if let Activity::Struggling(_) = mem::take(&mut self.state.frog.activity) {
            self.events.push(Event::Struggle { target, taps: needed, won: true });
            self.swallow(target, accuracy);
            self.note_won_struggle();
        }
    }

    pub(super) fn hold(&mut self) {
        let is_assisted = self.state.timing == InputTiming::HoldAssist;
        let repeat = self.level.tuning.assists.hold_repeat.ticks();
        let Some(struggle) = self.live_struggle().filter(|_| is_assisted) else { return };
        // The clock waits on its last tick, so that an unbroken hold wins however late it began.
        struggle.left = struggle.left.max(Ticks(2));
        struggle.held.count_up();
        if struggle.held >= repeat {
            struggle.held = Ticks::ZERO;
            self.tug();
        }
    }

    /// One tick of the struggle's clock.
    pub(super) fn hold_on(&mut self) {
        let Some(struggle) = self.live_struggle() else { return };
        struggle.left.count_down();
        match self.frog().activity {
            Activity::Struggling(struggle) if struggle.left.is_zero() => {
                self.lose_struggle(struggle)
            }
            Activity::Netted(net) if net.left.is_zero() => self.be_hauled_in(net.target),
            _ => {}
        }
    }

    /// Lets go of whatever the tongue has hold of, because something has happened to the frog.
    pub(super) fn interrupt(&mut self) {
        match self.frog().activity {
            Activity::Struggling(struggle) => self.lose_struggle(struggle),
            Activity::Pulled { .. } => self.start_recovery(),
            _ => {}
        }
    }

    fn live_struggle(&mut self) -> Option<&mut Struggle> {
        match &mut self.state.frog.activity {
            _ if self.state.paused => None,
            Activity::Struggling(struggle) | Activity::Netted(struggle) => Some(struggle),
            _ => None,
        }
    }

    fn lose_struggle(&mut self, Struggle { target, needed, .. }: Struggle) {
        self.state.frog.activity = Activity::Idle;
        self.recover_for(self.level.tongue.lost_recovery);
        self.events.push(Event::Struggle { target, taps: needed, won: false });
        // In the tutorial the lesson simply begins again.
        if self.state.tutorial.is_some() {
            return;
        }
        if self.route_of(target).is_none()
            && !self.level.is_fixed(target)
            && let Some(state) = self.state.targets.get_mut(&target)
        {
            state.fleeing = self.level.tuning.struggle.flee_duration.ticks();
            state.heading = (state.position - self.state.frog.position).heading();
        }
        self.call_for_help(target);
    }
}
