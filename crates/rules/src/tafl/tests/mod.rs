//! The rules, a sentence at a time, on small drawn boards; then whole games against a plain twin.

mod ashton;
mod magazine;
mod notation;
mod twin;

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use super::*;
use crate::{Outcome, Position, RuleSet, Setup, Side, perft};

const SWEDES: Side = Side::First;
const MUSKOVITS: Side = Side::Second;

/// A position whose top left corner is drawn, as a diagram shows it; the rest is empty. So that drawings can
/// leave them out, there is a Muskovit on i9, and the chief is on h8 unless he is drawn.
fn drawn(rules: RuleSet, starter: Side, drawing: &str) -> Tafl {
    let mut cells = ['-'; Square::COUNT];
    for (row, line) in drawing.trim().lines().enumerate() {
        for (column, mark) in line.split_whitespace().enumerate() {
            let square = Square::new(column as u8, row as u8).unwrap();
            cells[square.index()] = match mark {
                "S" => 'X',
                "M" => 'O',
                "C" => 'K',
                _ => '-',
            };
            assert!(mark != ":" || square.is_camp(), "{square} is drawn as a camp square");
            assert!(mark != "." || !square.is_camp(), "{square} is drawn as an ordinary square");
        }
    }
    cells[square("i9").index()] = 'O';
    if !cells.contains(&'K') {
        cells[square("h8").index()] = 'K';
    }
    Tafl::start(&Setup { rules, starter, board: Some(cells.iter().collect()), ..Setup::default() }).unwrap()
}

fn start(rules: RuleSet) -> Tafl {
    Tafl::from(Board::start(rules))
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn names(squares: Squares) -> String {
    squares.map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
}

impl Tafl {
    fn then(&self, moves: &str) -> Tafl {
        let mut next = self.clone();
        moves.split(' ').for_each(|mv| next.play(mv.parse().unwrap()).unwrap());
        next
    }

    /// The squares that a move empties, which must be those that were foretold.
    fn takes(&self, mv: &str) -> String {
        let victims = !self.to_move();
        let taken = self.board().pieces(victims) - self.then(mv).board().pieces(victims);
        assert_eq!(self.captures(mv.parse().unwrap()), taken);
        names(taken)
    }

    /// Why a move is refused, which must change nothing.
    fn refuses(&self, mv: &str) -> String {
        let mut tried = self.clone();
        let reason = tried.play(mv.parse().unwrap()).unwrap_err();
        assert_eq!(&tried, self);
        reason.to_string()
    }

    fn reach_of(&self, from: &str) -> String {
        names(self.reach(square(from)))
    }
}

fn perfts(rules: RuleSet) -> [u64; 4] {
    [1, 2, 3, 4].map(|depth| perft(&start(rules), depth))
}
