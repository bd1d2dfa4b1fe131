//! Day and night, and the events that come with them. Windows are half-open, on whole ticks.

use super::{City, Event, Happening, Schedule};
use crate::{Stream, Ticks};
use rand::Rng;
use std::f32::consts::TAU;

/// The events that are on at one moment, a bit for each.
#[derive(Clone, Copy)]
pub(super) struct Happenings(u32);

impl Happenings {
    pub fn has(self, what: Happening) -> bool {
        self.0 >> what as u32 & 1 == 1
    }
}

impl City {
    /// The share of the day that has passed since midnight.
    pub fn time_of_day(&self) -> f32 {
        let day = self.level.tuning.clock.day_ticks();
        (self.state.clock.0 % day) as f32 / day as f32
    }

    /// From 0 at midnight to 1 at noon.
    pub fn daylight(&self) -> f32 {
        (1.0 - libm::cosf(TAU * self.time_of_day())) / 2.0
    }

    /// Whether the clock is in an event's window.
    pub fn is_happening(&self, what: Happening) -> bool {
        self.schedules(what).any(|schedule| self.age(schedule).is_some())
    }

    /// How far an event has faded in, from 0 to 1.
    pub fn strength(&self, what: Happening) -> f32 {
        let strengths = self.schedules(what).filter_map(|schedule| {
            let age = self.age(schedule)?;
            let [full, fade, end] = [schedule.full, schedule.fade, schedule.end]
                .map(|at| self.since_start(schedule, at));
            let share = match age {
                _ if age < full => age as f32 / full as f32,
                _ if age > fade => (end - age) as f32 / (end - fade) as f32,
                _ => 1.0,
            };
            Some(share * share * (3.0 - 2.0 * share))
        });
        strengths.fold(0.0, f32::max)
    }

    /// The time until an event next begins, if that is within a day.
    pub fn time_until(&self, what: Happening) -> Option<Ticks> {
        let waits = self.schedules(what).filter_map(|schedule| {
            let (round, age) = self.round(schedule);
            let wait = self.level.tuning.clock.day_ticks() - age;
            self.falls_in(schedule, round + 1).then_some(Ticks(wait as u32))
        });
        waits.min()
    }

    /// The time until an event that is happening ends.
    pub fn time_left(&self, what: Happening) -> Option<Ticks> {
        let left = self.schedules(what).filter_map(|schedule| {
            let age = self.age(schedule)?;
            Some(Ticks((self.since_start(schedule, schedule.end) - age) as u32))
        });
        left.max()
    }

    /// The time since an event that is happening began.
    pub(super) fn time_into(&self, what: Happening) -> Option<Ticks> {
        self.schedules(what).find_map(|schedule| Some(Ticks(self.age(schedule)? as u32)))
    }

    /// All that is happening, for those who would otherwise ask once for each target.
    pub(super) fn happenings(&self) -> Happenings {
        let on = self.level.calendar.iter().filter(|schedule| self.age(schedule).is_some());
        Happenings(on.fold(0, |bits, schedule| bits | 1 << schedule.what as u32))
    }

    /// Gives what is happening from now on.
    pub(super) fn advance_clock(&mut self) -> Happenings {
        if self.state.tutorial.is_none() {
            self.state.clock = self.state.clock.next();
        }
        let now = self.happenings();
        // Endings first, so that one event is seen to hand over to the next.
        for active in [false, true] {
            for &Schedule { what, .. } in &self.level.calendar {
                let is_news = match active {
                    true => now.has(what) && self.state.happening.insert(what),
                    false => !now.has(what) && self.state.happening.remove(&what),
                };
                if is_news {
                    self.events.push(Event::Happening { what, active });
                }
            }
        }
        now
    }

    fn schedules(&self, what: Happening) -> impl Iterator<Item = &Schedule> {
        self.level.calendar.iter().filter(move |schedule| schedule.what == what)
    }

    /// The ticks since an event began, if it is on.
    fn age(&self, schedule: &Schedule) -> Option<u64> {
        let (round, age) = self.round(schedule);
        (age < self.since_start(schedule, schedule.end) && self.falls_in(schedule, round))
            .then_some(age)
    }

    /// The day of the last time that the clock passed an event's start, and the ticks since.
    fn round(&self, schedule: &Schedule) -> (i64, u64) {
        let clock = self.level.tuning.clock;
        let since = (self.state.clock.0 as i64).wrapping_sub(clock.moment(schedule.start) as i64);
        let day = clock.day_ticks() as i64;
        (since.div_euclid(day), since.rem_euclid(day) as u64)
    }

    fn since_start(&self, schedule: &Schedule, share: f32) -> u64 {
        self.level.tuning.clock.between(schedule.start, share)
    }

    fn falls_in(&self, schedule: &Schedule, round: i64) -> bool {
        let every = i64::from(schedule.every);
        every <= 1 || {
            let group = if schedule.regular { 0 } else { round.div_euclid(every) };
            let place = [schedule.what as i64, group, 0];
            let chosen = self.state.seed.stream_at(Stream::Calendar, place).gen_range(0..every);
            round.rem_euclid(every) == chosen
        }
    }
}
