//! What a bake made.

use std::fmt::{self, Display};

use crate::units::{Decibels, Seconds};

/// Displays as a table, one sound a line.
#[derive(Debug)]
pub struct Report {
    pub sounds: Vec<BakedSound>,
}

/// Measured after decoding, as the game will play it.
#[derive(Debug)]
pub struct BakedSound {
    /// Such as `effects/hop`.
    pub name: String,
    pub length: Seconds,
    pub peak: f32,
    pub loudness: Decibels,
    pub bytes: usize,
}

impl Display for BakedSound {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, length: Seconds(length), peak, loudness: Decibels(loudness), bytes } =
            self;
        let size = bytes.div_ceil(1000);
        write!(
            formatter,
            "{name:<26} {length:5.2} s  peak {peak:.2}  {loudness:5.1} dB  {size:4} kB"
        )
    }
}

impl Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<_> = self.sounds.iter().map(BakedSound::to_string).collect();
        formatter.write_str(&lines.join("\n"))
    }
}
