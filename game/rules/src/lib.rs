//! The rules of every game, free of engine, clock, file and screen.
//!
//! A level, a seed and the commands of each tick give the same state on every machine. Time is
//! counted in whole ticks, chance comes from seeded streams, and trigonometry comes from `libm`.

pub mod aninomaly;
pub mod city;
mod game;
mod hash;
pub mod hero;
mod invariants;
pub mod loosejaw;
mod problem;
pub mod profile;
mod random;
pub mod recording;
pub mod ron_text;
mod setup;
mod shape;
mod side_game;
mod time;
mod vec2;

pub use game::{Bot, Game};
pub use hash::StateHash;
pub use invariants::Invariants;
pub use problem::{Problem, TuningError};
pub use random::{Random, Seed, Stream};
pub use setup::{Here, Powers, Setup};
pub use shape::{Rect, Shape};
pub use side_game::SideGame;
pub use time::{Seconds, TICKS_PER_SECOND, Tick, Ticks};
pub use vec2::Vec2;
