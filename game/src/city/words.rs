//! All that the city says to a player: `data/text/city.ron`.

use super::show::stretch_to;
use crate::assets::Phrase;
use rules::Game;
use rules::city::{City, Event, PerTier, Readiness, Refusal, ShotOutcome, TargetId};
use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    pub tiers: PerTier<Phrase>,
    pub hud: HudWords,
    pub belly: BellyWords,
    pub ending: EndingWords,
    hints: Hints,
    news: News,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HudWords {
    pub belly: Phrase,
    pub end_game: Phrase,
    pub face_ahead: Phrase,
    pub struggle: Phrase,
    pub struggle_held: Phrase,
    pub coach_hold: Phrase,
    pub coach_eat: Phrase,
    pub coach_digest: Phrase,
    pub coach_turn: Phrase,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BellyWords {
    pub title: Phrase,
    pub empty: Phrase,
    pub back: Phrase,
    pub digest: Phrase,
    pub digest_all: Phrase,
    pub spit: Phrase,
    pub shown: Phrase,
    pub base: Phrase,
    pub size: Phrase,
    pub accuracy: Phrase,
    pub rare: Phrase,
    pub dangerous: Phrase,
    pub chased: Phrase,
    pub points: Phrase,
    pub growth: Phrase,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EndingWords {
    pub leftovers_title: Phrase,
    pub leftovers: Phrase,
    pub digest_and_end: Phrase,
    pub end_anyway: Phrase,
    pub size: Phrase,
}

/// What a single tap on a target says.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Hints {
    edible: Phrase,
    far: Phrase,
    too_big: Phrase,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct News {
    swallowed: Phrase,
    bullseye: Phrase,
    escaped: Phrase,
    grew: Phrase,
    spat: Phrase,
    hurt: Phrase,
    bumped: Phrase,
    missed: Phrase,
    redirected: Phrase,
    too_big: Phrase,
    out_of_range: Phrase,
    blocked: Phrase,
    recovering: Phrase,
    busy: Phrase,
    part_first: Phrase,
    no_room_to_spit: Phrase,
    not_on_its_plot: Phrase,
    building_gone: Phrase,
}

fn name(city: &City, target: TargetId) -> &str {
    city.level().target(target).map_or("", |spec| &spec.name)
}

impl Words {
    pub fn hint(&self, city: &City, target: TargetId) -> String {
        let named = ("name", &name(city, target) as _);
        match city.readiness(target) {
            Readiness::Edible if stretch_to(city, target) > 1.0 => self.hints.far.with(&[named]),
            Readiness::Edible => self.hints.edible.with(&[named]),
            Readiness::TooBig { needs } => {
                self.hints.too_big.with(&[named, ("size", &self.tiers[needs].text())])
            }
            Readiness::Locked { first } => {
                self.news.part_first.with(&[("name", &name(city, first))])
            }
        }
    }

    /// What to tell the player about an event, if anything.
    pub fn news(&self, city: &City, event: &Event) -> Option<String> {
        let news = &self.news;
        let about = |phrase: &Phrase, target| phrase.with(&[("name", &name(city, target))]);
        let plain = |phrase: &Phrase| phrase.text().to_owned();
        Some(match *event {
            Event::Swallow { target, accuracy: 1.0.. } => about(&news.bullseye, target),
            Event::Swallow { target, .. } => about(&news.swallowed, target),
            Event::Struggle { target, won: false, .. } => about(&news.escaped, target),
            Event::Grow { tier } => news.grew.with(&[("size", &self.tiers[tier].text())]),
            Event::Spat { target, .. } => about(&news.spat, target),
            Event::Hurt { points: 0, .. } => plain(&news.bumped),
            Event::Hurt { points, .. } => news.hurt.with(&[("points", &points)]),
            Event::TongueShot { outcome: ShotOutcome::Miss, .. } => plain(&news.missed),
            Event::MoveAccepted { redirected: true, .. } => plain(&news.redirected),
            Event::Refused(refusal) => match refusal {
                Refusal::TooBig { .. } => plain(&news.too_big),
                Refusal::OutOfRange => plain(&news.out_of_range),
                Refusal::Blocked => plain(&news.blocked),
                Refusal::Recovering => plain(&news.recovering),
                Refusal::Busy => plain(&news.busy),
                Refusal::PartFirst { first, .. } => about(&news.part_first, first),
                Refusal::NoRoomToSpit => plain(&news.no_room_to_spit),
                Refusal::NotOnItsPlot => plain(&news.not_on_its_plot),
                Refusal::BuildingGone => plain(&news.building_gone),
                // No control that a player can see asks for these.
                Refusal::Paused | Refusal::NoSuchItem | Refusal::NotANumber => return None,
            },
            _ => return None,
        })
    }
}
