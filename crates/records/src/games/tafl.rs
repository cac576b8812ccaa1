//! Hneftafl's moves and boards, as its formats spell them.

use coverdisk_rules::{RuleSet, Setup, Side, tafl::Move};

use crate::tafl_cells::usual_cells;

/// The setup for these squares, which leaves them out if the game starts as usual.
pub fn setup(rules: RuleSet, board: String, starter: Side) -> Setup {
    let board = Some(board).filter(|board| starter == Side::Second || *board != usual_cells());
    Setup { rules, starter, board, ..Setup::default() }
}

/// The side whose piece on `board` makes `first_move`.
pub fn starter(board: &str, first_move: Move) -> Side {
    if board.as_bytes()[first_move.from.index()] == b'O' { Side::Second } else { Side::First }
}

/// The two squares of a move such as `Ke5-e8xe9/d8+`, and whatever follows them.
pub fn split_move(word: &str) -> (&str, &str) {
    let word = word.strip_prefix(['K', 'k']).unwrap_or(word);
    let end = word.match_indices(|c: char| c.is_ascii_digit()).nth(1).map(|(second_row, _)| second_row + 1);
    let is_remark = |rest: &str| rest.starts_with(['x', 'X']) || rest.chars().all(|c| "+-!?".contains(c));
    end.map(|end| word.split_at(end)).filter(|(_, rest)| is_remark(rest)).unwrap_or((word, ""))
}

/// The size of the smallest tafl board that has every square of these moves: 7, 9, 11 and so on.
pub fn smallest_board<'a>(moves: impl Iterator<Item = &'a str>) -> u8 {
    let reach = |square: &str| {
        let row = square.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let column = square[..square.len() - row.len()].bytes().last()?.to_ascii_lowercase() - b'a' + 1;
        Some(column.max(row.parse().ok()?)).filter(|&reach| reach <= 19)
    };
    let squares = moves.filter(|word| word.contains('-')).flat_map(|word| word.split(['-', 'x']));
    squares.filter_map(reach).fold(7, u8::max) | 1
}

/// Why a game on a board of this size can't be read.
pub fn wrong_size(size: u8) -> String {
    format!("the squares are those of a board of {size}x{size}, but Hneftafl's is 9x9")
}
