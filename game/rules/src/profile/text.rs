//! The save as RON, in every version that there has been.
//!
//! Each version only added fields to the one before, so migrating is taking their defaults.

use super::Save;
use crate::ron_text;
use ron::{ser::PrettyConfig, value::RawValue};
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use std::{fmt, num::NonZeroU32};

/// The version that this game writes.
pub const VERSION: u32 = 3;

/// A save that has been read, migrated and repaired.
#[derive(Clone, Debug, PartialEq)]
pub struct Loaded {
    /// The contents, at the current version.
    pub save: Save,
    /// The version that the file had.
    pub version: u32,
}

/// Why a versioned file cannot be used. The caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    /// It is damaged, or is something else.
    #[error(transparent)]
    Unreadable(#[from] ron_text::Error),
    /// A later game wrote it, at this version.
    #[error("version {0} is newer than this game can read")]
    Newer(u32),
    /// Its checksum is not that of its contents.
    #[error("it has been damaged or edited; if that was meant, remove its `checksum`")]
    Altered,
}

/// The `meta.version` of a RON file, whatever else it holds, if that is at most `newest`.
pub fn version_of(bytes: &[u8], newest: u32) -> Result<u32, LoadError> {
    #[derive(Deserialize)]
    struct Save {
        meta: Meta,
    }
    #[derive(Deserialize)]
    struct Meta {
        version: NonZeroU32,
    }

    match ron_text::parse::<Save>(bytes)?.meta.version.get() {
        version if version > newest => Err(LoadError::Newer(version)),
        version => Ok(version),
    }
}

impl Save {
    /// Reads a save of any version up to [`VERSION`].
    pub fn from_ron(bytes: &[u8]) -> Result<Loaded, LoadError> {
        let version = version_of(bytes, VERSION)?;
        let mut save = Self {
            meta: Meta::default(),
            unknown: ron_text::parse(bytes)?,
            ..ron_text::parse(bytes)?
        };
        save.repair();
        Ok(Loaded { save, version })
    }

    /// The text of the save file.
    pub fn to_ron(&self) -> Result<String, ron::Error> {
        let style = PrettyConfig::new().new_line("\n").escape_strings(false);
        let known = ron::ser::to_string_pretty(self, style)?;
        let still_open = known.strip_suffix(')').unwrap_or(&known);
        Ok(format!("{still_open}{})\n", self.unknown))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Meta {
    version: u32,
}

impl Default for Meta {
    fn default() -> Self {
        Self { version: VERSION }
    }
}

/// Sections that a later game added, by name and word for word.
///
/// Carrying them along lets the format grow without shutting out the games that came before.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct UnknownSections(Vec<(String, Box<RawValue>)>);

impl fmt::Display for UnknownSections {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|(name, value)| {
            let plain = name.starts_with(char::is_alphabetic) && !name.contains(['.', '+', '-']);
            let raw_mark = if plain { "" } else { "r#" };
            writeln!(formatter, "    {raw_mark}{name}: {value},")
        })
    }
}

impl<'de> Deserialize<'de> for UnknownSections {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Save", &[], Self::default())
    }
}

impl<'de> Visitor<'de> for UnknownSections {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("the sections of a save")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut sections: A) -> Result<Self, A::Error> {
        while let Some((name, value)) = sections.next_entry::<String, Box<RawValue>>()? {
            if !Save::SECTIONS.contains(&name.as_str()) {
                self.0.push((name, value.trim_boxed()));
            }
        }
        Ok(self)
    }
}
