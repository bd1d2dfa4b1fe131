//! What the expert does next. Whatever closes a door for good comes after all that lies behind it.

use super::errand::Errand;
use super::memory::Memory;
use crate::Game;
use crate::city::{
    Access, City, Command, Duty, Kind, Leads, Lot, PortalId, Presence, PursuerSpec, TargetId, Tier,
};
use crate::profile::{Achievement, Power};

/// It explores no district more steps than this from where it started.
const FARTHEST: i32 = 3;

pub(super) enum Step {
    Give(Command),
    Run(Errand),
    Wait,
}

/// Digests something that will not change the frog's size, which could shut it out of a doorway.
pub(super) fn harmless_digestion(city: &City) -> Option<Command> {
    let (frog, tuning) = (city.frog(), &city.level().tuning);
    let keeps_size = |growth: u32| {
        (frog.stays_large && frog.tier == Tier::Large)
            || tuning.tier_at(frog.growth.saturating_add(growth)) == frog.tier
    };
    let item = city.state().belly.iter().find(|item| keeps_size(item.breakdown.growth))?;
    Some(Command::Digest(item.id))
}

/// `None` when nothing is left to do.
pub(super) fn next_step(city: &City, memory: &mut Memory) -> Option<Step> {
    let agenda = Agenda { city, memory };
    if let Some(step) = agenda.business_here() {
        return Some(step);
    }
    if memory.has_left {
        return Agenda { city, memory }.exploration().map(Step::Run);
    }
    if memory.is_done_indoors {
        memory.has_left = true;
    } else {
        memory.is_done_indoors = true;
        if city.frog().stays_large {
            memory.renew_hope();
            return Some(Step::Give(Command::StayLarge(false)));
        }
    }
    Some(Step::Wait)
}

struct Agenda<'a> {
    city: &'a City,
    memory: &'a Memory,
}

