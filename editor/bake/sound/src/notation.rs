//! The note notation, as in `D4 G4 . G4 E5:2! | G3+B3:4 C4>G4:2? x`.

use serde::Deserialize;

use crate::units::{Decibels, Pitch};

const ACCENT: Decibels = Decibels(3.0);
const SOFT: Decibels = Decibels(-7.0);

#[derive(Debug, Default, Deserialize, PartialEq)]
#[serde(try_from = "String")]
pub struct Phrase {
    pub notes: Vec<Note>,
    pub steps: usize,
}

#[derive(Debug, PartialEq)]
pub struct Note {
    pub start: usize,
    pub steps: usize,
    /// The pitches that the note slides through, evenly. Never empty.
    pub glide: Vec<Pitch>,
    pub stress: Decibels,
}

impl TryFrom<String> for Phrase {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut phrase = Self::default();
        for word in text.split_whitespace().filter(|word| *word != "|") {
            phrase
                .push(word)
                .ok_or_else(|| format!("`{word}` is not a note, a chord or a rest"))?;
        }
        Ok(phrase)
    }
}

impl Phrase {
    fn push(&mut self, word: &str) -> Option<()> {
        let (word, stress) = match (word.strip_suffix('!'), word.strip_suffix('?')) {
            (Some(word), _) => (word, ACCENT),
            (_, Some(word)) => (word, SOFT),
            _ => (word, Decibels(0.0)),
        };
        let (chord, steps) = word.split_once(':').unwrap_or((word, "1"));
        let steps = steps.parse::<std::num::NonZeroU8>().ok()?.get().into();
        if chord != "." {
            for voice in chord.split('+') {
                let glide = voice.split('>').map(pitch).collect::<Option<_>>()?;
                self.notes.push(Note { start: self.steps, steps, glide, stress });
            }
        }
        self.steps += steps;
        Some(())
    }
}

fn pitch(name: &str) -> Option<Pitch> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [b'x'] => return Some(Pitch::CONCERT_A),
        [letter, octave] => (letter, 0.0, octave),
        [letter, b'#', octave] => (letter, 1.0, octave),
        [letter, b'b', octave] => (letter, -1.0, octave),
        _ => return None,
    };
    let (_, degree) =
        b"CDEFGAB".iter().zip([0, 2, 4, 5, 7, 9, 11]).find(|(name, _)| **name == letter)?;
    let octave = char::from(octave).to_digit(9)?;
    Some(Pitch((12 * (octave + 1) + degree) as f32 + accidental))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_rests_chords_glides_and_stress() {
        let phrase = Phrase::try_from(".:2 C4+Eb4:3! | F#3>A4?".to_owned()).unwrap();
        let note = |start, steps, glide: &[f32], stress| Note {
            start,
            steps,
            glide: glide.iter().copied().map(Pitch).collect(),
            stress,
        };
        let notes = vec![
            note(2, 3, &[60.0], ACCENT),
            note(2, 3, &[63.0], ACCENT),
            note(5, 1, &[54.0, 69.0], SOFT),
        ];
        assert_eq!(phrase, Phrase { notes, steps: 6 });
    }

    #[test]
    fn names_the_word_that_it_cannot_read() {
        for word in ["H4", "C", "C9", "C4:0", "C4:", "C4+", ">C4", "C4!?", "é4"] {
            let cause = Phrase::try_from(format!("C4 {word}")).unwrap_err();
            assert!(cause.contains(&format!("`{word}`")), "{cause}");
        }
    }

    proptest::proptest! {
        #[test]
        fn any_text_is_refused_or_keeps_its_notes_inside(text in "[A-Cx#b0-9:.+>!?|é ]{0,12}") {
            if let Ok(phrase) = Phrase::try_from(text) {
                assert!(phrase.notes.iter().all(|note| note.start + note.steps <= phrase.steps));
            }
        }
    }
}
