//! Othello's moves and boards, as its formats spell them.

use coverdisk_rules::{
    BadLine, History, NotAMove, Position, Setup, Side,
    othello::{Move, Othello, Square},
};

use crate::record::play_as;

/// The ways to write a pass, the longer before those that they start with.
const PASSES: [&str; 5] = ["pass", "pa", "ps", "--", "-"];

/// Reads a square or a pass.
pub fn read_move(word: &str) -> Result<Move, NotAMove> {
    if PASSES.iter().any(|pass| pass.eq_ignore_ascii_case(word)) { Ok(Move::Pass) } else { word.parse() }
}

/// Splits a word whose moves run together. Whatever is no move stays whole, as the last part.
pub fn split(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let starts_word = |pass: &&str| word.get(..pass.len()).is_some_and(|s| s.eq_ignore_ascii_case(pass));
        let is_followed_by_move = |pass: &&str| !word[pass.len()..].starts_with(|c: char| c.is_ascii_digit());
        let first;
        (first, word) = match PASSES.into_iter().filter(starts_word).find(is_followed_by_move) {
            Some(pass) => word.split_at(pass.len()),
            None => <Move as coverdisk_rules::Move>::split_first(word),
        };
        (!first.is_empty()).then_some(first)
    })
}

/// Whether a word is nothing but squares and passes.
pub fn is_moves(word: &str) -> bool {
    split(word).all(|part| read_move(part).is_ok())
}

/// Plays the move that a file numbers `number`, after any forced pass left out. `side` made it, if the
/// file says who did. A pass after the end of the game is ignored.
pub fn play(
    history: &mut History<Othello>,
    side: Option<Side>,
    word: &str,
    number: usize,
) -> Result<Move, BadLine> {
    let mv = read_move(word).map_err(|cause| BadLine::Unreadable { number, cause })?;
    let position = history.position();
    if mv != Move::Pass || position.outcome().is_none() {
        let pass_is_left_out = mv != Move::Pass && position.forced_pass().is_some();
        let mover = if pass_is_left_out { !position.to_move() } else { position.to_move() };
        play_as(history, side.unwrap_or(mover), mv, number)?;
    }
    Ok(mv)
}

pub fn usual_start() -> History<Othello> {
    History::new(Setup::default()).expect("the usual setup is sound")
}

/// The squares as a [`Setup`] has them.
pub fn cells(position: &Othello) -> String {
    Square::all().map(|square| position.at(square).map_or('-', |side| ['X', 'O'][side.index()])).collect()
}

/// The setup for these squares, which leaves them out if they are the usual start.
pub fn setup(board: String, starter: Side) -> Setup {
    let board = Some(board).filter(|board| *board != cells(&Othello::new(starter)));
    Setup { starter, board, ..Setup::default() }
}
