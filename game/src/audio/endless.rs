//! A track that comes round again with no gap. Decoded whole, a long one would take 38 MiB, and
//! Fyrox's own streaming plays the encoder's padding. So it is decoded here, as it is played.

use fyrox_sound::buffer::RawStreamingDataSource;
use fyrox_sound::context::SAMPLE_RATE;
use std::io::Cursor;
use std::sync::Arc;
use symphonia::core::audio::SampleBuffer;
use symphonia::core::codecs::Decoder;
use symphonia::core::formats::FormatReader;
use symphonia::core::io::MediaSourceStream;
use symphonia::default::codecs::VorbisDecoder;
use symphonia::default::formats::OggReader;

const CHANNELS: usize = 2;
/// Every track is a whole number of four-second bars.
const SAMPLES_PER_BAR: usize = 4 * SAMPLE_RATE as usize * CHANNELS;

pub struct Endless {
    ogg: Arc<[u8]>,
    reader: OggReader,
    decoder: VorbisDecoder,
    packet: std::vec::IntoIter<f32>,
    length: usize,
    played: usize,
}

impl Endless {
    pub fn new(ogg: Arc<[u8]>) -> Option<Self> {
        let bytes = MediaSourceStream::new(Box::new(Cursor::new(ogg.clone())), Default::default());
        let reader = OggReader::try_new(bytes, &Default::default()).ok()?;
        let track = &reader.default_track()?.codec_params;
        let decoder = VorbisDecoder::try_new(track, &Default::default()).ok()?;
        let bars = track.n_frames? as usize * CHANNELS / SAMPLES_PER_BAR;
        let (packet, length) = (Default::default(), bars * SAMPLES_PER_BAR);
        (bars > 0).then_some(Self { ogg, reader, decoder, packet, length, played: 0 })
    }
}

impl Iterator for Endless {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.played == self.length {
            *self = Self::new(self.ogg.clone())?;
        }
        while self.packet.len() == 0 {
            let decoded = self.decoder.decode(&self.reader.next_packet().ok()?).ok()?;
            let mut samples = SampleBuffer::new(decoded.capacity() as u64, *decoded.spec());
            samples.copy_interleaved_ref(decoded);
            self.packet = Vec::from(samples.samples()).into_iter();
        }
        self.played += 1;
        self.packet.next()
    }
}

impl RawStreamingDataSource for Endless {
    fn sample_rate(&self) -> usize {
        SAMPLE_RATE as usize
    }

    fn channel_count(&self) -> usize {
        CHANNELS
    }

    fn channel_duration_in_samples(&self) -> usize {
        self.length / CHANNELS
    }
}

impl std::fmt::Debug for Endless {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "Endless at {} of {}", self.played, self.length)
    }
}
