//! From the bytes that editors save to plain text.

use std::io::{self, Read};

use crate::ReadError;

/// The largest file that is read: 32 MiB.
pub const MAX_BYTES: usize = 32 << 20;

/// Reads a whole file, or just enough of one that is too large for [`decode_text`] to refuse it.
pub fn read_limited(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Decodes UTF-8, UTF-16 or Latin-1, with or without a byte order mark. Every kind of line end becomes
/// `\n`, every kind of space but the tab becomes a plain one, and invisible marks are dropped.
pub fn decode_text(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::whole_file(format!("a file may be at most {} MiB", MAX_BYTES >> 20)));
    }
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0xFF, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, 1..=0xFF, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => utf8_or_latin1(bytes),
    };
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

fn utf8_or_latin1(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|&byte| char::from(byte)));
    }
    text
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ReadError> {
    let damaged =
        |text: &str| ReadError::at(line_at_end(text), "this is not a text file, or its UTF-16 is damaged");
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for c in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(c.map_err(|_| damaged(&text))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(damaged(&text)) }
}

fn line_at_end(text: &str) -> usize {
    text.matches('\n').count() + 1
}
