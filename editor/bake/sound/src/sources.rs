//! The files in `data/scores`.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::Xxh3;

use crate::fault::{Fault, Faults};

pub struct Sources {
    pub instruments: SourceFile,
    pub levels: SourceFile,
    pub scores: Vec<SourceFile>,
}

pub struct SourceFile {
    pub path: PathBuf,
    /// The folder that the file is in.
    pub group: String,
    stem: String,
    /// Without what some editors and checkouts add: carriage returns and a byte-order mark.
    text: String,
}

impl Sources {
    pub fn read(root: &Path) -> Result<Self, Faults> {
        let folder = root.join("data/scores");
        let paths = grouped_files(&folder, "ron").map_err(|cause| Fault::new(&folder, cause))?;
        Ok(Self {
            instruments: SourceFile::read(folder.join("instruments.ron"))?,
            levels: SourceFile::read(folder.join("levels.ron"))?,
            scores: Faults::gather(paths.into_iter().map(SourceFile::read))?,
        })
    }

    pub fn hash(&self) -> String {
        let mut hash = Xxh3::new();
        for file in [&self.instruments, &self.levels].into_iter().chain(&self.scores) {
            hash.update(format!("{}\0{}\0", file.name(), file.text).as_bytes());
        }
        format!("{:016x}", hash.digest())
    }
}

impl SourceFile {
    fn read(path: PathBuf) -> Result<Self, Fault> {
        let text = fs::read_to_string(&path).map_err(|cause| Fault::new(&path, cause))?;
        let stem_of = |path: &Path| Some(path.file_stem()?.to_string_lossy().into_owned());
        Ok(Self {
            group: path.parent().and_then(stem_of).unwrap_or_default(),
            stem: stem_of(&path).unwrap_or_default(),
            text: text.replace(['\r', '\u{feff}'], ""),
            path,
        })
    }

    /// Such as `effects/hop`, on every platform.
    pub fn name(&self) -> String {
        format!("{}/{}", self.group, self.stem)
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        ron::Options::default()
            .with_default_extension(Extensions::IMPLICIT_SOME)
            .from_str(&self.text)
            .map_err(|cause| Fault::new(&self.path, cause))
    }
}

/// Every `<folder>/<group>/<name>.<extension>`, in order.
pub fn grouped_files(folder: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for group in fs::read_dir(folder)? {
        let group = group?.path();
        if group.is_dir() {
            for file in fs::read_dir(group)? {
                files.push(file?.path());
            }
        }
    }
    files.retain(|file| file.extension().is_some_and(|found| found == extension));
    files.sort();
    Ok(files)
}
