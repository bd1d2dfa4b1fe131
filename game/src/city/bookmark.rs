use rules::city::{City, District, Level, Names, State};
use rules::{Game, Seed, StateHash};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// A city game in progress, as its resume file holds it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bookmark {
    pub seed: Seed,
    level: LevelMark,
    state: State,
    /// The help cards that this game has shown.
    #[serde(default)]
    pub(super) cards: BTreeSet<String>,
}

/// What a resume file has to know of the level that its game was played on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LevelMark {
    hash: StateHash,
    names: Names,
}

impl LevelMark {
    pub(super) fn of(level: &Level) -> Self {
        Self { hash: StateHash::of(level), names: Names::of(level) }
    }
}

impl Bookmark {
    pub(super) fn of(city: &City, level: LevelMark, cards: BTreeSet<String>) -> Self {
        Self { seed: city.state().seed, level, state: city.state().clone(), cards }
    }

    /// The very same game on the same level, and as much of it as still applies on another.
    pub(super) fn reopen(self, level: Level, mark: &LevelMark) -> City {
        let state = self.state;
        let ground = match state.area.room {
            Some(room) => level.piece(room).map(|room| room.bounds),
            None if level.districts.is_some() => Some(District::bounds()),
            None => Some(level.home.bounds),
        };
        let is_sound = ground.is_some_and(|ground| ground.contains(state.frog.position))
            && state.camera_heading.is_finite();
        if is_sound && self.level.hash == mark.hash {
            City::restore(level, state)
        } else {
            City::carried_over(level, state, &self.level.names)
        }
    }
}
