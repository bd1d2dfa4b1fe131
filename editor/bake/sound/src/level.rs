//! The level of each group of sounds, as `levels.ron` states it.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::units::{Decibels, Fraction, Seconds};

/// By group, which is the folder that a score is in.
pub type Levels = BTreeMap<String, Level>;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    /// The loudness of each sound's loudest `window`.
    pub loudness: Decibels,
    pub window: Seconds,
    /// No decoded sample may pass this.
    pub ceiling: Fraction,
    /// Vorbis quality.
    pub quality: Fraction,
}
