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
    /// A slide by a tap or a key that would crush a cushion. It is shown, and made if asked for again.
    pending: Option<(PieceId, i8)>,
    /// The cell that a finger last crossed with the hammer out.
    swiped: Option<(u8, u8)>,
    /// The keyboard's cell, once an arrow has been pressed.
    pub cursor: Option<(u8, u8)>,
}

impl Hands {
    /// The piece in hand, and what letting go would do.
    pub fn held(&self, game: &Loosejaw) -> Option<(PieceId, Preview)> {
        let slide = self.grip.map(|grip| (grip.piece, grip.by)).or(self.pending);
        slide.map(|(piece, by)| (piece, game.preview_slide(piece, by)))
    }

    /// Lets go of whatever can no longer be held.
    pub fn review(&mut self, game: &Loosejaw, is_dragging: bool) {
        let can_slide = |id| !game.state().hammer_out && find(game, id).is_some();
        self.grip = self.grip.filter(|grip| is_dragging && can_slide(grip.piece));
        self.picked = self.picked.filter(|&id| can_slide(id));
        self.pending = self.pending.filter(|&(id, _)| can_slide(id));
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
                let (picked, warned) = (self.picked.take(), self.pending.take());
                let Some(piece) = piece_at(at) else {
                    let (piece, by) = (picked?, columns_to(find(game, picked?)?, at, bench)?);
                    let command = self.slide_or_warn(piece, by, warned, game);
                    self.picked = picked.filter(|_| command.is_none());
                    return command;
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

    /// A drag shows what it will crush before it is let go. A tap or a key has to be repeated.
    fn slide_or_warn(
        &mut self,
        piece: PieceId,
        by: i8,
        warned: Option<(PieceId, i8)>,
        game: &Loosejaw,
    ) -> Option<Command> {
        let crushes = !game.state().hammer_out && !game.preview_slide(piece, by).crushed.is_empty();
        self.pending = Some((piece, by)).filter(|&slide| crushes && warned != Some(slide));
        self.pending.is_none().then_some(Command::Slide { piece, by })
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
        let (level, warned) = (game.level(), self.pending.take());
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
                let command = self.slide_or_warn(piece, by, warned, game)?;
                let settled = game.preview_slide(piece, by).settled;
                let moved = settled.iter().find(|it| it.id == piece && !game.state().hammer_out);
                self.cursor = moved.map(|moved| (moved.column, moved.row)).or(self.cursor);
                return Some(command);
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

/// How far a piece must slide for its nearer end to be in the column of `at`.
fn columns_to(piece: &Piece, at: Vec2, bench: &Bench) -> Option<i8> {
    let (column, _) = bench.cell_at(at)?;
    let nearest = column.clamp(piece.column, piece.column + piece.stock.length() - 1);
    i8::try_from(i16::from(column) - i16::from(nearest)).ok().filter(|&by| by != 0)
}
