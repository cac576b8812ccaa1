//! The opening book: what our own solver has proved about the boards that were slow to prove.
//!
//! It holds bounds as well as exact scores, and the search consults it at every early board, so it also
//! shortens the solving of positions that are not in it.

mod draft;
mod file;
#[cfg(test)]
mod tests;

use coverdisk_rules::four::Column;

pub use self::{draft::BookDraft, file::BadBook};
use super::{
    bits::{column_cells, playable},
    board::{Board, Identity},
    bounds::{Bounds, Finding},
};
use crate::platform::{
    cpu::wide_product,
    files::{LazyFile, lazy_file},
};

/// The book that comes with the program, unpacked when first needed.
pub static BOOK: LazyFile<Book> = lazy_file!("four/book/book.bin", |bytes| Book::from_bytes(bytes).ok());

/// What is known about a board, seen the way round that its identity has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    bounds: Bounds,
    /// A move that earns the floor, unless that is unknown.
    best: Column,
    /// The base 2 logarithm of the nodes that it took.
    work: u8,
}

impl Entry {
    fn and(self, other: Entry) -> Entry {
        let best = if other.bounds.floor > self.bounds.floor { other.best } else { self.best };
        Entry { bounds: self.bounds.and(other.bounds), best, work: self.work.max(other.work) }
    }

    fn finding(self, board: &Board) -> Finding {
        Finding { bounds: self.bounds, best: playable(board.filled) & column_cells(board.orient(self.best)) }
    }
}

/// Entries in the order of their identities.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Book {
    identities: Vec<Identity>,
    entries: Vec<Entry>,
    /// Some bit is set for each entry. Most boards that a search asks about are missing, and this says so at once.
    filter: Vec<u64>,
}

impl Book {
    /// No board in a book has more bricks than this.
    pub const MOST_BRICKS: u8 = 16;

    fn new(identities: Vec<Identity>, entries: Vec<Entry>) -> Book {
        let mut filter = vec![0; identities.len().div_ceil(4)];
        for &identity in &identities {
            let (word, bit) = place_in_filter(identity, filter.len());
            filter[word] |= bit;
        }
        Book { identities, entries, filter }
    }

    /// Reads a book's file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Book, BadBook> {
        file::read(bytes)
    }

    /// The range of a board's score.
    pub fn bounds(&self, identity: Identity) -> Bounds {
        self.entry(identity).map_or(Bounds::UNKNOWN, |entry| entry.bounds)
    }

    /// What the book says of `board`.
    pub fn finding(&self, board: &Board) -> Option<Finding> {
        self.entry(board.identity()).map(|entry| entry.finding(board))
    }

    fn entry(&self, identity: Identity) -> Option<Entry> {
        let (word, bit) = place_in_filter(identity, self.filter.len());
        self.filter.get(word).filter(|&&word| word & bit != 0)?;
        self.identities.binary_search(&identity).ok().map(|index| self.entries[index])
    }

    fn iter(&self) -> impl Iterator<Item = (Identity, Entry)> {
        self.identities.iter().copied().zip(self.entries.iter().copied())
    }
}

fn place_in_filter(identity: Identity, words: usize) -> (usize, u64) {
    let (rest, word) = wide_product(identity.0.wrapping_mul(0x9E37_79B9_7F4A_7C15), words as u64);
    (word as usize, 1 << (rest >> 58))
}
