//! A book while it is being made.

use std::{
    cmp::Reverse,
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use coverdisk_rules::four::Column;

use super::{Book, Entry, file};
use crate::four::{
    bits::column_of,
    board::{Board, Identity},
    bounds::{Bounds, Finding},
};

/// A book that is being written, by any number of threads.
#[derive(Default)]
pub struct BookDraft(Mutex<HashMap<Identity, Entry>>);

impl BookDraft {
    /// Inside a search, a quicker proof than this is not worth its place.
    pub const FEWEST_NODES: u64 = 1 << 13;

    /// Adds a `finding` that took `nodes` to what is known about `board`.
    pub fn record(&self, board: &Board, finding: Finding, nodes: u64) {
        if board.bricks() <= Book::MOST_BRICKS {
            let has_move = finding.bounds.floor > Bounds::UNKNOWN.floor;
            let best = if has_move { board.orient(column_of(finding.best)) } else { Column::ALL[0] };
            let entry = Entry { bounds: finding.bounds, best, work: (nodes | 1).ilog2().min(31) as u8 };
            self.entries().entry(board.identity()).and_modify(|old| *old = old.and(entry)).or_insert(entry);
        }
    }

    /// All that is known of `board` without a search.
    pub fn finding(&self, board: &Board) -> Finding {
        let evident = Finding::without_search(board);
        self.entry(board).map_or(evident, |entry| evident.and(entry.finding(board)))
    }

    /// The base 2 logarithm of the most nodes that a test of `board` has taken.
    pub fn work(&self, board: &Board) -> Option<u8> {
        self.entry(board).map(|entry| entry.work)
    }

    /// The boards that have taken at least this much [`work`](Self::work).
    pub fn slow_boards(&self, work: u8) -> Vec<Board> {
        self.to_book()
            .iter()
            .filter(|(_, entry)| entry.work >= work)
            .map(|(identity, _)| identity.board())
            .collect()
    }

    /// The book's file. To keep within `most_bytes` it leaves out the fullest boards, and of those the quickest
    /// to prove first.
    pub fn to_bytes(&self, most_bytes: usize) -> Vec<u8> {
        let mut entries: Vec<(Identity, Entry)> = self.to_book().iter().collect();
        loop {
            let bytes = file::write(&entries);
            if bytes.len() <= most_bytes || entries.is_empty() {
                return bytes;
            }
            let keep = (entries.len() as f64 * most_bytes as f64 / bytes.len() as f64 * 0.99) as usize;
            entries.sort_by_cached_key(|(identity, entry)| (identity.board().bricks(), Reverse(entry.work)));
            entries.truncate(keep);
            entries.sort_unstable_by_key(|&(identity, _)| identity);
        }
    }

    fn entry(&self, board: &Board) -> Option<Entry> {
        self.entries().get(&board.identity()).copied()
    }

    pub(super) fn to_book(&self) -> Book {
        let mut entries: Vec<_> =
            self.entries().iter().map(|(&identity, &entry)| (identity, entry)).collect();
        entries.sort_unstable_by_key(|&(identity, _)| identity);
        let (identities, entries) = entries.into_iter().unzip();
        Book::new(identities, entries)
    }

    fn entries(&self) -> MutexGuard<'_, HashMap<Identity, Entry>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl From<&Book> for BookDraft {
    fn from(book: &Book) -> BookDraft {
        BookDraft(Mutex::new(book.iter().collect()))
    }
}
