//! Decides whether a blocked board can be helped.
//!
//! The sweep is withheld only on proof: actual moves that make room or furniture. So no board is a
//! dead end, however the search is bounded.

use super::joinery::Finish;
use super::{Board, Command, Loosejaw};
use std::collections::{BTreeSet, VecDeque};

/// The search tries no more slides than this, so that it cannot stall the picture. That is enough
/// for every single slide on the largest board, and for every pair on a tight one.
const MOST_TRIES: usize = 1200;

impl Loosejaw {
    /// The fewest slides after which the belt has room or furniture can be made: an empty list if
    /// that is so already. `None` means that the next step will sweep.
    pub fn way_out(&self) -> Option<Vec<Command>> {
        let (_, next) = self.belt().next()?;
        let size = self.level.furniture_size();
        let is_helped = |board: &Board| {
            board.has_room_for(next) || board.kits(size, Finish::Any).next().is_some()
        };

        let start = &self.state.board;
        if is_helped(start) {
            return Some(Vec::new());
        }
        let mut seen = BTreeSet::from([start.clone()]);
        let mut frontier = VecDeque::from([(start.clone(), Vec::new())]);
        let mut tries = 0..MOST_TRIES;
        while let Some((board, moves)) = frontier.pop_front() {
            for slide in board.slides() {
                tries.next()?;
                if seen.insert(slide.after.clone()) {
                    let moves = [&moves[..], &[slide.command()]].concat();
                    if is_helped(&slide.after) {
                        return Some(moves);
                    }
                    frontier.push_back((slide.after, moves));
                }
            }
        }
        None
    }
}
