//! Recordings, of a toy and of the four games.

mod toy;
mod version_1;

use rules::recording::*;
use rules::{Game, Seed, Setup, Tick};
use toy::*;
