//! Where things are on the bench. Its units are reference pixels, from the middle of the window.

use crate::shell::Viewport;
use crate::stage::Flat;
use rules::loosejaw::{Piece, Stock};
use rules::{Rect, Vec2};

#[derive(Clone, Debug)]
pub struct Bench {
    /// The cells, without their frame.
    pub board: Rect,
    /// The side of a cell.
    pub cell: f32,
    /// The band that the wood rides on, up to the board's right side.
    pub belt: Rect,
    /// The hammer at rest, for a right-handed player.
    pub hammer: Rect,
    pub backing_picture: String,
    pub belt_picture: String,
}

impl Bench {
    /// The largest board of square cells in `room`, against its top right corner, where wood drops.
    pub fn board_in(room: Rect, columns: u8, rows: u8) -> (Rect, f32) {
        let cells = Vec2::new(columns.max(1).into(), rows.max(1).into());
        let cell = (room.size().x / cells.x).min(room.size().y / cells.y).max(1.0);
        let min = Vec2::new(room.max.x - cells.x * cell, room.min.y);
        (Rect { min, max: min + cells * cell }, cell)
    }

    /// The bottom left corner of a cell.
    pub fn corner(&self, column: f32, row: f32) -> Vec2 {
        Vec2::new(self.board.min.x + column * self.cell, self.board.max.y - row * self.cell)
    }

    pub fn corner_of(&self, piece: &Piece) -> Vec2 {
        self.corner(piece.column.into(), piece.row.into())
    }

    /// What a piece covers, given its bottom left corner.
    pub fn plank(&self, corner: Vec2, stock: Stock) -> Rect {
        Rect::spanning(corner, corner + Vec2::new(stock.length().into(), -1.0) * self.cell)
    }

    pub fn area_of(&self, piece: &Piece) -> Rect {
        self.plank(self.corner_of(piece), piece.stock)
    }

    /// The column and the row at a point.
    pub fn cell_at(&self, at: Vec2) -> Option<(u8, u8)> {
        let cells = Vec2::new(at.x - self.board.min.x, self.board.max.y - at.y) / self.cell;
        self.board.grown(-0.01).contains(at).then_some((cells.x as u8, cells.y as u8))
    }

    /// Where the hammer lives, on the side of the player's hand.
    pub fn toolbox(&self, left_handed: bool) -> Rect {
        let middle = self.hammer.centre();
        let across = if left_handed { -middle.x } else { middle.x };
        Rect::from_centre(Vec2::new(across, middle.y), self.hammer.size())
    }
}

/// Where the bench's (0, 0) is on the screen.
pub fn origin(viewport: Viewport) -> Vec2 {
    viewport.whole().centre()
}

pub fn view(viewport: Viewport) -> Flat {
    let window = viewport.to_pixels(viewport.whole());
    Flat { origin: window.centre(), scale: viewport.scale(), window }
}
