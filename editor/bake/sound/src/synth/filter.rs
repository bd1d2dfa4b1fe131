//! A state-variable filter, which stays stable while its frequency sweeps.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

use super::curve::STRIDE;
use crate::instrument::Filter;
use crate::units::{Hertz, RATE, Ratio};

const FLAT: Ratio = Ratio(FRAC_1_SQRT_2);

pub fn high_pass(samples: &mut [f32], cutoff: Hertz) {
    run(samples, FLAT, |_| cutoff, |taps| taps.high);
}

/// `hertz` is the note's frequency at each sample.
pub fn apply(filter: Filter, samples: &mut [f32], hertz: &[f32]) {
    match filter {
        Filter::Low(cutoff) => run(samples, FLAT, |_| cutoff, |taps| taps.low),
        Filter::High(cutoff) => high_pass(samples, cutoff),
        Filter::Band(centre, q) => run(samples, q, |_| centre, |taps| taps.band),
        Filter::Tuned(q) => run(samples, q, |sample| Hertz(hertz[sample]), |taps| taps.band),
    }
}

struct Taps {
    low: f32,
    band: f32,
    high: f32,
}

fn run(
    samples: &mut [f32],
    q: Ratio,
    frequency_at: impl Fn(usize) -> Hertz,
    tap: impl Fn(Taps) -> f32,
) {
    let damping = 1.0 / q.0;
    let (mut band_state, mut low_state) = (0.0, 0.0);
    for (index, stride) in samples.chunks_mut(STRIDE).enumerate() {
        let tuning = libm::tanf(PI * frequency_at(index * STRIDE).0 / RATE);
        let scale = 1.0 / (1.0 + tuning * (tuning + damping));
        for sample in stride {
            let high = (*sample - (damping + tuning) * band_state - low_state) * scale;
            let band = tuning * high + band_state;
            let low = tuning * band + low_state;
            band_state = tuning * high + band;
            low_state = tuning * band + low;
            *sample = tap(Taps { low, band, high });
        }
    }
}
