//! Scores. Music, ambience and effects are all written in this one form.

use std::num::NonZeroU8;

use serde::Deserialize;

use crate::notation::Phrase;
use crate::units::{Decibels, Fraction, Pan, Seconds, Semitones};

pub const BAR: Seconds = Seconds(4.0);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    /// A score with a metre is a stereo loop. One without is mono, and plays once.
    pub metre: Option<Metre>,
    /// Loudness, relative to the group's.
    #[serde(default)]
    pub trim: Decibels,
    /// The decay of the reverberation.
    #[serde(default = "small_room")]
    pub room: Seconds,
    #[serde(default)]
    pub parts: Vec<Part>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Metre {
    pub bars: NonZeroU8,
    /// Steps in each bar.
    pub steps: NonZeroU8,
    /// How late every second step falls, in steps.
    #[serde(default)]
    pub swing: Fraction,
}

/// What one instrument plays: `bars` in time with the metre, or `notes` in a time of their own.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub play: String,
    #[serde(default)]
    pub gain: Decibels,
    #[serde(default)]
    pub pan: Pan,
    #[serde(default = "little_reverb")]
    pub reverb: Fraction,
    #[serde(default)]
    pub transpose: Semitones,
    /// A list shorter than the loop goes round again. An empty bar is a rest.
    #[serde(default)]
    pub bars: Vec<Phrase>,
    #[serde(default)]
    pub notes: Phrase,
    /// When the `notes` begin.
    #[serde(default)]
    pub at: Seconds,
    /// The length of a step of the `notes`.
    #[serde(default = "brisk_step")]
    pub step: Seconds,
    pub scatter: Option<Scatter>,
}

/// Plays a part's `notes` many times, at moments that are random but never bunched.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scatter {
    pub times: NonZeroU8,
    pub over: Seconds,
    /// How far each playing may stray in pitch and in place.
    #[serde(default)]
    pub pitch: Semitones,
    #[serde(default)]
    pub pan: Fraction,
}

impl Metre {
    pub fn length(self) -> Seconds {
        Seconds(BAR.0 * f32::from(self.bars.get()))
    }

    /// When a step falls, counted from the start of its bar.
    pub fn time_of(self, step: usize) -> Seconds {
        let swung = step as f32 + (step % 2) as f32 * self.swing.0;
        Seconds(swung * BAR.0 / f32::from(self.steps.get()))
    }
}

fn small_room() -> Seconds {
    Seconds(0.35)
}

fn little_reverb() -> Fraction {
    Fraction(0.15)
}

fn brisk_step() -> Seconds {
    Seconds(0.05)
}
