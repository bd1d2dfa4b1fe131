//! What is true of each game between any two steps, whatever the player has done.

mod aninomaly;
mod city;
mod finite;
mod hero;
mod loosejaw;

use crate::Game;

/// A game that can tell when its state is one that the rules should never reach.
pub trait Invariants: Game {
    /// What is wrong now, in words. On a level that passes its check, anything here is a bug.
    ///
    /// It is cheap enough to call after every step.
    fn broken_invariants(&self) -> Vec<String>;
}

/// Adds a message to a list unless a condition holds. Only then is the message made.
macro_rules! require {
    ($broken:expr, $holds:expr, $($message:tt)+) => {{
        let holds: bool = $holds;
        if !holds {
            $broken.push(format!($($message)+));
        }
    }};
}
use require;

/// One of some things that is there more than once.
fn repeated<T: Ord + Copy>(things: impl Iterator<Item = T>) -> Option<T> {
    let mut things: Vec<_> = things.collect();
    things.sort_unstable();
    things.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0])
}
