use rules::city::{City, Level, State};
use rules::{Game, Seed, StateHash};
use serde::{Deserialize, Serialize};

/// A city game in progress, as its resume file holds it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bookmark {
    pub seed: Seed,
    level: StateHash,
    /// The state counts targets by their place in the level, and a later level may differ.
    targets: Vec<String>,
    state: State,
}

impl Bookmark {
    pub(super) fn of(city: &City, seed: Seed) -> Self {
        Self {
            seed,
            level: StateHash::of(city.level()),
            targets: city.level().targets.iter().map(|target| target.name.clone()).collect(),
            state: city.state().clone(),
        }
    }

    /// The very same game on the same level, and as much of it as still applies on another.
    pub(super) fn reopen(self, level: Level) -> City {
        let Self { state, .. } = self;
        let sound = state.targets.len() == level.targets.len()
            && level.bounds.contains(state.frog.position)
            && state.camera_heading.is_finite();
        if sound && self.level == StateHash::of(&level) {
            City::restore(level, state)
        } else {
            City::carried_over(level, self.seed, state, &self.targets)
        }
    }
}
