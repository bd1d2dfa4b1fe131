//! The save folder. Anyone may read it; only the holder of its lock may alter it.

use crate::disk::Disk;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

/// The largest file that is read or written.
pub const MAX_FILE_BYTES: u64 = 16 * 1024 * 1024;

const LOCK_FILE: &str = "save.lock";
const TEMPORARY_PREFIX: &str = ".saving-";
/// Far longer than a write takes, and short enough to go unnoticed if the holder has hung.
const LOCK_PATIENCE: Duration = Duration::from_secs(1);
const LOCK_RETRY: Duration = Duration::from_millis(2);

/// Changes whenever a file does, and is cheaper to get than its contents.
pub(crate) type Revision = (u64, SystemTime);

#[derive(Clone)]
pub(crate) struct Folder {
    path: PathBuf,
    disk: Arc<dyn Disk>,
}

impl Folder {
    pub fn new(path: PathBuf, disk: Arc<dyn Disk>) -> Self {
        // Joining makes an empty path mean the working folder.
        Self { path: PathBuf::from(".").join(path), disk }
    }

    /// A whole file. One over the limit is refused unread, as [`ErrorKind::FileTooLarge`].
    pub fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let path = self.path.join(name);
        let metadata = fs::metadata(&path)?;
        if !metadata.is_file() {
            // Opening a pipe would wait for ever.
            return Err(io::Error::other("it is not an ordinary file"));
        }
        check_size(metadata.len())?;
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub fn revision(&self, name: &str) -> Option<Revision> {
        let metadata = fs::metadata(self.path.join(name)).ok()?;
        Some((metadata.len(), metadata.modified().ok()?))
    }

    pub fn has(&self, name: &str) -> bool {
        fs::symlink_metadata(self.path.join(name)).is_ok()
    }

    /// The names that begin so, sorted.
    pub fn names_from(&self, prefix: &str) -> Vec<String> {
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        let mut names: Vec<_> = names.filter(|name| name.starts_with(prefix)).collect();
        names.sort();
        names
    }

    /// Makes the folder if need be, and waits a moment for other copies to finish with it.
    pub fn lock(&self) -> io::Result<Locked<'_>> {
        fs::create_dir_all(&self.path)?;
        let lock = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(self.path.join(LOCK_FILE))?;
        acquire(&lock)?;
        let locked = Locked { folder: self, lock };
        // Temporary files are made only under the lock, so these belong to a copy that died.
        for stale in self.names_from(TEMPORARY_PREFIX) {
            locked.remove(&stale).ok();
        }
        Ok(locked)
    }
}

fn acquire(lock: &File) -> io::Result<()> {
    let start = Instant::now();
    loop {
        match lock.try_lock() {
            Ok(()) => return Ok(()),
            // Where there are no locks, saving without one beats not saving.
            Err(TryLockError::Error(error)) if error.kind() == ErrorKind::Unsupported => {
                return Ok(());
            }
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) if start.elapsed() < LOCK_PATIENCE => {
                thread::sleep(LOCK_RETRY)
            }
            Err(TryLockError::WouldBlock) => {
                let cause = format!("another copy of the game is holding {LOCK_FILE}");
                return Err(io::Error::new(ErrorKind::TimedOut, cause));
            }
        }
    }
}

fn check_size(bytes: u64) -> io::Result<()> {
    if bytes > MAX_FILE_BYTES {
        let cause = format!("it is larger than {} MiB", MAX_FILE_BYTES >> 20);
        return Err(io::Error::new(ErrorKind::FileTooLarge, cause));
    }
    Ok(())
}

/// The right to alter the folder, until dropped.
pub(crate) struct Locked<'a> {
    pub folder: &'a Folder,
    lock: File,
}

impl Locked<'_> {
    /// Writes files so that each is only ever wholly old or wholly new.
    ///
    /// All are on disk before the first takes its name, so a full disk alters none.
    pub fn write(&self, files: &[(&str, &[u8])]) -> io::Result<()> {
        let Folder { path, disk } = self.folder;
        let mut ready = Vec::new();
        for &(name, bytes) in files {
            check_size(bytes.len() as u64)?;
            let mut temporary = tempfile::Builder::new()
                .prefix(TEMPORARY_PREFIX)
                .make_in(path, |path| File::create_new(path))?;
            disk.fill(temporary.as_file_mut(), bytes)?;
            ready.push((temporary.into_temp_path(), name));
        }
        for (temporary, name) in ready {
            disk.rename(&temporary, &path.join(name))?;
        }
        self.sync_names();
        Ok(())
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let Folder { path, disk } = self.folder;
        disk.rename(&path.join(from), &path.join(to))?;
        self.sync_names();
        Ok(())
    }

    /// Succeeds also if there is no such file.
    pub fn remove(&self, name: &str) -> io::Result<()> {
        match fs::remove_file(self.folder.path.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => result.inspect(|()| self.sync_names()),
        }
    }

    /// Windows and some file systems cannot sync a folder, and that must not stop saving.
    fn sync_names(&self) {
        File::open(&self.folder.path).and_then(|folder| folder.sync_all()).ok();
    }
}

impl Drop for Locked<'_> {
    fn drop(&mut self) {
        // Closing is not enough while a child process that is starting up shares the handle.
        self.lock.unlock().ok();
    }
}
