//! How the city's events are heard and felt.

use crate::audio::Effect;
use crate::shell::{Outbox, Pulse};
use rules::Game;
use rules::city::{City, Event, Kind, Refusal, ShotOutcome, Tier};

pub fn answer(city: &City, events: &[Event], steering: bool, outbox: &mut Outbox) {
    let digested = events.iter().filter(|event| matches!(event, Event::Digest { .. })).count();
    outbox.sounds.extend((digested > 0).then_some(if digested > 1 {
        Effect::DigestAll
    } else {
        Effect::Digest
    }));
    for event in events {
        outbox.sounds.extend(
            sound(city, event)
                .filter(|_| !(steering && matches!(event, Event::MoveAccepted { .. }))),
        );
        outbox.sounds.extend(
            matches!(event, Event::Swallow { accuracy: 1.0.., .. }).then_some(Effect::Bullseye),
        );
        outbox.pulses.extend(match event {
            Event::Swallow { .. } | Event::Tug { .. } => Some(Pulse::Light),
            Event::Grow { .. } | Event::Hurt { .. } | Event::Struggle { won: false, .. } => {
                Some(Pulse::Heavy)
            }
            _ => None,
        });
    }
}

fn sound(city: &City, event: &Event) -> Option<Effect> {
    Some(match *event {
        Event::MoveAccepted { redirected: false, .. } => Effect::Move,
        Event::MoveAccepted { .. } | Event::Displaced { .. } => Effect::Redirect,
        Event::TongueShot { outcome: ShotOutcome::Miss | ShotOutcome::OutOfRange, .. } => {
            Effect::TongueMiss
        }
        Event::TongueShot { outcome: ShotOutcome::Blocked | ShotOutcome::Locked, .. } => {
            Effect::TongueWall
        }
        Event::TongueShot { .. } => Effect::Tongue,
        Event::Swallow { target, .. } => match city.level().target(target)? {
            spec if spec.kind == Kind::Building => Effect::SwallowBuilding,
            spec if spec.kind == Kind::Part => Effect::PartOff,
            spec if spec.rare => Effect::SwallowRare,
            spec if spec.tier > Tier::Small => Effect::SwallowBig,
            _ => Effect::Swallow,
        },
        Event::StruggleStarted { .. } => Effect::StruggleStart,
        Event::Tug { .. } => Effect::Tug,
        Event::Struggle { won: true, .. } => Effect::StruggleWon,
        Event::Struggle { .. } => Effect::StruggleLost,
        Event::Grow { .. } => Effect::Growth,
        Event::Spat { .. } => Effect::Spit,
        Event::Restocked { at, .. }
            if at.distance(city.frog().position) < 2.0 * city.tongue_range() =>
        {
            Effect::Restock
        }
        Event::Hurt { .. } => Effect::Hurt,
        Event::Refused(Refusal::TooBig { .. }) => Effect::TooBig,
        // The shot has made its own sound.
        Event::Refused(Refusal::OutOfRange | Refusal::Blocked | Refusal::PartFirst { .. }) => {
            return None;
        }
        Event::Refused(_) => Effect::Refused,
        Event::Restocked { .. } | Event::Digest { .. } | Event::Ended { .. } => return None,
    })
}
