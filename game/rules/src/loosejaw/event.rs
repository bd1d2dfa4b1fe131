//! What the rules tell the picture, the sound and the log.

use super::{Furniture, Lesson, Piece, PieceId, Points, Stock};
use serde::{Deserialize, Serialize};

/// Something that happened. Falls are not listed: the board shows where everything ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// A piece joined the far end of the belt.
    Spawn { piece: PieceId, stock: Stock },
    /// A piece left the belt, and came to rest here.
    Dropped(Piece),
    /// The piece in hand moved this far. Those that it pushed have no event of their own.
    Slid { piece: PieceId, by: i8 },
    /// Upholstery was destroyed here.
    Crushed(Piece),
    /// The hammer was taken or put away.
    Hammer { out: bool },
    /// A piece was selected, making this many.
    Selected { piece: PieceId, count: u8 },
    /// A piece left the selection and is still on the board.
    Unselected(PieceId),
    /// These pieces, in the order of their selection, became furniture.
    Built { furniture: Furniture, pieces: Vec<Piece> },
    /// A chain of one or more is over.
    ChainEnded { length: u32 },
    /// The belt was due to step, and had no room.
    Blocked { lost: Points },
    /// No move could help, so the bottom row was thrown away.
    Swept { pieces: Vec<Piece>, lost: Points },
    /// A command changed nothing.
    Refused(Refusal),
    /// A lesson began. The first is not announced, as it is in the opening state.
    Lesson(Lesson),
    /// The game is over.
    Finished,
}

/// Why a command was not obeyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Refusal {
    /// Nothing slides while the hammer is out.
    HammerOut,
    /// Selecting needs the hammer.
    NoHammer,
    /// Furniture starts with wood.
    UpholsteryFirst,
    /// Furniture is of one wood.
    WrongWood,
    /// The piece touches none of the selection.
    NotAdjacent,
    /// The piece, or the belt, has no room to move.
    Stuck,
    /// The lesson asks for something else.
    NotInLesson,
}
