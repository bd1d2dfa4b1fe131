use crate::{CORE, Call, Desk, Log};
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

/// A folder for `--save-dir`, and the commands that use it.
pub struct SaveDir<'a> {
    desk: &'a Desk,
    folder: String,
}

impl<'a> SaveDir<'a> {
    pub(crate) fn new(desk: &'a Desk) -> Self {
        Self { desk, folder: desk.folder("saves") }
    }

    /// Puts a `save.ron` in the folder.
    pub fn holding(self, save: impl AsRef<[u8]>) -> Self {
        fs::write(Path::new(&self.folder).join("save.ron"), save).unwrap();
        self
    }

    /// Fills the folder with the files of one in the checkout.
    pub fn copied_from(self, folder: &str) -> Self {
        for file in fs::read_dir(crate::checkout().join(folder)).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), Path::new(&self.folder).join(file.file_name())).unwrap();
        }
        self
    }

    pub fn game(&self, args: &[&str]) -> Call {
        self.desk.game(&[args, &["--save-dir", &self.folder]].concat())
    }

    /// Plays input steps in a new game on the core.
    #[track_caller]
    pub fn play(&self, steps: &str) -> Log {
        self.game(&["run", CORE, "--input", &self.desk.list(steps)]).succeeds().log()
    }

    /// Plays input steps in the saved game.
    #[track_caller]
    pub fn carry_on(&self, scene: &str, steps: &str) -> Log {
        self.game(&["run", scene, "--continue", "--input", &self.desk.list(steps)]).succeeds().log()
    }

    /// What `profiles` prints.
    #[track_caller]
    pub fn report(&self) -> Value {
        serde_json::from_str(&self.game(&["profiles"]).succeeds().stdout).unwrap()
    }

    /// The files whose names have `part` in them.
    pub fn files(&self, part: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.folder).unwrap().map(Result::unwrap);
        let named = entries.filter(|entry| entry.file_name().to_string_lossy().contains(part));
        named.map(|entry| entry.path()).collect()
    }

    /// The file whose name has `part` in it, of which there has to be exactly one.
    #[track_caller]
    pub fn only_file(&self, part: &str) -> PathBuf {
        let mut files = self.files(part);
        assert_eq!(files.len(), 1, "expected one {part} among {:?}", self.files(""));
        files.remove(0)
    }
}
