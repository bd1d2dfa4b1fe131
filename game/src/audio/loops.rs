//! A voice that plays one endless track, and fades from one to the next.

use super::endless::Endless;
use crate::assets::Files;
use crate::stage::motion::slide;
use fyrox::core::pool::Handle;
use fyrox_sound::buffer::{DataSource, SoundBufferResource, SoundBufferResourceExtension};
use fyrox_sound::context::State;
use fyrox_sound::source::SoundSource;

const FADE_SECONDS: f32 = 0.5;

pub struct LoopVoice {
    source: Handle<SoundSource>,
    /// The file that is playing.
    playing: Option<String>,
    is_changing: bool,
    gain: f32,
}

impl LoopVoice {
    pub fn new(source: Handle<SoundSource>) -> Self {
        Self { source, playing: None, is_changing: false, gain: 0.0 }
    }

    pub fn is_changing(&self) -> bool {
        self.is_changing
    }

    pub fn tick(&mut self, wanted: Option<String>, files: &Files, context: &mut State) {
        let source = context.source_mut(self.source);
        if wanted != self.playing && self.gain == 0.0 {
            // A track that cannot be read is silence, and play goes on.
            if source.set_buffer(wanted.as_ref().and_then(|path| open(files, path))).is_ok() {
                source.play();
            }
            self.playing.clone_from(&wanted);
        }
        let goal = f32::from(wanted.is_some() && wanted == self.playing);
        self.gain = slide(self.gain, goal, FADE_SECONDS);
        source.set_gain(self.gain);
        self.is_changing = wanted != self.playing || self.gain != goal;
    }
}

fn open(files: &Files, path: &str) -> Option<SoundBufferResource> {
    let track = Endless::new(files.read(path).ok()?.into())?;
    SoundBufferResource::new_streaming(DataSource::RawStreaming(Box::new(track))).ok()
}
