//! Everything that changes.

use super::controls::Controls;
use super::crowd::Person;
use super::hint::Learnt;
use super::monsters::{Beast, Meal};
use super::player::Player;
use super::tentacles::Tentacle;
use super::{Arena, Level, Phase, Tally};
use crate::{Random, Seed, StateHash, Stream, Tick, Ticks};
use serde::{Deserialize, Serialize};

/// A snapshot of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub(super) tick: Tick,
    pub(super) phase: Phase,
    /// How much longer a card ignores Continue.
    pub(super) card_guard: Ticks,
    pub(super) controls: Controls,
    /// How far the arena's clock is ahead of the picture, as a share of a tick.
    pub(super) lead: f32,
    pub(super) learnt: Learnt,
    /// Of the arenas that have been left behind.
    pub(super) total: Tally,
    pub(super) stars: usize,
    pub(super) dice: Dice,
    pub(super) place: Place,
    pub(super) fight: Fight,
}

/// The sources of chance and of ids.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Dice {
    pub play: Random,
    pub looks: Random,
    last_id: u32,
}

/// Which arena a state belongs to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Place {
    pub index: usize,
    pub id: String,
    /// Of all that its play depends on.
    fingerprint: u64,
}

/// One arena in progress.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Fight {
    pub is_announced: bool,
    pub player: Player,
    pub people: Vec<Person>,
    /// For each drop point, how long until it may rain.
    pub restocks: Vec<Ticks>,
    pub beasts: Vec<Beast>,
    pub tentacles: Vec<Tentacle>,
    /// For each ledge, how long until it is whole again.
    pub ledges: Vec<Ticks>,
    /// Who is still to be burped out, and by which monster.
    pub eaten: Vec<(usize, Meal)>,
    pub next_burp: Ticks,
    pub checkpoint: usize,
    pub is_awake: bool,
    pub is_cleared: bool,
    pub tally: Tally,
}

impl State {
    pub(super) fn new(seed: Seed) -> Self {
        let (play, looks) = (seed.stream(Stream::Play), seed.stream(Stream::Decoration));
        Self {
            tick: Tick::default(),
            phase: Phase::Playing,
            card_guard: Ticks::ZERO,
            controls: Controls::default(),
            lead: 0.0,
            learnt: Learnt::default(),
            total: Tally::default(),
            stars: 0,
            dice: Dice { play, looks, last_id: 0 },
            place: Place::default(),
            fight: Fight::default(),
        }
    }

    /// Whether it can carry on in a level. If not, restoring it starts its arena afresh.
    pub fn fits(&self, level: &Level) -> bool {
        let arena = level.arenas.get(self.place.index);
        let monsters = arena.map_or(0, |arena| arena.monsters.len().min(Arena::MOST_THINGS));
        self.place == Place::of(level, self.place.index) && self.fight.beasts.len() == monsters
    }
}

impl Place {
    pub fn of(level: &Level, index: usize) -> Self {
        let arena = level.arenas.get(index);
        let id = arena.map(|arena| arena.id.clone()).unwrap_or_default();
        let fingerprint = StateHash::of(&(level.tuning, level.hero, level.people, arena)).0;
        Self { index, id, fingerprint }
    }
}

impl Dice {
    pub fn id(&mut self) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }
}
