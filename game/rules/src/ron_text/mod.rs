//! Reads RON that a person may have saved from any editor.

mod limits;

pub use limits::{MAX_BYTES, MAX_DEPTH, MAX_ESCAPES};

use serde::de::DeserializeOwned;

/// The parser counts up to three levels of its own for one bracket.
const PARSER_DEPTH: usize = 4 * MAX_DEPTH;
/// A cause may quote a name, and a damaged file may be one endless name.
const LONGEST_CAUSE: usize = 1000;

/// Why some bytes are not the RON that was expected. The caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct Error {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// What is wrong there.
    pub cause: String,
}

impl Error {
    /// A fault just after the sound start of a text.
    fn after(start: &[u8], cause: impl Into<String>) -> Self {
        let text = String::from_utf8_lossy(start);
        let last_line = text.rsplit('\n').next().unwrap_or_default();
        Self {
            line: text.matches('\n').count() + 1,
            column: last_line.chars().count() + 1,
            cause: cause.into(),
        }
    }
}

/// Parses UTF-8 RON, with or without a byte order mark, with either kind of line end.
pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    let text = screened(bytes)?;
    let options = ron::Options::default().with_recursion_limit(PARSER_DEPTH);
    options.from_str(&text).map_err(|error| Error {
        line: error.span.end.line,
        column: error.span.end.col,
        cause: error.code.to_string().chars().take(LONGEST_CAUSE).collect(),
    })
}

/// The text as the parser wants it, if it is within the limits.
fn screened(bytes: &[u8]) -> Result<String, Error> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    limits::check_size(bytes)?;
    let text = str::from_utf8(bytes).map_err(|error| {
        let cause = "this is not UTF-8 text; save the file as UTF-8";
        Error::after(&bytes[..error.valid_up_to()], cause)
    })?;
    limits::check_shape(bytes)?;
    Ok(text.replace("\r\n", "\n"))
}
