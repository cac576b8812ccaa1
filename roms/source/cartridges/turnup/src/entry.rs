//! A move as it is being entered, by typing or with the arrows.

use alloc::string::String;

use coverdisk_rules::othello::{Move, Square};
use coverdisk_spectrum::Stroke;

use crate::view::typed;

/// Where the cursor first appears.
const MIDDLE: Square = Square::new(3, 3).unwrap();

pub struct Entry {
    line: String,
    /// Where the cursor is, or was last.
    cursor: Square,
    /// Whether the arrows are in use. They write the line, and typing starts it afresh.
    is_pointing: bool,
}

impl Entry {
    pub fn new() -> Self {
        Entry { line: String::new(), cursor: MIDDLE, is_pointing: false }
    }

    pub fn line(&self) -> &str {
        &self.line
    }

    /// The square under the cursor, while it shows.
    pub fn cursor(&self) -> Option<Square> {
        (self.is_pointing && self.line != typed(Move::Pass)).then_some(self.cursor)
    }

    /// The move, once it is whole.
    pub fn as_move(&self) -> Option<Move> {
        if self.line == typed(Move::Pass) { Some(Move::Pass) } else { self.line.parse().ok() }
    }

    /// Empties the line. The cursor comes back where it was.
    pub fn clear(&mut self) {
        self.line.clear();
        self.is_pointing = false;
    }

    /// Starts again after a move that came to nothing. The arrows carry on from where they were.
    pub fn ask_again(&mut self) {
        if self.cursor().is_none() {
            self.clear();
        }
    }

    /// Writes `mv` on the line, as the arrows would.
    pub fn point_to(&mut self, mv: Move) {
        self.cursor = mv.square().unwrap_or(self.cursor);
        self.line = typed(mv);
        self.is_pointing = true;
    }

    /// Takes a character if it can come next: A to H or M, and then 1 to 8.
    pub fn type_in(&mut self, character: char) {
        let character = character.to_ascii_uppercase();
        let is_first = matches!(character, 'A'..='H' | 'M');
        if is_first && self.is_pointing {
            self.clear();
        }
        let fits = match self.line.as_bytes() {
            [] => is_first,
            [b'A'..=b'H'] => matches!(character, '1'..='8'),
            _ => false,
        };
        if fits {
            self.line.push(character);
        }
    }

    pub fn rub_out(&mut self) {
        self.line.pop();
        self.is_pointing = false;
    }

    /// Moves the cursor, which goes round the edges. When it is hidden, the first arrow only shows it.
    pub fn steer(&mut self, arrow: Stroke, is_turned: bool) {
        let (across, down) = match arrow {
            _ if !self.is_pointing => (0, 0),
            Stroke::Left => (7, 0),
            Stroke::Right => (1, 0),
            Stroke::Up => (0, 7),
            _ => (0, 1),
        };
        let (across, down) = if is_turned { (8 - across, 8 - down) } else { (across, down) };
        let next = Square::new((self.cursor.column() + across) % 8, (self.cursor.row() + down) % 8);
        self.point_to(Move::Place(next.unwrap_or(self.cursor)));
    }
}
