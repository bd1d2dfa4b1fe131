//! The five powers, and coming down safely from Flight.

use super::{City, Event};
use crate::Ticks;
use crate::profile::{Award, Power};

impl City {
    /// Whether a power is active.
    pub fn has(&self, power: Power) -> bool {
        self.state.powers.contains_key(&power)
    }

    /// Whether the frog is in the air.
    pub fn is_flying(&self) -> bool {
        self.has(Power::Flight)
    }

    /// How fast the frog goes, in units a second.
    pub fn frog_speed(&self) -> f32 {
        let powers = &self.level.tuning.powers;
        let ground = self.boost(Power::SpeedBurst, powers.burst_speed);
        self.frog_tuning().speed * if self.is_flying() { powers.flight_speed } else { ground }
    }

    /// `factor` while a power is active, and otherwise 1.
    pub(super) fn boost(&self, power: Power, factor: f32) -> f32 {
        if self.has(power) { factor } else { 1.0 }
    }

    /// A power that is gained again keeps the longer time. The two are never added.
    pub(super) fn gain(&mut self, power: Power) {
        let duration = self.level.tuning.powers.duration(power).ticks();
        let left = self.state.powers.entry(power).or_default();
        *left = duration.max(*left);
        self.events.push(Event::PowerGained(power));
        self.learn(|lore| _ = lore.powers.grant(power));
        if matches!(power, Power::Flight | Power::Camouflage) {
            self.tear_free();
        }
        if power == Power::Flight {
            self.replan();
        }
    }

    pub(super) fn lose(&mut self, power: Power) {
        if self.state.powers.remove(&power).is_some() {
            self.events.push(Event::PowerEnded(power));
        }
    }

    pub(super) fn spend_powers(&mut self) {
        self.state.powers.values_mut().for_each(Ticks::count_down);
        for &power in Power::ALL {
            match self.state.powers.get(&power) {
                Some(&Ticks::ZERO) if power == Power::Flight => self.land(),
                Some(&Ticks::ZERO) => self.lose(power),
                _ => {}
            }
        }
    }

    /// Only in the streets, so that the frog cannot come down where it could not get out.
    fn land(&mut self) {
        let (from, powers) = (self.frog().position, self.level.tuning.powers);
        let reach = powers.landing_reach[self.frog().tier];
        let Some(to) = self.nearest_open_ground(from).filter(|to| to.distance(from) <= reach)
        else {
            self.state.powers.insert(Power::Flight, powers.landing_grace.ticks());
            return;
        };
        self.lose(Power::Flight);
        self.displace(to);
        self.replan();
    }
}
