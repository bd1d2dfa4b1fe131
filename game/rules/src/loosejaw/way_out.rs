//! Decides whether a blocked board can be helped.
//!
//! The sweep is withheld only on proof: actual moves that make room or furniture. So no board is a
//! dead end, however the search is bounded.

use super::joinery::Finish;
use super::{Board, Command, Loosejaw};
use std::collections::{BTreeSet, VecDeque};

/// The search gives up after this many positions, since it must fit in a frame. That covers every
/// single slide, and a way out that lies deeper is not one that a player would find in time.
const MOST_POSITIONS: usize = 1500;

impl Loosejaw {
    /// The fewest slides after which the belt has room or furniture can be made. There are none to
    /// make if that is so already. `None` means that the next step will sweep.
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
        while let Some((board, moves)) = frontier.pop_front() {
            for slide in board.slides().filter(|slide| seen.insert(slide.after.clone())) {
                let moves = [&moves[..], &[slide.command()]].concat();
                if is_helped(&slide.after) {
                    return Some(moves);
                }
                frontier.push_back((slide.after, moves));
            }
            if seen.len() > MOST_POSITIONS {
                break;
            }
        }
        None
    }
}
