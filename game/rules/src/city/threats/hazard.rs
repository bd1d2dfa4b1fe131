//! Being run into, and being knocked back by anything.

use crate::city::{Activity, City, Event, TargetId};
use crate::{Ticks, Vec2, time::per_tick};

impl City {
    pub(in crate::city) fn meet_hazards(&mut self) {
        let (frog, knockback) = (self.frog(), self.level.tuning.knockback);
        if frog.tier >= knockback.immune_from || !frog.invulnerability.is_zero() || self.is_flying()
        {
            return;
        }
        let hit = self.present_targets().find_map(|(id, spec, state)| {
            let (hazard, away) = (spec.hazard?, frog.position - state.position);
            let direction =
                away.direction().unwrap_or_else(|| Vec2::from_heading(state.heading).right());
            (away.length() < spec.radius + self.frog_tuning().radius)
                .then_some((id, hazard, direction))
        });
        if let Some((by, hazard, direction)) = hit {
            self.knock_back(by, hazard.points, direction);
        }
    }

    /// The loss is capped at the whole score.
    pub(super) fn knock_back(&mut self, by: TargetId, points: u32, direction: Vec2) {
        self.interrupt();
        let (knockback, points) = (self.level.tuning.knockback, points.min(self.state.score));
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
    pub(in crate::city) fn be_knocked_back(
        &mut self,
        direction: Vec2,
        speed: f32,
        mut left: Ticks,
    ) {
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
