//! Sixteen bits of the state's hash for every tick.
//!
//! One differing state in 65,536 slips through, to be caught a tick later or by the full hash
//! at the end. In return a minute of play costs 15 kB.

use crate::{StateHash, TICKS_PER_SECOND, Tick};
use serde::{Deserialize, Serialize};

const DIGITS: usize = 4;

/// Written as one string of hex digits for each second.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
pub(super) struct Checks(Vec<u16>);

impl Checks {
    pub fn push(&mut self, hash: StateHash) {
        self.0.push(hash.0 as u16);
    }

    pub fn last_tick(&self) -> Tick {
        Tick(self.0.len() as u64)
    }

    pub fn agrees(&self, tick: Tick, hash: StateHash) -> bool {
        let index = tick.0.checked_sub(1).and_then(|index| usize::try_from(index).ok());
        index.and_then(|index| self.0.get(index)) == Some(&(hash.0 as u16))
    }
}

impl From<Checks> for Vec<String> {
    fn from(checks: Checks) -> Self {
        let line =
            |second: &[u16]| second.iter().map(|check| format!("{check:0DIGITS$x}")).collect();
        checks.0.chunks(TICKS_PER_SECOND as usize).map(line).collect()
    }
}

impl TryFrom<Vec<String>> for Checks {
    type Error = String;

    fn try_from(lines: Vec<String>) -> Result<Self, String> {
        let groups = lines.iter().flat_map(|line| line.as_bytes().chunks(DIGITS));
        let checks = groups.zip(1_u64..).map(|(digits, tick)| {
            parse_check(digits)
                .ok_or_else(|| format!("the check for tick {tick} is not {DIGITS} hex digits"))
        });
        checks.collect::<Result<_, _>>().map(Self)
    }
}

fn parse_check(digits: &[u8]) -> Option<u16> {
    let digits = str::from_utf8(digits).ok().filter(|digits| digits.len() == DIGITS)?;
    u16::from_str_radix(digits, 16).ok()
}
