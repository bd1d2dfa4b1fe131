//! How a target shows what it is: a ring under what can be swallowed now, and badges over what is
//! special.

use super::Turn;
use crate::city::aim::silhouette;
use crate::city::effects::Burst;
use crate::city::show::stretch_to;
use crate::stage::motion::{Fader, TICK_SECONDS};
use crate::stage::{Mark, Sticker, faded};
use fyrox::core::color::Color;
use rules::city::{Kind, Readiness, TargetId};
use rules::{Game, Vec2};

/// Badges show on targets within this many tongue lengths.
const BADGE_RANGE: f32 = 1.7;

pub(super) fn advertise(id: TargetId, noticed: &mut Fader, turn: &mut Turn) {
    let (city, time) = (turn.city, turn.show.idle_seconds(turn.city));
    let Some((spec, state)) = city.target(id) else { return };
    let (stretch, readiness) = (stretch_to(city, id), city.readiness(id));
    let (edible, is_pursuer) = (readiness == Readiness::Edible, city.level().pursuer(id).is_some());
    // A lesson locks all else away, but a hazard still hurts.
    let is_locked_away = readiness == Readiness::NotYet;
    let in_sight = (!is_locked_away || spec.hazard.is_some())
        && city.frog().activity.tongue_on() != Some(id)
        && turn.show.can_be_picked(city, id);
    // A pursuer has a badge of its own.
    let opacity = noticed.toward(in_sight && stretch < BADGE_RANGE && !is_pursuer, 0.2);
    if in_sight && edible {
        let in_reach = stretch <= 1.0;
        let (picture, widening) = if spec.kind == Kind::Building {
            ("cues/ring-wide", 2.1_f32)
        } else {
            ("fx/ring", 1.0)
        };
        let radius = (spec.radius + 22.0) * widening;
        let tint = if in_reach { turn.show.art.colour("amber") } else { faded(Color::WHITE, 0.75) };
        let turning = if in_reach { time / widening.powi(2) } else { 0.0 };
        turn.show.marks.push(Mark::Flat {
            picture,
            at: state.position,
            radius,
            turn: turning,
            tint,
        });
    }
    if opacity == 0.0 {
        return;
    }
    let (middle, half) = silhouette(turn.graph, turn.node(), &turn.show.art);
    let is_magic = spec.rare || spec.power.is_some();
    if is_magic && !turn.show.calm && (time * 5.0).fract() < 5.0 * TICK_SECONDS {
        turn.show.effects.burst(Burst::TWINKLE, middle);
    }
    let badges = [
        (edible && spec.kind == Kind::Building, "fx/arrow"),
        (!edible && !is_locked_away, "fx/badge-big"),
        (edible && spec.struggle.is_some(), "fx/badge-fight"),
        (spec.rare, "fx/badge-rare"),
        (spec.dangerous || (spec.hazard.is_some() && !edible), "fx/badge-danger"),
    ];
    let badges: Vec<_> =
        badges.into_iter().filter_map(|(shown, picture)| shown.then_some(picture)).collect();
    let (scale, above) =
        if spec.kind == Kind::Building { (1.8, 0.4 * half.y) } else { (1.0, half.y + 18.0) };
    // A building's badges are in its middle, and a part's may be behind its name board.
    let floats = spec.kind == Kind::Building || is_on_the_near_wall(id, turn);
    let mark = if floats { Mark::Floating } else { Mark::Standing };
    for (index, &picture) in badges.iter().enumerate() {
        let across = (index as f32 - (badges.len() - 1) as f32 / 2.0) * 34.0 * scale;
        let anchor = middle.shifted(Vec2::new(across, 2.0 * (time * 3.0).sin() - above));
        turn.show.marks.push(mark(Sticker { opacity, scale, ..Sticker::new(picture, anchor) }));
    }
}

/// Whether a target is a part on the side of its building that faces the camera.
fn is_on_the_near_wall(id: TargetId, turn: &Turn) -> bool {
    let place = |id| Some(turn.city.target(id)?.1.position);
    let whole = turn.city.level().building_of(id).and_then(|building| building.whole);
    let outward = whole.and_then(|whole| (place(id)? - place(id.lot.with(whole))?).direction());
    outward.is_some_and(|way| way.dot(Vec2::from_heading(turn.show.camera_heading)) < -0.5)
}
