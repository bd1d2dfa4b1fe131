//! Follows a state's fields from tick to tick, and notes those that do something new.
//!
//! A print of every field at every tick would make a minute 140 kB. But most fields stand still
//! or count, so one is noted only when it changes otherwise than it did a tick ago. Until two
//! games part they make the same notes, and so at that tick a field whose notes differ does too.

use super::encoding::Encoding;
use super::{SNAPSHOT_INTERVAL, checks::MOST_FIELDS};
use crate::{StateHash, Tick};
use serde::Serialize;

/// Eight bits of a field, which is named by its place in the state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Note {
    pub field: u8,
    pub print: u8,
}

#[derive(Clone, Copy, Debug)]
struct Trend {
    value: u64,
    change: u64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Watch {
    /// Of the state last seen.
    pub encoding: Encoding,
    /// Of the state last seen, in the order of its fields.
    pub notes: Vec<Note>,
    trends: Vec<Trend>,
}

impl Watch {
    /// Looks at the state after a tick, and gives its hash.
    pub fn see(&mut self, tick: Tick, state: &impl Serialize) -> StateHash {
        self.encoding.refill(state);
        self.notes.clear();
        for (field, bytes) in (0..MOST_FIELDS).zip(self.encoding.fields()) {
            let value = value_of(bytes);
            let is_new = match self.trends.get_mut(usize::from(field)) {
                Some(trend) => trend.move_to(value),
                None => {
                    self.trends.push(Trend { value, change: 0 });
                    true
                }
            };
            if is_new {
                let print = value.to_le_bytes().into_iter().fold(0, |print, byte| print ^ byte);
                self.notes.push(Note { field, print });
            }
        }
        // A replay may begin here, knowing nothing of what went before.
        if is_snapshot_due(tick) {
            self.trends.clear();
        }
        self.encoding.hash()
    }
}

impl Trend {
    /// Gives whether that broke the trend.
    fn move_to(&mut self, value: u64) -> bool {
        let before = *self;
        *self = Self { value, change: value.wrapping_sub(before.value) };
        self.change != before.change
    }
}

pub(super) fn is_snapshot_due(tick: Tick) -> bool {
    tick.0.is_multiple_of(SNAPSHOT_INTERVAL.0.into())
}

/// A whole number stands for itself, so that a counter has a trend. Anything else is hashed.
fn value_of(bytes: &[u8]) -> u64 {
    match postcard::take_from_bytes(bytes) {
        Ok((number, [])) => number,
        _ => StateHash::of_encoding(bytes).0,
    }
}
