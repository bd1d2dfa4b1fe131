//! A file that is never lost: a good one leaves a copy when replaced, and a bad one is kept aside.

use crate::folder::{Folder, Locked};
use crate::timestamp::timestamp;
use crate::{FileError, Warning};
use rules::profile::LoadError;
use std::io::{self, ErrorKind};
use std::time::SystemTime;

const UNREADABLE: &str = "unreadable";
const NEWER: &str = "newer";

/// Turns a file's bytes into its contents.
pub(crate) type Parser<T> = fn(&[u8]) -> Result<T, LoadError>;

/// A file that can be used.
pub(crate) struct Good<T> {
    pub value: T,
    pub bytes: Vec<u8>,
    /// Whether this is the last good copy, standing in for the file itself.
    pub restored: bool,
}

/// Why a file that exists cannot be used.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("{0}")]
    Unreadable(String),
    #[error("{}", LoadError::Newer(*.0))]
    Newer(u32),
    /// The file may be perfect, so it is neither moved nor replaced.
    #[error("it cannot be opened: {0}")]
    Inaccessible(io::Error),
}

/// `STEM.ron`, its last good copy, and the files that once had those names.
pub(crate) struct Guarded {
    stem: String,
    pub name: String,
    pub last_good: String,
}

impl Guarded {
    pub fn new(stem: String) -> Self {
        Self { name: format!("{stem}.ron"), last_good: format!("{stem}.last-good.ron"), stem }
    }

    /// The best contents there are, and the first fault met on the way. Alters nothing.
    pub fn peek<T>(&self, folder: &Folder, parse: Parser<T>) -> (Option<Good<T>>, Option<Fault>) {
        let mut first_fault = None;
        for name in [&self.name, &self.last_good] {
            match self.read(folder, name, parse) {
                Ok(None) => {}
                Ok(good) => return (good, first_fault),
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
        }
        (None, first_fault)
    }

    /// The best contents there are, after moving what is bad to where no write can harm it.
    pub fn rescue<T>(
        &self,
        locked: &Locked,
        parse: Parser<T>,
        notices: &mut Vec<Warning>,
    ) -> Result<Option<Good<T>>, Warning> {
        for name in [&self.name, &self.last_good] {
            let fault = match self.read(locked.folder, name, parse) {
                Ok(None) => continue,
                Ok(good) => return Ok(good),
                Err(fault) => fault,
            };
            let label = match fault {
                Fault::Unreadable(_) => UNREADABLE,
                Fault::Newer(_) => NEWER,
                Fault::Inaccessible(_) => {
                    return Err(Warning::SavingOff(FileError::new(name, fault)));
                }
            };
            let kept_as = self
                .keep_aside(locked, name, label)
                .map_err(|error| Warning::cannot_keep(name, &error))?;
            notices.push(self.kept_warning(kept_as, fault));
        }
        Ok(None)
    }

    /// Writes new contents. `previous` is what [`Self::rescue`] found under the same lock.
    pub fn replace<T>(
        &self,
        locked: &Locked,
        previous: Option<&Good<T>>,
        text: Result<String, ron::Error>,
    ) -> Result<(), Warning> {
        let text = text.map_err(|error| Warning::WriteFailed(FileError::new(&self.name, error)))?;
        let mut files = Vec::new();
        files.extend(previous.map(|good| (self.last_good.as_str(), good.bytes.as_slice())));
        files.push((&self.name, text.as_bytes()));
        locked.write(&files).map_err(|error| Warning::failed_write(&self.name, &error))
    }

    /// Renames the file or its last good copy, which needs no room and cannot alter a byte.
    pub fn keep_aside(&self, locked: &Locked, name: &str, label: &str) -> io::Result<String> {
        let kept_as = self.free_name(locked.folder, label);
        locked.rename(name, &kept_as).map(|()| kept_as)
    }

    /// Stores a labelled copy of some bytes, unless an earlier attempt already has.
    pub fn back_up(&self, locked: &Locked, label: &str, bytes: &[u8]) -> io::Result<()> {
        let same = |name: &String| locked.folder.read(name).is_ok_and(|copy| copy == bytes);
        if self.labelled(locked.folder, label).iter().any(same) {
            return Ok(());
        }
        locked.write(&[(&self.free_name(locked.folder, label), bytes)])
    }

    /// A warning for each bad file that is still kept aside, from this run or an earlier one.
    pub fn kept_warnings<T>(&self, folder: &Folder, parse: Parser<T>) -> Vec<Warning> {
        let warn = |kept_as: String| {
            let fault = self.read(folder, &kept_as, parse).err();
            let mended = || Fault::Unreadable("it can be read now; rename it to use it".into());
            self.kept_warning(kept_as, fault.unwrap_or_else(mended))
        };
        self.kept(folder).map(warn).collect()
    }

    /// Renames the bad files once more, so that they raise no further warning.
    pub fn dismiss_kept(&self, folder: &Folder) -> io::Result<()> {
        self.kept(folder)
            .try_for_each(|name| self.keep_aside(&folder.lock()?, &name, "dismissed").map(drop))
    }

    pub fn restored_warning(&self) -> Warning {
        Warning::Restored { file: self.name.clone(), from: self.last_good.clone() }
    }

    fn read<T>(
        &self,
        folder: &Folder,
        name: &str,
        parse: Parser<T>,
    ) -> Result<Option<Good<T>>, Fault> {
        let bytes = match folder.read(name) {
            Ok(bytes) => bytes,
            Err(error) => {
                return match error.kind() {
                    ErrorKind::NotFound => Ok(None),
                    ErrorKind::FileTooLarge => Err(Fault::Unreadable(error.to_string())),
                    _ => Err(Fault::Inaccessible(error)),
                };
            }
        };
        match parse(&bytes) {
            Ok(value) => Ok(Some(Good { value, bytes, restored: name == self.last_good })),
            Err(LoadError::Newer(version)) => Err(Fault::Newer(version)),
            Err(error) => Err(Fault::Unreadable(error.to_string())),
        }
    }

    fn kept_warning(&self, kept_as: String, fault: Fault) -> Warning {
        let file = self.name.clone();
        match fault {
            Fault::Newer(version) => Warning::Newer { file, kept_as, version },
            fault => Warning::Unreadable { file, kept_as, cause: fault.to_string() },
        }
    }

    fn kept(&self, folder: &Folder) -> impl Iterator<Item = String> {
        [UNREADABLE, NEWER].into_iter().flat_map(|label| self.labelled(folder, label))
    }

    fn labelled(&self, folder: &Folder, label: &str) -> Vec<String> {
        folder.names_from(&format!("{}.{label}.", self.stem))
    }

    fn free_name(&self, folder: &Folder, label: &str) -> String {
        let start = format!("{}.{label}.{}", self.stem, timestamp(SystemTime::now()));
        let (mut name, mut number) = (format!("{start}.ron"), 1);
        while folder.has(&name) {
            number += 1;
            name = format!("{start}-{number}.ron");
        }
        name
    }
}
