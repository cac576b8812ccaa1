//! The top level's opening book, which `cargo xtask othello-book` works out by our own search.
//!
//! The file is [`HEADER`], a count of 32 bits, and then the entries in the order of their keys. Each is the two words of its key, its
//! score in 16 bits, all little-endian, and a byte that is 1 if the book has its moves.

use coverdisk_rules::othello::{Move, Othello};

use super::{
    board::{Board, Cell, Cells, DISC, Score},
    kernel::{Kernel, Portable},
    reports,
};
use crate::{
    Report,
    network::Reader,
    platform::files::{LazyFile, lazy_file},
};

pub(super) static BOOK: LazyFile<Book> = lazy_file!("othello/book.bin", Book::from_bytes);

/// The file's name for itself, and the version of its layout.
const HEADER: &[u8] = b"Coverdisk Othello book 1\n";

/// A position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BookEntry {
    /// What [`book_key`] makes of it.
    pub key: [u64; 2],
    /// Its worth to the mover, in discs.
    pub value: f32,
    /// Whether every good move leads to an entry. Otherwise it is only where another's move leads.
    pub has_moves: bool,
}

/// Entries in the order of their keys.
#[derive(Debug, PartialEq)]
pub struct Book(Vec<BookEntry>);

/// The same for a position and for all its mirror images.
pub fn book_key(position: &Othello) -> [u64; 2] {
    key(position.into())
}

fn key(board: Board) -> [u64; 2] {
    let transposed =
        |set| Cells(set).fold(0, |all, cell| all | 1 << (cell.index() % 8 * 8 + cell.index() / 8));
    let upright = [board.own, board.other];
    let turned = [upright, upright.map(transposed)].map(|sets| [sets, sets.map(u64::reverse_bits)]);
    let images = turned.as_flattened().iter().flat_map(|&sets| [sets, sets.map(u64::swap_bytes)]);
    images.fold(upright, Ord::min)
}

impl Book {
    /// The file of a book with these `entries`.
    pub fn file(mut entries: Vec<BookEntry>) -> Vec<u8> {
        entries.sort_by_key(|entry| entry.key);
        let mut file = [HEADER, &(entries.len() as u32).to_le_bytes()].concat();
        for BookEntry { key, value, has_moves } in entries {
            file.extend(key.map(u64::to_le_bytes).as_flattened());
            file.extend(((value * DISC as f32).round() as i16).to_le_bytes());
            file.push(has_moves.into());
        }
        file
    }

    /// Reads a book, unless it is damaged or of another version.
    pub fn from_bytes(file: &[u8]) -> Option<Book> {
        Reader::whole(file, HEADER, |reader| {
            let word = || Some(u64::from_le_bytes(reader.bytes(8)?.try_into().ok()?));
            let entry = |_| {
                let (key, value) = ([word()?, word()?], f32::from(reader.words(1)?[0]) / DISC as f32);
                Some(BookEntry { key, value, has_moves: reader.byte()? == 1 })
            };
            let count = u32::from_le_bytes(reader.bytes(4)?.try_into().ok()?);
            let entries: Vec<_> = (0..count).map(entry).collect::<Option<_>>()?;
            entries.is_sorted_by_key(|entry| entry.key).then_some(Book(entries))
        })
    }

    /// All its entries.
    pub fn entries(&self) -> &[BookEntry] {
        &self.0
    }

    /// The move that is best once `bias` has been added to it, if the book has the moves of `board`.
    pub(super) fn choose(&self, board: Board, bias: impl Fn(Cell) -> Score) -> Option<Report<Move>> {
        self.entry(board).filter(|entry| entry.has_moves)?;
        let score = |cell| Some((-self.entry(board.after(cell, Portable.turned(board, cell)))?.value, cell));
        let scores = Cells(Portable.moves(board)).filter_map(score);
        let scores = scores.map(|(discs, cell)| ((discs * DISC as f32) as Score, cell));
        let (score, cell) = scores.max_by_key(|&(score, cell)| score + bias(cell))?;
        let (line, value) = (vec![cell.to_move()], reports::value(score, false));
        Some(Report { line, value, depth: 1, nodes: 1, percent: 100, ..Report::default() })
    }

    fn entry(&self, board: Board) -> Option<&BookEntry> {
        self.0.binary_search_by_key(&key(board), |entry| entry.key).ok().map(|index| &self.0[index])
    }
}
