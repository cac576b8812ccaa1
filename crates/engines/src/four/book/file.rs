//! The book as bytes.
//!
//! After [`MAGIC`] come numbers, each seven bits a byte, lowest first, with the top bit set while more follow.
//! The first counts the entries. Then each entry has:
//!
//! | Number | Meaning |
//! | --- | --- |
//! | step | The first word of its identity, less that of the entry before |
//! | fields | From the top: 5 bits of work, 3 of the best column, 12 of bounds, and 1 that says if `dead` follows |
//! | dead | The cells of the bricks that are in no possible four |

use std::{error::Error, fmt};

use coverdisk_rules::four::Column;

use super::{Book, Entry};
use crate::four::{board::Identity, bounds::Bounds};

/// What starts a book. The last byte is the version.
const MAGIC: &[u8; 8] = b"CD4BOOK\x01";

/// Why some bytes are not a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BadBook {
    /// They don't start as this version's books do.
    Foreign,
    /// They stop early, or make no sense, at this offset.
    Damaged(usize),
}

impl fmt::Display for BadBook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            BadBook::Foreign => f.write_str("this is not a FourInaRow book of version 1"),
            BadBook::Damaged(offset) => write!(f, "the book is damaged at byte {offset}"),
        }
    }
}

impl Error for BadBook {}

pub(super) fn write(entries: &[(Identity, Entry)]) -> Vec<u8> {
    let mut bytes = MAGIC.to_vec();
    let mut put = |mut number: u64| {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    };
    put(entries.len() as u64);
    let mut last = 0;
    for &(identity, entry) in entries {
        let dead = identity.dead();
        put(identity.0 - last);
        let fields = u64::from(entry.work) << 15 | (entry.best.index() as u64) << 12 | entry.bounds.pack();
        put(fields << 1 | u64::from(dead != 0));
        if dead != 0 {
            put(dead);
        }
        last = identity.0;
    }
    bytes
}

pub(super) fn read(bytes: &[u8]) -> Result<Book, BadBook> {
    let mut rest = bytes.strip_prefix(MAGIC).ok_or(BadBook::Foreign)?;
    read_entries(&mut rest).filter(|_| rest.is_empty()).ok_or(BadBook::Damaged(bytes.len() - rest.len()))
}

fn read_entries(rest: &mut &[u8]) -> Option<Book> {
    let count = usize::try_from(number(rest)?).ok().filter(|&count| count <= rest.len() / 2)?;
    let (mut identities, mut entries) = (Vec::with_capacity(count), Vec::with_capacity(count));
    let mut first = 0u64;
    for _ in 0..count {
        first = first.checked_add(number(rest)?)?;
        let fields = number(rest)?;
        let identity = Identity::with_dead(first, if fields & 1 != 0 { number(rest)? } else { 0 })?;
        let bounds = Bounds::unpack(fields >> 1);
        if bounds.floor > bounds.ceiling || identities.last() >= Some(&identity) {
            return None;
        }
        identities.push(identity);
        entries.push(Entry {
            bounds,
            best: Column::new((fields >> 13 & 7) as u8)?,
            work: (fields >> 16 & 31) as u8,
        });
    }
    Some(Book::new(identities, entries))
}

fn number(rest: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for shift in (0..63).step_by(7) {
        let &byte = rest.split_off_first()?;
        number |= u64::from(byte & 0x7F) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}
