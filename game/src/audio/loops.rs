//! A voice that plays one endless track, and fades from one to the next.

use crate::assets::{BadInput, Files};
use crate::stage::motion::slide;
use fyrox::core::pool::Handle;
use fyrox_sound::buffer::generic::GenericBuffer;
use fyrox_sound::buffer::{
    DataSource, RawStreamingDataSource, SoundBufferResource, SoundBufferResourceExtension,
};
use fyrox_sound::context::{SAMPLE_RATE, State};
use fyrox_sound::source::SoundSource;
use std::sync::Arc;
use std::thread::JoinHandle;

const FADE_SECONDS: f32 = 0.5;
/// Every track is a whole number of four-second bars, in stereo.
const SAMPLES_PER_BAR: usize = 4 * SAMPLE_RATE as usize * 2;

pub fn decode(files: &Files, path: &str) -> Result<GenericBuffer, BadInput> {
    let decoded = GenericBuffer::new(DataSource::from_memory(files.read(path)?)).ok();
    // Fyrox panics on playing a buffer of no length.
    decoded.filter(|decoded| !decoded.duration().is_zero()).ok_or_else(|| {
        BadInput::new(path, "this is not a readable Ogg Vorbis file; run ./dev bake")
    })
}

/// A track that comes round again with no gap. It is kept in 16 bits, at half the memory.
#[derive(Debug)]
struct Endless {
    samples: Vec<i16>,
    next: usize,
}

impl Endless {
    fn load(files: &Files, path: &str) -> Option<Self> {
        let decoded = decode(files, path).ok()?;
        // Fyrox's decoder leaves the encoder's padding on the end, which would be heard as a gap.
        let bars = decoded.samples().chunks_exact(SAMPLES_PER_BAR).flatten();
        let track = Self {
            samples: bars.map(|sample| (sample * f32::from(i16::MAX)) as i16).collect(),
            next: 0,
        };
        Some(track).filter(|track| !track.samples.is_empty())
    }
}

impl Iterator for Endless {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let sample = *self.samples.get(self.next)?;
        self.next = (self.next + 1) % self.samples.len();
        Some(f32::from(sample) / f32::from(i16::MAX))
    }
}

impl RawStreamingDataSource for Endless {
    fn sample_rate(&self) -> usize {
        SAMPLE_RATE as usize
    }

    fn channel_count(&self) -> usize {
        2
    }

    fn channel_duration_in_samples(&self) -> usize {
        self.samples.len() / 2
    }
}

pub struct LoopVoice {
    source: Handle<SoundSource>,
    /// The file that is playing, or on its way.
    wanted: Option<String>,
    /// Decoding takes many frames, so it has a thread of its own.
    decoding: Option<JoinHandle<Option<Endless>>>,
    gain: f32,
}

impl LoopVoice {
    pub fn new(source: Handle<SoundSource>) -> Self {
        Self { source, wanted: None, decoding: None, gain: 0.0 }
    }

    pub fn is_changing(&self) -> bool {
        self.decoding.is_some() || self.gain != f32::from(self.wanted.is_some())
    }

    pub fn tick(&mut self, wanted: Option<String>, files: &Arc<Files>, context: &mut State) {
        if wanted != self.wanted {
            let files = files.clone();
            self.decoding =
                wanted.clone().map(|path| std::thread::spawn(move || Endless::load(&files, &path)));
            self.wanted = wanted;
        }
        let audible = self.wanted.is_some() && self.decoding.is_none();
        self.gain = slide(self.gain, f32::from(audible), FADE_SECONDS);
        let source = context.source_mut(self.source);
        source.set_gain(self.gain);
        if let Some(decoded) =
            self.decoding.take_if(|thread| self.gain == 0.0 && thread.is_finished())
        {
            // A track that cannot be read is silence, and play goes on.
            let track = decoded
                .join()
                .ok()
                .flatten()
                .map(|track| DataSource::RawStreaming(Box::new(track)));
            if source
                .set_buffer(track.and_then(|track| SoundBufferResource::new_streaming(track).ok()))
                .is_ok()
            {
                source.play();
            }
        }
    }
}
