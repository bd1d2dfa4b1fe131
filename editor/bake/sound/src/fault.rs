//! Why a bake was refused.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{}: {cause}", file.display())]
pub struct Fault {
    pub file: PathBuf,
    pub cause: String,
}

impl Fault {
    pub(crate) fn new(file: &Path, cause: impl Display) -> Self {
        Self { file: file.to_owned(), cause: cause.to_string() }
    }
}

/// Every file that was wrong, so that one run shows them all.
#[derive(Debug, thiserror::Error)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    /// Gives all the values, or else all the faults.
    pub(crate) fn gather<T>(
        results: impl Iterator<Item = Result<T, Fault>>,
    ) -> Result<Vec<T>, Self> {
        let mut faults = Vec::new();
        let values =
            results.filter_map(|result| result.map_err(|fault| faults.push(fault)).ok()).collect();
        if faults.is_empty() { Ok(values) } else { Err(Self(faults)) }
    }
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}

impl Display for Faults {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<_> = self.0.iter().map(Fault::to_string).collect();
        formatter.write_str(&lines.join("\n"))
    }
}
