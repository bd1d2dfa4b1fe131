//! Values that change slowly beside the sound itself.

use std::f32::consts::TAU;

use crate::units::{Hertz, Seconds};

/// Samples between one working-out of a slow value and the next.
pub const STRIDE: usize = 16;

/// One value for each sample, joined by straight lines between strides.
pub fn curve(samples: usize, value_at: impl Fn(Seconds) -> f32) -> Vec<f32> {
    let mut values = Vec::with_capacity(samples + STRIDE);
    let mut from = value_at(Seconds(0.0));
    while values.len() < samples {
        let to = value_at(Seconds::of_samples(values.len() + STRIDE));
        values.extend((0..STRIDE).map(|step| from + (to - from) * step as f32 / STRIDE as f32));
        from = to;
    }
    values.truncate(samples);
    values
}

/// Rises from 0 to 1 without a corner.
pub fn ease(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

pub fn sway(rate: Hertz, time: Seconds) -> f32 {
    libm::sinf(TAU * (rate.0 * time.0).fract())
}
