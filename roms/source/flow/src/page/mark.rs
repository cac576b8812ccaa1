//! The coach's marks on the board.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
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
    /// The label's detail for a cell that has this `occupant`.
    pub fn detail(self, occupant: &str) -> String {
        let meaning = match self {
            Ink::Good => "good move",
            Ink::Bad => "bad move",
            Ink::Target => "at stake",
            Ink::Note => "noted",
        };
        [occupant, meaning].join(", ")
    }

    /// Whether its cell is labelled as marked. A good move's is labelled as offered.
    pub fn is_noticed(self) -> bool {
        self != Ink::Good
    }

    /// What is written on an empty cell, so that the inks differ without colour.
    pub const fn sign(self) -> &'static str {
        match self {
            Ink::Good => "!",
            Ink::Bad => "?",
            Ink::Target => "*",
            Ink::Note => "",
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
}
