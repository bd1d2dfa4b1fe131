//! Samples in memory.

use crate::units::Seconds;

/// Channels of equal length, at the one sample rate.
#[derive(Clone, Debug, PartialEq)]
pub struct Audio {
    pub channels: Vec<Vec<f32>>,
}

impl Audio {
    pub(crate) fn silence(channels: usize, frames: usize) -> Self {
        Self { channels: vec![vec![0.0; frames]; channels] }
    }

    pub fn frames(&self) -> usize {
        self.channels.first().map_or(0, Vec::len)
    }

    pub fn length(&self) -> Seconds {
        Seconds::of_samples(self.frames())
    }

    pub fn peak(&self) -> f32 {
        self.channels.iter().map(|channel| peak(channel)).fold(0.0, f32::max)
    }

    pub(crate) fn peak_at(&self, frame: usize) -> f32 {
        self.channels.iter().map(|channel| channel[frame].abs()).fold(0.0, f32::max)
    }

    pub(crate) fn amplify(&mut self, gain_at: impl Fn(usize) -> f32) {
        for channel in &mut self.channels {
            for (frame, sample) in channel.iter_mut().enumerate() {
                *sample *= gain_at(frame);
            }
        }
    }
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Adds as much of `samples` as fits.
pub fn add(onto: &mut [f32], samples: &[f32], gain: f32) {
    for (sum, sample) in onto.iter_mut().zip(samples) {
        *sum += sample * gain;
    }
}
