//! The files in `data/audio`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::fault::Fault;
use crate::sources::{Sources, grouped_files};

pub struct Store {
    folder: PathBuf,
}

impl Store {
    pub fn at(root: &Path) -> Self {
        Self { folder: root.join("data/audio") }
    }

    pub fn is_baked_from(&self, sources: &Sources) -> bool {
        fs::read_to_string(self.stamp()).is_ok_and(|stamp| stamp.trim() == sources.hash())
            && sources.scores.iter().all(|score| self.file(&score.name()).is_file())
    }

    /// Takes one Ogg file for each score, and removes those whose scores have gone.
    pub fn replace(&self, sources: &Sources, oggs: &[Vec<u8>]) -> Result<(), Fault> {
        // The stamp is blank until the end, so that an interrupted bake is never taken for fresh.
        write(&self.stamp(), b"")?;
        let files: Vec<_> = sources.scores.iter().map(|score| self.file(&score.name())).collect();
        for (file, ogg) in files.iter().zip(oggs) {
            write(file, ogg)?;
        }
        let present =
            grouped_files(&self.folder, "ogg").map_err(|cause| Fault::new(&self.folder, cause))?;
        for orphan in present.iter().filter(|file| !files.contains(file)) {
            fs::remove_file(orphan).map_err(|cause| Fault::new(orphan, cause))?;
        }
        write(&self.stamp(), format!("{}\n", sources.hash()).as_bytes())
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.ogg"))
    }

    fn stamp(&self) -> PathBuf {
        self.folder.join("sources.hash")
    }
}

/// Leaves the old file or the new one, never a part.
fn write(file: &Path, bytes: &[u8]) -> Result<(), Fault> {
    let draft = file.with_extension("draft");
    file.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(&draft, bytes))
        .and_then(|()| fs::rename(&draft, file))
        .map_err(|cause| Fault::new(file, cause))
}
