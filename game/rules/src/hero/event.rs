//! What happened in a tick.

use super::{PersonKind, Tally};
use crate::{Seconds, Vec2};
use serde::{Deserialize, Serialize};

/// Something to show, play or log. A `monster` is an index into the arena's monsters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// An arena has begun, or begun afresh.
    ArenaEntered { arena: usize },
    /// The hero left the ground.
    Jump { at: Vec2 },
    /// He landed, at this many tiles a second.
    Land { at: Vec2, speed: f32 },
    /// He took someone in hand, by himself or by a swap.
    PickUp { at: Vec2, person: PersonKind },
    /// He threw someone.
    Throw { at: Vec2, person: PersonKind },
    /// A throw lapsed with nobody in hand.
    NobodyToThrow,
    /// No other kind of person is near.
    NobodyToSwap,
    /// Someone appeared in the air.
    Rain { at: Vec2, person: PersonKind },
    /// Someone thrown met a wall, a floor or a shut mouth.
    Thud { at: Vec2, person: PersonKind },
    /// Someone was taken out of play, unharmed.
    Recalled { at: Vec2, person: PersonKind },
    /// A body met the ooze.
    Splash { at: Vec2 },
    /// The monsters woke.
    Woke,
    /// A monster began a meal.
    Eat { at: Vec2, monster: usize, person: PersonKind, seconds: Seconds },
    /// It finished one.
    Digested { at: Vec2, monster: usize },
    /// It was hit while eating, and lives.
    Hit { at: Vec2, monster: usize, hits_left: u8 },
    /// It died.
    Kill { at: Vec2, monster: usize },
    /// The hero lost a heart, and has this many.
    Hurt { at: Vec2, hearts: u8 },
    /// He lost his last.
    Fell { at: Vec2 },
    /// He is back at the checkpoint.
    Respawn { at: Vec2 },
    /// He was lifted to here: out of the ooze, a dead end, or a place where nobody can follow.
    PutBack { at: Vec2 },
    /// He touched another checkpoint.
    Checkpoint { at: Vec2 },
    /// A ledge began to give way.
    LedgeCracked { at: Vec2 },
    /// It gave way.
    LedgeFell { at: Vec2 },
    /// It came back.
    LedgeReturned { at: Vec2 },
    /// A boss began a volley.
    Roar { at: Vec2, monster: usize },
    /// He marked a spot, or a chanter did.
    TentacleMarked { at: Vec2 },
    /// A tentacle rose there.
    TentacleRose { at: Vec2 },
    /// He opened his mouth.
    Hungry { at: Vec2, monster: usize },
    /// He began to sink, to move to another roost.
    Sank { at: Vec2, monster: usize },
    /// He began to rise there, or a summoned monster did.
    Emerged { at: Vec2, monster: usize },
    /// The last monster died, and the door opened.
    Cleared { name: String },
    /// Someone eaten came out whole.
    Burp { at: Vec2, person: PersonKind },
    /// The hero went through the door.
    ArenaFinished { id: String, result: Tally },
    /// The ending began.
    Ending,
    /// The game is over.
    Finished,
}
