//! The grid, and gravity.

use super::{Level, Piece, PieceId, Stock, within};
use serde::{Deserialize, Serialize};

const WIDEST: usize = *Level::COLUMNS.end() as usize;

/// Pieces at rest. It is cheap to copy, so a move is foreseen by making it on a copy.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Board {
    pub columns: u8,
    pub rows: u8,
    /// Oldest first, so that equal positions compare equal.
    pieces: Vec<Piece>,
}

impl Board {
    /// An empty board.
    pub fn new(level: &Level) -> Self {
        let (columns, rows) =
            (within(Level::COLUMNS, level.columns), within(Level::ROWS, level.rows));
        Self { columns, rows, pieces: Vec::new() }
    }

    /// Adds those pieces that fit, and lowers them gently.
    pub fn holding(mut self, pieces: impl IntoIterator<Item = Piece>) -> Self {
        for piece in pieces {
            self.place(piece);
        }
        let all: Vec<_> = self.pieces.iter().map(|piece| piece.id).collect();
        self.settle(&[], &all);
        self
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn get(&self, id: PieceId) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.id == id)
    }

    /// Adds a piece if it fits, and leaves it unsupported.
    pub fn place(&mut self, piece: Piece) -> bool {
        let fits = self.fits(&piece);
        if fits {
            self.pieces.push(piece);
        }
        fits
    }

    /// How many rows are in use among the rightmost columns.
    pub fn height_at_right(&self, columns: u8) -> u8 {
        let first = self.columns.saturating_sub(columns);
        let in_reach = self.pieces.iter().filter(|piece| piece.end() > first);
        in_reach.map(|piece| piece.row + 1).max().unwrap_or(0)
    }

    /// Whether the belt could deliver this.
    pub fn has_room_for(&self, stock: Stock) -> bool {
        self.height_at_right(stock.length()) < self.rows
    }

    /// Drops a piece from the top right corner, if there is room. Returns where it landed and
    /// what it crushed.
    pub fn receive(
        &mut self,
        id: PieceId,
        stock: Stock,
        spared: &[PieceId],
    ) -> Option<(Piece, Vec<Piece>)> {
        let piece = Piece { id, stock, column: self.columns - stock.length(), row: self.rows - 1 };
        let crushed = self.place(piece).then(|| self.settle(&[id], spared))?;
        Some((*self.get(id)?, crushed))
    }

    /// Takes pieces away, and returns what the collapse crushed.
    pub fn remove(&mut self, gone: &[Piece]) -> Vec<Piece> {
        self.pieces.retain(|piece| !gone.contains(piece));
        self.settle(&[], &[])
    }

    /// Puts some pieces in new places and takes others away. Returns what the collapse crushed.
    pub fn rearrange(&mut self, moved: &[Piece], gone: &[Piece]) -> Vec<Piece> {
        self.discard(gone);
        for piece in &mut self.pieces {
            *piece = *moved.iter().find(|moved| moved.id == piece.id).unwrap_or(piece);
        }
        self.settle(&moved.iter().map(|piece| piece.id).collect::<Vec<_>>(), &[])
    }

    fn fits(&self, piece: &Piece) -> bool {
        piece.end() <= self.columns
            && piece.row < self.rows
            && !self.pieces.iter().any(|other| other.overlaps(piece))
    }

    fn discard(&mut self, gone: &[Piece]) {
        self.pieces.retain(|piece| gone.iter().all(|gone| gone.id != piece.id));
    }

    /// Lets everything fall, and returns the upholstery that was crushed.
    ///
    /// Wood lands on what is beneath it if it falls, or if it has just `arrived` from the side.
    fn settle(&mut self, arrived: &[PieceId], spared: &[PieceId]) -> Vec<Piece> {
        // From the bottom up, each piece has only the skyline of those before it to meet.
        let mut order: Vec<_> = self.pieces.iter_mut().collect();
        order.sort_by_key(|piece| piece.row);
        let mut skyline = [0; WIDEST];
        let mut cushions: Vec<Piece> = Vec::new();
        let mut crushed = Vec::new();
        for piece in order {
            let beneath = &mut skyline[piece.column.into()..piece.end().into()];
            let mut row = beneath.iter().copied().max().unwrap_or(0);
            if piece.stock.crushes() && (row < piece.row || arrived.contains(&piece.id)) {
                while let Some(index) = cushions
                    .iter()
                    .position(|cushion| cushion.column == piece.column && cushion.row + 1 == row)
                {
                    crushed.push(cushions.swap_remove(index));
                    row -= 1;
                }
            }
            piece.row = row;
            beneath.fill(row + 1);
            if piece.is_upholstery() && !spared.contains(&piece.id) {
                cushions.push(*piece);
            }
        }
        self.discard(&crushed);
        crushed
    }
}
