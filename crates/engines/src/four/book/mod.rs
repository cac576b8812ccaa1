//! The opening book: what our own solver has proved about the boards that were slow to prove.
//!
//! It holds bounds as well as exact scores, and the search consults it at every early board, so it also
//! shortens the solving of positions that are not in it.

mod file;
mod maker;
#[cfg(test)]
mod tests;

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use coverdisk_rules::four::Column;

pub use self::{
    file::BadBook,
    maker::{BookMaker, Chapter},
};
use super::{
    bits::{column_cells, column_of, playable},
    solver::{Board, Bounds, Finding, Identity},
};
use crate::platform::files::{LazyFile, lazy_file};

/// The book that comes with the program, unpacked when first needed.
pub static BOOK: LazyFile<Book> = lazy_file!("four/book/book.bin", |bytes| file::read(bytes).ok());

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
}

impl Book {
    /// No board in a book has more bricks than this.
    pub const MOST_BRICKS: u8 = 16;

    /// The range of a board's score.
    pub fn bounds(&self, identity: Identity) -> Bounds {
        self.entry(identity).map_or(Bounds::UNKNOWN, |entry| entry.bounds)
    }

    /// What the book says of `board`.
    pub fn finding(&self, board: &Board) -> Option<Finding> {
        self.entry(board.identity()).map(|entry| entry.finding(board))
    }

    fn entry(&self, identity: Identity) -> Option<Entry> {
        self.identities.binary_search(&identity).ok().map(|index| self.entries[index])
    }

    fn iter(&self) -> impl Iterator<Item = (Identity, Entry)> {
        self.identities.iter().copied().zip(self.entries.iter().copied())
    }
}

/// A book that is being written, by any number of threads.
#[derive(Default)]
pub struct Notebook(Mutex<HashMap<Identity, Entry>>);

impl Notebook {
    /// Inside a search, a quicker proof than this is not worth its place.
    pub const FEWEST_NODES: u64 = 1 << 13;

    /// Adds a `finding` that took `nodes` to what is known about `board`.
    pub fn note(&self, board: &Board, finding: Finding, nodes: u64) {
        if board.bricks() <= Book::MOST_BRICKS {
            let has_move = finding.bounds.floor > Bounds::UNKNOWN.floor;
            let best = if has_move { board.orient(column_of(finding.best)) } else { Column::ALL[0] };
            let entry = Entry { bounds: finding.bounds, best, work: (nodes | 1).ilog2().min(31) as u8 };
            self.pages().entry(board.identity()).and_modify(|old| *old = old.and(entry)).or_insert(entry);
        }
    }

    fn entry(&self, board: &Board) -> Option<Entry> {
        self.pages().get(&board.identity()).copied()
    }

    fn to_book(&self) -> Book {
        let mut pages: Vec<_> = self.pages().iter().map(|(&identity, &entry)| (identity, entry)).collect();
        pages.sort_unstable_by_key(|&(identity, _)| identity);
        let (identities, entries) = pages.into_iter().unzip();
        Book { identities, entries }
    }

    fn pages(&self) -> MutexGuard<'_, HashMap<Identity, Entry>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
