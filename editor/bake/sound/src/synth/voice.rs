//! Plays one note on one instrument.

use rand_pcg::Pcg32;

use super::curve::{curve, ease, sway};
use super::{filter, source};
use crate::audio::{add, peak};
use crate::instrument::Layer;
use crate::performance::PlayedNote;
use crate::units::{Pitch, Seconds};

/// Anything quicker would click.
const QUICKEST_ATTACK: Seconds = Seconds(0.0015);
const QUICKEST_RELEASE: Seconds = Seconds(0.008);

pub fn play(instrument: &[Layer], note: &PlayedNote, random: &mut Pcg32) -> Vec<f32> {
    let mut sum = Vec::new();
    for layer in instrument {
        let samples = play_layer(layer, note, random);
        sum.resize(sum.len().max(samples.len()), 0.0);
        let peak = peak(&samples).max(f32::EPSILON);
        add(&mut sum, &samples, layer.gain.amplitude() * note.gain.amplitude() / peak);
    }
    sum
}

fn play_layer(layer: &Layer, note: &PlayedNote, random: &mut Pcg32) -> Vec<f32> {
    let release = layer.release.0.max(QUICKEST_RELEASE.0);
    let length = Seconds(note.held.0 + release).samples();
    let hertz =
        curve(length, |time| pitch_at(layer, note, time).frequency().0.min(source::HIGHEST.0));
    let mut samples = source::sound(&layer.source, &hertz, random);
    for &filter in &layer.filters {
        filter::apply(filter, &mut samples, &hertz);
    }
    let envelope = curve(length, |time| {
        let fading = 1.0 - ease((time.0 - note.held.0) / release);
        level_at(layer, time) * fading * fading
    });
    for (sample, level) in samples.iter_mut().zip(envelope) {
        *sample *= level;
    }
    samples
}

fn pitch_at(layer: &Layer, note: &PlayedNote, time: Seconds) -> Pitch {
    let last = note.glide.len() - 1;
    let place = (time.0 / note.held.0.max(f32::EPSILON)).min(1.0) * last as f32;
    let (from, to) = (note.glide[place as usize], note.glide[last.min(place as usize + 1)]);
    let glide = from.0 + (to.0 - from.0) * place.fract();
    let scoop = layer.scoop.map_or(0.0, |(depth, length)| depth.0 * length.remainder_after(time));
    let vibrato = layer.vibrato.map_or(0.0, |(rate, depth)| depth.0 * sway(rate, time));
    Pitch(glide + layer.transpose.0 + scoop + vibrato)
}

fn level_at(layer: &Layer, time: Seconds) -> f32 {
    let attack = ease(time.0 / layer.attack.0.max(QUICKEST_ATTACK.0));
    let decay = layer.decay.map_or(1.0, |decay| decay.remainder_after(time));
    let tremolo =
        layer.tremolo.map_or(1.0, |(rate, depth)| 1.0 - depth.0 * (0.5 - 0.5 * sway(rate, time)));
    attack * decay * tremolo
}
