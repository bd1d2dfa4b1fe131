//! Refuses, in one quick pass, text that would cost the parser too much stack, time or memory.

use super::Error;

/// The longest text. An hour's recording is about 2 MiB.
pub const MAX_BYTES: usize = 128 * 1024 * 1024;
/// How deep brackets, or comments, may nest. The game's own files stay within 12.
pub const MAX_DEPTH: usize = 64;
/// The most escapes in one string. The parser searches the rest of the string again for each.
pub const MAX_ESCAPES: usize = 1024;

pub(super) fn check_size(text: &[u8]) -> Result<(), Error> {
    if text.len() > MAX_BYTES {
        return Err(Error::after(&[], format!("the text is over {} MiB long", MAX_BYTES >> 20)));
    }
    Ok(())
}

/// Any other fault is left for the parser to describe.
pub(super) fn check_shape(text: &[u8]) -> Result<(), Error> {
    let mut scan = Scan { rest: text };
    scan.values().map_err(|cause| Error::after(&text[..text.len() - scan.rest.len()], cause))
}

struct Scan<'a> {
    rest: &'a [u8],
}

impl Scan<'_> {
    fn values(&mut self) -> Result<(), String> {
        let mut depth = 0;
        while let Some(byte) = self.take() {
            match byte {
                b'(' | b'[' | b'{' => depth = deeper(depth, "brackets")?,
                b')' | b']' | b'}' => depth = depth.saturating_sub(1),
                b'/' if self.skip(b"/") => self.skip_past(b'\n'),
                b'/' if self.skip(b"*") => self.comment()?,
                b'"' => self.string()?,
                b'r' => self.raw_string(),
                b'\'' => self.character(),
                _ => {}
            }
        }
        Ok(())
    }

    fn comment(&mut self) -> Result<(), String> {
        let mut depth = 1;
        while depth > 0 {
            match self.take() {
                Some(b'/') if self.skip(b"*") => depth = deeper(depth, "comments")?,
                Some(b'*') if self.skip(b"/") => depth -= 1,
                Some(_) => {}
                None => break,
            }
        }
        Ok(())
    }

    fn string(&mut self) -> Result<(), String> {
        let mut escapes = 0;
        while let Some(byte) = self.take().filter(|&byte| byte != b'"') {
            if byte == b'\\' {
                self.take();
                escapes += 1;
                if escapes > MAX_ESCAPES {
                    return Err(format!("a string has more than {MAX_ESCAPES} escapes"));
                }
            }
        }
        Ok(())
    }

    /// Does nothing much after an `r` that is only part of a name.
    fn raw_string(&mut self) {
        let hashes = self.skip_hashes();
        if self.skip(b"\"") {
            self.skip_past(b'"');
            while self.skip_hashes() < hashes && !self.rest.is_empty() {
                self.skip_past(b'"');
            }
        }
    }

    fn character(&mut self) {
        self.skip(b"\\");
        self.take();
        self.skip_past(b'\'');
    }

    fn take(&mut self) -> Option<u8> {
        self.rest.split_off_first().copied()
    }

    fn skip(&mut self, expected: &[u8]) -> bool {
        self.rest.strip_prefix(expected).map(|rest| self.rest = rest).is_some()
    }

    fn skip_past(&mut self, end: u8) {
        while self.take().is_some_and(|byte| byte != end) {}
    }

    fn skip_hashes(&mut self) -> usize {
        let count = self.rest.iter().take_while(|&&byte| byte == b'#').count();
        self.rest = &self.rest[count..];
        count
    }
}

fn deeper(depth: usize, what: &str) -> Result<usize, String> {
    if depth == MAX_DEPTH {
        return Err(format!("{what} are nested more than {MAX_DEPTH} deep"));
    }
    Ok(depth + 1)
}
