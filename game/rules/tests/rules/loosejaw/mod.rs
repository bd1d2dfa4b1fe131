//! Loosejaw. Boards are drawn top row first: `O--` is oak of three segments, `U` is upholstery.

mod belt;
mod bots;
mod check;
mod hammer;
mod invariants;
mod records;
mod scoring;
mod sliding;
mod tutorial;
pub mod workshop;

use rules::loosejaw::*;
use rules::{Bot, Game, Seconds, Seed};
use workshop::*;
