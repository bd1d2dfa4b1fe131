use super::{Files, screening::without_byte_order_mark};
use fyrox::asset::io::{ResourceIo, ResourceIoFuture};
use fyrox::core::io::FileError;
use std::ffi::OsStr;
use std::future::ready;
use std::path::Path;
use std::sync::Arc;

/// Lets Fyrox read the game's [`Files`], and never write: its own file access would rewrite the
/// resource registry in whatever folder the game was started from.
pub struct ReadOnlyIo(pub Arc<Files>);

type Outcome<'a, T> = ResourceIoFuture<'a, Result<T, FileError>>;

fn refuse(path: &Path) -> Result<(), FileError> {
    Err(FileError::Custom(format!("{} is read-only", path.display())))
}

impl ResourceIo for ReadOnlyIo {
    fn can_write(&self) -> bool {
        false
    }

    fn can_read_directories(&self) -> bool {
        false
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> Outcome<'a, Vec<u8>> {
        Box::pin(ready(match self.0.read(path) {
            Ok(bytes) => Ok(without_byte_order_mark(&bytes).to_vec()),
            Err(error) => Err(FileError::Custom(error.to_string())),
        }))
    }

    fn write_file<'a>(&'a self, path: &'a Path, _: Vec<u8>) -> Outcome<'a, ()> {
        Box::pin(ready(refuse(path)))
    }

    fn write_file_sync(&self, path: &Path, _: &[u8]) -> Result<(), FileError> {
        refuse(path)
    }

    fn create_dir_all_sync(&self, path: &Path) -> Result<(), FileError> {
        refuse(path)
    }

    fn move_file<'a>(&'a self, source: &'a Path, _: &'a Path) -> Outcome<'a, ()> {
        Box::pin(ready(refuse(source)))
    }

    fn delete_file<'a>(&'a self, path: &'a Path) -> Outcome<'a, ()> {
        Box::pin(ready(refuse(path)))
    }

    fn delete_file_sync(&self, path: &Path) -> Result<(), FileError> {
        refuse(path)
    }

    fn copy_file<'a>(&'a self, _: &'a Path, destination: &'a Path) -> Outcome<'a, ()> {
        Box::pin(ready(refuse(destination)))
    }

    fn is_valid_file_name(&self, _: &OsStr) -> bool {
        true
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.exists_sync(path)))
    }

    fn exists_sync(&self, path: &Path) -> bool {
        self.0.read(path).is_ok()
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        self.exists(path)
    }

    fn is_dir<'a>(&'a self, _: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(false))
    }
}
