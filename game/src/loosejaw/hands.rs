//! From fingers and keys to commands.

use super::bench::Bench;
use crate::input::{Gesture, Key};
use rules::loosejaw::{Command, Loosejaw, Piece, PieceId, Preview};
use rules::{Game, Vec2};

/// A piece that is being dragged. Nothing moves in the rules until it is let go.
#[derive(Clone, Copy)]
struct Grip {
    piece: PieceId,
    from: f32,
    /// The columns that the finger has gone.
    by: i8,
    has_moved: bool,
}

#[derive(Default)]
pub struct Hands {
    grip: Option<Grip>,
    /// A piece that was tapped. A tap beside it slides it there, for those who cannot drag.
    pub picked: Option<PieceId>,
    /// The cell that a finger last crossed with the hammer out.
    swiped: Option<(u8, u8)>,
    /// The keyboard's cell, once an arrow has been pressed.
    pub cursor: Option<(u8, u8)>,
}

impl Hands {
    /// The piece in hand, and what letting go would do.
    pub fn held(&self, game: &Loosejaw) -> Option<(PieceId, Preview)> {
        self.grip.map(|grip| (grip.piece, game.preview_slide(grip.piece, grip.by)))
    }

    /// Lets go of whatever can no longer be held.
    pub fn review(&mut self, game: &Loosejaw, is_dragging: bool) {
        let can_slide = |id| !game.state().hammer_out && find(game, id).is_some();
        self.grip = self.grip.filter(|grip| is_dragging && can_slide(grip.piece));
        self.picked = self.picked.filter(|&id| can_slide(id));
    }

    /// Points are on the bench.
    pub fn obey(&mut self, gesture: Gesture, game: &Loosejaw, bench: &Bench) -> Option<Command> {
        let piece_at = |at| bench.cell_at(at).and_then(|(column, row)| game.piece_at(column, row));
        match (gesture, game.state().hammer_out) {
            (Gesture::Key(key), _) => self.press(key, game),
            (Gesture::Touch(at), true) => {
                (self.cursor, self.swiped) = (None, bench.cell_at(at));
                piece_at(at).map(|piece| Command::Select(piece.id))
            }
            (Gesture::Drag(at), true) => self.swipe(bench.cell_at(at)?, game),
            (Gesture::Grab(at), false) => {
                self.cursor = None;
                let picked = self.picked.take();
                let Some(piece) = piece_at(at) else {
                    return slide_to(find(game, picked?)?, at, bench);
                };
                self.grip = Some(Grip {
                    piece: piece.id,
                    from: at.x,
                    by: 0,
                    has_moved: picked == Some(piece.id),
                });
                None
            }
            (Gesture::Drag(at), false) => {
                let grip = self.grip.as_mut()?;
                grip.by = ((at.x - grip.from) / bench.cell).round() as i8;
                grip.has_moved |= grip.by != 0;
                None
            }
            (Gesture::Drop(_), false) => {
                let Grip { piece, by, has_moved, .. } = self.grip.take()?;
                self.picked = (!has_moved).then_some(piece);
                (by != 0).then_some(Command::Slide { piece, by })
            }
            _ => None,
        }
    }

    /// A finger that goes on across the wood nails what it can, and never undoes anything.
    fn swipe(&mut self, cell: (u8, u8), game: &Loosejaw) -> Option<Command> {
        let (before, piece) = (self.swiped.replace(cell)?, game.piece_at(cell.0, cell.1)?.id);
        let selected = &game.state().selected;
        let is_new = game.piece_at(before.0, before.1).is_none_or(|last| last.id != piece);
        (is_new && !selected.is_empty() && !selected.contains(&piece) && game.can_select(piece))
            .then_some(Command::Select(piece))
    }

    fn press(&mut self, key: Key, game: &Loosejaw) -> Option<Command> {
        let level = game.level();
        let (column, row) = self.cursor.unwrap_or_default();
        let piece = self.cursor.and_then(|_| game.piece_at(column, row));
        let (left, width) = piece.map_or((column, 1), |piece| (piece.column, piece.stock.length()));
        let mut point = |column: u8, row: u8| {
            let cell = (column.min(level.columns - 1), row.min(level.rows - 1));
            self.cursor = Some(self.cursor.map_or((0, 0), |_| cell));
        };
        match key {
            Key::Left => point(left.saturating_sub(1), row),
            Key::Right => point(left + width, row),
            Key::Up => point(column, row + 1),
            Key::Down => point(column, row.saturating_sub(1)),
            Key::A | Key::D => {
                let (piece, by) = (piece?.id, if key == Key::A { -1 } else { 1 });
                let preview = game.preview_slide(piece, by);
                if let Some(moved) = preview
                    .settled
                    .iter()
                    .find(|moved| moved.id == piece && !game.state().hammer_out)
                {
                    point(moved.column, moved.row);
                }
                return Some(Command::Slide { piece, by });
            }
            Key::F | Key::Enter => return Some(Command::Select(piece?.id)),
            _ => {}
        }
        None
    }
}

pub fn find(game: &Loosejaw, id: PieceId) -> Option<&Piece> {
    game.pieces().find(|piece| piece.id == id)
}

/// Slides a piece until its nearer end is in the column of `at`.
fn slide_to(piece: &Piece, at: Vec2, bench: &Bench) -> Option<Command> {
    let (column, _) = bench.cell_at(at)?;
    let nearest = column.clamp(piece.column, piece.column + piece.stock.length() - 1);
    let by = i8::try_from(i16::from(column) - i16::from(nearest)).ok().filter(|&by| by != 0)?;
    Some(Command::Slide { piece: piece.id, by })
}
