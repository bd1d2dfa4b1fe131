//! Where a frog can walk, for a designer to look at.

use super::scout::Scout;
use crate::city::{Level, PieceId, Tier};
use crate::{Rect, Seed, Vec2};

/// The side of the squares that are tried. It is less than any frog's width, so no wall lies
/// between two neighbours that both fit.
const SQUARE: f32 = 12.0;

/// Strips that cover the places `within` a piece, taken alone and with its shops open, where the
/// middle of a frog can get to from the open ground. The level must pass [`Level::validate`].
pub fn walkable(level: &Level, piece: PieceId, tier: Tier, within: Rect) -> Vec<Rect> {
    let mut scout = Scout::new(level, Seed::default());
    scout.visit_alone(piece);
    scout.open_shops();
    scout.stand_as(tier);
    let (navigator, extent) = (scout.city.navigator(), scout.city.extent());
    let open = navigator.region(scout.city.frog().position);
    let (min, max) = (within.min.max(extent.min), within.max.min(extent.max));
    let squares = |length: f32| 0..(length / SQUARE).ceil() as u16;
    let mut strips = Vec::new();
    for row in squares(max.y - min.y) {
        let square = |column: u16| {
            let corner = min + Vec2::new(column.into(), row.into()) * SQUARE;
            Rect { min: corner, max: corner + Vec2::splat(SQUARE) }
        };
        let row: Vec<_> = squares(max.x - min.x)
            .map(|column| (square(column), navigator.fits(square(column).centre())))
            .collect();
        for run in row.chunk_by(|a, b| a.1 == b.1) {
            let ((first, fits), (last, _)) = (run[0], run[run.len() - 1]);
            if fits && navigator.region(first.centre()) == open {
                strips.push(Rect { min: first.min, max: last.max });
            }
        }
    }
    strips
}
