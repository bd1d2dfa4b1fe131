//! How loud a sound seems, which its peak does not tell.

use crate::audio::{Audio, add};
use crate::synth::filter::high_pass;
use crate::units::{Decibels, Hertz, Seconds};

/// Ears hear little of what is below this, and tablets play less.
const BASS: Hertz = Hertz(120.0);
/// Above this, ears hear about 4 dB more.
const PRESENCE: Hertz = Hertz(1200.0);
const PRESENCE_BOOST: f32 = 0.6;

/// The weighted mean power of the loudest `window`, relative to full scale.
pub fn loudness(audio: &Audio, window: Seconds) -> Decibels {
    let mut power = vec![0.0_f64; audio.frames()];
    for channel in &audio.channels {
        for (power, sample) in power.iter_mut().zip(weighted(channel)) {
            *power += f64::from(sample * sample);
        }
    }
    let window = window.samples().max(1);
    let (mut energy, mut most) = (0.0, 0.0_f64);
    for frame in 0..power.len() {
        energy += power[frame] - frame.checked_sub(window).map_or(0.0, |left| power[left]);
        most = most.max(energy);
    }
    Decibels(10.0 * libm::log10(most / (window * audio.channels.len()) as f64) as f32)
}

fn weighted(channel: &[f32]) -> Vec<f32> {
    let mut heard = channel.to_vec();
    high_pass(&mut heard, BASS);
    let mut presence = heard.clone();
    high_pass(&mut presence, PRESENCE);
    add(&mut heard, &presence, PRESENCE_BOOST);
    heard
}
