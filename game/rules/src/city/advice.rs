//! What a player might do next. It is only ever shown, so it is no part of the state.

use super::{Access, City, District, Kind, Leads, Lot, PortalId, Presence, Readiness, TargetId};
use crate::Vec2;

/// A thing that is worth doing, and that the frog can do at its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The Belly holds enough to grow.
    Digest,
    /// Swallow this.
    Eat(TargetId),
    /// Something new lies beyond this portal.
    Enter(PortalId),
    /// This room has nothing more.
    Leave(PortalId),
    /// Go on to a district that the map does not show yet.
    Explore(District),
}

impl City {
    /// The best of what is on offer. `last` stands unless something is much better or nearer, so
    /// that the advice does not flicker between two things. There is none in a lesson or a chase.
    pub fn advice(&self, last: Option<Advice>) -> Option<Advice> {
        if self.state.tutorial.is_some() || self.state.chase.is_some() {
            return None;
        }
        if self.would_grow_on_its_belly() {
            return Some(Advice::Digest);
        }
        let nearest = |choices: Vec<Advice>| {
            let effort = |&advice: &Advice| {
                let place = self.place_of(advice).unwrap_or_default();
                place.distance(self.frog().position) * if last == Some(advice) { 0.5 } else { 1.0 }
            };
            choices.into_iter().min_by(|a, b| effort(a).total_cmp(&effort(b)))
        };
        let meals = |is_wanted: &dyn Fn(TargetId) -> bool| {
            let here = self.present_targets().map(|(id, ..)| id).filter(|id| self.is_here(id.lot));
            let edible = |&id: &TargetId| self.readiness(id) == Readiness::Edible;
            let open = |&id: &TargetId| self.is_selectable(id) && !self.is_shut_in(id);
            here.filter(edible).filter(open).filter(|&id| is_wanted(id)).map(Advice::Eat).collect()
        };
        let mut novelties: Vec<Advice> = meals(&|id| self.is_a_novelty(id));
        novelties.extend(self.doors_to_novelties().map(Advice::Enter));
        nearest(novelties)
            .or_else(|| self.way_out().map(Advice::Leave))
            .or_else(|| nearest(meals(&|id| self.is_worth_a_second_helping(id))))
            .or_else(|| nearest(self.unseen_districts().map(Advice::Explore).collect()))
            .or_else(|| nearest(meals(&|_| true)))
    }

    /// Where following some advice leads. The Belly is nowhere.
    pub fn place_of(&self, advice: Advice) -> Option<Vec2> {
        match advice {
            Advice::Digest => None,
            Advice::Eat(id) => self.target(id).map(|(_, state)| state.position),
            Advice::Enter(id) | Advice::Leave(id) => self.landing_of(id),
            Advice::Explore(district) => Some(self.state.area.district.offset_to(district)),
        }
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

    /// A building would take its rooms with it, so it waits until they hold nothing new.
    fn is_a_novelty(&self, id: TargetId) -> bool {
        let Some(spec) = self.level.target(id) else { return false };
        let hides_a_novelty = || {
            let door_of = |door| self.level.portal(door).and_then(|portal| portal.building);
            self.doors_to_novelties()
                .any(|door| door.lot == id.lot && door_of(door) == spec.building)
        };
        self.is_undiscovered(id) && !(spec.kind == Kind::Building && hides_a_novelty())
    }

    /// Parts and buildings never come back, so there is an end to them. Restocked food has none.
    fn is_worth_a_second_helping(&self, id: TargetId) -> bool {
        self.level.target(id).is_some_and(|spec| !spec.kind.is_loose())
    }

    /// Whether a shop's door is down between the frog and something of the shop's.
    fn is_shut_in(&self, id: TargetId) -> bool {
        let is_inside = |at| self.building_at(at).is_some();
        self.target(id).is_some_and(|(spec, state)| {
            spec.kind != Kind::Building
                && is_inside(state.position)
                && self.vantages(id).next().is_none()
        })
    }

    fn doors_to_novelties(&self) -> impl Iterator<Item = PortalId> {
        let doors = self.portals().map(|(id, _)| id).filter(|id| self.is_here(id.lot));
        doors.filter(|&id| self.leads_to_a_novelty(id, &mut Vec::new())).filter(|&id| {
            let region = |at| self.navigator().region(at);
            self.is_flying()
                || self.landing_of(id).is_some_and(|at| region(at) == region(self.frog().position))
        })
    }

    fn leads_to_a_novelty(&self, door: PortalId, seen: &mut Vec<Lot>) -> bool {
        let open = self.level.portal(door).filter(|_| self.access(door) == Access::Open);
        let room = match open.map(|spec| spec.leads) {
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
