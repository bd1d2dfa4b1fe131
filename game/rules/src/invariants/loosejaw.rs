//! The board is at rest, and the selection could become furniture.

use super::{Invariants, finite, repeated, require};
use crate::Game;
use crate::loosejaw::{Level, Loosejaw, Piece};

impl Invariants for Loosejaw {
    fn broken_invariants(&self) -> Vec<String> {
        let mut broken = Vec::from_iter(finite::check(self.state()));
        let (pieces, level) = (Vec::from_iter(self.pieces().copied()), self.level());
        check_board(&pieces, level.columns, level.rows, &mut broken);
        check_selection(self, &mut broken);
        let ids = pieces.iter().map(|piece| piece.id).chain(self.belt().map(|(id, _)| id));
        broken.extend(repeated(ids).map(|id| format!("two pieces have the id {}", id.0)));
        broken
    }
}

fn check_board(pieces: &[Piece], columns: u8, rows: u8, broken: &mut Vec<String>) {
    let (columns, rows) = (columns.min(*Level::COLUMNS.end()), usize::from(rows));
    let cells = |piece: &Piece| piece.columns().map(|column| 1 << column).sum::<u32>();
    // A bit for each cell of each row.
    let mut taken = vec![0; rows];
    let is_on = |piece: &&Piece| piece.columns().end <= columns && usize::from(piece.row) < rows;
    for piece in pieces.iter().filter(|piece| !is_on(piece)) {
        broken.push(format!("piece {} is off the board", piece.id.0));
    }
    for piece in pieces.iter().filter(is_on) {
        let row = &mut taken[usize::from(piece.row)];
        require!(broken, *row & cells(piece) == 0, "piece {} overlaps another", piece.id.0);
        *row |= cells(piece);
    }
    for piece in pieces.iter().filter(is_on).filter(|piece| piece.row > 0) {
        let is_held = taken[usize::from(piece.row - 1)] & cells(piece) != 0;
        require!(broken, is_held, "piece {} floats", piece.id.0);
    }
}

fn check_selection(game: &Loosejaw, broken: &mut Vec<String>) {
    let state = game.state();
    let find = |id| game.pieces().find(|piece| piece.id == id);
    let mut rest: Vec<_> = state.selected.iter().filter_map(|&id| find(id)).collect();
    require!(broken, rest.len() == state.selected.len(), "a selected piece is not on the board");
    let Some(first) = rest.first() else { return };
    require!(broken, state.hammer_out, "pieces are selected without the hammer");

    let wood = first.stock.wood();
    require!(broken, wood.is_some(), "the selection starts with upholstery");
    let suits = |piece: &&Piece| piece.stock.wood().is_none_or(|own| Some(own) == wood);
    require!(broken, rest.iter().all(suits), "the selection mixes woods");
    let mut reached = vec![rest.remove(0)];
    while let Some(piece) = reached.pop() {
        reached.extend(rest.extract_if(.., |other| other.touches(piece)));
    }
    require!(broken, rest.is_empty(), "the selection is not connected");
}

/// Restoring a game mends its board, so a broken one cannot be made from outside.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::loosejaw::{PieceId, Stock, Wood};

    #[test]
    fn a_board_that_is_not_at_rest_is_caught() {
        let stock = Stock::Wood { wood: Wood::Oak, length: 2 };
        for (column, row, expected) in [
            (1, 1, None),
            (1, 0, Some("piece 1 overlaps another")),
            (2, 1, Some("piece 1 floats")),
            (9, 0, Some("piece 1 is off the board")),
            (255, 255, Some("piece 1 is off the board")),
        ] {
            let first = Piece { id: PieceId(0), stock, column: 0, row: 0 };
            let mut broken = Vec::new();
            check_board(&[first, Piece { id: PieceId(1), stock, column, row }], 10, 9, &mut broken);
            assert_eq!(broken, expected.as_slice());
        }
    }
}
