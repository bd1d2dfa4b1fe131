use super::Painter;
use crate::stage::mesh::bounds;
use crate::stage::{Anchor, Projection, Sprite};
use fyrox::core::color::Color;
use rules::Vec2;

/// A size that a designer mistyped must not stall the frame.
const MOST_REPEATS: f32 = 96.0;
const MOST_CELLS: f32 = 8.0;

/// A flat sheet in the world, by its corners: top left, top right, bottom right, bottom left.
#[derive(Clone, Copy)]
pub struct Sheet(pub [Anchor; 4]);

impl Sheet {
    pub fn on_ground(corners: [Vec2; 4]) -> Self {
        Self(corners.map(|at| Anchor::new(at, 0.0)))
    }

    fn at(&self, across: f32, down: f32) -> Anchor {
        let [a, b, c, d] = self.0;
        a.lerp(b, across).lerp(d.lerp(c, across), down)
    }

    /// Its greatest width, and its height down the middle.
    pub fn size(&self) -> Vec2 {
        let length = |a: Anchor, b: Anchor| a.at.distance(b.at).hypot(a.lift - b.lift);
        let [a, b, c, d] = self.0;
        Vec2::new(length(a, b).max(length(d, c)), length(self.at(0.5, 0.0), self.at(0.5, 1.0)))
    }

    /// One cell of the sheet cut into a grid.
    fn cell(&self, column: f32, row: f32, grid: Vec2) -> Self {
        Self(cell_corners(column, row, grid).map(|corner| self.at(corner.x, corner.y)))
    }
}

fn cell_corners(column: f32, row: f32, grid: Vec2) -> [Vec2; 4] {
    [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]
        .map(|(x, y)| Vec2::new((column + x) / grid.x, (row + y) / grid.y))
}

fn cells(grid: Vec2) -> impl Iterator<Item = (f32, f32)> {
    (0..grid.y as u32)
        .flat_map(move |row| (0..grid.x as u32).map(move |column| (column as f32, row as f32)))
}

impl<P: Projection> Painter<'_, P> {
    pub(super) fn pixels(&self, sheet: &Sheet) -> Option<[Vec2; 4]> {
        let [a, b, c, d] = sheet.0.map(|corner| self.projection.spot(corner));
        Some([a?.pixel, b?.pixel, c?.pixel, d?.pixel])
    }

    pub(super) fn in_frame(&self, pixels: [Vec2; 4]) -> bool {
        bounds(pixels).overlaps(self.projection.frame())
    }

    /// Covers a sheet with a picture: a tile as many whole times as fit best, another once.
    pub(super) fn cover(&mut self, sheet: &Sheet, picture: &str, tint: Color) {
        let Some(sprite) = self.art.sprite(picture) else { return };
        if self.pixels(sheet).is_some_and(|pixels| !self.in_frame(pixels)) {
            return;
        }
        let size = sheet.size();
        let repeats = |length: f32, tile: f32| (length / tile).round().clamp(1.0, MOST_REPEATS);
        let grid = match self.art.picture(picture) {
            Some(picture) if picture.tile => {
                Vec2::new(repeats(size.x, sprite.size.x), repeats(size.y, sprite.size.y))
            }
            _ => Vec2::new(1.0, 1.0),
        };
        for (column, row) in cells(grid) {
            self.stretch(&sheet.cell(column, row, grid), &sprite, tint);
        }
    }

    /// Stretches a sprite over a sheet. The texture is not corrected for perspective within a
    /// quad, so a large sheet is cut into small ones.
    pub(super) fn stretch(&mut self, sheet: &Sheet, sprite: &Sprite, tint: Color) {
        if !self.pixels(sheet).is_some_and(|pixels| self.in_frame(pixels)) {
            return;
        }
        let size = sheet.size() / self.projection.longest_side();
        let cuts = |length: f32| length.ceil().clamp(1.0, MOST_CELLS);
        let grid = Vec2::new(cuts(size.x), cuts(size.y));
        for (column, row) in cells(grid) {
            let cell = sheet.cell(column, row, grid);
            if let Some(pixels) = self.pixels(&cell).filter(|&pixels| self.in_frame(pixels)) {
                let uvs = cell_corners(column, row, grid).map(|at| sprite.at(at.x, at.y));
                let tints = cell.0.map(|corner| self.lit(tint, corner));
                self.mesh.push(sprite, pixels, uvs, tints);
            }
        }
    }
}
