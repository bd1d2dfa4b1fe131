use std::fmt::Display;
use std::path::Path;

/// A file that cannot be used, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct BadInput {
    pub file: String,
    pub cause: String,
}

impl BadInput {
    pub fn new(file: impl AsRef<Path>, cause: impl Display) -> Self {
        Self { file: file.as_ref().display().to_string(), cause: cause.to_string() }
    }
}
