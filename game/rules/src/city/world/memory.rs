//! What is kept of the places that the frog has left: only how they differ from the level.

use crate::Vec2;
use crate::city::{Area, City, Lot, Presence, TargetId, TargetState};

impl City {
    /// Whether a target is in the world, and if not, why, wherever it belongs.
    pub fn presence(&self, id: TargetId) -> Presence {
        let near = self.state.targets.get(&id).map(|target| target.presence);
        near.or_else(|| self.state.fates.get(&id).copied()).unwrap_or_else(|| self.untouched(id))
    }

    pub(in crate::city) fn set_presence(&mut self, id: TargetId, presence: Presence) {
        if let Some(target) = self.state.targets.get_mut(&id) {
            target.presence = presence;
        } else if presence == self.untouched(id) {
            self.state.fates.remove(&id);
        } else {
            self.state.fates.insert(id, presence);
        }
    }

    /// The area that a point about the frog lies in.
    pub(in crate::city) fn area_at(&self, point: Vec2) -> Area {
        match self.state.area {
            here if here.room.is_some() || self.level.districts.is_none() => here,
            here => Area::outdoors(here.district.holding(point)),
        }
    }

    /// Forgets every target that will not be about a frog in `next`, and notes how it was left.
    pub(super) fn put_away(&mut self, next: Area) {
        for (id, target) in self.state.targets.clone() {
            let has_strayed = target.is_present() && target.home != self.own_position(id);
            let area = if has_strayed {
                self.area_at(target.position)
            } else {
                self.level.area_of(id.lot)
            };
            if is_about(area, next) {
                continue;
            }
            self.state.targets.remove(&id);
            let fate = match target.presence {
                _ if has_strayed => Presence::Strayed,
                // An event brings its food out again if the frog is back in time.
                Presence::Present => self.untouched(id),
                fate => fate,
            };
            self.set_presence(id, fate);
            if has_strayed {
                let at = target.position - self.state.area.district.offset_to(area.district);
                self.state.strays.entry(area).or_default().push((id, at));
            }
        }
    }

    /// Sets out the targets of `lots`, and whatever was left lying among them.
    pub(super) fn set_out(&mut self, lots: &[Lot]) {
        for &lot in lots {
            let area = self.level.area_of(lot);
            let offset = self.state.area.district.offset_to(area.district);
            for (id, at) in self.state.strays.remove(&area).unwrap_or_default() {
                self.state.fates.remove(&id);
                self.state.targets.insert(id, TargetState::at(at + offset));
            }
            for id in self.level.targets_of(lot) {
                let presence = self.presence(id);
                if presence != Presence::Strayed && !self.state.targets.contains_key(&id) {
                    self.state.fates.remove(&id);
                    let target = TargetState { presence, ..TargetState::at(self.own_position(id)) };
                    self.state.targets.insert(id, target);
                }
            }
        }
    }

    fn untouched(&self, id: TargetId) -> Presence {
        let waits = self.level.target(id).is_some_and(|spec| spec.during.is_some())
            || self.level.pursuer(id).is_some();
        if waits { Presence::Waiting } else { Presence::Present }
    }
}

/// Whether `area` is loaded while the frog is in `frog`.
pub(super) fn is_about(area: Area, frog: Area) -> bool {
    area == frog
        || (area.room.is_none()
            && frog.room.is_none()
            && area.district.steps_to(frog.district) <= 1)
}
