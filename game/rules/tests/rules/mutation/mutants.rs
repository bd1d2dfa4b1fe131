//! Seeded damage to a text file. The tests of `saves` use this too.

use rand::{Rng, seq::SliceRandom};
use rules::{Random, Seed, Stream};
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

const NUMBERS: [&str; 12] = [
    "0",
    "-1",
    "NaN",
    "inf",
    "1e30",
    "1e-30",
    "255",
    "65535",
    "2147483647",
    "4294967295",
    "18446744073709551615",
    "1000000000000000000000000000000000000000",
];

/// How many mutants to try.
#[derive(Clone, Copy)]
pub enum Effort {
    /// So many at random.
    Quick(usize),
    /// So many at random, and every wild number in the place of every number.
    Long(usize),
}

/// The text as Windows' Notepad saves it.
pub fn from_notepad(text: &str) -> String {
    format!("\u{feff}{}", text.replace('\n', "\r\n"))
}

/// Fails if any mutant makes `load` panic, or is refused without a reason. Gives how many loaded.
pub fn try_mutants(
    text: &str,
    effort: Effort,
    mut load: impl FnMut(&[u8]) -> Result<(), String>,
) -> usize {
    assert_eq!(load(from_notepad(text).as_bytes()), Ok(()));
    let (text, mut loaded, mut faults) = (text.as_bytes(), 0, Vec::new());
    for (place, new) in edits(text, effort) {
        let mutant = [&text[..place.start], &new, &text[place.end..]].concat();
        match catch_unwind(AssertUnwindSafe(|| load(&mutant))) {
            Ok(Ok(())) => loaded += 1,
            Ok(Err(reason)) if reason.contains(' ') => {}
            _ => {
                let before = &text[place.start.saturating_sub(60)..place.start];
                faults.push(format!("{}<<{}>>", before.escape_ascii(), new.escape_ascii()));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    loaded
}

/// A part of the text, and what takes its place.
type Edit = (Range<usize>, Vec<u8>);

fn edits(text: &[u8], effort: Effort) -> Vec<Edit> {
    let (numbers, mut random) = (numbers_in(text), Seed(1).stream(Stream::Bot));
    let (Effort::Quick(count) | Effort::Long(count)) = effort;
    let mut edits: Vec<_> = (0..count).map(|_| any_edit(text, &numbers, &mut random)).collect();
    if let Effort::Long(_) = effort {
        edits.extend(
            numbers.iter().flat_map(|place| NUMBERS.map(|new| (place.clone(), new.into()))),
        );
    }
    edits
}

fn any_edit(text: &[u8], numbers: &[Range<usize>], random: &mut Random) -> Edit {
    let at = random.gen_range(0..text.len());
    // Some files are one long line, so a piece between commas counts as a line too.
    let end = *b"\n,".choose(random).unwrap();
    let start = text[..at].iter().rposition(|&byte| byte == end).map_or(0, |place| place + 1);
    let line = start..text[at..].iter().position(|&byte| byte == end).map_or(at, |it| at + it) + 1;
    match random.gen_range(0..10) {
        0..2 => (at..at + 1, vec![text[at] ^ (1 << random.gen_range(0..8))]),
        2 => (at..text.len(), Vec::new()),
        3 => (line, Vec::new()),
        4 => (start..start, text[line].to_vec()),
        _ => (numbers.choose(random).unwrap().clone(), (*NUMBERS.choose(random).unwrap()).into()),
    }
}

fn numbers_in(text: &[u8]) -> Vec<Range<usize>> {
    let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.-\"".contains(byte);
    let (mut numbers, mut start) = (Vec::new(), 0);
    for word in text.chunk_by(|a, b| is_in_word(a) && is_in_word(b)) {
        if matches!(word, [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..]) {
            numbers.push(start..start + word.len());
        }
        start += word.len();
    }
    numbers
}
