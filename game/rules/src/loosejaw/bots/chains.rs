//! When the expert takes the hammer, and in what order it builds.

use super::sorting::LANE;
use crate::Ticks;
use crate::loosejaw::joinery::Finish;
use crate::loosejaw::{Board, Furniture, Loosejaw, Piece};
use std::iter;

/// With no more free rows than this under the belt, saving up wood is over.
const LEAST_HEADROOM: u32 = 2;

/// Whether waiting for more wood would no longer make the chain longer.
pub(super) fn is_ripe(game: &Loosejaw, pause: Ticks) -> bool {
    let (board, size) = (&game.state.board, game.level.furniture_size());
    let length = chain_on(board.clone(), size).count();
    let headroom = u32::from(board.rows - board.height_at_right(LANE));
    let time_needed = (length * size) as u64 * u64::from(pause.0);
    let is_time_short = |step: Ticks| time_needed >= u64::from(headroom) * u64::from(step.0);
    length > 0
        && (length >= game.still_to_make()
            || headroom <= LEAST_HEADROOM
            || game.level.belt_step().is_some_and(is_time_short))
}

/// The kit that begins the richest chain.
pub(super) fn best_opening(game: &Loosejaw) -> Option<Vec<Piece>> {
    let (board, size) = (&game.state.board, game.level.furniture_size());
    board.kits(size, Finish::Any).max_by_key(|opening| {
        let kits = iter::once(opening.clone()).chain(chain_on(board.without(opening), size));
        kits.take(game.still_to_make())
            .zip(game.state.chain + 1..)
            .filter_map(|(kit, link)| Furniture::of(&kit, link, &game.level.tuning))
            .map(|furniture| u64::from(furniture.points.0))
            .sum::<u64>()
    })
}

/// The chain that comes of always building the highest kit, whose going disturbs least.
fn chain_on(mut board: Board, size: usize) -> impl Iterator<Item = Vec<Piece>> {
    iter::from_fn(move || {
        let height = |kit: &Vec<Piece>| kit.iter().map(|piece| piece.row).sum::<u8>();
        let kit = board.kits(size, Finish::Any).max_by_key(height)?;
        board.remove(&kit);
        Some(kit)
    })
}
