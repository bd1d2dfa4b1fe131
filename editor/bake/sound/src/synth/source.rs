//! Raw tones and noises. Each takes the frequency in hertz at every sample.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use rand::Rng;
use rand_pcg::Pcg32;

use super::curve::curve;
use crate::audio::peak;
use crate::instrument::Source;
use crate::units::{Decibels, Hertz, Pitch, RATE, Ratio, Seconds};

/// Partials above this are left out, before they can alias.
pub const HIGHEST: Hertz = Hertz(16_000.0);
const BUZZ_HARMONICS: u8 = 48;
const TABLE: usize = 2048;
/// Where a string is plucked, as a share of its length.
const PLUCK_POINT: f32 = 0.13;

static SINE: LazyLock<Cycle> = LazyLock::new(|| {
    Cycle((0..TABLE).map(|index| libm::sinf(TAU * index as f32 / TABLE as f32)).collect())
});

pub fn sound(source: &Source, hertz: &[f32], random: &mut Pcg32) -> Vec<f32> {
    match source {
        Source::Modes(modes) => struck(modes, hertz),
        Source::String(decay) => plucked(*decay, hertz, random),
        Source::Harmonics(levels) => steady(levels.iter().map(|level| level.0), hertz),
        Source::Buzz => {
            steady((1..=BUZZ_HARMONICS).map(|number| f32::from(number).sqrt().recip()), hertz)
        }
        Source::Noise => hertz.iter().map(|_| random.gen_range(-1.0..1.0)).collect(),
        Source::Crackle(rate) => {
            let mut tick =
                || random.gen_bool(f64::from(rate.0 / RATE)).then(|| random.gen_range(-1.0..1.0));
            hertz.iter().map(|_| tick().unwrap_or(0.0)).collect()
        }
    }
}

/// One period of a wave.
struct Cycle(Vec<f32>);

impl Cycle {
    fn play(&self, hertz: &[f32], ratio: Ratio) -> impl Iterator<Item = f32> {
        hertz.iter().scan(0.0_f32, move |place, hertz| {
            let (index, between) = (*place as usize, place.fract());
            let (from, to) = (self.0[index % TABLE], self.0[(index + 1) % TABLE]);
            *place += hertz * ratio.0 * (TABLE as f32 / RATE);
            if *place >= TABLE as f32 {
                *place -= TABLE as f32;
            }
            Some(from + (to - from) * between)
        })
    }
}

fn steady(levels: impl Iterator<Item = f32>, hertz: &[f32]) -> Vec<f32> {
    let mut cycle = vec![0.0; TABLE];
    for (number, level) in (1..=(HIGHEST.0 / peak(hertz)) as usize).zip(levels) {
        for (index, sample) in cycle.iter_mut().enumerate() {
            *sample += level * SINE.0[index * number % TABLE];
        }
    }
    Cycle(cycle).play(hertz, Ratio(1.0)).collect()
}

fn struck(modes: &[(Ratio, Decibels, Seconds)], hertz: &[f32]) -> Vec<f32> {
    let mut samples = vec![0.0; hertz.len()];
    let top = peak(hertz);
    // Long, low bars ring for longer than short, high ones.
    let size = (Pitch::CONCERT_A.frequency().0 / top).sqrt();
    for &(ratio, level, decay) in modes.iter().filter(|(ratio, ..)| ratio.0 * top < HIGHEST.0) {
        let (level, decay) = (level.amplitude(), Seconds(decay.0 * size));
        let audible = hertz.len().min(2 * decay.samples());
        let fading = curve(audible, |time| level * decay.remainder_after(time));
        for ((sample, wave), gain) in samples.iter_mut().zip(SINE.play(hertz, ratio)).zip(fading) {
            *sample += wave * gain;
        }
    }
    samples
}

/// Karplus and Strong's string: a pluck goes round a delay of one period, duller each time.
fn plucked(decay: Seconds, hertz: &[f32], random: &mut Pcg32) -> Vec<f32> {
    let first_period = RATE / hertz[0];
    let kept = decay.remainder_after(Seconds(hertz[0].recip()));
    let mut samples: Vec<f32> = Vec::with_capacity(hertz.len());
    for (index, hertz) in hertz.iter().enumerate() {
        let along = index as f32 / first_period;
        let sample = if along < 1.0 {
            let displacement = (along / PLUCK_POINT).min((1.0 - along) / (1.0 - PLUCK_POINT));
            displacement - 0.5 + random.gen_range(-0.1..0.1)
        } else {
            let earlier = |delay: f32| {
                let at = |whole: usize| samples[index.saturating_sub(whole)];
                at(delay as usize) * (1.0 - delay.fract()) + at(delay as usize + 1) * delay.fract()
            };
            let period = RATE / hertz;
            kept * 0.5 * (earlier(period - 0.5) + earlier(period + 0.5))
        };
        samples.push(sample);
    }
    samples
}
