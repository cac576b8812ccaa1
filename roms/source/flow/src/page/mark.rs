//! The coach's marks on the board.

use alloc::{string::ToString, vec::Vec};
use core::any::Any;

use coverdisk_rules::{
    Position,
    four::{Column, Four},
};

/// Why a cell is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// A good move goes there.
    Good,
    /// A bad one does.
    Bad,
    /// It is what is at stake.
    Target,
    /// It is part of the pattern.
    Note,
}

impl Ink {
    /// What a cell's label says of it.
    pub const fn word(self) -> &'static str {
        match self {
            Ink::Good => "good move",
            Ink::Bad => "bad move",
            Ink::Target => "at stake",
            Ink::Note => "noted",
        }
    }
}

/// A marked cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// From 0, for `a`.
    pub column: u8,
    /// From 0, for row 1. That is at the top, but in FourInaRow at the bottom.
    pub row: u8,
    /// Why it is marked.
    pub ink: Ink,
}

impl Mark {
    /// A mark on the cell with this name, such as `d4`.
    pub fn at(name: &str, ink: Ink) -> Option<Mark> {
        let (letter, number) = name.split_at_checked(1)?;
        let column = letter.as_bytes()[0].to_ascii_lowercase().checked_sub(b'a')?;
        Some(Mark { column, row: number.parse::<u8>().ok()?.checked_sub(1)?, ink })
    }

    /// Marks where a move goes, and in Hneftafl where it comes from.
    pub fn of_move<P: Position>(position: &P, mv: P::Move, ink: Ink) -> Vec<Mark> {
        let four = (position as &dyn Any).downcast_ref::<Four>();
        match four.zip((&mv as &dyn Any).downcast_ref::<Column>()) {
            Some((four, &column)) => {
                [Mark { column: column.index() as u8, row: four.height(column), ink }].into()
            }
            None => mv.to_string().split('-').filter_map(|name| Mark::at(name, ink)).collect(),
        }
    }

    /// The ink of the last of `marks` that is on this cell.
    pub fn ink_on(marks: &[Mark], column: u8, row: u8) -> Option<Ink> {
        marks.iter().rfind(|mark| (mark.column, mark.row) == (column, row)).map(|mark| mark.ink)
    }
}
