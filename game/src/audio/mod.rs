//! Sound, through fyrox-sound. Nothing in a game waits for it, so no device is no error.

mod clips;
mod endless;
mod loops;
mod mixer;
mod names;
mod variation;

pub use mixer::Mixer;
pub use names::{Ambience, Effect, Music, Soundscape};
