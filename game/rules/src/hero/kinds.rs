//! The numbers on the prefabs. Each default is the standard prefab's.

use crate::{Seconds, Vec2};
use serde::{Deserialize, Serialize};

/// How the hero moves and throws.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeroKind {
    /// The box with which he, and every walker, meets the tiles.
    pub size: Vec2,
    /// In tiles a second.
    pub run_speed: f32,
    /// With the button held.
    pub jump_height: f32,
    /// From the ground to the top of that jump.
    pub jump_time: Seconds,
    /// How long after leaving an edge he can still jump.
    pub ledge_grace: Seconds,
    /// How long before landing a jump can be asked for.
    pub jump_buffer: Seconds,
    /// The least time between throws.
    pub reload: Seconds,
    /// How many hits he takes.
    pub hearts: u8,
}

impl Default for HeroKind {
    fn default() -> Self {
        Self {
            size: Vec2::new(0.7, 1.4),
            run_speed: 6.0,
            jump_height: 3.25,
            jump_time: Seconds(0.38),
            ledge_grace: Seconds(0.1),
            jump_buffer: Seconds(0.12),
            reload: Seconds(0.3),
            hearts: 3,
        }
    }
}

/// The three kinds of ammunition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PersonKind {
    /// Flies far, and is soon digested.
    Child,
    /// In between.
    Adult,
    /// Falls short, and keeps a monster busy.
    Heavy,
}

impl PersonKind {
    /// In the order that a swap goes through them.
    pub const ALL: [Self; 3] = [Self::Child, Self::Adult, Self::Heavy];

    /// Its name in the log.
    pub fn id(self) -> &'static str {
        match self {
            Self::Child => "child",
            Self::Adult => "adult",
            Self::Heavy => "heavy",
        }
    }
}

/// What sets a kind of person apart.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Build {
    /// In tiles a second.
    pub throw_speed: f32,
    /// How long a standard monster takes over one.
    pub digestion: Seconds,
    /// Walking speed, as a share of the hero's.
    pub speed: f32,
}

/// The build of each kind of person.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct People {
    pub child: Build,
    pub adult: Build,
    pub heavy: Build,
}

impl People {
    /// One kind's build.
    pub fn of(&self, kind: PersonKind) -> Build {
        match kind {
            PersonKind::Child => self.child,
            PersonKind::Adult => self.adult,
            PersonKind::Heavy => self.heavy,
        }
    }
}

impl Default for People {
    fn default() -> Self {
        Self {
            child: Build { throw_speed: 22.0, digestion: Seconds(1.0), speed: 1.05 },
            adult: Build { throw_speed: 18.0, digestion: Seconds(2.0), speed: 0.95 },
            heavy: Build { throw_speed: 14.0, digestion: Seconds(4.0), speed: 0.85 },
        }
    }
}

/// A kind of monster.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MonsterKind {
    /// Walking speed, as a share of the hero's.
    pub speed: f32,
    /// The box in which it bites and is hit.
    pub size: Vec2,
    /// How many times it must be hit while eating.
    pub hits: u8,
    /// Multiplies the time that a meal takes.
    pub digestion: f32,
    /// Whether it takes jump links. One that does not still drops.
    pub jumps: bool,
    /// Whether it stays exactly where it is put.
    pub is_rooted: bool,
    /// Makes it a boss, who never walks.
    pub boss: Option<BossKind>,
    /// Makes it a guard, which hunts only while the hero is this near to its post.
    // This and the next are left out when unset, so that a level's hash does not depend on them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub territory: Option<f32>,
    /// Makes it a chanter. A boss does not chant.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chant: Option<Chant>,
}

impl Default for MonsterKind {
    fn default() -> Self {
        Self {
            speed: 0.7,
            size: Vec2::new(1.0, 1.4),
            hits: 1,
            digestion: 1.0,
            jumps: true,
            is_rooted: false,
            boss: None,
            territory: None,
            chant: None,
        }
    }
}

impl MonsterKind {
    pub(super) fn walks(&self) -> bool {
        !self.is_rooted && self.boss.is_none()
    }
}

/// How a chanter calls a tentacle up under the hero, from any distance, while its mouth is empty.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chant {
    /// The time before each call.
    pub interval: Seconds,
    /// How long a spot is marked before its tentacle rises.
    pub warning: Seconds,
}

impl Default for Chant {
    fn default() -> Self {
        Self { interval: Seconds(5.0), warning: Seconds(1.2) }
    }
}

/// How a boss attacks. His mouth is shut until a volley of tentacles is over.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BossKind {
    /// The strikes in a volley. Every second wound adds one.
    pub strikes: u8,
    /// The time between them.
    pub interval: Seconds,
    /// How long a spot is marked before its tentacle rises.
    pub warning: Seconds,
    /// How long a tentacle stays up.
    pub lash: Seconds,
    /// The box in which it hurts.
    pub tentacle: Vec2,
    /// How long his mouth stays open.
    pub hunger: Seconds,
}

impl Default for BossKind {
    fn default() -> Self {
        Self {
            strikes: 3,
            interval: Seconds(1.2),
            warning: Seconds(0.9),
            lash: Seconds(0.4),
            tentacle: Vec2::new(0.9, 3.0),
            hunger: Seconds(5.0),
        }
    }
}
