//! What can be seen of a game. Positions are smooth while the assist slows time.

use super::{Aim, PersonKind};
use crate::{Seconds, Vec2};
use serde::{Deserialize, Serialize};

/// What the game is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// An arena.
    Playing,
    /// Its result card.
    Result,
    /// The card after the last arena's.
    Ending,
    /// Nothing more.
    Finished,
}

/// The hero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeroView {
    pub position: Vec2,
    pub velocity: Vec2,
    /// -1 for left, 1 for right.
    pub facing: i8,
    pub is_grounded: bool,
    /// Whether the last ground that he stood on was a perch.
    pub is_on_perch: bool,
    pub hearts: u8,
    /// How much longer nothing can hurt him.
    pub blink: Seconds,
    pub carried: Option<(PersonId, PersonKind)>,
    pub aim: Option<Aim>,
    /// How long until he can throw again.
    pub reload: Seconds,
    /// Whether he has lost his last heart, and is about to respawn.
    pub is_fallen: bool,
}

/// Tells one person from every other in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PersonId(pub u32);

/// A volunteer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PersonView {
    pub id: PersonId,
    pub kind: PersonKind,
    /// Any number, to choose clothes by. It is kept through being eaten.
    pub look: u8,
    /// The feet, but the middle of one who is flying.
    pub position: Vec2,
    pub velocity: Vec2,
    /// -1 for left, 1 for right.
    pub facing: i8,
    pub doing: PersonDoing,
}

/// What a volunteer is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PersonDoing {
    /// Coming down from the sky.
    Raining,
    /// Standing, and adoring.
    Waiting,
    /// Walking after the hero.
    Following,
    /// Jumping or dropping after him.
    Jumping,
    /// Held over his head.
    Carried,
    /// Thrown.
    Flying,
    /// Falling after an impact or a burp.
    Tumbling,
    /// Sitting after that.
    Dazed,
}

/// A monster.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MonsterView {
    /// Its place among the arena's monsters.
    pub index: usize,
    pub position: Vec2,
    pub velocity: Vec2,
    /// -1 for left, 1 for right.
    pub facing: i8,
    pub hits_left: u8,
    pub doing: MonsterDoing,
    /// The box in which it bites and is hit.
    pub size: Vec2,
    pub is_boss: bool,
    /// For a chanter whose mouth is empty: how near it is to its next call, from 0 to 1.
    pub chant: Option<f32>,
}

impl MonsterView {
    /// Whether it has been summoned, and is not yet beaten.
    pub fn is_present(&self) -> bool {
        !matches!(self.doing, MonsterDoing::Absent | MonsterDoing::Dead)
    }
}

/// What a monster is doing. A bare number is progress, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MonsterDoing {
    /// Not yet summoned, and not to be drawn.
    Absent,
    /// Rising out of the ground, harmless.
    Emerging(f32),
    Asleep,
    /// Standing with its mouth open.
    Hungry,
    Chasing,
    /// About to jump.
    Crouching,
    Airborne,
    /// Just landed.
    Recovering,
    /// Harmless, and open to a hit.
    Eating {
        kind: PersonKind,
        look: u8,
        remaining: Seconds,
        total: Seconds,
    },
    /// Just wounded, and harmless.
    Reeling,
    /// A boss in a volley, with his mouth shut.
    Attacking,
    /// A boss leaving his roost.
    Sinking(f32),
    Dead,
}

/// A tentacle, or the mark where one will rise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TentacleView {
    /// Tells it from every other in a game.
    pub id: u32,
    /// The middle of its foot.
    pub position: Vec2,
    pub size: Vec2,
    /// Whether it is up, and hurts.
    pub has_risen: bool,
    /// Through the warning, and then again through the lash, from 0 to 1.
    pub progress: f32,
    /// How long it is marked for.
    pub warning: Seconds,
    /// How long it is up for.
    pub lash: Seconds,
}

/// A hero-only ledge. The number is progress, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LedgeView {
    Whole,
    Cracking(f32),
    Gone(f32),
}

/// Where a throw would go, if every monster stayed where it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    /// The hand, and then a point for each tick. The last is the impact.
    pub points: Vec<Vec2>,
    /// What it meets there.
    pub impact: Impact,
    /// Added to the points, this keeps them on the hero as he is drawn in slow time.
    pub drift: Vec2,
}

/// How a flight ends. A number is an index into the arena's monsters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impact {
    /// On stone, on a plank or under a hatch.
    Wall,
    Ooze,
    /// In a mouth.
    Feed(usize),
    /// On a monster that is eating, and has hits to spare.
    Wound(usize),
    /// On one that has none.
    Kill(usize),
    /// On one whose mouth is shut.
    Bounce(usize),
}

/// What a new player should try next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Run,
    Jump,
    DropIn,
    Throw,
    HitWhileEating,
    Swap,
    Door,
}
