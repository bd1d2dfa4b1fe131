//! Turns a part into notes at exact times, with a player's small unevenness.

use rand::Rng;
use rand_pcg::Pcg32;

use crate::notation::Note;
use crate::score::{BAR, Metre, Part};
use crate::units::{Decibels, Pan, Pitch, Seconds};

const LATEST: Seconds = Seconds(0.009);
const UNEVENNESS: Decibels = Decibels(1.2);
/// Scattered playings differ in distance, and so by more.
const SCATTERED_UNEVENNESS: Decibels = Decibels(3.0);
const LONGEST_NOTE: Seconds = Seconds(30.0);

#[derive(Debug)]
pub struct PlayedNote {
    pub start: Seconds,
    pub held: Seconds,
    pub glide: Vec<Pitch>,
    pub gain: Decibels,
    pub pan: Pan,
}

pub fn perform(
    part: &Part,
    metre: Option<Metre>,
    random: &mut Pcg32,
) -> Result<Vec<PlayedNote>, String> {
    let played = match (part.bars.is_empty(), part.notes.notes.is_empty()) {
        (false, true) => in_bars(part, metre.ok_or("`bars` need a `metre`")?, random)?,
        (true, false) => in_free_time(part, random),
        _ => return Err("it must have either `bars` or `notes`".to_owned()),
    };
    if played.iter().any(|note| note.held > LONGEST_NOTE) {
        return Err(format!("a note is longer than {} seconds", LONGEST_NOTE.0));
    }
    Ok(played)
}

fn in_bars(part: &Part, metre: Metre, random: &mut Pcg32) -> Result<Vec<PlayedNote>, String> {
    let (bars, steps) = (usize::from(metre.bars.get()), usize::from(metre.steps.get()));
    if !bars.is_multiple_of(part.bars.len()) {
        return Err(format!("its {} bars do not go evenly into {bars}", part.bars.len()));
    }
    let mut played = Vec::new();
    for (bar, phrase) in part.bars.iter().cycle().take(bars).enumerate() {
        if phrase.steps != 0 && phrase.steps != steps {
            return Err(format!("bar {} has {} steps, not {steps}", bar + 1, phrase.steps));
        }
        for note in &phrase.notes {
            let (from, to) = (metre.time_of(note.start), metre.time_of(note.start + note.steps));
            let start = bar as f32 * BAR.0 + from.0 + random.gen_range(0.0..LATEST.0);
            let mut note = as_written(part, note, Seconds(start), Seconds(to.0 - from.0));
            note.gain.0 += stray(UNEVENNESS.0, random);
            played.push(note);
        }
    }
    Ok(played)
}

fn in_free_time(part: &Part, random: &mut Pcg32) -> Vec<PlayedNote> {
    let playing = || {
        part.notes.notes.iter().map(|note| {
            let start = Seconds(part.at.0 + note.start as f32 * part.step.0);
            as_written(part, note, start, Seconds(note.steps as f32 * part.step.0))
        })
    };
    let Some(scatter) = part.scatter else {
        return playing().collect();
    };
    let slot = scatter.over.0 / f32::from(scatter.times.get());
    let mut played = Vec::new();
    for time in 0..scatter.times.get() {
        let delay = slot * (f32::from(time) + 0.4 + stray(0.4, random));
        let [detune, gain, pan] = [scatter.pitch.0, SCATTERED_UNEVENNESS.0, scatter.pan.0]
            .map(|most| stray(most, random));
        for mut note in playing() {
            note.start.0 += delay;
            note.gain.0 += gain;
            note.pan.0 = (note.pan.0 + pan).clamp(-1.0, 1.0);
            note.glide.iter_mut().for_each(|pitch| pitch.0 += detune);
            played.push(note);
        }
    }
    played
}

fn as_written(part: &Part, note: &Note, start: Seconds, held: Seconds) -> PlayedNote {
    PlayedNote {
        start,
        held,
        glide: note.glide.iter().map(|pitch| Pitch(pitch.0 + part.transpose.0)).collect(),
        gain: Decibels(part.gain.0 + note.stress.0),
        pan: part.pan,
    }
}

fn stray(most: f32, random: &mut Pcg32) -> f32 {
    most * random.gen_range(-1.0..1.0)
}
