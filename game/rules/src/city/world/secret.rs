//! Starfall Quarter taking the place of the ordinary district that stood in for it.

use super::memory::is_about;
use crate::city::{Area, BuildingIndex, City, District, Kind, Presence, TargetId};
use crate::profile::{Achievement, Secret};
use std::collections::BTreeMap;
use std::mem;

impl City {
    /// Where the secret district is, once it has been revealed.
    pub fn secret_district(&self) -> Option<District> {
        self.state.secret_revealed.then(|| self.level.secret_district(self.state.seed))?
    }

    pub(super) fn note_secret_visit(&mut self) {
        if self.secret_district() == Some(self.state.area.district) {
            self.achieve(Achievement::SecretFinder);
        }
    }

    /// Nothing changes in sight of the frog or on its tongue, so this waits until that is so.
    pub(super) fn reveal_secret(&mut self) {
        if self.state.secret_revealed || !self.state.lore.secrets.has(Secret::StarfallPath) {
            return;
        }
        let Some(district) = self.level.secret_district(self.state.seed) else { return };
        let here = self.state.area;
        let is_held =
            self.frog().activity.tongue_on().is_some_and(|it| it.lot.district == district);
        if is_held || here.district == district || is_about(Area::outdoors(district), here) {
            return;
        }
        let before = self.cast_of(district);
        self.state.secret_revealed = true;
        let pairs = before.into_iter().zip(self.cast_of(district));
        self.rename(&pairs.flat_map(|(old, new)| old.into_iter().zip(new)).collect());
        self.redraw_map(district);
    }

    /// A district's buildings, parts and things that may lie anywhere, each in order.
    fn cast_of(&self, district: District) -> [Vec<TargetId>; 3] {
        let mut cast: [Vec<_>; 3] = Default::default();
        for id in self.layout(district).lots.into_iter().flat_map(|lot| self.level.targets_of(lot))
        {
            match self.level.target(id).map(|spec| spec.kind) {
                Some(Kind::Building) => cast[0].push(id),
                Some(Kind::Part) => cast[1].push(id),
                _ if self.level.is_fixed(id) || self.route_of(id).is_some() => {}
                _ => cast[2].push(id),
            }
        }
        cast
    }

    /// Hands the fate of each of the old district's targets to its heir in the new one.
    fn rename(&mut self, heirs: &BTreeMap<TargetId, TargetId>) {
        let heir = |id: TargetId| heirs.get(&id).copied().unwrap_or(id);
        let fate = |(id, presence)| match presence {
            // A building gives back only what belongs to its own lot.
            Presence::Inside(whole) if heir(whole).lot != heir(id).lot => None,
            Presence::Inside(whole) => Some((heir(id), Presence::Inside(heir(whole)))),
            other => Some((heir(id), other)),
        };
        let state = &mut self.state;
        let (fates, targets) = (mem::take(&mut state.fates), mem::take(&mut state.targets));
        state.fates = fates.into_iter().filter_map(fate).collect();
        state.targets = targets.into_iter().map(|(id, target)| (heir(id), target)).collect();
        let strays = state.strays.values_mut().flatten().map(|(id, _)| id);
        for id in strays.chain(state.belly.iter_mut().map(|item| &mut item.target)) {
            *id = heir(*id);
        }
    }

    /// The map shows as many of the new buildings as it did of the old.
    fn redraw_map(&mut self, district: District) {
        let lots = self.layout(district).lots;
        let buildings = lots.into_iter().flat_map(|lot| {
            let count = self.level.piece(lot.piece).map_or(0, |piece| piece.buildings.len());
            (0..count).map(move |index| lot.with(BuildingIndex(index)))
        });
        if let Some(visit) = self.state.visits.iter_mut().find(|it| it.district == district) {
            visit.buildings = buildings.take(visit.buildings.len()).collect();
        }
    }
}
