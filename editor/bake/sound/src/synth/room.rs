//! Reverberation: eight delay lines that feed one another, behind a diffuser.

use crate::audio::Audio;
use crate::units::Seconds;

/// In samples. They are primes, so that the echoes never line up.
const WALLS: [usize; 8] = [863, 1049, 1259, 1481, 1733, 1999, 2293, 2621];
const DIFFUSERS: [usize; 4] = [113, 167, 293, 421];
const DIFFUSION: f32 = 0.62;
/// How much treble survives each echo.
const BRIGHTNESS: f32 = 0.55;
const WALL_GAIN: f32 = 0.3;

struct Delay {
    samples: Vec<f32>,
    place: usize,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { samples: vec![0.0; length], place: 0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.place]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.place] = sample;
        self.place = (self.place + 1) % self.samples.len();
    }

    /// An all-pass step, which smears a sound in time and keeps its colour.
    fn diffuse(&mut self, sample: f32) -> f32 {
        let delayed = self.oldest();
        let fed = sample + DIFFUSION * delayed;
        self.push(fed);
        delayed - DIFFUSION * fed
    }
}

/// Adds the reverberation of `sent` to the mix. Each channel hears different walls.
pub fn reverberate(mix: &mut Audio, sent: &[f32], decay: Seconds) {
    let mut diffusers = DIFFUSERS.map(Delay::new);
    let mut walls = WALLS.map(Delay::new);
    let kept = WALLS.map(|length| decay.remainder_after(Seconds::of_samples(length)));
    let mut echoes = [0.0; WALLS.len()];
    let channels = mix.channels.len();
    for (frame, &sample) in sent.iter().enumerate() {
        let diffused = diffusers.iter_mut().fold(sample, |sample, delay| delay.diffuse(sample));
        for ((echo, wall), kept) in echoes.iter_mut().zip(&walls).zip(kept) {
            *echo += BRIGHTNESS * (wall.oldest() * kept - *echo);
        }
        // A Householder reflection stirs every echo into every wall, and loses no energy.
        let stirred = echoes.iter().sum::<f32>() * 2.0 / WALLS.len() as f32;
        for (index, (wall, echo)) in walls.iter_mut().zip(echoes).enumerate() {
            wall.push(diffused + echo - stirred);
            mix.channels[index % channels][frame] += echo * WALL_GAIN;
        }
    }
}
