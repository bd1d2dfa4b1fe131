//! The expert's road sense.

use crate::city::{City, Motion, TargetSpec, TargetState};
use crate::{Game, Seconds, Shape, Vec2};

/// How far ahead of a hazard it feels unsafe.
const WARNING: Seconds = Seconds(1.0);
/// The berth that it gives a hazard: more than it walks between two glances.
const BERTH: f32 = 60.0;

/// Where to step if a hazard is bearing down.
pub(super) fn dodge(city: &City) -> Option<Vec2> {
    let frog = city.frog().position;
    hazards(city).find_map(|(spec, state, reach)| {
        let (Motion::Shuttle { speed, .. } | Motion::Wander { speed, .. }) = spec.motion else {
            return None;
        };
        let ahead = Vec2::from_heading(state.heading);
        if !is_within(reach, frog, state.position, state.position + ahead * speed * WARNING.0) {
            return None;
        }
        let aside = ahead.cross(frog - state.position);
        let kerbs = [1.0, -1.0]
            .map(|side| frog + ahead.right() * (side * (reach + BERTH).copysign(aside) - aside));
        // It crosses the hazard's path only if the nearer side has no room.
        let is_safe = |place: &Vec2| ahead.cross(*place - state.position).abs() > reach - BERTH;
        kerbs.into_iter().map(|kerb| city.navigator().route(frog, kerb).destination).find(is_safe)
    })
}

/// Whether a place is on the route of a hazard that could hurt the frog.
pub(super) fn is_on_road(city: &City, place: Vec2) -> bool {
    hazards(city).any(|(spec, _, reach)| matches!(spec.motion, Motion::Shuttle { to, .. } if is_within(reach, place, spec.position, to)))
}

/// The hazards that could hurt the frog, each with the distance to keep from its centre.
fn hazards(city: &City) -> impl Iterator<Item = (&TargetSpec, &TargetState, f32)> {
    let is_frail = city.frog().tier < city.level().tuning.knockback.immune_from;
    city.present_targets()
        .filter(move |(_, spec, _)| is_frail && spec.hazard.is_some())
        .map(|(_, spec, state)| (spec, state, spec.radius + city.frog_tuning().radius + BERTH))
}

fn is_within(radius: f32, centre: Vec2, from: Vec2, to: Vec2) -> bool {
    Shape::Circle { centre, radius }.distance_to_segment(from, to) == 0.0
}
