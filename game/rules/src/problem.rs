//! Faults in what a designer has made.

use crate::ron_text;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::{fmt::Display, ops::RangeInclusive};

/// Something wrong with a level, in words for its designer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{node}: {cause}; {fix}")]
pub struct Problem {
    /// The name of the thing at fault.
    pub node: String,
    /// What is wrong.
    pub cause: String,
    /// What to do about it.
    pub fix: String,
}

impl Problem {
    /// A problem with the thing of this name.
    pub fn new(node: &str, cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { node: node.into(), cause: cause.into(), fix: fix.into() }
    }

    /// The problem with a number, if it has one. NaN is in no range.
    pub fn if_outside<T: PartialOrd + Display>(
        node: &str,
        field: impl Display,
        value: T,
        range: RangeInclusive<T>,
    ) -> Option<Self> {
        (!range.contains(&value)).then(|| {
            let fix = format!("give it a value from {} to {}", range.start(), range.end());
            Self::new(node, format!("`{field}` is {value}"), fix)
        })
    }
}

/// Why a tuning file cannot be used. The caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TuningError {
    /// The text is not RON of the right form.
    #[error(transparent)]
    Unreadable(#[from] ron_text::Error),
    /// A number makes no sense.
    #[error("{}; {}", .0.cause, .0.fix)]
    Invalid(Problem),
}

/// Reads a tuning file, and refuses it with the first of its problems.
pub(crate) fn parse_tuning<T: DeserializeOwned>(
    bytes: &[u8],
    problems: impl FnOnce(&T) -> Vec<Problem>,
) -> Result<T, TuningError> {
    let tuning = ron_text::parse(bytes)?;
    problems(&tuning).into_iter().next().map_or(Ok(tuning), |it| Err(TuningError::Invalid(it)))
}
