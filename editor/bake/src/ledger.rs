//! Which sources each atlas was baked from, so that a bake can leave the unchanged ones alone.

use crate::names::Name;
use crate::sources::{self, Source};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::iter;
use std::path::Path;

/// A fingerprint of the palette and the pictures of each atlas, by its name.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ledger(BTreeMap<String, String>);

impl Ledger {
    pub fn of(art: &Path, palette: &Source, sources: &[Source]) -> Self {
        let mut folders = BTreeMap::<String, Vec<&Source>>::new();
        for source in sources {
            if let Ok(name) = Name::of(source, art) {
                folders.entry(name.atlas).or_default().push(source);
            }
        }
        let fingerprint = |own| sources::fingerprint(art, iter::once(palette).chain(own));
        Self(folders.into_iter().map(|(atlas, own)| (atlas, fingerprint(own))).collect())
    }

    /// In the catalog's order.
    pub fn atlases(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }

    pub fn agrees_on(&self, atlas: &str, other: &Self) -> bool {
        self.0.get(atlas).is_some_and(|own| other.0.get(atlas) == Some(own))
    }
}
