//! Most Important Person. The ignored tests are long.

pub mod boss;
mod bots;
mod check;
mod course;
mod feel;
mod invariants;
mod meals;
mod navigation;
mod people;
mod records;
mod talents;
mod throws;
pub mod yard;

use rules::hero::*;
use rules::{Bot, Game, Seconds, Seed, Stream, Ticks, Vec2};
use yard::*;
