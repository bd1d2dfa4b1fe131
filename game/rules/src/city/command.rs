//! What a player can do.

use super::ItemId;
use crate::Vec2;
use serde::{Deserialize, Serialize};

/// One act of the player's. Every value is harmless, however wild.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// Walk to a point, or as near to it as can be reached.
    MoveTo(Vec2),
    /// Shoot the tongue at a point on the ground.
    Shoot(Vec2),
    /// Pull once in a struggle. At other times it does nothing.
    Tug,
    /// Keep a finger down for this tick. With Hold Assist, that wins a struggle in the end.
    Hold,
    /// Choose how much speed a struggle asks for.
    Timing(crate::profile::InputTiming),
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
}

impl Command {
    /// Whether it is free of infinities and NaNs.
    pub(super) fn is_finite(self) -> bool {
        match self {
            Self::MoveTo(point) | Self::Shoot(point) => point.is_finite(),
            Self::TurnCamera(angle) => angle.is_finite(),
            _ => true,
        }
    }
}
