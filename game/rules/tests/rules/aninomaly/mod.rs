//! Aninomaly. The ignored tests are long, and print the figures in `docs/aninomaly-rules.md`.

mod bots;
mod check;
mod deals;
pub mod forest;
mod grading;
mod guest;
mod inspection;
mod invariants;
mod records;
mod staging;

use forest::*;
use rules::aninomaly::*;
use rules::{Bot, Game, Seconds, Seed, Stream};
