//! Reads RON that a person may have saved from any editor.

use serde::de::DeserializeOwned;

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

/// Parses UTF-8 RON, with or without a byte order mark, with either kind of line end.
pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let text = str::from_utf8(bytes).map_err(|error| not_utf8(&bytes[..error.valid_up_to()]))?;
    ron::from_str(&text.replace("\r\n", "\n")).map_err(|error| Error {
        line: error.span.end.line,
        column: error.span.end.col,
        cause: error.code.to_string(),
    })
}

fn not_utf8(valid_start: &[u8]) -> Error {
    let text = String::from_utf8_lossy(valid_start);
    let last_line = text.rsplit('\n').next().unwrap_or_default();
    Error {
        line: text.matches('\n').count() + 1,
        column: last_line.chars().count() + 1,
        cause: "this is not UTF-8 text; save the file as UTF-8".into(),
    }
}
