//! Gives a mix clean ends or a seamless loop, and brings it to its level.

use crate::audio::{Audio, add};
use crate::level::Level;
use crate::loudness::loudness;
use crate::score::Score;
use crate::synth::{ease, filter::high_pass};
use crate::units::{Decibels, Hertz, RATE, Seconds};

const RUMBLE: Hertz = Hertz(35.0);
const SILENCE: Decibels = Decibels(-100.0);
/// An effect ends when it has fallen this far, to free its voice for the next.
const TAIL: Decibels = Decibels(-48.0);
const FADE_OUT: Seconds = Seconds(0.03);
/// Vorbis smears an attack backwards. This is room for that, so that the first sample is still.
const LEAD_IN: Seconds = Seconds(0.003);
/// The share of the ceiling that is used, since encoding moves peaks.
const HEADROOM: f32 = 0.9;
const LIMITER_ATTACK: Seconds = Seconds(0.005);
const LIMITER_RELEASE: Seconds = Seconds(0.06);

pub fn master(mut audio: Audio, score: &Score, level: Level) -> Result<Audio, String> {
    if audio.peak() < SILENCE.amplitude() {
        return Err("it is silent".to_owned());
    }
    for channel in &mut audio.channels {
        high_pass(channel, RUMBLE);
    }
    let mut audio = match score.metre {
        Some(metre) => wrapped(&audio, metre.length().samples()),
        None => trimmed(audio),
    };
    let gain =
        Decibels(level.loudness.0 + score.trim.0 - loudness(&audio, level.window).0).amplitude();
    audio.amplify(|_| gain);
    limit(&mut audio, level.ceiling.0 * HEADROOM);
    Ok(audio)
}

/// Lays whatever rings past the end over the start, as if the loop had always been playing.
fn wrapped(audio: &Audio, frames: usize) -> Audio {
    let mut looped = Audio::silence(audio.channels.len(), frames);
    for (looped, channel) in looped.channels.iter_mut().zip(&audio.channels) {
        channel.chunks(frames).for_each(|lap| add(looped, lap, 1.0));
    }
    looped
}

fn trimmed(mut audio: Audio) -> Audio {
    let floor = audio.peak() * TAIL.amplitude();
    let last_heard = (0..audio.frames()).rfind(|&frame| audio.peak_at(frame) > floor).unwrap_or(0);
    let end = LEAD_IN.samples() + last_heard + FADE_OUT.samples();
    for channel in &mut audio.channels {
        channel.splice(..0, vec![0.0; LEAD_IN.samples()]);
        channel.resize(end, 0.0);
    }
    audio.amplify(|frame| ease((end - frame) as f32 / FADE_OUT.samples() as f32));
    audio
}

/// Ducks smoothly round each peak that would pass the ceiling.
fn limit(audio: &mut Audio, ceiling: f32) {
    let frames = audio.frames();
    let mut gains: Vec<f32> =
        (0..frames).map(|frame| (ceiling / audio.peak_at(frame)).min(1.0)).collect();
    // Two laps carry the gain across a loop's seam.
    let laps = (0..frames).chain(0..frames);
    recover(&mut gains, laps.clone(), LIMITER_RELEASE);
    recover(&mut gains, laps.rev(), LIMITER_ATTACK);
    audio.amplify(|frame| gains[frame]);
}

/// Lets the gain rise towards 1 no faster than over `time`, in the order of `frames`.
fn recover(gains: &mut [f32], frames: impl Iterator<Item = usize>, time: Seconds) {
    let mut gain = 1.0_f32;
    for frame in frames {
        gain = gains[frame].min(gain + (1.0 - gain) / (time.0 * RATE));
        gains[frame] = gain;
    }
}
