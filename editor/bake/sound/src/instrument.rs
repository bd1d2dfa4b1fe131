//! Instruments, as `instruments.ron` describes them.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::units::{Decibels, Fraction, Hertz, Ratio, Seconds, Semitones};

/// Each instrument is a few layers that sound together.
pub type Instruments = BTreeMap<String, Vec<Layer>>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    pub source: Source,
    /// The layer's peak, whatever its source and filters.
    #[serde(default)]
    pub gain: Decibels,
    #[serde(default)]
    pub attack: Seconds,
    /// Time to fall by 60 dB. Without it the layer holds.
    pub decay: Option<Seconds>,
    /// Time to fade once the note has ended.
    #[serde(default)]
    pub release: Seconds,
    #[serde(default)]
    pub transpose: Semitones,
    /// The note starts this far from its pitch, and takes this long to arrive.
    pub scoop: Option<(Semitones, Seconds)>,
    pub vibrato: Option<(Hertz, Semitones)>,
    pub tremolo: Option<(Hertz, Fraction)>,
    #[serde(default)]
    pub filters: Vec<Filter>,
}

#[derive(Debug, Deserialize)]
pub enum Source {
    /// A struck bar or bell: each mode's frequency, level, and decay at concert A.
    Modes(Vec<(Ratio, Decibels, Seconds)>),
    /// A plucked string, and its decay.
    String(Seconds),
    /// A steady tone: the strength of each harmonic.
    Harmonics(Vec<Fraction>),
    /// Narrow pulses, rich in harmonics, for filters to shape into throats and horns.
    Buzz,
    Noise,
    /// Random ticks, about this many a second.
    Crackle(Hertz),
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Filter {
    Low(Hertz),
    High(Hertz),
    /// A centre and a Q.
    Band(Hertz, Ratio),
    /// A band of this Q that follows the pitch, so that noise can be played.
    Tuned(Ratio),
}
