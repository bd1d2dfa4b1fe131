//! The campaign, as its scenes describe it.

use super::{HeroKind, MonsterKind, Par, People, PersonKind, Tiles, Tuning};
use crate::Vec2;
use serde::{Deserialize, Serialize};

/// Everything that is fixed before the first tick.
///
/// One with [`Self::problems`] can still be played: numbers take their nearest limit, and things
/// beyond a limit are left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Level {
    /// The numbers that every arena shares.
    pub tuning: Tuning,
    /// How the hero moves. Everyone else jumps as he does.
    pub hero: HeroKind,
    /// How each kind of person flies and is digested.
    pub people: People,
    /// In the order of play.
    pub arenas: Vec<Arena>,
    /// The index of the arena to start in.
    pub first: usize,
}

/// One fight: a perch, a way down from it, monsters and a door.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Arena {
    /// Its key in the save, such as `first_day`.
    pub id: String,
    /// Its title.
    pub name: String,
    /// Counted from 1.
    pub chapter: u8,
    /// The result to beat.
    pub par: Par,
    /// Whether it gives hints.
    pub teaches: bool,
    /// The ground.
    pub tiles: Tiles,
    /// The hero starts at the first, and returns to the last that he touched.
    pub checkpoints: Vec<Marker>,
    /// The way out.
    pub door: Option<Marker>,
    /// Where people rain from.
    pub drop_points: Vec<DropPoint>,
    /// All that must die.
    pub monsters: Vec<Monster>,
    /// Hatches that let bodies down and never up.
    pub one_way_drops: Vec<Span>,
    /// Planks that bear only the hero, and not for long.
    pub ledges: Vec<Span>,
    /// Where a boss goes after each wound, in turn, before he returns to his own place.
    pub roosts: Vec<Marker>,
}

/// A named place.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marker {
    /// The node's name.
    pub name: String,
    /// The middle of its foot.
    pub position: Vec2,
}

/// A level line along the top edges of some tiles.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Span {
    /// The node's name.
    pub name: String,
    /// Its middle. The ends snap to the nearest corners of tiles.
    pub position: Vec2,
    /// In tiles.
    pub width: u8,
}

/// A place in the air that keeps one person in play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DropPoint {
    /// The node's name.
    pub name: String,
    /// Where the person's feet appear.
    pub position: Vec2,
    /// Who falls from it.
    pub kind: PersonKind,
}

/// A monster in its place.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Monster {
    /// The node's name.
    pub name: String,
    /// Where it sleeps.
    pub position: Vec2,
    /// What it is.
    pub kind: MonsterKind,
    /// How many kills bring it out of the ground or, where there is a boss, how many wounds to
    /// him. With 0 it is there from the start.
    pub summoned_after: u8,
}

impl Arena {
    /// The most drop points in an arena.
    pub const MOST_DROP_POINTS: usize = 6;
    /// The most things of any other one sort.
    pub const MOST_THINGS: usize = 32;

    /// Whether its fight is with a boss.
    pub fn has_boss(&self) -> bool {
        self.monsters.iter().any(|monster| monster.kind.boss.is_some())
    }
}
