//! Boards as text: read from a setup, and shown as a diagram.

use alloc::format;
use core::fmt;

use super::{Board, CAMPS, Piece, Square, Squares};
use crate::{BadSetup, RuleSet, Side};

impl Board {
    /// Reads the 81 characters of [`Setup::board`](crate::Setup::board).
    pub(super) fn read(cells: &str, to_move: Side, rules: RuleSet) -> Result<Board, BadSetup> {
        let count = cells.chars().count();
        if count != Square::COUNT {
            return Err(BadSetup(format!("a Hneftafl board has 81 squares, not {count}")));
        }
        let [mut swedes, mut muskovits, mut chiefs] = [Squares::NONE; 3];
        for (square, cell) in Square::all().zip(cells.chars()) {
            match cell.to_ascii_uppercase() {
                'X' => swedes |= Squares::of(square),
                'O' => muskovits |= Squares::of(square),
                'K' => chiefs |= Squares::of(square),
                '-' => {}
                _ => return Err(BadSetup(format!("{square} must hold X, O, K or -, not {cell:?}"))),
            }
        }
        let (Some(chief), 1) = ({ chiefs }.next(), chiefs.len()) else {
            return Err(BadSetup(format!("the board needs one chief, not {}", chiefs.len())));
        };
        for (squares, most, name) in [(swedes, 8, "followers"), (muskovits, 16, "Muskovits")] {
            if squares.len() > most {
                return Err(BadSetup(format!("there are at most {most} {name}, not {}", squares.len())));
            }
        }
        if let Some(square) = ((swedes | chiefs) & CAMPS).next() {
            return Err(BadSetup(format!("a Swede can't stand in the camp at {square}")));
        }
        if rules == RuleSet::Ashton && (swedes | muskovits).contains(Square::THRONE) {
            return Err(BadSetup("only the chief may stand on the throne".into()));
        }
        Ok(Board::with_pieces([swedes, muskovits], chief, to_move, rules))
    }
}

/// `S`, `M` and `C` are the pieces, `:` an empty camp square and `+` the empty Ashton throne.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("  a b c d e f g h i")?;
        for square in Square::all() {
            if square.column() == 0 {
                write!(f, "\n{}", square.row() + 1)?;
            }
            f.write_str(match self.piece_at(square) {
                Some(Piece::Swede) => " S",
                Some(Piece::Muskovit) => " M",
                Some(Piece::Chief) => " C",
                None if square.is_camp() => " :",
                None if square.is_throne() && self.rules() == RuleSet::Ashton => " +",
                None => " .",
            })?;
        }
        Ok(())
    }
}
