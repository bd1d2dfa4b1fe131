use super::clips::{Clip, Clips};
use super::loops::LoopVoice;
use super::names::path;
use super::variation::Variation;
use super::{Effect, Soundscape};
use crate::assets::{BadInput, Files};
use fyrox::core::pool::Handle;
use fyrox_sound::bus::AudioBusGraph;
use fyrox_sound::context::SoundContext;
use fyrox_sound::engine::SoundEngine;
use fyrox_sound::source::{SoundSource, Status};
use rules::profile::Volumes;
use std::sync::Arc;

const EFFECT_VOICES: usize = 4;
/// What the loudest music and ambience leave of full scale, for all the effects together.
const EFFECTS_HEADROOM: f32 = 0.45;
/// How much of its level the effects bus gets back in a tick, after a crowd of effects.
const RECOVERY: f32 = 0.02;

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
    voices: Vec<(Handle<SoundSource>, Option<Clip>)>,
    clips: Clips,
    variation: Variation,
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
            voices: (0..EFFECT_VOICES).map(|_| (new_voice(&effects), None)).collect(),
            clips: Clips::read(&files)?,
            variation: Variation::default(),
            limit: 1.0,
            engine,
            files,
            background,
            effects,
        })
    }

    /// Whether a track is still fading.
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

        // Before the lock, which the device waits on. Any more would only cut each other off.
        let is_heard = |&(index, effect): &(usize, &Effect)| {
            index + EFFECT_VOICES >= effects.len() || effect.is_a_fanfare()
        };
        let heard = effects.iter().enumerate().filter(is_heard);
        let clips: Vec<Clip> = heard.filter_map(|(_, &effect)| self.clips.get(effect)).collect();
        // One lock over both, so that a new effect is never mixed at the old level.
        let mut context = self.effects.state();
        for clip in clips {
            let idle = self
                .voices
                .iter()
                .position(|&(voice, _)| context.source(voice).status() != Status::Playing);
            // With none idle the oldest gives way, unless it is the fanfare for growing.
            let gives_way = |clip: &Clip| !clip.effect.is_a_fanfare();
            let oldest =
                || self.voices.iter().position(|(_, clip)| clip.as_ref().is_none_or(gives_way));
            let (voice, _) = self.voices.remove(idle.or_else(oldest).unwrap_or(0));
            let source = context.source_mut(voice);
            if source.stop().is_ok() && source.set_buffer(Some(clip.buffer.clone())).is_ok() {
                source.set_pitch(self.variation.pitch(clip.effect)).play();
            }
            self.voices.push((voice, Some(clip)));
        }
        let peaks = self.voices.iter().filter_map(|(voice, clip)| {
            let source =
                Some(context.source(*voice)).filter(|it| it.status() == Status::Playing)?;
            Some(clip.as_ref()?.peak_after(source.playback_time()))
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
