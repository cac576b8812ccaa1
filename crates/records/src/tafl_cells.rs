//! Hneftafl's board as the text of a `board` setting.

use coverdisk_rules::{
    RuleSet,
    tafl::{Board, Piece, Square},
};

/// The squares as a [`Setup`](coverdisk_rules::Setup) has them.
pub fn cells(board: &Board) -> String {
    let mark = |square| match board.piece_at(square) {
        Some(Piece::Swede) => 'X',
        Some(Piece::Muskovit) => 'O',
        Some(Piece::Chief) => 'K',
        None => '-',
    };
    Square::all().map(mark).collect()
}

/// The start, which both rule sets share.
pub fn usual_cells() -> String {
    cells(&Board::start(RuleSet::default()))
}
