//! The files that hold games in progress.

use crate::Warning;
use crate::folder::Locked;
use crate::guarded::Guarded;
use crate::ledger::lock;
use ron::value::RawValue;
use rules::profile::{LoadError, ProfileId, version_of};
use rules::ron_text;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::io;
use std::sync::Mutex;
use xxhash_rust::xxh3::xxh3_64;

const VERSION: u32 = 1;
const LONGEST_PLAIN_ID: usize = 40;

/// The place for one profile's unfinished game of one kind.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ResumeSlot {
    pub(crate) profile: ProfileId,
    game: String,
}

impl ResumeSlot {
    /// `game` is any name that stays the same between runs, such as `"city"`.
    pub fn new(profile: &ProfileId, game: &str) -> Self {
        Self { profile: profile.clone(), game: game.into() }
    }

    pub(crate) fn file(&self) -> Guarded {
        Guarded::new(prefix(&self.profile) + &path_safe(&self.game))
    }
}

fn prefix(profile: &ProfileId) -> String {
    format!("resume-{}-", path_safe(profile.as_str()))
}

/// The id itself if every file system would keep it apart from all others, or else its hash.
fn path_safe(id: &str) -> String {
    let plain = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_');
    if id.len() <= LONGEST_PLAIN_ID && id.bytes().all(plain) {
        id.into()
    } else {
        format!("+{:016x}", xxh3_64(id.as_bytes()))
    }
}

#[derive(Deserialize)]
struct Contents<T> {
    meta: Meta,
    game: T,
}

#[derive(Deserialize)]
struct Meta {
    /// Of the game's text. Older files have none, and are trusted.
    #[serde(default)]
    checksum: Option<u64>,
}

pub(crate) fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, LoadError> {
    check(bytes)?;
    Ok(ron_text::parse::<Contents<T>>(bytes)?.game)
}

/// One wrong digit would still parse, and give the rules a state that they could never reach.
fn check(bytes: &[u8]) -> Result<(), LoadError> {
    version_of(bytes, VERSION)?;
    let Contents::<Box<RawValue>> { meta, game } = ron_text::parse(bytes)?;
    match meta.checksum {
        Some(written) if written != checksum(game.get_ron()) => Err(LoadError::Altered),
        _ => Ok(()),
    }
}

/// An editor may change spaces and line ends, so they do not count.
fn checksum(text: &str) -> u64 {
    xxh3_64(&Vec::from_iter(text.bytes().filter(|byte| !byte.is_ascii_whitespace())))
}

/// A game of any type that has yet to be turned into text.
pub(crate) trait Snapshot: Send + Sync {
    fn to_ron(&self) -> Result<String, ron::Error>;
}

// The mutex lets two threads share a value that is only `Send`.
impl<T: Serialize + Send> Snapshot for Mutex<T> {
    fn to_ron(&self) -> Result<String, ron::Error> {
        let game = ron::to_string(&*lock(self))?;
        Ok(format!("(meta:(version:{VERSION},checksum:Some({})),game:{game})", checksum(&game)))
    }
}

/// What is to become of a slot.
pub(crate) enum ResumeJob {
    Keep(Box<dyn Snapshot>),
    Discard,
}

impl ResumeJob {
    pub fn carry_out(
        &self,
        locked: &Locked,
        slot: &ResumeSlot,
        notices: &mut Vec<Warning>,
    ) -> Result<(), Warning> {
        let file = slot.file();
        let previous = file.rescue(locked, check, notices)?;
        match self {
            Self::Keep(snapshot) => file.replace(locked, previous.as_ref(), snapshot.to_ron()),
            // The copy goes first, or dying in between would bring an older game back.
            Self::Discard => locked
                .remove(&file.last_good)
                .and_then(|()| locked.remove(&file.name))
                .map_err(|error| Warning::failed_write(&file.name, &error)),
        }
    }
}

/// Removes every resume file of a profile, those kept aside included.
pub(crate) fn remove_all(locked: &Locked, profile: &ProfileId) -> io::Result<()> {
    locked.folder.names_from(&prefix(profile)).iter().try_for_each(|name| locked.remove(name))
}
