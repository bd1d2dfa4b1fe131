//! What the frog is seen to wear: each power has a shape of its own, and so has the net.

use super::Turn;
use crate::city::effects::Burst;
use crate::stage::{Anchor, Mark, Pool, Sticker};
use rules::city::{Activity, ChaseEvent, Event};
use rules::profile::Power;
use rules::{Game, Seconds, Vec2};
use std::f32::consts::TAU;

/// A power blinks gently for this long before it ends.
const WARNING: Seconds = Seconds(3.0);

/// Dresses a frog of this size, whose feet are `lift` above the ground.
pub(super) fn dress(turn: &mut Turn, size: f32, lift: f32) {
    let (city, time) = (turn.city, turn.show.idle_seconds(turn.city));
    let (at, ahead) = (city.frog().position, Vec2::from_heading(turn.show.camera_heading));
    let on_body = |x: f32, y: f32, depth: f32| Anchor {
        at: at + ahead * depth,
        lift,
        offset: Vec2::new(x, y) * size,
    };
    // The frog can always be made out, however dark the night.
    turn.show.pools.push(Pool { at, radius: 200.0 * size, strength: 0.7 });

    for (&power, &left) in &city.state().powers {
        let opacity = if left < WARNING.ticks() { 0.6 + 0.3 * (time * 10.0).sin() } else { 1.0 };
        let worn =
            |picture, anchor| Sticker { scale: size, opacity, ..Sticker::new(picture, anchor) };
        let circling = |picture| {
            [0.0, 1.0, 2.0].map(|index| {
                let place = Vec2::from_heading(time * 4.0 + 0.5 + index * TAU / 3.0);
                worn(picture, on_body(56.0 * place.x, 16.0 * place.y - 62.0, -6.0 * place.y))
            })
        };
        let stickers = match power {
            Power::Flight => {
                let flap = 0.45 * (time * 13.0).sin() - 0.25;
                let wing = |side: f32| {
                    let middle = Vec2::new(20.0, -42.0) + Vec2::new(34.0, -6.0).rotated(flap);
                    Sticker {
                        tilt: side * flap,
                        mirrored: side < 0.0,
                        ..worn("powers/wing", on_body(side * middle.x, middle.y, 3.0))
                    }
                };
                vec![wing(-1.0), wing(1.0)]
            }
            Power::SpeedBurst => circling("powers/bee").into(),
            Power::LongTongue => circling("powers/note").into(),
            Power::Camouflage => vec![worn("powers/leaves", on_body(0.0, -30.0, -3.0))],
            Power::BubbleShield => vec![Sticker {
                scale: 1.3 * size,
                ..worn("powers/bubble", on_body(0.0, -42.0, -5.0))
            }],
        };
        turn.show.marks.extend(stickers.into_iter().map(Mark::Standing));
    }
    if let Activity::Netted(_) = city.frog().activity {
        let drape = Sticker {
            scale: 1.25 * size,
            tilt: 0.06 * (time * 25.0).sin(),
            ..Sticker::new("pursuers/net-drape", on_body(0.0, -44.0, -4.0))
        };
        turn.show.marks.push(Mark::Standing(drape));
    }
    for event in &turn.show.events {
        let burst = match *event {
            Event::PowerGained(Power::Camouflage) | Event::PowerEnded(Power::Camouflage) => {
                Burst::LEAVES
            }
            Event::PowerGained(_) => Burst::STARS,
            Event::PowerEnded(Power::BubbleShield) => Burst::SPLASH,
            Event::PowerEnded(_) | Event::Chase { what: ChaseEvent::ToreFree, .. } => Burst::POOF,
            _ => continue,
        };
        turn.show.effects.burst(burst.times(size), on_body(0.0, -40.0, 0.0));
    }
}
