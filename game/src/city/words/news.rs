//! The line that is said about an event, or about a target that is tapped.

use super::Words;
use crate::assets::Phrase;
use crate::city::show::stretch_to;
use rules::Game;
use rules::city::{
    ChaseEvent, City, Escape, Event, Happening, Purpose, Readiness, Refusal, ShotOutcome, TargetId,
    TrapEffect,
};
use rules::profile::{Award, Power};
use serde::Deserialize;

/// What a single tap on a target says.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Hints {
    edible: Phrase,
    far: Phrase,
    too_big: Phrase,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct News {
    swallowed: Phrase,
    bullseye: Phrase,
    escaped: Phrase,
    grew: Phrase,
    grows_outside: Phrase,
    spat: Phrase,
    hurt: Phrase,
    bumped: Phrase,
    missed: Phrase,
    redirected: Phrase,
    power_ended: Phrase,
    goal_on_offer: Phrase,
    taught: Phrase,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ChaseNews {
    began: Phrase,
    deflected: Phrase,
    tore_free: Phrase,
    shielded: Phrase,
    trap_set: Phrase,
    beacon: Phrase,
    sticky: Phrase,
    roadblock: Phrase,
    lost: Phrase,
    crowd: Phrase,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Refusals {
    too_big: Phrase,
    out_of_range: Phrase,
    blocked: Phrase,
    recovering: Phrase,
    busy: Phrase,
    part_first: Phrase,
    no_room_to_spit: Phrase,
    not_on_its_plot: Phrase,
    building_gone: Phrase,
    not_in_its_room: Phrase,
    not_near_its_place: Phrase,
    too_cluttered: Phrase,
    too_small_to_enter: Phrase,
    too_big_to_enter: Phrase,
    no_way_there: Phrase,
    not_yet: Phrase,
}

fn about(phrase: &Phrase, city: &City, target: TargetId) -> String {
    phrase.with(&[("name", &city.level().target(target).map_or("", |spec| &spec.name))])
}

impl Words {
    pub fn hint(&self, city: &City, target: TargetId) -> String {
        let hints = &self.hints;
        match city.readiness(target) {
            Readiness::Edible if stretch_to(city, target) > 1.0 => about(&hints.far, city, target),
            Readiness::Edible => about(&hints.edible, city, target),
            Readiness::TooBig { needs } => {
                let name = city.level().target(target).map_or("", |spec| &spec.name);
                hints.too_big.with(&[("name", &name), ("size", &self.tiers[needs].text())])
            }
            Readiness::Locked { first } => about(&self.refusals.part_first, city, first),
            Readiness::NotYet => self.refusals.not_yet.text().to_owned(),
        }
    }

    /// What to tell the player about an event, if anything.
    pub fn news(&self, city: &City, event: &Event) -> Option<String> {
        let (news, powers) = (&self.news, &self.journal.powers);
        let phrase = match *event {
            Event::Swallow { target, accuracy: 1.0.. } => {
                return Some(about(&news.bullseye, city, target));
            }
            Event::Swallow { target, .. } => return Some(about(&news.swallowed, city, target)),
            Event::Struggle { target, won: false, .. } => {
                return Some(about(&news.escaped, city, target));
            }
            Event::Spat { target, .. } => return Some(about(&news.spat, city, target)),
            Event::Grow { tier } => {
                return Some(news.grew.with(&[("size", &self.tiers[tier].text())]));
            }
            Event::Hurt { points: points @ 1.., .. } => {
                return Some(news.hurt.with(&[("points", &points)]));
            }
            Event::PowerGained(power) => return Some(powers.line(power.id()).to_owned()),
            Event::PowerEnded(power) if power != Power::BubbleShield => {
                return Some(news.power_ended.with(&[("name", &powers.title(power.id()))]));
            }
            Event::Happening { what, active: true } => return self.event_news(city, what),
            Event::Chase { pursuer, what } => {
                return Some(about(self.chase_news(what)?, city, pursuer));
            }
            Event::Refused(refusal) => return self.refusal(city, refusal),
            Event::Digest { .. } if city.is_holding_back() && !city.frog().stays_large => {
                &news.grows_outside
            }
            Event::Hurt { .. } => &news.bumped,
            Event::TongueShot { outcome: ShotOutcome::Miss, .. } => &news.missed,
            Event::TongueShot { outcome: ShotOutcome::Deflected, .. } => &self.chase.deflected,
            Event::MoveAccepted { redirected: true, .. } => &news.redirected,
            Event::Barrier { up: true, .. }
                if city.barrier_purpose() == Some(Purpose::Roadblock) =>
            {
                &self.chase.roadblock
            }
            Event::Lesson(None) => &news.taught,
            _ => return None,
        };
        Some(phrase.text().to_owned())
    }

    /// What is on when a game begins is no news, and nor is what happens in a home that is far away.
    fn event_news(&self, city: &City, what: Happening) -> Option<String> {
        let goal = what.goal().filter(|&goal| !city.state().lore.feats.has(goal));
        let is_home = city.state().area == rules::city::Area::HOME;
        let line = self.journal.events.line(what.id());
        match goal {
            _ if city.state().world_time.0 <= 1 => None,
            Some(goal) if is_home || what != Happening::Repair => Some(
                self.news
                    .goal_on_offer
                    .with(&[("news", &line), ("goal", &self.journal.awards.title(goal.id()))]),
            ),
            _ => is_home.then(|| line.to_owned()),
        }
    }

    fn chase_news(&self, what: ChaseEvent) -> Option<&Phrase> {
        let chase = &self.chase;
        Some(match what {
            ChaseEvent::Began => &chase.began,
            ChaseEvent::ToreFree => &chase.tore_free,
            ChaseEvent::Shielded => &chase.shielded,
            ChaseEvent::TrapSet { .. } => &chase.trap_set,
            ChaseEvent::TrapSprung { effect: TrapEffect::Beacon { .. }, .. } => &chase.beacon,
            ChaseEvent::TrapSprung { effect: TrapEffect::Sticky { .. }, .. } => &chase.sticky,
            ChaseEvent::Ended(Escape::Crowd) => &chase.crowd,
            ChaseEvent::Ended(why) if why != Escape::Eaten => &chase.lost,
            _ => return None,
        })
    }

    fn refusal(&self, city: &City, refusal: Refusal) -> Option<String> {
        let refusals = &self.refusals;
        let phrase = match refusal {
            Refusal::PartFirst { first, .. } => {
                return Some(about(&refusals.part_first, city, first));
            }
            Refusal::TooSmallToEnter { needs } => {
                return Some(
                    refusals.too_small_to_enter.with(&[("size", &self.tiers[needs].text())]),
                );
            }
            Refusal::TooBig { .. } => &refusals.too_big,
            Refusal::OutOfRange => &refusals.out_of_range,
            Refusal::Blocked => &refusals.blocked,
            Refusal::Recovering => &refusals.recovering,
            Refusal::Busy => &refusals.busy,
            Refusal::NoRoomToSpit => &refusals.no_room_to_spit,
            Refusal::NotOnItsPlot => &refusals.not_on_its_plot,
            Refusal::BuildingGone => &refusals.building_gone,
            Refusal::NotInItsRoom => &refusals.not_in_its_room,
            Refusal::NotNearItsPlace => &refusals.not_near_its_place,
            Refusal::TooCluttered => &refusals.too_cluttered,
            Refusal::TooBigToEnter => &refusals.too_big_to_enter,
            Refusal::NoWayThere | Refusal::NoSuchPortal => &refusals.no_way_there,
            Refusal::NotYet => &refusals.not_yet,
            // No control that a player can see asks for these.
            Refusal::Paused | Refusal::NoSuchItem | Refusal::NotANumber => return None,
        };
        Some(phrase.text().to_owned())
    }
}
