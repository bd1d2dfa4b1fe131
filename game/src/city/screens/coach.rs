//! Which help a player is due. Each card comes once a game, when its subject first comes up.

use crate::city::Show;
use rules::city::{Access, ChaseEvent, City, Event, Kind, Lesson, Tier};
use rules::{Game, Seconds, Ticks};
use std::collections::BTreeSet;

/// A player with this many Field Guide entries needs no help.
const SEASONED: usize = 30;
/// The card on portals comes this near to one, in game units.
const PORTAL_WITHIN: f32 = 260.0;

/// Every card, in the order of the Guide's Help.
pub const CARDS: [&str; 14] = [
    "walk", "eat", "digest", "turn", "struggle", "sign", "grow", "door", "building", "room",
    "power", "chase", "net", "map",
];

#[derive(Default)]
pub struct Coach {
    given: BTreeSet<String>,
    showing: Option<(&'static str, Ticks)>,
    has_turned: bool,
}

pub fn card_of(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Walk => "walk",
        Lesson::Eat => "eat",
        Lesson::Digest | Lesson::DigestRunner | Lesson::DigestSign => "digest",
        Lesson::Turn => "turn",
        Lesson::Struggle => "struggle",
        Lesson::Sign => "sign",
        Lesson::Grow => "grow",
        Lesson::Door => "door",
    }
}

impl Coach {
    pub fn having_given(given: BTreeSet<String>) -> Self {
        Self { given, ..Self::default() }
    }

    pub fn given(&self) -> &BTreeSet<String> {
        &self.given
    }

    pub fn tick(&mut self, city: &City, events: &[Event], show: &Show, lasts: Seconds) {
        if !city.state().paused {
            self.showing =
                self.showing.and_then(|(card, left)| Some((card, Ticks(left.0.checked_sub(1)?))));
        }
        if city.state().tutorial.is_some() {
            return;
        }
        let is_over = |card| match card {
            "chase" | "net" => city.state().chase.is_none(),
            "room" => city.state().area.room.is_some(),
            _ => false,
        };
        self.showing.take_if(|&mut (card, _)| is_over(card));
        let by_event = events.iter().filter_map(|event| match *event {
            Event::Chase { .. } if city.frog().tier == Tier::Enormous => None,
            Event::Chase { what: ChaseEvent::Began, .. } => Some("chase"),
            Event::Chase { what: ChaseEvent::Warned(_), .. } => Some("net"),
            // A chase is no time to read. Other cards wait until their subject comes up again.
            _ if city.state().chase.is_some() => None,
            Event::PowerGained(_) => Some("power"),
            Event::Crossed { .. } => Some("map"),
            Event::Swallow { target, .. } => {
                (city.level().target(target)?.kind == Kind::Part).then_some("building")
            }
            _ => None,
        });
        let is_at_hand = |(id, _)| {
            city.landing_of(id).is_some_and(|at| at.distance(city.frog().position) < PORTAL_WITHIN)
                && city.access(id) == Access::Open
                && show.can_be_entered(city, id)
        };
        let by_place = (self.showing.is_none()
            && city.state().chase.is_none()
            && city.state().area.room.is_none()
            && show.cast.portals.iter().any(is_at_hand))
        .then_some("room");
        for card in by_event.chain(by_place) {
            if self.given.insert(card.to_owned()) && city.state().lore.guide_count() < SEASONED {
                self.showing = Some((card, lasts.ticks()));
            }
        }
    }

    pub fn card(&self) -> Option<&'static str> {
        self.showing.map(|(card, _)| card)
    }

    pub fn dismiss(&mut self) {
        self.showing = None;
    }

    pub fn note_turning(&mut self) {
        self.has_turned = true;
    }

    pub fn has_turned(&self) -> bool {
        self.has_turned
    }
}
