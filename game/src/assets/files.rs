use super::BadInput;
use fyrox::core::uuid::Uuid;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The folders that hold everything the game reads.
const FOLDERS: [&str; 2] = ["data", "scenes"];

/// A file that marks a folder as a checkout of this project.
const LANDMARK: &str = "data/atlases/catalog.ron";

/// No file of ours comes near this, and a device such as `/dev/zero` never ends.
const LARGEST_FILE_MIB: u64 = 64;

/// The checkout that holds the working folder, if there is one.
pub fn find_checkout() -> Option<PathBuf> {
    let here = std::env::current_dir().ok()?;
    here.ancestors().find(|folder| folder.join(LANDMARK).is_file()).map(Path::to_path_buf)
}

/// The game's files: the loose ones in a checkout, and otherwise those built into the binary.
#[derive(Clone, Debug, Default)]
pub struct Files {
    checkout: Option<PathBuf>,
    built_in: BTreeMap<String, &'static [u8]>,
}

impl Files {
    pub fn new(checkout: Option<PathBuf>, built_in: Vec<(String, &'static [u8])>) -> Self {
        Self { checkout, built_in: built_in.into_iter().collect() }
    }

    /// Reads one of the project's files, by its path from the project's root.
    pub fn read(&self, path: impl AsRef<Path>) -> Result<Vec<u8>, BadInput> {
        let path = path.as_ref();
        if let Some(loose) = self.on_disk(path).filter(|loose| loose.exists()) {
            return read_bounded(&loose).map_err(|error| BadInput::new(path, error));
        }
        self.built_in
            .get(&slashed(path))
            .map(|bytes| bytes.to_vec())
            .ok_or_else(|| BadInput::new(path, "there is no such file"))
    }

    /// Where one of the project's files would be, in a checkout.
    pub fn on_disk(&self, path: impl AsRef<Path>) -> Option<PathBuf> {
        self.checkout.as_ref().map(|root| root.join(path))
    }

    /// The path from the project's root of a file that a person named, if it is in the checkout.
    pub fn in_project(&self, named: &Path) -> Option<String> {
        let root = self.checkout.as_ref()?.canonicalize().ok()?;
        let file = named.canonicalize().or_else(|_| root.join(named).canonicalize()).ok()?;
        Some(slashed(file.strip_prefix(root).ok()?))
    }

    /// The scenes under `scenes/` that have a script, found without loading any.
    pub fn scenes_with(&self, script: Uuid) -> impl Iterator<Item = String> + use<'_> {
        let mention = format!("TypeUuid<uuid:{script}>");
        self.list("scenes/", ".rgs").into_iter().filter(move |scene| {
            self.read(scene).is_ok_and(|text| String::from_utf8_lossy(&text).contains(&mention))
        })
    }

    /// Reads a file that a person named: from the working folder if it is there, else the project's.
    pub fn read_named(&self, path: &Path) -> Result<Vec<u8>, BadInput> {
        if path.exists() {
            read_bounded(path).map_err(|error| BadInput::new(path, error))
        } else {
            self.read(path.strip_prefix(".").unwrap_or(path))
        }
    }

    /// Reads and parses one of the project's RON files.
    pub fn read_ron<T: DeserializeOwned>(&self, path: &str) -> Result<T, BadInput> {
        self.read_with(path, rules::ron_text::parse)
    }

    /// What `parse` makes of a file. Its error is given the file's name.
    pub fn read_with<T, E: std::fmt::Display>(
        &self,
        path: &str,
        parse: impl FnOnce(&[u8]) -> Result<T, E>,
    ) -> Result<T, BadInput> {
        parse(&self.read(path)?).map_err(|error| BadInput::new(path, error))
    }

    /// The project's files under `folder` whose names end in `suffix`, in order.
    pub fn list(&self, folder: &str, suffix: &str) -> Vec<String> {
        let mut paths: Vec<String> = match &self.checkout {
            Some(root) => loose_files(root, folder),
            None => self.built_in.keys().cloned().collect(),
        };
        paths.retain(|path| path.starts_with(folder) && path.ends_with(suffix));
        paths.sort();
        paths
    }
}

/// Those that may begin with `start`.
fn loose_files(root: &Path, start: &str) -> Vec<String> {
    let mut files = Vec::new();
    let mut pending: Vec<PathBuf> = FOLDERS.iter().map(PathBuf::from).collect();
    while let Some(folder) = pending.pop() {
        let name = slashed(&folder);
        if !name.starts_with(start) && !start.starts_with(&name) {
            continue;
        }
        for entry in fs::read_dir(root.join(&folder)).into_iter().flatten().flatten() {
            let path = folder.join(entry.file_name());
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                pending.push(path);
            } else {
                files.push(slashed(&path));
            }
        }
    }
    files
}

fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    if path.is_dir() {
        return Err(io::Error::other("this is a folder, not a file"));
    }
    let limit = LARGEST_FILE_MIB << 20;
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(io::Error::other(format!("the file is over {LARGEST_FILE_MIB} MiB")));
    }
    Ok(bytes)
}

fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}
