//! Renders the scores in `data/scores` to the Ogg files in `data/audio`.
//!
//! A *score* is *performed* as timed notes. Each is played on an *instrument* by the synthesiser,
//! and the *mix* of them all is *mastered* to the *level* of the score's *group*: music, ambience
//! or effects. `docs/sound.md` has the source format.

mod audio;
mod bake;
mod fault;
mod instrument;
mod level;
mod loudness;
mod master;
mod mix;
mod notation;
mod ogg;
mod performance;
mod report;
mod score;
mod sources;
mod store;
mod synth;
mod units;

pub use audio::Audio;
pub use bake::{bake, is_fresh};
pub use fault::{Fault, Faults};
pub use loudness::loudness;
pub use ogg::decode;
pub use report::{BakedSound, Report};
pub use units::{Decibels, SAMPLE_RATE, Seconds};
