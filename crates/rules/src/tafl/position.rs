//! A game in progress: a board, the positions that could come round again, and how it all ends.

use alloc::vec::Vec;
use core::fmt;

use super::{Board, Illegal, Move, Piece, Square, Squares};
use crate::{BadSetup, Game, Outcome, Position, RuleSet, Setup, Side};

/// A position of Hneftafl.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tafl {
    board: Board,
    earlier: Vec<u64>,
    ending: Option<Ending>,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The chief reached the edge.
    Escape,
    /// The Muskovits took the chief.
    ChiefTaken,
    /// This side had no move, and lost.
    NoMove(Side),
    /// The same position came round too often.
    Repetition,
}

impl Ending {
    /// Who won.
    pub fn outcome(self) -> Outcome {
        match self {
            Ending::Escape => Outcome::Win(Side::First),
            Ending::ChiefTaken => Outcome::Win(Side::Second),
            Ending::NoMove(side) => Outcome::Win(!side),
            Ending::Repetition => Outcome::Draw,
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Ending::Escape => "the chief has escaped",
            Ending::ChiefTaken => "the chief is taken",
            Ending::NoMove(Side::First) => "the Swedes have no move",
            Ending::NoMove(Side::Second) => "the Muskovits have no move",
            Ending::Repetition => "the position has been repeated",
        })
    }
}

impl Board {
    /// How the game has ended, as far as the board alone can tell: repetition needs a [`Tafl`].
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        match self.chief() {
            None => Some(Ending::ChiefTaken),
            Some(chief) if chief.is_edge() => Some(Ending::Escape),
            Some(_) => (!self.can_move()).then_some(Ending::NoMove(self.to_move())),
        }
    }

    /// Which occurrence of a position draws the game: the third, or the second under the Ashton rules.
    #[inline]
    pub fn drawing_occurrence(&self) -> usize {
        match self.rules() {
            RuleSet::Magazine => 3,
            RuleSet::Ashton => 2,
        }
    }
}

impl From<Board> for Tafl {
    /// A game that starts from this board.
    fn from(board: Board) -> Tafl {
        Tafl { board, earlier: Vec::new(), ending: board.ending() }
    }
}

impl Tafl {
    /// The pieces and the turn.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The rule set in force.
    pub fn rules(&self) -> RuleSet {
        self.board.rules()
    }

    /// What stands on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board.piece_at(square)
    }

    /// Where the piece on `from` may go now: nowhere, unless it is the mover's and the game goes on.
    pub fn reach(&self, from: Square) -> Squares {
        let movable = self.ending.is_none() && self.board.pieces(self.to_move()).contains(from);
        if movable { self.board.reach(from) } else { Squares::NONE }
    }

    /// The pieces that `mv` would take, the chief among them: none if it is illegal.
    pub fn captures(&self, mv: Move) -> Squares {
        self.check(mv).map_or(Squares::NONE, |()| self.board.captures(mv))
    }

    /// Says which rule `mv` breaks, if any, without making it.
    pub fn check(&self, mv: Move) -> Result<(), Illegal> {
        if self.ending.is_some() { Err(Illegal::GameOver) } else { self.board.check(mv) }
    }

    /// Why the game ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The [keys](Board::key) of the earlier positions that might still recur, oldest first, one a ply.
    pub fn earlier_keys(&self) -> &[u64] {
        &self.earlier
    }

    /// How often this position has stood on the board with this side to move, counting now.
    pub fn occurrences(&self) -> usize {
        let same_turn = self.earlier.iter().rev().skip(1).step_by(2);
        1 + same_turn.filter(|&&key| key == self.board.key()).count()
    }
}

impl Position for Tafl {
    type Move = Move;
    type Illegal = Illegal;

    const GAME: Game = Game::Tafl;

    fn start(setup: &Setup) -> Result<Self, BadSetup> {
        Ok(Tafl::from(match &setup.board {
            Some(cells) => Board::read(cells, setup.starter, setup.rules)?,
            None => Board::start(setup.rules),
        }))
    }

    fn to_move(&self) -> Side {
        self.board.to_move()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.ending.map(Ending::outcome)
    }

    fn legal_moves(&self) -> Vec<Move> {
        if self.ending.is_some() { Vec::new() } else { self.board.moves().collect() }
    }

    fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        self.check(mv)?;
        let (next, other) = (self.board.after(mv), !self.to_move());
        // Neither a taken piece nor one that leaves its camp ever comes back.
        if next.soldiers(other) != self.board.soldiers(other) || mv.from.is_camp() != mv.to.is_camp() {
            self.earlier.clear();
        } else {
            self.earlier.push(self.board.key());
        }
        self.board = next;
        let repeated = self.occurrences() >= next.drawing_occurrence();
        self.ending = next.ending().or(repeated.then_some(Ending::Repetition));
        Ok(())
    }
}

impl fmt::Display for Tafl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board.fmt(f)
    }
}
