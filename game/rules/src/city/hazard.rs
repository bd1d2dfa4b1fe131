//! Being run into.

use super::{Activity, City, Event};
use crate::{Ticks, Vec2, time::per_tick};

impl City {
    pub(super) fn meet_hazards(&mut self) {
        let (frog, knockback) = (self.frog(), self.level.tuning.knockback);
        if frog.tier >= knockback.immune_from || !frog.invulnerability.is_zero() {
            return;
        }
        let hit = self.present_targets().find_map(|(id, spec, state)| {
            let (hazard, away) = (spec.hazard?, frog.position - state.position);
            let direction =
                away.direction().unwrap_or_else(|| Vec2::from_heading(state.heading).right());
            (away.length() < spec.radius + self.frog_tuning().radius)
                .then_some((id, hazard, direction))
        });
        let Some((by, hazard, direction)) = hit else {
            return;
        };
        match frog.activity {
            Activity::Struggling(struggle) => self.lose_struggle(struggle),
            Activity::Pulled { .. } => self.start_recovery(),
            _ => {}
        }
        let points = hazard.points.min(self.state.score);
        self.state.score -= points;
        self.state.frog.invulnerability = knockback.invulnerability.ticks();
        self.state.frog.activity = Activity::KnockedBack {
            direction,
            speed: knockback.speed,
            left: knockback.duration.ticks(),
        };
        self.events.push(Event::Hurt { by, points });
    }

    /// One tick of the slide. A wall stops the frog, but it stays dazed for the whole time.
    pub(super) fn be_knocked_back(&mut self, direction: Vec2, speed: f32, mut left: Ticks) {
        self.slide_to(self.frog().position + direction * per_tick(speed));
        left.count_down();
        let speed = (speed - per_tick(self.level.tuning.knockback.slowing)).max(0.0);
        self.state.frog.activity = if left.is_zero() {
            Activity::Idle
        } else {
            Activity::KnockedBack { direction, speed, left }
        };
    }
}
