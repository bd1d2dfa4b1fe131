//! The store, on real folders and across real processes.

mod copies;
mod damage;
#[path = "../../../rules/tests/rules/mutation/mutants.rs"]
mod mutants;
mod mutation;
mod processes;
mod resume;
mod versions;

use rules::profile::{Change, ProfileId, ProfileName};
use saves::Store;
use std::{collections::BTreeMap, fs, path::Path};
use tempfile::TempDir;

const VERSION_1: &str = include_str!("../../../../tests/saves/version-1.ron");
const VERSION_2: &str = include_str!("../../../../tests/saves/version-2.ron");
const VERSION_3: &str = include_str!("../../../../tests/saves/version-3.ron");

/// A save folder that lasts for one test.
struct Sandbox(TempDir);

impl Sandbox {
    fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with_save(bytes: impl AsRef<[u8]>) -> Self {
        let sandbox = Self::empty();
        sandbox.write("save.ron", bytes);
        sandbox
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn open(&self) -> Store {
        Store::open(self.path())
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path().join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path().join(name)).unwrap()
    }

    /// The contents of each file whose name holds this text.
    fn files(&self, part: &str) -> BTreeMap<String, Vec<u8>> {
        let entries = fs::read_dir(self.path()).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names
            .filter(|name| name.contains(part))
            .map(|name| (name.clone(), self.read(&name)))
            .collect()
    }

    /// The contents of the one file whose name holds this text.
    fn only(&self, part: &str) -> Vec<u8> {
        let mut files = self.files(part);
        assert_eq!(files.len(), 1, "{part}: {:?}", files.keys());
        files.pop_first().unwrap().1
    }
}

/// Creates a profile.
fn join(store: &mut Store, name: &str) -> ProfileId {
    let id = saves::new_profile_id();
    store.change(Change::CreateProfile(id.clone(), ProfileName::new(name).unwrap())).unwrap();
    id
}

fn names(store: &Store) -> Vec<&str> {
    store.save().profiles().iter().map(|profile| profile.name.as_str()).collect()
}

fn nth_id(store: &Store, index: usize) -> ProfileId {
    store.save().profiles()[index].id.clone()
}
