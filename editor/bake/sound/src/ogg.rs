//! Ogg Vorbis, in memory.

use std::num::{NonZeroU8, NonZeroU32};

use vorbis_rs::{
    VorbisBitrateManagementStrategy, VorbisDecoder, VorbisEncoderBuilder, VorbisError,
};

use crate::audio::Audio;
use crate::units::{Fraction, SAMPLE_RATE};

/// Encoders usually pick this at random, which would change every file at every bake.
const STREAM_SERIAL: i32 = i32::from_be_bytes(*b"frog");
const FREQUENCY: NonZeroU32 = NonZeroU32::new(SAMPLE_RATE).unwrap();
const BLOCK: usize = 4096;

pub fn encode(audio: &Audio, quality: Fraction) -> Result<Vec<u8>, VorbisError> {
    let channels = NonZeroU8::try_from(u8::try_from(audio.channels.len())?)?;
    let mut encoder =
        VorbisEncoderBuilder::new_with_serial(FREQUENCY, channels, Vec::new(), STREAM_SERIAL)
            .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr {
                target_quality: quality.0,
            })
            .build()?;
    for start in (0..audio.frames()).step_by(BLOCK) {
        let end = audio.frames().min(start + BLOCK);
        let block: Vec<_> = audio.channels.iter().map(|channel| &channel[start..end]).collect();
        encoder.encode_audio_block(block)?;
    }
    encoder.finish()
}

/// Reads a baked file back.
pub fn decode(bytes: &[u8]) -> Result<Audio, VorbisError> {
    let mut decoder = VorbisDecoder::<&[u8]>::new(bytes)?;
    let mut audio = Audio::silence(decoder.channels().get().into(), 0);
    while let Some(block) = decoder.decode_audio_block()? {
        for (channel, samples) in audio.channels.iter_mut().zip(block.samples()) {
            channel.extend_from_slice(samples);
        }
    }
    Ok(audio)
}
