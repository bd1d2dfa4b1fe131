//! What a player might do next. It is only ever shown, so it is no part of the state.

use super::{
    Access, City, District, Kind, Leads, Lot, PortalId, Presence, Readiness, TargetId, TargetSpec,
    Tier,
};
use crate::{Tick, Vec2};

/// A thing that is worth doing, and that the frog can do at its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The Belly holds enough to grow.
    Digest,
    /// Home's rooms hold nothing more, so there is no reason to stay Large.
    Grow,
    /// Swallow this.
    Eat(TargetId),
    /// Something new lies beyond this portal.
    Enter(PortalId),
    /// This room, or the secret district, has nothing more.
    Leave(PortalId),
    /// Go to a district that the map does not show yet, or home to a room that is left.
    Explore(District),
}

/// Keeps to its word, so that advice does not flicker between two things, but does not nag.
#[derive(Clone, Debug, Default)]
pub struct Adviser {
    /// With the world's time when it was first given.
    given: Option<(Advice, Tick)>,
    /// Each with the time until which it is kept back.
    shelved: Vec<(Advice, Tick)>,
}

impl Adviser {
    /// The last that it gave.
    pub fn advice(&self) -> Option<Advice> {
        self.given.map(|(advice, _)| advice)
    }

    /// Looks again at what is on offer. There is nothing in a lesson or a chase.
    pub fn review(&mut self, city: &City) -> Option<Advice> {
        let (now, tuning) = (city.state.world_time, city.level.tuning.advice);
        self.shelved.retain(|&(_, until)| now < until);
        let stale = self.given.take_if(|&mut (_, since)| now >= since + tuning.patience.ticks());
        self.shelved.extend(stale.map(|(advice, _)| (advice, now + tuning.shelf_life.ticks())));
        if city.state.tutorial.is_some() || city.state.chase.is_some() {
            return None;
        }
        let advice = self.best(city);
        if advice != self.advice() {
            self.given = advice.map(|advice| (advice, now));
        }
        advice
    }

    fn best(&self, city: &City) -> Option<Advice> {
        let meals = |is_wanted: fn(&City, TargetId, &TargetSpec) -> bool| {
            let wanted = city
                .present_targets()
                .filter(move |&(id, spec, _)| city.is_here(id.lot) && is_wanted(city, id, spec));
            wanted.map(|(id, ..)| Advice::Eat(id))
        };
        let novelties =
            meals(City::is_a_novelty).chain(city.doors_to_novelties().map(Advice::Enter));
        let home_has_more = || {
            let mut doors = city.level.portals_of(Lot::HOME);
            doors.any(|(id, _)| city.leads_to_a_novelty(id, &mut Vec::new()))
                || city.covers_of_novelties().next().is_some()
        };
        let is_away = city.state.area.district != District::HOME;
        let is_ready_to_grow = city.is_holding_back() && city.state.area.room.is_none();
        let pick = |advice: Option<Advice>| self.easiest(city, advice);
        // The rooms are all that keeps it Large, so nothing else should come before them.
        let last_rooms = || match is_away {
            true if city.way_from_the_secret().is_some() => None,
            true => pick(Some(Advice::Explore(District::HOME))),
            false => {
                let covers = city.covers_of_novelties().map(Advice::Eat);
                self.easiest(city, city.doors_to_novelties().map(Advice::Enter).chain(covers))
            }
        };
        pick(city.would_grow_on_its_belly().then_some(Advice::Digest))
            .or_else(|| match is_ready_to_grow {
                true if home_has_more() => last_rooms(),
                true => pick(Some(Advice::Grow)),
                false => None,
            })
            .or_else(|| self.easiest(city, novelties))
            .or_else(|| city.way_out().map(Advice::Leave))
            .or_else(|| pick(city.way_from_the_secret().map(Advice::Leave)))
            .or_else(|| {
                pick((is_away && home_has_more()).then_some(Advice::Explore(District::HOME)))
            })
            .or_else(|| pick(city.secret_to_walk_to().map(Advice::Explore)))
            // Parts and buildings never come back, so there is an end to them. Restocked food has none.
            .or_else(|| self.easiest(city, meals(|_, _, spec| !spec.kind.is_loose())))
            .or_else(|| self.easiest(city, city.unseen_districts().map(Advice::Explore)))
            .or_else(|| self.easiest(city, meals(|_, _, _| true)))
    }

    fn easiest(&self, city: &City, choices: impl IntoIterator<Item = Advice>) -> Option<Advice> {
        let effort = |advice: Advice| {
            let distance =
                city.place_of(advice).map_or(0.0, |at| at.distance(city.frog().position));
            let loyalty = if self.advice() == Some(advice) { 0.5 } else { 1.0 };
            distance * loyalty + city.level.tuning.advice.detour * city.prematurity(advice)
        };
        let fresh =
            choices.into_iter().filter(|&it| self.shelved.iter().all(|&(old, _)| old != it));
        let mut ranked: Vec<_> = fresh.map(|it| (effort(it), it)).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        // This takes a search, so it is asked of as few as may be.
        let is_possible = |it: &Advice| !matches!(*it, Advice::Eat(id) if !city.can_be_had(id));
        ranked.into_iter().map(|(_, it)| it).find(is_possible)
    }
}

impl City {
    /// Where following some advice leads. The Belly is nowhere.
    pub fn place_of(&self, advice: Advice) -> Option<Vec2> {
        match advice {
            Advice::Digest | Advice::Grow => None,
            Advice::Eat(id) => self.target(id).map(|(_, state)| state.position),
            Advice::Enter(id) | Advice::Leave(id) => self.landing_of(id),
            Advice::Explore(district) => Some(self.state.area.district.offset_to(district)),
        }
    }