impl Agenda<'_> {
    fn business_here(&self) -> Option<Step> {
        let errand = (self.pursuer())
            .or_else(|| self.event_snack())
            .or_else(|| self.novelty())
            .or_else(|| self.way_on());
        (errand.map(Step::Run))
            .or_else(|| self.growth_spurt().map(Step::Give))
            .or_else(|| self.way_back().map(Step::Run))
            .or_else(|| self.business_at_base().filter(|_| !self.memory.has_left))
    }

    fn business_at_base(&self) -> Option<Step> {
        let (base, here) = (self.memory.base(), self.city.state().area);
        if here.district != base {
            return self.nearest([Errand::Visit(base)]).map(Step::Run);
        }
        let errand = self.provocation().or_else(|| self.second_helping());
        let waits = || self.expects_more() && !self.memory.is_tired_of_waiting();
        errand.map(Step::Run).or_else(|| waits().then_some(Step::Wait))
    }

    fn pursuer(&self) -> Option<Errand> {
        self.nearest([Errand::Eat(self.city.state().chase.as_ref()?.pursuer)])
    }

    /// Anything loose, while an event's goal is still to be earned.
    fn event_snack(&self) -> Option<Errand> {
        self.city.goals_on_offer().find(|&goal| self.lacks(goal))?;
        self.nearest(self.targets().filter(|&id| self.kind(id).is_loose()).map(Errand::Eat))
    }

    /// Buildings come last, because they take their contents and their rooms with them.
    fn novelty(&self) -> Option<Errand> {
        let wanted = || self.targets().filter(|&id| self.memory.wants(self.city, id));
        let is_whole = |&id: &TargetId| self.kind(id) == Kind::Building;
        let is_spent = |&id: &TargetId| self.memory.is_done_indoors || !self.hides_something(id);
        self.nearest(wanted().filter(|id| !is_whole(id)).map(Errand::Eat))
            .or_else(|| self.nearest(wanted().filter(is_whole).filter(is_spent).map(Errand::Eat)))
    }

    fn hides_something(&self, whole: TargetId) -> bool {
        let level = self.city.level();
        let own = level.target(whole).and_then(|spec| spec.building);
        let doors = level.portals_of(whole.lot).filter(|(_, portal)| portal.building == own);
        let mut inside = doors.flat_map(|(id, _)| level.targets_beyond(id));
        inside.any(|id| self.memory.wants(self.city, id))
    }

    fn way_on(&self) -> Option<Errand> {
        let worthwhile = self.portals().filter(|&id| self.leads_somewhere(id, &mut Vec::new()));
        self.nearest(worthwhile.map(Errand::Enter))
    }

    /// Whether there is something for the frog, at its size, through a portal and those beyond.
    fn leads_somewhere(&self, portal: PortalId, seen: &mut Vec<Lot>) -> bool {
        let (city, level) = (self.city, self.city.level());
        let is_open =
            city.access(portal) == Access::Open && !self.memory.has_given_up(Errand::Enter(portal));
        let room = match level.portal(portal).filter(|_| is_open).map(|spec| spec.leads) {
            Some(Leads::Room(room)) => Lot::whole(portal.lot.district, room),
            Some(Leads::Starfall) => {
                return city.secret_district().is_some_and(|it| !self.memory.has_visited(it));
            }
            _ => return false,
        };
        if seen.contains(&room) {
            return false;
        }
        seen.push(room);
        let is_there = |id| city.presence(id) == Presence::Present && self.is_small_enough(id);
        level.targets_of(room).any(|id| is_there(id) && self.memory.wants(city, id))
            || level.portals_of(room).any(|(id, _)| self.leads_somewhere(id, seen))
    }

    fn growth_spurt(&self) -> Option<Command> {
        let item = self.city.state().belly.first()?;
        let needs_rooms = !self.memory.is_done_indoors && self.portals().next().is_some();
        Some(match needs_rooms && self.city.would_outgrow_rooms(item.breakdown.growth) {
            true => Command::StayLarge(true),
            false => Command::Digest(item.id),
        })
    }

    fn way_back(&self) -> Option<Errand> {
        let is_way_back = |&id: &PortalId| {
            let leads = self.city.level().portal(id).map(|spec| spec.leads);
            matches!(leads, Some(Leads::Back | Leads::FromStarfall))
        };
        self.nearest(self.portals().filter(is_way_back).map(Errand::Enter))
    }

    /// A struggle to lose, which will call a pursuer that the frog can now eat.
    fn provocation(&self) -> Option<Errand> {
        if self.city.state().chase.is_some() || self.city.has(Power::Camouflage) {
            return None;
        }
        self.nearest(self.targets().filter(|&id| self.calls_a_meal(id)).map(Errand::Provoke))
    }

    fn calls_a_meal(&self, id: TargetId) -> bool {
        let level = self.city.level();
        let is_a_meal = |pursuer: &PursuerSpec| {
            let body = Lot::HOME.with(pursuer.target);
            pursuer.duty == Duty::answering(self.kind(id))
                && self.is_small_enough(body)
                && self.memory.wants(self.city, body)
        };
        level.target(id).is_some_and(|spec| spec.struggle.is_some())
            && !self.memory.has_given_up(Errand::Provoke(id))
            && level.pursuers.iter().any(is_a_meal)
    }

    fn second_helping(&self) -> Option<Errand> {
        let loose = self.targets().filter(|&id| self.kind(id).is_loose());
        self.nearest(loose.filter(|_| self.would_grow()).map(Errand::Eat))
    }

    /// Whether the passing of time will bring something that it wants.
    fn expects_more(&self) -> bool {
        let (city, calendar) = (self.city, &self.city.level().calendar);
        let is_wanted = |id| self.memory.wants(city, id) && self.is_small_enough(id);
        let mut here = city.state().targets.iter().filter(|(id, _)| self.is_here(id.lot));
        let mut goals = calendar.iter().filter_map(|schedule| schedule.what.goal());
        goals.any(|goal| self.lacks(goal))
            || here.any(|(&id, target)| match target.presence {
                Presence::Restocking { .. } => {
                    self.would_grow() || is_wanted(id) || self.calls_a_meal(id)
                }
                Presence::Present => {
                    (is_wanted(id) && !calendar.is_empty()) || self.calls_a_meal(id)
                }
                _ => false,
            })
    }

    /// The next district out, while the Guide has a gap that some district could fill.
    fn exploration(&self) -> Option<Errand> {
        let (level, base) = (self.city.level(), self.memory.base());
        level.districts.as_ref()?;
        let outdoors = level.pieces.iter().filter(|piece| !piece.is_room);
        let mut entries = outdoors.flat_map(|piece| &piece.targets).map(|spec| spec.entry_id());
        entries.find(|entry| !entry.is_bonus() && !self.memory.has_found(entry))?;
        (1..=FARTHEST).find_map(|steps| {
            let unseen = base.around(steps).filter(|&it| !self.memory.has_visited(it));
            self.nearest(unseen.map(Errand::Visit))
        })
    }

    /// The nearest errand that can be run, of those that have failed least.
    fn nearest(&self, errands: impl IntoIterator<Item = Errand>) -> Option<Errand> {
        let (city, memory) = (self.city, self.memory);
        let rank = |errand: Errand| {
            let distance = errand.place(city).distance(city.frog().position) as u32;
            (memory.failures(errand), distance, errand)
        };
        let mut menu: Vec<_> =
            errands.into_iter().filter(|&errand| memory.would_try(errand)).map(rank).collect();
        menu.sort();
        menu.into_iter().map(|(.., errand)| errand).find(|errand| errand.is_possible(city))
    }

    fn targets(&self) -> impl Iterator<Item = TargetId> {
        self.city.present_targets().map(|(id, ..)| id).filter(|id| self.is_here(id.lot))
    }

    fn portals(&self) -> impl Iterator<Item = PortalId> {
        self.city.portals().map(|(id, _)| id).filter(|id| self.is_here(id.lot))
    }

    fn is_here(&self, lot: Lot) -> bool {
        self.city.level().area_of(lot) == self.city.state().area
    }

    fn kind(&self, id: TargetId) -> Kind {
        self.city.level().target(id).map_or(Kind::Part, |spec| spec.kind)
    }

    fn is_small_enough(&self, id: TargetId) -> bool {
        self.city.level().target(id).is_some_and(|spec| spec.tier <= self.city.frog().tier)
    }

    fn would_grow(&self) -> bool {
        self.city.frog().tier.next().is_some() && !self.city.is_holding_back()
    }

    fn lacks(&self, goal: Achievement) -> bool {
        !self.city.state().lore.feats.has(goal)
    }
}
