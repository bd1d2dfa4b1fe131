//! What a player can do.

use super::PieceId;
use serde::{Deserialize, Serialize};

/// One action. One that names a piece which has just gone does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Command {
    /// Steps the belt now.
    Advance,
    /// Moves a piece along its row by up to this many cells. Negative is left.
    Slide { piece: PieceId, by: i8 },
    /// Starts building, and stops sliding.
    TakeHammer,
    /// Drops the selection and ends the chain.
    PutHammerAway,
    /// Adds a piece to the selection, or takes it out again.
    Select(PieceId),
    /// Gives up.
    EndGame,
}
