//! What a player can do.

use super::{ItemId, PortalId};
use crate::Vec2;
use crate::profile::{InputTiming, Lore};
use serde::{Deserialize, Serialize};

/// One act of the player's. Every value is harmless, however wild.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// Walk to a point, or as near to it as can be reached.
    MoveTo(Vec2),
    /// Shoot the tongue at a point on the ground.
    Shoot(Vec2),
    /// Pull once in a struggle or a net. At other times it does nothing.
    Tug,
    /// Keep a finger down for this tick. With Hold Assist, that wins a struggle in the end.
    Hold,
    /// Choose how much speed a struggle asks for.
    Timing(InputTiming),
    /// Turn the camera clockwise by this many radians.
    TurnCamera(f32),
    /// Stop or restart the world. The Belly works either way.
    Pause(bool),
    /// Turn one item into points and growth.
    Digest(ItemId),
    /// Digest everything, oldest first.
    DigestAll,
    /// Put one item back in the world.
    Spit(ItemId),
    /// Finish. Whatever is still in the Belly earns nothing.
    EndGame,
    /// Go through a portal, walking to it first if need be.
    Enter(PortalId),
    /// Go through this room's way back.
    ExitRoom,
    /// Put off becoming Enormous, or stop putting it off.
    StayLarge(bool),
    /// Bring in what the player has earned in earlier games.
    Recall(Box<Lore>),
    /// Begin the tutorial. Only a game's first tick takes this.
    StartTutorial,
    /// Leave the tutorial, which counts as finishing it.
    SkipTutorial,
}

impl Command {
    /// Whether it is free of infinities and NaNs.
    pub(super) fn is_finite(&self) -> bool {
        match self {
            Self::MoveTo(point) | Self::Shoot(point) => point.is_finite(),
            Self::TurnCamera(angle) => angle.is_finite(),
            _ => true,
        }
    }
}
