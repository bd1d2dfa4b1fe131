//! Putting things back.

use super::{City, Event, ItemId, Presence, Refusal, TargetId, TargetSpec};
use crate::{Shape, Vec2};
use std::f32::consts::TAU;

impl City {
    pub(super) fn spit(&mut self, item: ItemId) -> Result<(), Refusal> {
        let index = self.belly_index(item)?;
        let target = self.state.belly[index].target;
        if self.state.tutorial.is_some() {
            return Err(Refusal::NotYet);
        }
        // A part put back in mid-struggle could lock the very target that is being won.
        if self.frog().activity.tongue_on().is_some() && self.level.is_fixed(target) {
            return Err(Refusal::Busy);
        }
        let at = self.landing(target)?;
        self.state.belly.remove(index);
        self.events.push(Event::Spat { target, at });
        for passenger in self.passengers(target) {
            self.set_presence(passenger, Presence::Present);
        }
        self.set_down(target, at);
        // A pursuer has had enough, and goes home.
        if self.level.pursuer(target).is_some() {
            self.set_presence(target, Presence::Waiting);
        }
        Ok(())
    }

    fn landing(&self, id: TargetId) -> Result<Vec2, Refusal> {
        let spec = self.level.target(id).ok_or(Refusal::NoSuchItem)?;
        let is_away = !self.lots().contains(&id.lot);
        if is_away && self.level.area_of(id.lot).room.is_some() {
            return Err(Refusal::NotInItsRoom);
        }
        let place = if let Some(plot) = self.plot_of(id) {
            let distance = Shape::Box(plot).distance(self.frog().position);
            if is_away || distance > self.tongue_range() {
                return Err(Refusal::NotOnItsPlot);
            }
            let is_clear = distance >= self.frog_tuning().radius
                && self.on_plot_of(id).iter().all(|&other| self.is_at_home(other));
            self.own_place(id).filter(|_| is_clear)
        } else if is_away && (self.level.is_fixed(id) || self.route_of(id).is_some()) {
            return Err(Refusal::NotNearItsPlace);
        } else if self.level.is_fixed(id) {
            let building = self.level.building_of(id).filter(|_| !spec.kind.is_loose());
            if building.is_some_and(|building| !self.is_standing(id.lot, building)) {
                return Err(Refusal::BuildingGone);
            }
            self.own_place(id)
        } else {
            let place = self.place_on_route(id).or_else(|| self.place_beside_frog(spec));
            place.map(|place| self.require_space(id, place)).transpose()?
        };
        place.ok_or(Refusal::NoRoomToSpit)
    }

    /// Each area takes only so many things from elsewhere, which bounds what is kept of it.
    fn require_space(&self, id: TargetId, place: Vec2) -> Result<Vec2, Refusal> {
        let area = self.area_at(place);
        let is_foreign = |id: TargetId| self.level.area_of(id.lot) != area;
        let strays = self
            .present_targets()
            .filter(|&(id, _, state)| is_foreign(id) && self.area_at(state.position) == area);
        let is_full = strays.count() >= self.level.tuning.districts.most_strays as usize;
        if is_full && is_foreign(id) { Err(Refusal::TooCluttered) } else { Ok(place) }
    }

    /// Straight ahead if there is room, or else as little to either side as will do.
    fn place_beside_frog(&self, spec: &TargetSpec) -> Option<Vec2> {
        let (frog, spit, obstacles) =
            (self.frog(), self.level.tuning.spit, self.navigator().obstacles());
        let distance = self.frog_tuning().radius + spec.radius + spit.gap;
        let place = |attempt: u8| {
            let side = if attempt.is_multiple_of(2) { -1.0 } else { 1.0 };
            let turn = side * f32::from(attempt.div_ceil(2)) * TAU / f32::from(spit.directions);
            frog.position + Vec2::from_heading(frog.heading + turn) * distance
        };
        (0..spit.directions).map(place).find(|&place| {
            obstacles.fits(place, spec.radius)
                && self.is_in_sight(frog.position, place)
                && self.is_vacant(place, spec.radius)
        })
    }
}
