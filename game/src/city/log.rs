//! The city's lines in QA's event log. Names here may be added to, and never changed.

use rules::city::{City, Event, TargetId};
use rules::{Game, Tick};
use serde::Serialize;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Entry<'a> {
    Swallow {
        target: &'a str,
        accuracy: f32,
    },
    Digest {
        target: &'a str,
        base: u32,
        tier: u32,
        accuracy: f32,
        rare: bool,
        dangerous: bool,
        chased: bool,
        points: u32,
        growth: u32,
    },
    Grow {
        tier: u32,
    },
    Struggle {
        target: &'a str,
        taps: u32,
        won: bool,
    },
    Move {
        x: f32,
        y: f32,
        redirected: bool,
    },
    Tongue {
        outcome: &'a str,
        target: Option<&'a str>,
    },
    Spit {
        target: &'a str,
    },
    Restock {
        target: &'a str,
        x: f32,
        y: f32,
    },
    Hurt {
        by: &'a str,
        points: u32,
    },
}

pub fn line(tick: Tick, city: &City, event: &Event) -> Option<String> {
    use rules::city::ShotOutcome::*;
    let name = |id: TargetId| city.level().target(id).map_or("", |spec| spec.name.as_str());
    let entry = match *event {
        Event::Swallow { target, accuracy } => Entry::Swallow { target: name(target), accuracy },
        Event::Digest { target, base, tier, accuracy, rare, dangerous, chased, points, growth } => {
            Entry::Digest {
                target: name(target),
                base,
                tier: tier.index(),
                accuracy,
                rare,
                dangerous,
                chased,
                points,
                growth,
            }
        }
        Event::Grow { tier } => Entry::Grow { tier: tier.index() },
        Event::Struggle { target, taps, won } => {
            Entry::Struggle { target: name(target), taps, won }
        }
        Event::MoveAccepted { to, redirected } => Entry::Move { x: to.x, y: to.y, redirected },
        Event::TongueShot { outcome, target, .. } => {
            let outcome = match outcome {
                Miss => "miss",
                OutOfRange => "out_of_range",
                Blocked => "blocked",
                Locked => "locked",
                Pull => "pull",
                Struggle => "struggle",
                Swallow => "swallow",
            };
            Entry::Tongue { outcome, target: target.map(name) }
        }
        Event::Spat { target, .. } => Entry::Spit { target: name(target) },
        Event::Restocked { target, at } => {
            Entry::Restock { target: name(target), x: at.x, y: at.y }
        }
        Event::Hurt { by, points } => Entry::Hurt { by: name(by), points },
        _ => return None,
    };
    Some(crate::shell::log::line(tick, entry))
}
