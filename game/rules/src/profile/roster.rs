//! The list of profiles.

use super::{ProfileId, ProfileName};
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::{collections::BTreeSet, fmt};

/// One player on this device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// The key to this player's part of every section.
    pub id: ProfileId,
    /// What the player is called. Two profiles may share a name.
    pub name: ProfileName,
}

/// The profiles, oldest first. It is saved as a map from id to name that keeps this order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Roster(pub Vec<Profile>);

impl Serialize for Roster {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|profile| (&profile.id, &profile.name)))
    }
}

impl<'de> Deserialize<'de> for Roster {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Roster {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a map from profile ids to names")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        let mut seen = BTreeSet::new();
        while let Some((id, name)) = map.next_entry::<ProfileId, _>()? {
            if !seen.insert(id.clone()) {
                return Err(A::Error::custom(format!("two profiles have the id {id}")));
            }
            self.0.push(Profile { id, name });
        }
        Ok(self)
    }
}
