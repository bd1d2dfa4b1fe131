//! Carrying a game on after its level has changed, as it does from one release to the next.

use super::{
    Area, BellyItem, BuildingId, City, District, Frog, Level, Lot, PieceId, Presence, State,
    TargetId, TargetIndex,
};
use crate::Game;
use serde::{Deserialize, Serialize};

/// The names of a level's pieces, each with those of its targets. A state counts both by their
/// places in the level, and a later level may differ.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Names(Vec<(String, Vec<String>)>);

impl Names {
    /// Those of a level.
    pub fn of(level: &Level) -> Self {
        let names = level.all_pieces().map(|(_, piece)| {
            (piece.name.clone(), piece.targets.iter().map(|spec| spec.name.clone()).collect())
        });
        Self(names.collect())
    }

    fn piece_in(&self, level: &Level, old: PieceId) -> Option<PieceId> {
        let (name, _) = self.0.get(usize::from(old.0))?;
        let renamed =
            || level.all_pieces().find(|(_, piece)| piece.name == *name).map(|(id, _)| id);
        if old == PieceId::HOME { Some(old) } else { renamed() }
    }

    fn area_in(&self, level: &Level, old: Area) -> Option<Area> {
        let room = old.room.map_or(Some(None), |room| self.piece_in(level, room).map(Some))?;
        let is_there = old.district == District::HOME || level.districts.is_some();
        is_there.then_some(Area { room, ..old })
    }

    /// The same lot, if the level still sets its piece in that place.
    fn lot_in(&self, level: &Level, state: &State, old: Lot) -> Option<Lot> {
        let lot = Lot { piece: self.piece_in(level, old.piece)?, ..old };
        let layout = level.layout(state.seed, lot.district, state.secret_revealed);
        (level.piece(lot.piece)?.is_room || layout.lots.contains(&lot)).then_some(lot)
    }

    fn target_in(&self, level: &Level, state: &State, old: TargetId) -> Option<TargetId> {
        let lot = self.lot_in(level, state, old.lot)?;
        let name = self.0.get(usize::from(old.lot.piece.0))?.1.get(old.index.0)?;
        let index = level.piece(lot.piece)?.targets.iter().position(|spec| spec.name == *name)?;
        Some(lot.with(TargetIndex(index)))
    }

    fn building_in(&self, level: &Level, state: &State, old: BuildingId) -> Option<BuildingId> {
        let id = self.lot_in(level, state, old.lot)?.with(old.index);
        level.building(id).and(Some(id))
    }
}

impl City {
    /// The game in `old` on a level that may have gained, lost or moved things. Whatever both
    /// levels name keeps its fate, and what was in the Belly and is no longer in the level becomes
    /// its points and growth at once. Any chase is over.
    pub fn carried_over(level: Level, old: State, names: &Names) -> Self {
        let renamed = |id| names.target_in(&level, &old, id);
        let fresh = State::new(&level, old.seed);
        let Frog { growth, stays_large, .. } = old.frog;
        let mut state = State {
            frog: Frog { growth, stays_large, ..fresh.frog },
            area: fresh.area,
            camera_heading: fresh.camera_heading,
            targets: fresh.targets,
            fates: fresh.fates,
            strays: fresh.strays,
            belly: fresh.belly,
            paused: false,
            chase: None,
            barrier: None,
            tutorial: old.tutorial.filter(|_| level.tutorial.is_some()),
            ..old.clone()
        };
        let near = old.targets.iter().map(|(id, target)| (id, &target.presence));
        for (&id, &presence) in near.chain(&old.fates) {
            let fate = match presence {
                Presence::Inside(whole) => renamed(whole).map(Presence::Inside),
                Presence::Present | Presence::Waiting | Presence::Strayed => None,
                fate => Some(fate),
            };
            state.fates.extend(renamed(id).zip(fate));
        }
        for (&area, &(id, at)) in
            old.strays.iter().flat_map(|(area, all)| all.iter().map(move |it| (area, it)))
        {
            if let (Some(area), Some(id)) = (names.area_in(&level, area), renamed(id)) {
                state.fates.insert(id, Presence::Strayed);
                state.strays.entry(area).or_default().push((id, at));
            }
        }
        for item in &old.belly {
            match renamed(item.target) {
                Some(target) => state.belly.push(BellyItem { target, ..*item }),
                None => {
                    state.score = state.score.saturating_add(item.breakdown.points);
                    state.frog.growth = state.frog.growth.saturating_add(item.breakdown.growth);
                }
            }
        }
        for visit in &mut state.visits {
            let kept = visit.buildings.iter().filter_map(|&id| names.building_in(&level, &old, id));
            visit.buildings = kept.collect();
        }
        state.frog.tier = old.frog.tier;
        let is_sound = old.frog.position.is_finite() && old.camera_heading.is_finite();
        if let Some(area) = names.area_in(&level, old.area).filter(|_| is_sound) {
            (state.area, state.camera_heading) = (area, old.camera_heading);
            state.frog.position = District::bounds().nearest(old.frog.position);
        }
        let mut city = Self::restore(level, state);
        // A room that nothing leads to any more would have no way out.
        if city.state.area.room.is_some()
            && city.way_out().and_then(|id| city.other_side(id)).is_none()
        {
            (city.state.area, city.state.frog.position) =
                (city.level.start_area, city.level.frog_start);
        }
        city.settle();
        city.grow(0);
        // A wall may stand where the frog was.
        city.displace(
            city.nearest_open_ground(city.frog().position).unwrap_or(city.frog().position),
        );
        city.follow_frog();
        city.events.clear();
        city
    }
}
