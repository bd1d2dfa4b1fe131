//! Who a profile is: an id for the program and a name for people.

use serde::{Deserialize, Serialize};
use std::fmt;
use unicode_segmentation::UnicodeSegmentation;

/// Tells one profile from every other, whatever their names. It is never used twice.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ProfileId(String);

impl ProfileId {
    /// An id made of 64 random bits. A counter would collide between two running copies.
    pub fn from_entropy(entropy: u64) -> Self {
        Self(format!("{entropy:016x}"))
    }

    /// The id as saved. An edited file may hold any text here, so it is not safe in a path.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for ProfileId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// What a player is called, in any script, exactly as typed. It is plain text, never markup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedName", into = "String")]
pub struct ProfileName(String);

/// Why some text cannot be a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// Nothing in it can be seen.
    #[error("a name needs a visible character")]
    Blank,
    /// It has too many characters, or too many bytes.
    #[error("a name has at most {} characters", ProfileName::MAX_CHARACTERS)]
    TooLong,
    /// It holds a line break, a tab or the like.
    #[error("a name cannot hold a line break or another control character")]
    ControlCharacter,
}

impl ProfileName {
    /// The longest name, counted as a reader would: a flag or an accented letter is one.
    pub const MAX_CHARACTERS: usize = 24;
    /// Room for 24 of the longest emoji, but not for an endless pile of accents.
    pub const MAX_BYTES: usize = 1024;

    /// Accepts the text unaltered, or says what is wrong with it.
    pub fn new(typed: &str) -> Result<Self, NameError> {
        if typed.chars().all(is_invisible) {
            Err(NameError::Blank)
        } else if typed.chars().any(is_control) {
            Err(NameError::ControlCharacter)
        } else if longest_start(typed) != typed {
            Err(NameError::TooLong)
        } else {
            Ok(Self(typed.into()))
        }
    }

    /// The name as typed.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for ProfileName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl From<ProfileName> for String {
    fn from(name: ProfileName) -> Self {
        name.0
    }
}

/// A name from a file. A bad one is mended, because refusing it would cost the whole save.
#[derive(Deserialize)]
#[serde(transparent)]
struct SavedName(String);

impl From<SavedName> for ProfileName {
    fn from(SavedName(saved): SavedName) -> Self {
        let printable = saved.replace(is_control, " ");
        Self::new(longest_start(&printable)).unwrap_or_else(|_| Self("?".into()))
    }
}

/// As many whole characters from the start as fit both limits.
fn longest_start(text: &str) -> &str {
    let end = text
        .grapheme_indices(true)
        .take(ProfileName::MAX_CHARACTERS)
        .map(|(start, character)| start + character.len())
        .take_while(|&end| end <= ProfileName::MAX_BYTES)
        .last();
    &text[..end.unwrap_or(0)]
}

fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}' | '\u{2029}')
}

/// Spaces, and the joiners, direction marks and fillers that draw nothing by themselves.
fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '\u{ad}'
                | '\u{200b}'..='\u{200f}'
                | '\u{202a}'..='\u{202e}'
                | '\u{2060}'..='\u{206f}'
                | '\u{3164}'
                | '\u{fe00}'..='\u{fe0f}'
                | '\u{feff}'
        )
}
