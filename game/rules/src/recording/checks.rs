//! For every tick, sixteen bits of the state's hash and the notes on its fields.
//!
//! One differing state in 65,536 slips past the hash, to be caught by a note, a tick later, or by
//! the full hash at the end.
//!
//! A second is one string, made of runs of ticks that have notes on the same fields. A run is those
//! fields' letters in brackets, `A` being the first, and then base 64: for each tick two bytes of
//! hash, and a byte for each note. Version 1 has no notes, and four hex digits for each tick.

use super::{base64, watch::Note};
use crate::{StateHash, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize, Serializer};

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// Any further fields are checked, but never named.
pub(super) const MOST_FIELDS: u8 = LETTERS.len() as u8;

const HASH_BYTES: usize = 2;

/// Counted from 0, whichever tick the recording begins at.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub(super) struct Checks {
    hashes: Vec<u16>,
    /// Where each tick's notes end.
    ends: Vec<usize>,
    notes: Vec<Note>,
}

impl Checks {
    pub fn push(&mut self, hash: StateHash, notes: &[Note]) {
        self.hashes.push(hash.0 as u16);
        self.notes.extend(notes);
        self.ends.push(self.notes.len());
    }

    pub fn len(&self) -> usize {
        self.hashes.len()
    }

    pub fn agrees(&self, index: usize, hash: StateHash) -> bool {
        self.hashes.get(index) == Some(&(hash.0 as u16))
    }

    pub fn notes(&self, index: usize) -> &[Note] {
        self.ends.get(index).map_or(&[], |&end| &self.notes[self.notes_before(index)..end])
    }

    /// How many fields the state must have for every note to be of one.
    pub fn fields_needed(&self) -> usize {
        self.notes.iter().map(|note| usize::from(note.field) + 1).max().unwrap_or(0)
    }

    /// Drops the oldest ticks.
    pub fn forget(&mut self, ticks: usize) {
        let notes = self.notes_before(ticks);
        self.hashes.drain(..ticks);
        self.ends.drain(..ticks);
        self.notes.drain(..notes);
        self.ends.iter_mut().for_each(|end| *end -= notes);
    }

    fn notes_before(&self, index: usize) -> usize {
        self.ends[..index].last().copied().unwrap_or(0)
    }

    fn line_from(&self, first: usize) -> String {
        let fields = |index| self.notes(index).iter().map(|note| usize::from(note.field));
        let second: Vec<_> = (first..self.len()).take(TICKS_PER_SECOND as usize).collect();
        let run_text = |run: &[usize]| {
            let letters: String = fields(run[0]).map(|field| char::from(LETTERS[field])).collect();
            let mut bytes = Vec::new();
            for &index in run {
                bytes.extend(self.hashes[index].to_be_bytes());
                bytes.extend(self.notes(index).iter().map(|note| note.print));
            }
            format!("({letters}){}", base64::encode(&bytes))
        };
        second.chunk_by(|&a, &b| fields(a).eq(fields(b))).map(run_text).collect()
    }

    fn read_line(&mut self, line: &str) -> Result<(), &'static str> {
        match line.strip_prefix('(') {
            Some(runs) => runs.split('(').try_for_each(|run| self.read_run(run)),
            None => self.read_version_1(line).ok_or("is not 4 hex digits"),
        }
    }

    fn read_run(&mut self, run: &str) -> Result<(), &'static str> {
        let (letters, digits) = run.split_once(')').ok_or("has no closing bracket")?;
        let fields = fields_of(letters).ok_or("has a damaged list of fields")?;
        let bytes = base64::decode(digits).ok_or("is not base 64")?;
        for tick in bytes.chunks(HASH_BYTES + fields.len()) {
            let whole = tick.split_first_chunk().filter(|(_, prints)| prints.len() == fields.len());
            let (&hash, prints) = whole.ok_or("is cut short")?;
            self.notes
                .extend(fields.iter().zip(prints).map(|(&field, &print)| Note { field, print }));
            self.push(StateHash(u16::from_be_bytes(hash).into()), &[]);
        }
        Ok(())
    }

    fn read_version_1(&mut self, mut line: &str) -> Option<()> {
        while !line.is_empty() {
            let digits;
            (digits, line) = line.split_at_checked(2 * HASH_BYTES)?;
            self.push(StateHash(u64::from_str_radix(digits, 16).ok()?), &[]);
        }
        Some(())
    }
}

impl Serialize for Checks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let seconds = (0..self.len()).step_by(TICKS_PER_SECOND as usize);
        serializer.collect_seq(seconds.map(|first| self.line_from(first)))
    }
}

impl TryFrom<Vec<String>> for Checks {
    type Error = String;

    fn try_from(lines: Vec<String>) -> Result<Self, String> {
        let mut checks = Self::default();
        match lines.iter().try_for_each(|line| checks.read_line(line)) {
            Ok(()) => Ok(checks),
            Err(fault) => Err(format!("the check for its tick {} {fault}", checks.len() + 1)),
        }
    }
}

fn fields_of(letters: &str) -> Option<Vec<u8>> {
    let field = |letter| LETTERS.iter().position(|&it| it == letter).map(|place| place as u8);
    let is_in_order = letters.as_bytes().is_sorted_by(|a, b| a < b);
    is_in_order.then(|| letters.bytes().map(field).collect())?
}
