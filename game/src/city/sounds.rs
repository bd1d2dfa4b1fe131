//! How the city's events are heard and felt.

use super::{Show, sky};
use crate::audio::{Ambience, Effect, Music, Soundscape};
use crate::shell::{Outbox, Pulse};
use rules::Game;
use rules::city::{
    Area, ChaseEvent, City, Duty, Escape, Event, Happening, Kind, Leads, Refusal, ShotOutcome,
    TargetId, TargetSpec, Tier, TrapEffect, Weapon,
};
use rules::profile::Power;

/// Shutters and roadworks are heard from this far, in game units.
const EARSHOT: f32 = 1100.0;

pub fn soundscape(city: &City, show: &Show) -> Soundscape {
    if city.finished() {
        return Soundscape { music: Music::Epilogue, ambience: None };
    }
    let (music, outdoors) = if sky::is_night(city) {
        (Music::Night, Ambience::Night)
    } else {
        (Music::Day, Ambience::Day)
    };
    let weather = [(Happening::Rain, Ambience::Rain), (Happening::Wind, Ambience::Wind)];
    let weather = weather.into_iter().find(|&(what, _)| city.strength(what) > 0.3);
    let outdoors = weather.map_or(outdoors, |(_, ambience)| ambience);
    let is_indoors = show.room(city).is_some_and(|room| !*room.open_air);
    Soundscape {
        music: if city.state().chase.is_some() { Music::Pursuit } else { music },
        ambience: Some(if is_indoors { Ambience::Indoors } else { outdoors }),
    }
}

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
            Event::Grow { .. }
            | Event::Hurt { .. }
            | Event::Struggle { won: false, .. }
            | Event::Chase { what: ChaseEvent::Netted, .. } => Some(Pulse::Heavy),
            _ => None,
        });
    }
}

/// A catch goes down.
pub fn gulp(catch: &TargetSpec, outbox: &mut Outbox) {
    outbox.pulses.extend((catch.kind == Kind::Building).then_some(Pulse::Heavy));
    outbox.sounds.push(match catch.kind {
        Kind::Building => Effect::Belch,
        _ if catch.rare => Effect::SwallowRare,
        _ if catch.tier > Tier::Small => Effect::SwallowBig,
        _ => Effect::Swallow,
    });
}

fn sound(city: &City, event: &Event) -> Option<Effect> {
    let is_near = |at: rules::Vec2| at.distance(city.frog().position) < EARSHOT;
    Some(match *event {
        Event::MoveAccepted { redirected: false, .. } => Effect::Move,
        Event::MoveAccepted { .. } | Event::Displaced { .. } => Effect::Redirect,
        Event::TongueShot { outcome: ShotOutcome::Miss | ShotOutcome::OutOfRange, .. } => {
            Effect::TongueMiss
        }
        Event::TongueShot { outcome: ShotOutcome::Blocked | ShotOutcome::Locked, .. } => {
            Effect::TongueWall
        }
        Event::TongueShot { outcome: ShotOutcome::Deflected, .. } => Effect::Deflect,
        Event::TongueShot { .. } => Effect::Tongue,
        // The gulp is heard when the catch reaches the mouth.
        Event::Swallow { target, .. } => match city.level().target(target)?.kind {
            Kind::Building => Effect::SwallowBuilding,
            Kind::Part => Effect::PartOff,
            _ => return None,
        },
        Event::StruggleStarted { .. } => Effect::StruggleStart,
        Event::Tug { .. } => Effect::Tug,
        Event::Struggle { won: true, .. } => Effect::StruggleWon,
        Event::Struggle { .. } => Effect::StruggleLost,
        Event::Grow { .. } => Effect::Growth,
        Event::Spat { .. } => Effect::Spit,
        Event::Restocked { target, at }
            if is_near(at) && city.level().target(target)?.during == Some(Happening::Stars) =>
        {
            Effect::StarFall
        }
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
        Event::Travelled { through, .. } => match city.level().portal(through)?.leads {
            Leads::Room(_) | Leads::SideGame(_) => Effect::RoomEnter,
            Leads::Back => Effect::RoomLeave,
            Leads::Starfall | Leads::FromStarfall => Effect::StarPortal,
        },
        Event::Visit(_) => Effect::RoomEnter,
        Event::Crossed { .. } => Effect::District,
        Event::PowerGained(Power::Flight) => Effect::TakeOff,
        Event::PowerGained(_) => Effect::PowerOn,
        Event::PowerEnded(Power::Flight) => Effect::Landing,
        Event::PowerEnded(Power::BubbleShield) => Effect::BubblePop,
        Event::PowerEnded(_) => Effect::PowerOff,
        Event::Happening { what: Happening::Kites | Happening::Bazaar, active: true } => {
            Effect::Festival
        }
        Event::Happening { what: Happening::Spill, active: true }
            if city.state().area == Area::HOME =>
        {
            Effect::Siren
        }
        Event::Shop { door, .. } if is_near(city.own_position(door)) => Effect::Shutter,
        Event::Barrier { barrier, up: true }
            if is_near(city.origin(barrier.lot) + city.level().barrier(barrier)?.position) =>
        {
            Effect::Roadblock
        }
        Event::BarrierHit { left: 0, .. } => Effect::RoadblockBroken,
        Event::BarrierHit { .. } => Effect::RoadblockHit,
        Event::Chase { pursuer, what } => return chase_sound(city, pursuer, what),
        Event::Lesson(_) => Effect::Lesson,
        // What is earned is heard when its banner comes up.
        _ => return None,
    })
}

fn chase_sound(city: &City, pursuer: TargetId, what: ChaseEvent) -> Option<Effect> {
    Some(match what {
        ChaseEvent::Began => match city.level().pursuer(pursuer)?.duty {
            Duty::AnimalControl => Effect::Whistle,
            Duty::Security => Effect::Radio,
            Duty::Watchdog => Effect::Bark,
        },
        ChaseEvent::Warned(Weapon::Net) => Effect::NetWarning,
        ChaseEvent::Warned(Weapon::Beam) => Effect::TorchWarning,
        ChaseEvent::Warned(Weapon::Lunge) => Effect::Growl,
        ChaseEvent::Attacked(Weapon::Net) => Effect::NetThrow,
        ChaseEvent::Attacked(Weapon::Beam) => Effect::TorchFlash,
        ChaseEvent::Attacked(Weapon::Lunge) => Effect::Lunge,
        ChaseEvent::Netted => Effect::Netted,
        ChaseEvent::ToreFree => Effect::NetTorn,
        ChaseEvent::TrapSet { .. } => Effect::TrapSet,
        ChaseEvent::TrapSprung { effect: TrapEffect::Snare { .. }, .. } => Effect::Snare,
        ChaseEvent::TrapSprung { effect: TrapEffect::Beacon { .. }, .. } => Effect::Beacon,
        ChaseEvent::TrapSprung { effect: TrapEffect::Sticky { .. }, .. } => Effect::Sticky,
        ChaseEvent::Shielded | ChaseEvent::Ended(Escape::Eaten | Escape::Left) => return None,
        ChaseEvent::Ended(_) => Effect::Escaped,
    })
}
