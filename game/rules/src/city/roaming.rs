//! How targets move by themselves.

use super::{Activity, City, Motion, TargetSpec, TargetState, navigation::Obstacles};
use crate::Shape;
use crate::{Random, Vec2, time::per_tick};
use rand::Rng;
use std::f32::consts::{FRAC_PI_4, TAU};

/// The swerves that a fleeing target tries, in eighths of a turn, gentlest first.
const SWERVES: [f32; 5] = [0.0, 1.0, -1.0, 2.0, -2.0];

impl City {
    pub(super) fn move_targets(&mut self) {
        let held = match self.frog().activity {
            Activity::Struggling(struggle) => Some(struggle.target),
            _ => None,
        };
        let barrier = self.state.barrier.iter().flat_map(|up| self.barrier_shapes(up.id));
        let closed: Vec<Shape> = barrier.collect();
        let (obstacles, slowed) = (self.survey.navigator.obstacles(), self.slowed_target());
        let (tuning, district) = (&self.level.tuning, self.state.area.district);
        for (&id, target) in self.state.targets.iter_mut().filter(|(_, it)| it.is_present()) {
            let Some(spec) = self.level.target(id) else { continue };
            let before = target.position;
            let pace = if slowed == Some(id) { tuning.tutorial.runner_speed } else { 1.0 };
            match spec.motion {
                _ if held == Some(id) => {}
                _ if target.is_fleeing() => {
                    flee(spec, target, tuning.struggle.flee_speed, obstacles)
                }
                // Nothing is known of the solids out there.
                Motion::Wander { .. } if !obstacles.bounds().contains(before) => {}
                Motion::Wander { speed, range } => {
                    wander(spec, target, speed * pace, range, obstacles, &mut self.state.random)
                }
                Motion::Shuttle { to, speed } => {
                    let route = [spec.position, to].map(|end| id.lot.seen_from(district) + end);
                    shuttle(target, route, speed * pace, spec.radius, &closed)
                }
                Motion::Still => {}
            }
            target.moving = target.position != before;
        }
    }
}

fn flee(spec: &TargetSpec, target: &mut TargetState, speed: f32, obstacles: &Obstacles) {
    target.fleeing.count_down();
    for heading in SWERVES.map(|eighths| target.heading + eighths * FRAC_PI_4) {
        let next = target.position + Vec2::from_heading(heading) * per_tick(speed);
        if obstacles.is_clear(target.position, next, spec.radius) {
            *target = TargetState { heading, fleeing: target.fleeing, ..TargetState::at(next) };
            return;
        }
    }
}

fn wander(
    spec: &TargetSpec,
    target: &mut TargetState,
    speed: f32,
    range: f32,
    obstacles: &Obstacles,
    random: &mut Random,
) {
    if target.position == target.goal {
        let direction = Vec2::from_heading(random.gen_range(0.0..TAU));
        // The root spreads goals evenly over the disc.
        let goal = target.home + direction * range * random.gen_range(0.0_f32..1.0).sqrt();
        if obstacles.fits(goal, spec.radius)
            && obstacles.is_clear(target.position, goal, spec.radius)
        {
            head_for(target, goal);
        }
    }
    // A door may have come back since the goal was chosen.
    let next = target.position.towards(target.goal, per_tick(speed));
    if obstacles.is_clear(target.position, next, spec.radius) {
        target.position = next;
    } else {
        target.goal = target.position;
    }
}

/// It turns at each end of its route, and where the road is closed.
fn shuttle(
    target: &mut TargetState,
    [near, far]: [Vec2; 2],
    speed: f32,
    radius: f32,
    closed: &[Shape],
) {
    let (here, next) = (target.position, target.position.towards(target.goal, per_tick(speed)));
    let is_barred = closed.iter().any(|it| it.distance(next) < it.distance(here).min(radius));
    if here == target.goal || is_barred {
        head_for(target, if target.goal == far { near } else { far });
    }
    target.position = target.position.towards(target.goal, per_tick(speed));
}

fn head_for(target: &mut TargetState, goal: Vec2) {
    target.goal = goal;
    target.heading = (goal - target.position).heading();
}
