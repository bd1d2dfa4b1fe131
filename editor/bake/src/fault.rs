//! Why a bake was refused.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{}: {cause}", file.display())]
pub struct Fault {
    pub file: PathBuf,
    pub cause: String,
}

/// Everything that was wrong, so that one run is enough to mend it all.
#[derive(Debug, Default, thiserror::Error)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    pub fn one(file: &Path, cause: impl Display) -> Self {
        Self::all(file, [cause])
    }

    pub fn all(file: &Path, causes: impl IntoIterator<Item = impl Display>) -> Self {
        let fault = |cause| Fault { file: file.to_owned(), cause };
        Self(causes.into_iter().map(|cause| fault(cause.to_string())).collect())
    }

    pub fn add(&mut self, more: Faults) {
        self.0.extend(more.0);
    }

    /// Gives the value, or notes its faults so that the work can go on to find others.
    pub fn note<T>(&mut self, result: Result<T, Faults>) -> Option<T> {
        result.map_err(|more| self.add(more)).ok()
    }

    /// Gives the value only if no fault was noted.
    pub fn or<T>(self, value: T) -> Result<T, Faults> {
        if self.0.is_empty() { Ok(value) } else { Err(self) }
    }
}

impl Display for Faults {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<_> = self.0.iter().map(Fault::to_string).collect();
        formatter.write_str(&lines.join("\n"))
    }
}
