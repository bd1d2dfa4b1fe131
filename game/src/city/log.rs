//! The city's lines in QA's event log. Names here may be added to, and never changed.

use super::words::Words;
use rules::city::{ChaseEvent, City, District, Escape, Event, TargetId};
use rules::profile::Award;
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
    Room {
        name: &'a str,
    },
    Outdoors,
    Power {
        name: &'a str,
        id: &'a str,
    },
    PowerEnd {
        name: &'a str,
        id: &'a str,
    },
    Clue {
        name: &'a str,
        id: &'a str,
    },
    Achievement {
        name: &'a str,
        id: &'a str,
    },
    Challenge {
        name: &'a str,
    },
    Pursuit {
        pursuer: &'a str,
    },
    PursuitEnd {
        pursuer: &'a str,
        why: &'a str,
    },
    Threat {
        pursuer: &'a str,
        what: &'a str,
    },
    Barrier {
        name: &'a str,
        up: bool,
    },
    CityEvent {
        name: &'a str,
        active: bool,
    },
    District {
        x: i32,
        y: i32,
        kind: &'a str,
    },
    Lesson {
        step: usize,
    },
    TutorialEnd,
}

pub fn lines<'a>(
    tick: Tick,
    city: &'a City,
    words: &'a Words,
    event: &Event,
) -> impl Iterator<Item = String> + use<'a> {
    let arrival = match *event {
        Event::Crossed { into, .. } => Some(into),
        Event::Travelled { from, to, .. } => Some(to.district).filter(|&to| to != from.district),
        _ => None,
    };
    let district = arrival.map(|district @ District { x, y }| Entry::District {
        x,
        y,
        kind: city.layout(district).kind.map_or("core", |kind| &kind.id),
    });
    district
        .into_iter()
        .chain(entry(city, words, event))
        .map(move |entry| crate::shell::log::line(tick, entry))
}

fn entry<'a>(city: &'a City, words: &'a Words, event: &Event) -> Option<Entry<'a>> {
    use rules::city::ShotOutcome::*;
    let name = |id: TargetId| city.level().target(id).map_or("", |spec| spec.name.as_str());
    let journal = &words.journal;
    Some(match *event {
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
                Deflected => "deflected",
                Battered => "roadblock",
            };
            Entry::Tongue { outcome, target: target.map(name) }
        }
        Event::Spat { target, .. } => Entry::Spit { target: name(target) },
        Event::Restocked { target, at } => {
            Entry::Restock { target: name(target), x: at.x, y: at.y }
        }
        Event::Hurt { by, points } => Entry::Hurt { by: name(by), points },
        Event::Travelled { to, .. } => match to.room {
            Some(room) => Entry::Room { name: &city.level().piece(room)?.name },
            None => Entry::Outdoors,
        },
        Event::PowerGained(power) => {
            Entry::Power { name: journal.powers.title(power.id()), id: power.id() }
        }
        Event::PowerEnded(power) => {
            Entry::PowerEnd { name: journal.powers.title(power.id()), id: power.id() }
        }
        Event::ClueFound(clue) => {
            Entry::Clue { name: journal.clues.title(clue.id()), id: clue.id() }
        }
        Event::Achieved(feat) => {
            Entry::Achievement { name: journal.awards.title(feat.id()), id: feat.id() }
        }
        Event::ChallengeMet(challenge) => Entry::Challenge {
            name: journal.challenges.title(super::words::challenge_id(challenge)),
        },
        Event::Chase { pursuer, what } => chase_entry(name(pursuer), what),
        Event::Barrier { barrier, up } => {
            Entry::Barrier { name: &city.level().barrier(barrier)?.name, up }
        }
        Event::Happening { what, active } => Entry::CityEvent { name: what.id(), active },
        Event::Lesson(Some(lesson)) => Entry::Lesson { step: lesson as usize + 1 },
        Event::Lesson(None) => Entry::TutorialEnd,
        _ => return None,
    })
}

fn chase_entry(pursuer: &str, what: ChaseEvent) -> Entry<'_> {
    let what = match what {
        ChaseEvent::Began => return Entry::Pursuit { pursuer },
        ChaseEvent::Ended(escape) => {
            let why = match escape {
                Escape::Lost => "lost",
                Escape::Tired => "tired",
                Escape::Crowd => "crowd",
                Escape::Camouflage => "camouflage",
                Escape::Left => "portal",
                Escape::Eaten => "eaten",
            };
            return Entry::PursuitEnd { pursuer, why };
        }
        ChaseEvent::Warned(_) => "warning",
        ChaseEvent::Attacked(_) => "attack",
        ChaseEvent::Netted => "netted",
        ChaseEvent::ToreFree => "tore_free",
        ChaseEvent::Shielded => "shielded",
        ChaseEvent::TrapSet { .. } => "trap_set",
        ChaseEvent::TrapSprung { .. } => "trap_sprung",
    };
    Entry::Threat { pursuer, what }
}
