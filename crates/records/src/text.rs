//! From the bytes that editors save to plain text.

use std::io::{self, Read};

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::ReadError;

/// The largest file that is read: 32 MiB.
pub const MAX_BYTES: usize = 32 << 20;

/// Reads a whole file, or just enough of one that is too large for [`decode_text`] to refuse it.
pub fn read_limited(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Refuses a file that is larger than [`MAX_BYTES`].
pub(crate) fn check_size(bytes: &[u8]) -> Result<(), ReadError> {
    let too_large = || ReadError::whole_file(format!("a file may be at most {} MiB", MAX_BYTES >> 20));
    if bytes.len() > MAX_BYTES { Err(too_large()) } else { Ok(()) }
}

/// Decodes UTF-8, UTF-16 or Latin-1, with or without a byte order mark. Every kind of line end becomes
/// `\n`, every kind of space but the tab becomes a plain one, and invisible marks are dropped.
pub fn decode_text(bytes: &[u8]) -> Result<String, ReadError> {
    check_size(bytes)?;
    let without_mark = match bytes {
        [1..=0xFF, 0, ..] => UTF_16LE,
        [0, 1..=0xFF, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    let (text, encoding, damaged) = without_mark.decode(bytes);
    if damaged && encoding != UTF_8 {
        let sound = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(ReadError::at(line_at_end(sound), "this is not a text file, or its UTF-16 is damaged"));
    }
    let mut tidy = String::with_capacity(text.len());
    let mut previous = '\n';
    for c in text.chars() {
        match c {
            '\0' => return Err(ReadError::at(line_at_end(&tidy), "this is not a text file")),
            '\n' if previous == '\r' => {}
            '\r' | '\n' | '\u{2028}' | '\u{2029}' => tidy.push('\n'),
            // Byte order marks, zero-width spaces, marks of direction, and the end of a DOS file.
            '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{200e}' | '\u{200f}' | '\u{1a}' => {}
            _ if c.is_whitespace() && c != '\t' => tidy.push(' '),
            _ => tidy.push(c),
        }
        previous = c;
    }
    Ok(tidy)
}

fn line_at_end(text: &str) -> usize {
    text.matches('\n').count() + 1
}
