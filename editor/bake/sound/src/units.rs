//! Quantities. Each is checked as it is read, so that a fault comes with its line.

use serde::Deserialize;

pub const SAMPLE_RATE: u32 = 44_100;
pub const RATE: f32 = SAMPLE_RATE as f32;

macro_rules! unit {
    ($(#[$doc:meta])* $name:ident, $range:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, PartialOrd)]
        #[serde(try_from = "f32")]
        pub struct $name(pub f32);

        impl TryFrom<f32> for $name {
            type Error = String;

            fn try_from(value: f32) -> Result<Self, String> {
                let range = $range;
                if range.contains(&value) {
                    return Ok(Self(value));
                }
                let (unit, least, most) = (stringify!($name), range.start(), range.end());
                Err(format!("{unit} must be from {least} to {most}, not {value}"))
            }
        }
    };
}

unit!(Seconds, 0.0..=120.0);
unit!(Hertz, 0.01..=20_000.0);
unit!(Decibels, -80.0..=24.0);
unit!(Semitones, -48.0..=48.0);
unit!(Fraction, 0.0..=1.0);
unit!(
    /// A multiple of a frequency, or the Q of a filter.
    Ratio, 0.1..=64.0
);
unit!(
    /// From -1 at the left to 1 at the right.
    Pan, -1.0..=1.0
);

impl Seconds {
    pub fn of_samples(count: usize) -> Self {
        Self(count as f32 / RATE)
    }

    pub fn samples(self) -> usize {
        (f64::from(self.0) * f64::from(SAMPLE_RATE)).round() as usize
    }

    /// What is left, after `elapsed`, of a sound that takes this long to fall by 60 dB.
    pub(crate) fn remainder_after(self, elapsed: Seconds) -> f32 {
        Decibels(-60.0 * elapsed.0 / self.0.max(f32::EPSILON)).amplitude()
    }
}

impl Decibels {
    pub fn amplitude(self) -> f32 {
        libm::exp10f(self.0 / 20.0)
    }
}

/// Semitones on the MIDI scale: middle C is 60.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pitch(pub f32);

impl Pitch {
    pub const CONCERT_A: Self = Self(69.0);

    pub fn frequency(self) -> Hertz {
        Hertz(440.0 * libm::exp2f((self.0 - Self::CONCERT_A.0) / 12.0))
    }
}
