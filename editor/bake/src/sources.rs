//! Finds and reads the source files.

use crate::fault::Faults;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Source {
    pub file: PathBuf,
    /// With Unix line endings, however the file was checked out.
    pub text: String,
}

impl Source {
    pub fn read(file: &Path) -> Result<Self, Faults> {
        let text = fs::read_to_string(file).map_err(|error| Faults::one(file, error))?;
        Ok(Self { file: file.to_owned(), text: text.replace("\r\n", "\n") })
    }

    /// The path below `folder`, with forward slashes on every system.
    pub fn path_in(&self, folder: &Path) -> String {
        let path = self.file.strip_prefix(folder).unwrap_or(&self.file);
        let steps: Vec<_> = path.iter().map(|step| step.to_string_lossy()).collect();
        steps.join("/")
    }
}

/// Reads a file, or every SVG file below a folder in the order of their names.
pub fn read_all(path: &Path, faults: &mut Faults) -> Vec<Source> {
    if !path.is_dir() {
        return Vec::from_iter(faults.note(Source::read(path)));
    }
    let listing = fs::read_dir(path)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
        .map_err(|error| Faults::one(path, error));
    let mut children: Vec<PathBuf> = faults.note(listing).unwrap_or_default();
    children.sort();
    children
        .iter()
        .filter(|child| !is_hidden(child))
        .filter(|child| child.is_dir() || child.extension().is_some_and(|end| end == "svg"))
        .flat_map(|child| read_all(child, faults))
        .collect()
}

/// Editors and macOS leave hidden files that end in `.svg`.
fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'))
}

/// Changes when any source is added, removed, moved or edited.
pub fn fingerprint<'a>(art: &Path, sources: impl IntoIterator<Item = &'a Source>) -> String {
    let listing: String = sources
        .into_iter()
        .map(|source| format!("{}\0{}\0", source.path_in(art), source.text))
        .collect();
    format!("{:016x}", hash(&listing))
}

/// FNV-1a, because the standard hasher may change between Rust versions.
pub fn hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}