    /// A frog that is still growing is shown the small things first, and of those the ones in the
    /// street. From Large it is shown the nearest, so that it does not cross the city again and again.
    fn prematurity(&self, advice: Advice) -> f32 {
        const INDOORS: f32 = 0.5;
        let size = |id| Some(self.level.target(id)?.tier.index());
        let steps = match advice {
            _ if self.frog().tier >= Tier::Large => None,
            Advice::Eat(id) => size(id).map(|size| size as f32),
            Advice::Enter(id) => {
                let beyond = self.level.targets_beyond(id).filter(|&id| self.is_undiscovered(id));
                beyond.filter_map(size).min().map(|size| size as f32 + INDOORS)
            }
            _ => None,
        };
        steps.unwrap_or(0.0)
    }

    fn would_grow_on_its_belly(&self) -> bool {
        let (frog, tuning) = (self.frog(), &self.level.tuning);
        let meals = self.state.belly.iter().map(|item| item.breakdown.growth);
        let growth = meals.fold(frog.growth, u32::saturating_add);
        !frog.stays_large && tuning.tier_at(growth) > tuning.tier_at(frog.growth)
    }

    fn is_here(&self, lot: Lot) -> bool {
        self.level.area_of(lot) == self.state.area
    }

    fn is_undiscovered(&self, id: TargetId) -> bool {
        let is_known = |entry| self.state.lore.entries.contains(&entry);
        self.level.target(id).is_some_and(|spec| !is_known(spec.entry_id()))
    }

    /// A loose building is always news. But it would take its rooms with it, so it waits until
    /// they hold nothing new.
    fn is_a_novelty(&self, id: TargetId, spec: &TargetSpec) -> bool {
        let hides_a_novelty = || {
            let mut doors =
                self.level.portals_of(id.lot).filter(|(_, it)| it.building == spec.building);
            doors.any(|(door, _)| self.leads_to_a_novelty(door, &mut Vec::new()))
        };
        match spec.kind {
            Kind::Building => !hides_a_novelty(),
            _ => self.is_undiscovered(id),
        }
    }

    /// Whether it is edible, and no shop's door is down between it and the frog.
    fn can_be_had(&self, id: TargetId) -> bool {
        let is_inside =
            || self.target(id).is_some_and(|(_, it)| self.building_at(it.position).is_some());
        self.readiness(id) == Readiness::Edible
            && self.is_selectable(id)
            && (!is_inside() || self.vantages(id).next().is_some())
    }

    /// The star is in a room, so an Enormous frog has to go on foot.
    fn secret_to_walk_to(&self) -> Option<District> {
        let is_due = self.state.secret_revealed && self.frog().tier == Tier::Enormous;
        self.secret_district().filter(|&district| is_due && self.visit(district).is_none())
    }

    fn way_from_the_secret(&self) -> Option<PortalId> {
        let mut here = self.portals().filter(|(id, _)| self.is_here(id.lot));
        here.find(|(_, spec)| spec.leads == Leads::FromStarfall).map(|(id, _)| id)
    }

    fn doors_to_novelties(&self) -> impl Iterator<Item = PortalId> {
        let doors = self.portals().map(|(id, _)| id).filter(|id| self.is_here(id.lot));
        doors.filter(|&id| self.leads_to_a_novelty(id, &mut Vec::new())).filter(|&id| {
            let region = |at| self.navigator().region(at);
            self.is_flying()
                || self.landing_of(id).is_some_and(|at| region(at) == region(self.frog().position))
        })
    }

    /// What stands on a hidden way, at home, to something new.
    fn covers_of_novelties(&self) -> impl Iterator<Item = TargetId> {
        self.level.portals_of(Lot::HOME).filter_map(|(door, spec)| {
            let cover = Lot::HOME.with(spec.hidden_behind?);
            let fits = (spec.tier..Tier::Enormous).contains(&self.frog().tier);
            (fits && self.is_in_place(cover) && self.has_a_novelty_beyond(door, &mut Vec::new()))
                .then_some(cover)
        })
    }

    fn leads_to_a_novelty(&self, door: PortalId, seen: &mut Vec<Lot>) -> bool {
        self.access(door) == Access::Open && self.has_a_novelty_beyond(door, seen)
    }

    fn has_a_novelty_beyond(&self, door: PortalId, seen: &mut Vec<Lot>) -> bool {
        let room = match self.level.portal(door).map(|spec| spec.leads) {
            Some(Leads::Room(piece)) => Lot::whole(door.lot.district, piece),
            Some(Leads::Starfall) => {
                return self.secret_district().is_some_and(|it| self.visit(it).is_none());
            }
            _ => return false,
        };
        if seen.contains(&room) {
            return false;
        }
        seen.push(room);
        let fits = |id| self.level.target(id).is_some_and(|spec| spec.tier <= self.frog().tier);
        let is_there = |id| self.presence(id) == Presence::Present && fits(id);
        self.level.targets_of(room).any(|id| is_there(id) && self.is_undiscovered(id))
            || self.level.portals_of(room).any(|(id, _)| self.leads_to_a_novelty(id, seen))
    }

    fn unseen_districts(&self) -> impl Iterator<Item = District> {
        let neighbours = self.state.area.district.around(2);
        neighbours.filter(|&it| self.level.districts.is_some() && self.visit(it).is_none())
    }
}
