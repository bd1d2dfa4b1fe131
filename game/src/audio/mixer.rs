use super::loops::{LoopVoice, decode};
use super::names::path;
use super::{Effect, Soundscape};
use crate::assets::{BadInput, Files};
use fyrox::asset::untyped::ResourceKind;
use fyrox::core::pool::Handle;
use fyrox::core::uuid::Uuid;
use fyrox_sound::buffer::{SoundBuffer, SoundBufferResource};
use fyrox_sound::bus::AudioBusGraph;
use fyrox_sound::context::{SAMPLE_RATE, SoundContext};
use fyrox_sound::engine::SoundEngine;
use fyrox_sound::source::{SoundSource, Status};
use rules::profile::Volumes;
use std::sync::Arc;
use strum::IntoEnumIterator;

const EFFECT_VOICES: usize = 4;
/// What the loudest music and ambience leave of full scale, for all the effects together.
const EFFECTS_HEADROOM: f32 = 0.45;
/// How much of its level the effects bus gets back in a tick, after a crowd of effects.
const RECOVERY: f32 = 0.02;
const SAMPLES_PER_SPAN: usize = SAMPLE_RATE as usize / 20;

struct Clip {
    buffer: SoundBufferResource,
    /// For each twentieth of a second, the loudest sample from there to the end.
    peaks_ahead: Vec<f32>,
}

impl Clip {
    fn load(files: &Files, effect: Effect) -> Result<Self, BadInput> {
        let decoded = decode(files, &path("effects", effect))?;
        let spans = decoded.samples().chunks(SAMPLES_PER_SPAN).rev();
        let peak = |loudest: &mut f32, span: &[f32]| {
            *loudest = span.iter().fold(*loudest, |loudest, sample| loudest.max(sample.abs()));
            Some(*loudest)
        };
        let mut peaks_ahead: Vec<f32> = spans.scan(0.0, peak).collect();
        peaks_ahead.reverse();
        let buffer = SoundBufferResource::new_ok(
            Uuid::new_v4(),
            ResourceKind::Embedded,
            SoundBuffer::Generic(decoded),
        );
        Ok(Self { buffer, peaks_ahead })
    }
}

/// Six voices on two buses: music and ambience on one, and four effects on the other.
///
/// Each bus is a context of its own. Within one context, fyrox-sound 1.0.1 sends a parent bus to
/// the output once for each child, so the first child would be heard twice.
pub struct Mixer {
    engine: SoundEngine,
    files: Arc<Files>,
    background: SoundContext,
    effects: SoundContext,
    music: LoopVoice,
    ambience: LoopVoice,
    /// The one that started longest ago comes first.
    voices: Vec<(Handle<SoundSource>, Effect)>,
    clips: Vec<Clip>,
    /// From 0 to 1: how far the effects are turned down so that they cannot clip together.
    limit: f32,
}

fn new_voice(context: &SoundContext) -> Handle<SoundSource> {
    let mut source = SoundSource::default();
    source.set_spatial_blend(0.0);
    // A new source names a bus that no context has, and would be silent.
    source.set_bus(AudioBusGraph::PRIMARY_BUS);
    context.state().add_source(source)
}

impl Mixer {
    pub fn new(files: Arc<Files>, engine: SoundEngine) -> Result<Self, BadInput> {
        let (background, effects) = (SoundContext::new(), SoundContext::new());
        engine.state().add_context(background.clone());
        engine.state().add_context(effects.clone());
        Ok(Self {
            music: LoopVoice::new(new_voice(&background)),
            ambience: LoopVoice::new(new_voice(&background)),
            voices: (0..EFFECT_VOICES).map(|_| (new_voice(&effects), Effect::Button)).collect(),
            clips: Effect::iter()
                .map(|effect| Clip::load(&files, effect))
                .collect::<Result<_, _>>()?,
            limit: 1.0,
            engine,
            files,
            background,
            effects,
        })
    }

    /// Whether a track is still loading or fading.
    pub fn is_changing(&self) -> bool {
        self.music.is_changing() || self.ambience.is_changing()
    }

    /// Stops or restarts everything where it is.
    pub fn set_paused(&self, paused: bool) {
        self.background.state().pause(paused);
        self.effects.state().pause(paused);
    }

    /// One tick: starts `effects`, moves toward `soundscape`, and sets the levels.
    pub fn tick(&mut self, soundscape: Soundscape, effects: &[Effect], volumes: Volumes) {
        let mut background = self.background.state();
        self.music.tick(Some(path("music", soundscape.music)), &self.files, &mut background);
        self.ambience.tick(
            soundscape.ambience.map(|ambience| path("ambience", ambience)),
            &self.files,
            &mut background,
        );
        background.bus_graph_mut().primary_bus_mut().set_gain(volumes.master * volumes.music);
        drop(background);

        // One lock over both, so that a new effect is never mixed at the old level.
        let mut context = self.effects.state();
        for &effect in effects {
            let idle = self
                .voices
                .iter()
                .position(|&(voice, _)| context.source(voice).status() != Status::Playing);
            // With none idle the oldest gives way, unless it is the fanfare for growing.
            let oldest = || self.voices.iter().position(|&(_, playing)| !playing.is_a_fanfare());
            let (voice, _) = self.voices.remove(idle.or_else(oldest).unwrap_or(0));
            self.voices.push((voice, effect));
            let source = context.source_mut(voice);
            if source.stop().is_ok()
                && source.set_buffer(Some(self.clips[effect as usize].buffer.clone())).is_ok()
            {
                source.play();
            }
        }
        let peaks = self.voices.iter().filter_map(|&(voice, effect)| {
            let source =
                Some(context.source(voice)).filter(|source| source.status() == Status::Playing)?;
            let span =
                source.playback_time().as_secs_f32() * SAMPLE_RATE as f32 / SAMPLES_PER_SPAN as f32;
            self.clips[effect as usize].peaks_ahead.get(span as usize)
        });
        self.limit = (self.limit + RECOVERY)
            .min(1.0)
            .min(EFFECTS_HEADROOM / peaks.sum::<f32>().max(f32::EPSILON));
        context
            .bus_graph_mut()
            .primary_bus_mut()
            .set_gain(volumes.master * volumes.effects * self.limit);
    }
}

impl Drop for Mixer {
    fn drop(&mut self) {
        // The device's callback holds the engine too, so it would play on.
        self.engine.state().remove_all_contexts();
    }
}
