//! Carrying a game on after its level has changed, as it does from one release to the next.

use super::{BellyItem, City, Level, Presence, State, TargetId};
use crate::{Game, Seed};

impl City {
    /// The game in `old` on a level that may have gained, lost or moved things. `names` are the old
    /// level's targets, in order. Whatever both levels name keeps its fate, and what was in the
    /// Belly and is no longer in the level becomes its points and growth at once.
    pub fn carried_over(level: Level, seed: Seed, old: State, names: &[String]) -> Self {
        let mut state = State::new(&level, seed);
        let renamed = |id: TargetId| level.target_named(names.get(id.0)?);
        for (id, target) in (0..).map(TargetId).zip(&old.targets) {
            if let Some(new) = renamed(id).and_then(|id| state.targets.get_mut(id.0)) {
                new.presence = match target.presence {
                    Presence::Inside(whole) => {
                        renamed(whole).map_or(Presence::Present, Presence::Inside)
                    }
                    presence => presence,
                };
            }
        }
        (state.score, state.frog.growth) = (old.score, old.frog.growth);
        for item in old.belly {
            match renamed(item.target) {
                Some(target) => state.belly.push(BellyItem { target, ..item }),
                None => {
                    state.score = state.score.saturating_add(item.breakdown.points);
                    state.frog.growth = state.frog.growth.saturating_add(item.breakdown.growth);
                }
            }
        }
        state.frog.tier = level.tuning.tier_at(state.frog.growth);
        if old.frog.position.is_finite() && old.camera_heading.is_finite() {
            state.frog.position = level.bounds.nearest(old.frog.position);
            state.camera_heading = old.camera_heading;
        }
        let State { tick, world_time, timing, next_item, random, .. } = old;
        let mut city =
            Self::restore(level, State { tick, world_time, timing, next_item, random, ..state });
        // A wall may stand where the frog was.
        city.resurvey();
        city.events.clear();
        city
    }
}
