//! Plays all the parts of a score together, in its room.

use std::f32::consts::FRAC_PI_4;

use rand::SeedableRng;
use rand_pcg::Pcg32;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::audio::{Audio, add};
use crate::instrument::Instruments;
use crate::performance::perform;
use crate::score::{Part, Score};
use crate::synth::{self, room};
use crate::units::{Fraction, Pan, Seconds};

/// How long an effect may last, and how far past its end a loop may ring.
const LONGEST_RING: Seconds = Seconds(20.0);

/// The mix has its whole tail, and is at no particular level.
pub fn mix(score: &Score, instruments: &Instruments, seed: u64) -> Result<Audio, String> {
    let mut desk = Desk {
        dry: Audio::silence(if score.metre.is_some() { 2 } else { 1 }, 0),
        sent: Vec::new(),
    };
    for (index, part) in score.parts.iter().enumerate() {
        // Each part has its own stream, so that editing one leaves the others as they were.
        let mut random =
            Pcg32::seed_from_u64(xxh3_64_with_seed(part.play.as_bytes(), seed ^ index as u64));
        desk.play(part, score, instruments, &mut random)
            .map_err(|cause| format!("part {} ({}): {cause}", index + 1, part.play))?;
    }
    desk.lengthen(desk.sent.len() + score.room.samples());
    room::reverberate(&mut desk.dry, &desk.sent, score.room);
    Ok(desk.dry)
}

struct Desk {
    dry: Audio,
    /// What goes to the room.
    sent: Vec<f32>,
}

impl Desk {
    fn play(
        &mut self,
        part: &Part,
        score: &Score,
        instruments: &Instruments,
        random: &mut Pcg32,
    ) -> Result<(), String> {
        let instrument = instruments.get(&part.play).ok_or("there is no such instrument")?;
        let latest = Seconds(score.metre.map_or(0.0, |metre| metre.length().0) + LONGEST_RING.0);
        for note in perform(part, score.metre, random)? {
            if note.start.0 + note.held.0 > latest.0 {
                return Err(format!("a note ends later than {} seconds", latest.0));
            }
            let samples = synth::play(instrument, &note, random);
            self.place(&samples, note.start.samples(), note.pan, part.reverb);
        }
        Ok(())
    }

    fn place(&mut self, samples: &[f32], start: usize, pan: Pan, reverb: Fraction) {
        self.lengthen(start + samples.len());
        add(&mut self.sent[start..], samples, reverb.0);
        if let [left, right] = &mut self.dry.channels[..] {
            let (to_right, to_left) = libm::sincosf((pan.0 + 1.0) * FRAC_PI_4);
            add(&mut left[start..], samples, to_left);
            add(&mut right[start..], samples, to_right);
        } else {
            add(&mut self.dry.channels[0][start..], samples, 1.0);
        }
    }

    fn lengthen(&mut self, frames: usize) {
        for channel in self.dry.channels.iter_mut().chain([&mut self.sent]) {
            channel.resize(channel.len().max(frames), 0.0);
        }
    }
}
