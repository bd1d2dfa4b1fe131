//! The games that open from the city.

use serde::{Deserialize, Serialize};

/// A game with a place of its own in the city, which waits while it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SideGame {
    /// The furniture puzzle.
    Loosejaw,
    /// The game warden's inspection puzzle.
    Aninomaly,
    /// Most Important Person, the arena platformer.
    Hero,
}
