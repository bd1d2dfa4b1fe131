//! Going through doors, hatches and stars.

use crate::Vec2;
use crate::city::{
    Activity, Area, City, District, Escape, Event, Leads, Lot, PieceId, PortalId, PortalSpec,
    Refusal, Tier,
};

/// Whether the frog may use a portal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// It may.
    Open,
    /// It is seen, and would be refused.
    Barred(Refusal),
    /// It is not there for the player, yet or any more.
    Hidden,
}

impl City {
    /// The portals of all that is loaded.
    pub fn portals(&self) -> impl Iterator<Item = (PortalId, &PortalSpec)> {
        self.lots().iter().flat_map(|&lot| self.level.portals_of(lot))
    }

    /// Whether the frog may use a portal, were it beside it.
    pub fn access(&self, id: PortalId) -> Access {
        let Some(spec) = self.level.portal(id).filter(|spec| !self.is_hidden(id.lot, spec)) else {
            return Access::Hidden;
        };
        let tier = self.frog().tier;
        match spec.leads {
            Leads::Back => Access::Open,
            _ if self.state.tutorial.is_some() => Access::Barred(Refusal::NotYet),
            _ if tier < spec.tier => Access::Barred(Refusal::TooSmallToEnter { needs: spec.tier }),
            Leads::Room(_) if tier == Tier::Enormous => Access::Barred(Refusal::TooBigToEnter),
            _ => Access::Open,
        }
    }

    /// The way back from the room that the frog is in.
    pub fn way_out(&self) -> Option<PortalId> {
        self.portals().find(|(_, spec)| spec.leads == Leads::Back).map(|(id, _)| id)
    }

    /// Where the frog stands to use a portal.
    pub fn landing_of(&self, id: PortalId) -> Option<Vec2> {
        Some(self.origin(id.lot) + self.level.portal(id)?.landing)
    }

    pub(in crate::city) fn head_for(&mut self, portal: PortalId) -> Result<(), Refusal> {
        self.require_control()?;
        let landing = self.landing_of(portal).filter(|_| self.lots().contains(&portal.lot));
        let landing = match (self.access(portal), landing) {
            (Access::Open, Some(landing)) => landing,
            (Access::Barred(refusal), Some(_)) => return Err(refusal),
            _ => return Err(Refusal::NoSuchPortal),
        };
        if !self.is_at(landing) {
            self.move_to(landing)?;
        }
        self.state.frog.errand = Some(portal);
        self.run_errand();
        Ok(())
    }

    /// Takes the frog through the portal that it was walking to, once it is near enough.
    pub(in crate::city) fn run_errand(&mut self) {
        let Some(portal) = self.state.frog.errand.take() else { return };
        let is_open = self.access(portal) == Access::Open;
        match self.frog().activity {
            ref activity if activity.is_busy() || !is_open => {}
            _ if self.landing_of(portal).is_some_and(|landing| self.is_at(landing)) => {
                self.go_through(portal)
            }
            Activity::Moving { .. } => self.state.frog.errand = Some(portal),
            _ => self.events.push(Event::Refused(Refusal::NoWayThere)),
        }
    }

    fn is_at(&self, landing: Vec2) -> bool {
        let frog = self.frog().position;
        frog.distance(landing) <= self.level.tuning.portals.reach && self.is_in_sight(frog, landing)
    }

    fn is_hidden(&self, lot: Lot, spec: &PortalSpec) -> bool {
        let building = spec.building.and_then(|index| self.level.building(lot.with(index)));
        building.is_some_and(|building| !self.is_standing(lot, building))
            || spec.hidden_behind.is_some_and(|index| self.is_in_place(lot.with(index)))
            || spec.revealed_by.as_ref().is_some_and(|id| !self.state.lore.entries.contains(id))
            || (spec.leads == Leads::Starfall && !self.state.secret_revealed)
    }

    fn go_through(&mut self, through: PortalId) {
        if let Some(Leads::SideGame(game)) = self.level.portal(through).map(|spec| spec.leads) {
            self.state.frog.activity = Activity::Idle;
            return self.events.push(Event::Visit(game));
        }
        let Some((arrival, spec)) =
            self.other_side(through).and_then(|id| Some((id, self.level.portal(id)?.clone())))
        else {
            return self.events.push(Event::Refused(Refusal::NoSuchPortal));
        };
        let (from, to) = (self.state.area, self.level.area_of(arrival.lot));
        self.end_chase(Escape::Left);
        self.clear_ground();
        // Through a room that nothing is about, so that no position has to be shifted.
        self.put_away(Area { room: Some(PieceId::HOME), ..to });
        self.state.area = to;
        self.state.passage = self.level.tuning.portals.passage.ticks();
        let position = self.origin(arrival.lot) + spec.landing;
        let frog = &mut self.state.frog;
        (frog.position, frog.activity) = (position, Activity::Idle);
        frog.heading = (spec.landing - spec.position).heading();
        self.events.push(Event::Travelled { through, from, to });
        self.settle();
        // The frog may have flown in, or have outgrown the way that it walked.
        if !self.is_flying() {
            self.state.frog.position = self.nearest_open_ground(position).unwrap_or(position);
        }
        self.grow(0);
        self.note_secret_visit();
    }

    /// The portal at whose landing the frog comes out.
    pub(in crate::city) fn other_side(&self, portal: PortalId) -> Option<PortalId> {
        let district = portal.lot.district;
        let leading = |lot, leads| {
            self.level.portals_of(lot).find(|(_, spec)| spec.leads == leads).map(|(id, _)| id)
        };
        match self.level.portal(portal)?.leads {
            Leads::Room(room) => leading(Lot::whole(district, room), Leads::Back),
            Leads::SideGame(_) => None,
            Leads::Back => {
                self.rooms_of(district).find(|&(.., room)| room == portal.lot).map(|(_, id, _)| id)
            }
            Leads::Starfall => {
                let lots = self.layout(self.secret_district()?).lots;
                lots.into_iter().find_map(|lot| leading(lot, Leads::FromStarfall))
            }
            Leads::FromStarfall => {
                let indoors = self.rooms_of(District::HOME).find_map(|(outside, _, room)| {
                    let star = leading(room, Leads::Starfall)?;
                    Some(if self.frog().tier == Tier::Enormous { outside } else { star })
                });
                indoors.or_else(|| leading(Lot::HOME, Leads::Starfall))
            }
        }
    }

    /// Each room of a district, after the outdoor portal that it lies beyond and the one into it.
    fn rooms_of(&self, district: District) -> impl Iterator<Item = (PortalId, PortalId, Lot)> {
        let lots = self.layout(district).lots.into_iter();
        lots.flat_map(|lot| self.level.portals_of(lot)).flat_map(|(outside, _)| {
            self.level.rooms_beyond(outside).into_iter().map(move |(id, room)| (outside, id, room))
        })
    }
}
