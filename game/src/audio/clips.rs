//! The effects. All of them decoded would take 23 MiB, so only those that were heard lately are.

use super::Effect;
use super::names::path;
use crate::assets::{BadInput, Files};
use fyrox::asset::untyped::ResourceKind;
use fyrox::core::uuid::Uuid;
use fyrox_sound::buffer::generic::GenericBuffer;
use fyrox_sound::buffer::{DataSource, SoundBuffer, SoundBufferResource};
use fyrox_sound::context::SAMPLE_RATE;
use std::time::Duration;
use strum::IntoEnumIterator;

const MOST_DECODED: usize = 24;
const SAMPLES_PER_SPAN: usize = SAMPLE_RATE as usize / 20;

#[derive(Clone)]
pub struct Clip {
    pub effect: Effect,
    pub buffer: SoundBufferResource,
    /// For each twentieth of a second, the loudest sample from there to the end.
    peaks_ahead: Vec<f32>,
}

impl Clip {
    fn decode(effect: Effect, ogg: &[u8]) -> Option<Self> {
        let decoded = GenericBuffer::new(DataSource::from_memory(ogg.to_vec())).ok();
        // Fyrox panics on playing a buffer of no length.
        let decoded = decoded.filter(|decoded| !decoded.duration().is_zero())?;
        let spans = decoded.samples().chunks(SAMPLES_PER_SPAN).rev();
        let peak = |loudest: &mut f32, span: &[f32]| {
            *loudest = span.iter().fold(*loudest, |loudest, sample| loudest.max(sample.abs()));
            Some(*loudest)
        };
        let mut peaks_ahead: Vec<f32> = spans.scan(0.0, peak).collect();
        peaks_ahead.reverse();
        let buffer = SoundBuffer::Generic(decoded);
        let buffer = SoundBufferResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, buffer);
        Some(Self { effect, buffer, peaks_ahead })
    }

    pub fn peak_after(&self, time: Duration) -> f32 {
        let span = time.as_secs_f32() * SAMPLE_RATE as f32 / SAMPLES_PER_SPAN as f32;
        self.peaks_ahead.get(span as usize).copied().unwrap_or(0.0)
    }
}

pub struct Clips {
    oggs: Vec<Vec<u8>>,
    /// The latest comes last.
    decoded: Vec<Clip>,
}

impl Clips {
    pub fn read(files: &Files) -> Result<Self, BadInput> {
        let oggs = Effect::iter().map(|effect| files.read(path("effects", effect)));
        Ok(Self { oggs: oggs.collect::<Result<_, _>>()?, decoded: Vec::new() })
    }

    /// One that cannot be decoded is silence, and play goes on.
    pub fn get(&mut self, effect: Effect) -> Option<Clip> {
        let clip = match self.decoded.iter().position(|clip| clip.effect == effect) {
            Some(index) => self.decoded.remove(index),
            None => Clip::decode(effect, &self.oggs[effect as usize])?,
        };
        self.decoded.drain(..self.decoded.len().saturating_sub(MOST_DECODED - 1));
        self.decoded.push(clip.clone());
        Some(clip)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::find_checkout;

    #[test]
    fn every_effect_decodes_and_is_heard() {
        let mut clips = Clips::read(&Files::new(find_checkout(), Vec::new())).unwrap();
        for effect in Effect::iter() {
            let peak = clips.get(effect).map(|clip| clip.peak_after(Duration::ZERO));
            assert!(peak > Some(0.0), "{effect:?}");
        }
        assert_eq!(clips.decoded.len(), MOST_DECODED);
    }
}
