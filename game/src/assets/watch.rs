//! Notices when a designer saves something.

use super::Files;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

/// Pictures and sounds are baked, and take a new start.
const WATCHED: [&str; 5] =
    ["scenes/", "data/prefabs/", "data/tiles/", "data/tuning/", "data/text/"];
const PAUSE: Duration = Duration::from_millis(250);

type Stamps = Vec<(PathBuf, Option<(SystemTime, u64)>)>;

/// Looks at the project's files on a thread of its own, until it is dropped.
pub struct Watch {
    changed: Arc<AtomicBool>,
}

impl Watch {
    /// `also` is a scene that may lie outside the project.
    pub fn start(files: Arc<Files>, also: Option<PathBuf>) -> Self {
        let changed = Arc::new(AtomicBool::new(false));
        let flag = Arc::downgrade(&changed);
        let look = move || -> Stamps {
            let ours = WATCHED.iter().flat_map(|folder| files.list(folder, ""));
            let paths = ours.filter_map(|path| files.on_disk(path)).chain(also.clone());
            paths.map(|path| (path.clone(), stamp(&path))).collect()
        };
        let mut told = look();
        thread::spawn(move || {
            let mut last = told.clone();
            while let Some(flag) = flag.upgrade() {
                let now = look();
                // A file that is still being written differs from one look to the next.
                if now == last && now != told {
                    told.clone_from(&now);
                    flag.store(true, Relaxed);
                }
                last = now;
                thread::sleep(PAUSE);
            }
        });
        Self { changed }
    }

    /// Whether anything has been saved since this last said so.
    pub fn has_news(&self) -> bool {
        self.changed.swap(false, Relaxed)
    }
}

fn stamp(path: &std::path::Path) -> Option<(SystemTime, u64)> {
    let about = fs::metadata(path).ok()?;
    Some((about.modified().ok()?, about.len()))
}
