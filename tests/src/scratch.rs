use crate::{Call, Desk, checkout};
use std::fs;
use std::path::{Path, PathBuf};

/// A copy of the project's files, for a test that saves over them.
pub struct Scratch<'a> {
    desk: &'a Desk,
    root: PathBuf,
}

/// Every file under a folder of a checkout, in order, from that checkout's root.
pub fn files_under(root: &Path, folder: &str) -> Vec<String> {
    let (mut files, mut pending) = (Vec::new(), vec![root.join(folder)]);
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            files.push(path.strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/"));
        }
    }
    files.sort();
    files
}

/// Those of the real checkout that are scenes or prefabs.
pub fn scenes_under(folder: &str) -> Vec<String> {
    files_under(&checkout(), folder).into_iter().filter(|file| file.ends_with(".rgs")).collect()
}

/// A finished game of each of the four.
pub fn shipped_replays() -> Vec<String> {
    files_under(&checkout(), "tests/replays")
}

impl<'a> Scratch<'a> {
    pub fn new(desk: &'a Desk) -> Self {
        let root = PathBuf::from(desk.folder("check out é"));
        // The rest is large, and the copy that is built into the binaries serves for it.
        let copied = ["scenes", "data/prefabs", "data/tiles", "data/tuning", "data/text"];
        let atlases = files_under(&checkout(), "data/atlases").into_iter();
        let atlases =
            atlases.filter(|file| file.contains("tile-palette") || file.ends_with(".ron"));
        for file in copied.iter().flat_map(|folder| files_under(&checkout(), folder)).chain(atlases)
        {
            fs::create_dir_all(root.join(&file).parent().unwrap()).unwrap();
            fs::copy(checkout().join(&file), root.join(file)).unwrap();
        }
        Self { desk, root }
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.root.join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, text: &str) {
        fs::write(self.path(file), text).unwrap();
    }

    pub fn game(&self, args: &[&str]) -> Call {
        self.desk.game(args).inside(&self.root)
    }

    pub fn editor(&self, args: &[&str]) -> Call {
        self.desk.editor(args).inside(&self.root)
    }
}
