//! What every game's rules offer.

use alloc::{string::String, vec::Vec};
use core::{error::Error, fmt, str::FromStr};

use crate::{BadSetup, Game, Outcome, Setup, Side};

/// A game's state between moves. It displays as a diagram of the board.
pub trait Position: Clone + fmt::Debug + fmt::Display + Send + Sync + 'static {
    /// A move in this game, legal or not.
    type Move: Move;
    /// The rule that a move breaks.
    type Illegal: Error + Copy + Send + Sync + 'static;

    /// Which game this is.
    const GAME: Game;

    /// The position before the first move. Settings that belong to other games are ignored.
    fn start(setup: &Setup) -> Result<Self, BadSetup>;

    /// Whose turn it is.
    fn to_move(&self) -> Side;

    /// The result, once the game is over.
    fn outcome(&self) -> Option<Outcome>;

    /// Every legal move but resigning: none once the game is over, and at least one before.
    fn legal_moves(&self) -> Vec<Self::Move>;

    /// Makes a move, or changes nothing and says why not.
    fn play(&mut self, mv: Self::Move) -> Result<(), Self::Illegal>;

    /// The pass, when the mover has nothing else. Move lists may leave it out.
    fn forced_pass(&self) -> Option<Self::Move> {
        None
    }

    /// How far the winner is ahead, in a game that is won on points.
    fn margin(&self) -> Option<u32> {
        None
    }

    /// The setup that starts from this position, in a game where stones may be set out in any order.
    fn as_setup(&self) -> Option<Setup> {
        None
    }

    /// Fills in what a move list shows without saying it, such as who started.
    fn infer_setup(_setup: &mut Setup, _moves: &[Self::Move]) {}
}

/// A move and its notation. Parsing ignores letter case and knows nothing of the position.
pub trait Move:
    Copy + Eq + fmt::Debug + fmt::Display + FromStr<Err = NotAMove> + Send + Sync + 'static
{
    /// What stands between two moves in a written list.
    const SEPARATOR: &'static str = " ";

    /// The move's number in syscall records, which is never `0xFFFF`.
    fn code(self) -> u16;

    /// The move with this number.
    fn from_code(code: u16) -> Option<Self>;

    /// Splits a word into its first move and the rest, for lists written without spaces.
    fn split_first(word: &str) -> (&str, &str) {
        (word, "")
    }
}

/// Text that is not in a game's notation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{text}\" is not a move: expected {expected}")]
pub struct NotAMove {
    /// The start of what was written.
    pub text: String,
    /// What a move looks like, such as "a column from 1 to 7".
    pub expected: &'static str,
}

impl NotAMove {
    /// Keeps only enough of `text` to recognise it in a message.
    pub fn new(text: &str, expected: &'static str) -> Self {
        NotAMove { text: excerpt(text), expected }
    }
}

/// The start of `text`, with nothing in it that would upset a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(24).map(|c| if c.is_control() { '?' } else { c }).collect()
}

/// Counts the move sequences of length `depth`. In Othello alone, as published, a game that ended sooner
/// counts once.
pub fn perft<P: Position>(position: &P, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let moves = position.legal_moves();
    if moves.is_empty() {
        return u64::from(P::GAME == Game::Othello);
    }
    if depth == 1 {
        return moves.len() as u64;
    }
    let count_after = |mv| {
        let mut next = position.clone();
        next.play(mv).expect("a listed move is legal");
        perft(&next, depth - 1)
    };
    moves.into_iter().map(count_after).sum()
}
