//! The two operations that a full or read-only disk refuses, where tests can refuse them too.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

pub(crate) trait Disk: Send + Sync {
    /// Returns once the bytes would survive a power cut.
    fn fill(&self, file: &mut File, bytes: &[u8]) -> io::Result<()>;

    /// Renames in one step, replacing any file of the new name.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
}

pub(crate) struct RealDisk;

impl Disk for RealDisk {
    fn fill(&self, file: &mut File, bytes: &[u8]) -> io::Result<()> {
        file.write_all(bytes)?;
        file.sync_all()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }
}
