//! The line that is said about an event, or about a target that is tapped.

use super::Words;
use crate::assets::{Phrase, section};
use crate::city::show::stretch_to;
use rules::city::{
    ChaseEvent, City, Escape, Event, Happening, Kind, Lot, Purpose, Readiness, Refusal,
    ShotOutcome, TargetId, TrapEffect,
};
use rules::profile::{Award, InputTiming, Power};
use rules::{Game, Vec2};

// What a single tap on a target says.
section!(Hints { edible, far, edible_held, far_held, too_big });

section! { News {
    swallowed, bullseye, wobbling, loose, loose_but_big, escaped, grew, grows_outside, spat, hurt,
    bumped, missed, redirected, power_ended, goal_on_offer, taught,
} }

section! { ChaseNews {
    began, began_edible, deflected, tore_free, shielded, trap_set, beacon, sticky, roadblock, lost,
    crowd,
} }

section! { Refusals {
    too_big, out_of_range, blocked, recovering, busy, part_first, no_room_to_spit, not_on_its_plot,
    building_gone, not_in_its_room, not_near_its_place, too_cluttered, too_small_to_enter,
    too_big_to_enter, no_way_there, not_yet,
} }

fn about(phrase: &Phrase, city: &City, target: TargetId) -> String {
    phrase.with(&[("name", &city.level().target(target).map_or("", |spec| &spec.name))])
}

/// The building that a tongue has ended on from outside, if it cannot be eaten yet.
fn building_licked(city: &City, tip: Vec2) -> Option<TargetId> {
    const THROUGH_THE_WALL: f32 = 30.0;
    let frog = city.frog().position;
    let licked = city.building_at(tip + (tip - frog).direction()? * THROUGH_THE_WALL)?;
    let whole = licked.lot.with(city.level().building(licked)?.whole?);
    (city.building_at(frog) != Some(licked) && !city.is_selectable(whole)).then_some(whole)
}

/// Whether an event is the opening hours of shops at home, and all of them have been eaten.
fn is_for_an_eaten_shop(city: &City, what: Happening) -> bool {
    let level = city.level();
    let is_its_door =
        |&id: &TargetId| level.target(id).is_some_and(|it| it.opens_for == Some(what));
    let doors = level.targets_of(Lot::HOME).filter(is_its_door);
    let mut shops =
        doors.filter_map(|door| Some(Lot::HOME.with(level.building_of(door)?.whole?))).peekable();
    shops.peek().is_some() && shops.all(|shop| !city.is_present(shop))
}

impl Words {
    pub fn hint(&self, city: &City, target: TargetId) -> String {
        let hints = &self.hints;
        let (near, far) = match city.state().timing {
            InputTiming::HoldAssist => (&hints.edible_held, &hints.far_held),
            _ => (&hints.edible, &hints.far),
        };
        match city.readiness(target) {
            Readiness::Edible if stretch_to(city, target) > 1.0 => about(far, city, target),
            Readiness::Edible => about(near, city, target),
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
            Event::Swallow { target, accuracy } => {
                let phrase = if accuracy >= 1.0 { &news.bullseye } else { &news.swallowed };
                return self.weakening(city, target).or_else(|| Some(about(phrase, city, target)));
            }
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
            Event::Chase { pursuer, what: ChaseEvent::Began }
                if city.readiness(pursuer) == Readiness::Edible =>
            {
                return Some(about(&self.chase.began_edible, city, pursuer));
            }
            Event::Chase { pursuer, what } => {
                return Some(about(self.chase_news(what)?, city, pursuer));
            }
            Event::Refused(refusal) => return self.refusal(city, refusal),
            Event::Digest { .. } if city.is_holding_back() && !city.frog().stays_large => {
                &news.grows_outside
            }
            Event::Hurt { .. } => &news.bumped,
            Event::TongueShot { outcome: ShotOutcome::Miss, tip, .. } => {
                match building_licked(city, tip) {
                    Some(whole) => return Some(self.hint(city, whole)),
                    None => &news.missed,
                }
            }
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

    /// How a building stands, now that it has lost a part.
    fn weakening(&self, city: &City, part: TargetId) -> Option<String> {
        let spec = city.level().target(part).filter(|spec| spec.kind == Kind::Part)?;
        let building =
            city.level().building_of(part).filter(|_| city.state().tutorial.is_none())?;
        let whole = part.lot.with(building.whole?);
        let left = building.parts.len() - city.parts_gone(part.lot.with(spec.building?));
        let (phrase, size) = match city.readiness(whole) {
            Readiness::Edible => (&self.news.loose, ""),
            Readiness::TooBig { needs } => (&self.news.loose_but_big, self.tiers[needs].text()),
            _ => (&self.news.wobbling, ""),
        };
        let name = &city.level().target(whole)?.name;
        Some(phrase.with(&[("name", name), ("count", &left), ("size", &size)]))
    }

    /// What is on when a game begins is no news, and nor is what happens in a home that is far away.
    fn event_news(&self, city: &City, what: Happening) -> Option<String> {
        let goal = what.goal().filter(|&goal| !city.state().lore.feats.has(goal));
        let is_home = city.state().area == rules::city::Area::HOME;
        let is_weather = matches!(what, Happening::Rain | Happening::Storm | Happening::Wind)
            && city.state().area.room.is_none();
        let line = self.journal.events.line(what.id());
        match goal {
            _ if city.state().world_time.0 <= 1 || is_for_an_eaten_shop(city, what) => None,
            Some(goal) if is_home || what != Happening::Repair => Some(
                self.news
                    .goal_on_offer
                    .with(&[("news", &line), ("goal", &self.journal.awards.title(goal.id()))]),
            ),
            _ => (is_home || is_weather).then(|| line.to_owned()),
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
