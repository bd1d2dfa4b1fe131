//! Where a bot puts the wood that lands.

use crate::Random;
use crate::loosejaw::{Board, Command, Loosejaw, Piece, Stock};
use rand::Rng;
use std::cmp::Reverse;

/// The columns in which wood can land.
pub(super) const LANE: u8 = *Stock::LENGTHS.end();
/// How many pieces at the top of the lane are thought about before all the others.
const URGENT: usize = 3;

// What a bot likes in a board. Only the ratios matter.
const GROUPING: i32 = 20;
const LOW_LANE: i32 = 1;
const LOW_PILE: i32 = 2;
const UPHOLSTERY: i32 = 300;
const ROOM: i32 = 300;

/// A slide that improves the board. Since each must, sorting always comes to an end.
pub(super) fn best_slide(game: &Loosejaw, random: &mut Random) -> Option<Command> {
    let board = &game.state.board;
    let now = merit(game, board);
    let mut best_among = |pieces: &[Piece]| {
        let slides = pieces.iter().flat_map(|piece| board.slides_of(piece.id));
        slides
            .map(|slide| (merit(game, &slide.after), slide.command()))
            .filter(|&(merit, _)| merit > now)
            .max_by_key(|&(merit, _)| (merit, random.r#gen::<u32>()))
            .map(|(_, command)| command)
    };

    let mut pieces = board.pieces().to_vec();
    pieces.sort_by_key(|piece| Reverse((piece.end() > board.columns - LANE, piece.row)));
    let (urgent, others) = pieces.split_at(URGENT.min(pieces.len()));
    best_among(urgent).or_else(|| best_among(others))
}

fn merit(game: &Loosejaw, board: &Board) -> i32 {
    let lane = i32::from(board.height_at_right(LANE));
    let pile: i32 =
        board.pieces().iter().map(|piece| i32::from(piece.row * piece.stock.length())).sum();
    // Upholstery at the right wall is under the belt's next short piece.
    let is_safe = |piece: &&Piece| piece.is_upholstery() && piece.end() < board.columns;
    let upholstery = board.pieces().iter().filter(is_safe).count() as i32;
    let has_room = game.belt().next().is_some_and(|(_, next)| board.has_room_for(next));

    GROUPING * grouping(board, game.level.furniture_size())
        - LOW_LANE * lane * lane
        - LOW_PILE * pile
        + UPHOLSTERY * upholstery
        + ROOM * i32::from(has_room)
}

/// Grows with the square of each group of one wood, up to the size of furniture.
fn grouping(board: &Board, size: usize) -> i32 {
    let mut loose: Vec<_> = board.pieces().iter().filter(|piece| !piece.is_upholstery()).collect();
    let mut unexplored = Vec::new();
    let mut total = 0;
    while let Some(first) = loose.pop() {
        let mut count = 0;
        unexplored.push(first);
        while let Some(piece) = unexplored.pop() {
            count += 1;
            unexplored.extend(loose.extract_if(.., |other| {
                other.touches(piece) && other.stock.wood() == piece.stock.wood()
            }));
        }
        total += count / size * size.pow(2) + (count % size).pow(2);
    }
    total as i32
}
