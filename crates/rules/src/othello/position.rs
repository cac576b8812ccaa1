//! The board, and whose turn it is.

use alloc::{format, vec, vec::Vec};
use core::{cmp::Ordering, fmt};

use super::{Move, Square, Squares, bits};
use crate::{BadSetup, Game, Outcome, Position, Setup, Side};

/// Black on d5 and e4, white on d4 and e5.
const START: [u64; 2] = [0x0000_0008_1000_0000, 0x0000_0010_0800_0000];

/// A position in a game of Othello. Black is [`Side::First`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Othello {
    discs: [u64; 2],
    to_move: Side,
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    /// Neither side can move.
    #[error("the game is over")]
    GameOver,
    /// There is a disc there already.
    #[error("the square is already taken")]
    Occupied,
    /// The disc would trap none of the other side's.
    #[error("a move must turn at least one disc")]
    TurnsNothing,
    /// The side that passed has a move.
    #[error("a side may pass only when it has no move")]
    MustPlay,
}

impl Default for Othello {
    fn default() -> Self {
        Othello::new(Side::First)
    }
}

impl Othello {
    /// The usual four discs, with `starter` to move.
    pub const fn new(starter: Side) -> Othello {
        Othello { discs: START, to_move: starter }
    }

    /// Whose disc is on `square`.
    pub fn at(&self, square: Square) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.discs(side).contains(square))
    }

    /// The squares that `side` holds.
    pub const fn discs(&self, side: Side) -> Squares {
        Squares::from_bits(self.discs[side.index()])
    }

    /// How many discs `side` has.
    pub const fn count(&self, side: Side) -> u8 {
        self.discs[side.index()].count_ones() as u8
    }

    /// The squares with no disc.
    pub const fn empty(&self) -> Squares {
        Squares::from_bits(!(self.discs[0] | self.discs[1]))
    }

    /// The squares on which the side to move may play.
    pub fn playable(&self) -> Squares {
        let (own, other) = self.seen_by(self.to_move);
        Squares::from_bits(bits::moves(own, other))
    }

    /// The discs that the side to move would turn by playing on `square`, or why it can't.
    pub fn turned_by(&self, square: Square) -> Result<Squares, Illegal> {
        let (own, other) = self.seen_by(self.to_move);
        let occupied = (own | other) & square.bit() != 0;
        match bits::turned(own, other, square.bit()) {
            turned if turned != 0 && !occupied => Ok(Squares::from_bits(turned)),
            _ if self.is_over() => Err(Illegal::GameOver),
            _ if occupied => Err(Illegal::Occupied),
            _ => Err(Illegal::TurnsNothing),
        }
    }

    /// By how many discs `side` leads if the game ends here. As in tournaments, the empty squares go to the
    /// winner.
    pub fn final_lead(&self, side: Side) -> i32 {
        let (own, other) = self.seen_by(side);
        bits::final_lead(own, other)
    }

    fn seen_by(&self, side: Side) -> (u64, u64) {
        (self.discs[side.index()], self.discs[(!side).index()])
    }

    fn is_over(&self) -> bool {
        let [black, white] = self.discs;
        bits::moves(black, white) == 0 && bits::moves(white, black) == 0
    }
}

fn read_board(board: &str) -> Result<[u64; 2], BadSetup> {
    let length = board.chars().count();
    if length != 64 {
        return Err(BadSetup(format!("a board has 64 squares, not {length}")));
    }
    let mut discs = [0; 2];
    for (square, mark) in Square::all().zip(board.chars()) {
        match mark {
            'X' | 'x' => discs[0] |= square.bit(),
            'O' | 'o' => discs[1] |= square.bit(),
            '-' => {}
            _ => return Err(BadSetup(format!("square {square} must be X, O or -, not {mark:?}"))),
        }
    }
    Ok(discs)
}

impl Position for Othello {
    type Move = Move;
    type Illegal = Illegal;

    const GAME: Game = Game::Othello;

    fn start(setup: &Setup) -> Result<Self, BadSetup> {
        let discs = setup.board.as_deref().map_or(Ok(START), read_board)?;
        Ok(Othello { discs, to_move: setup.starter })
    }

    fn to_move(&self) -> Side {
        self.to_move
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| match self.final_lead(Side::First).cmp(&0) {
            Ordering::Greater => Outcome::Win(Side::First),
            Ordering::Equal => Outcome::Draw,
            Ordering::Less => Outcome::Win(Side::Second),
        })
    }

    fn legal_moves(&self) -> Vec<Move> {
        match self.playable() {
            squares if !squares.is_empty() => squares.map(Move::Place).collect(),
            _ if self.is_over() => Vec::new(),
            _ => vec![Move::Pass],
        }
    }

    fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        match mv {
            Move::Place(square) => {
                let turned = self.turned_by(square)?.bits();
                self.discs[self.to_move.index()] |= turned | square.bit();
                self.discs[(!self.to_move).index()] ^= turned;
            }
            Move::Pass if self.is_over() => return Err(Illegal::GameOver),
            Move::Pass if !self.playable().is_empty() => return Err(Illegal::MustPlay),
            Move::Pass => {}
        }
        self.to_move = !self.to_move;
        Ok(())
    }

    fn margin(&self) -> Option<u32> {
        Some(self.final_lead(Side::First).unsigned_abs())
    }

    fn forced_pass(&self) -> Option<Move> {
        (self.playable().is_empty() && !self.is_over()).then_some(Move::Pass)
    }

    fn infer_setup(setup: &mut Setup, moves: &[Move]) {
        if let (None, Some(&Move::Place(first))) = (&setup.board, moves.first()) {
            let opens = |&side: &Side| Othello::new(side).playable().contains(first);
            setup.starter = Side::BOTH.into_iter().find(opens).unwrap_or(setup.starter);
        }
    }
}

impl fmt::Display for Othello {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("  a b c d e f g h")?;
        for square in Square::all() {
            if square.column() == 0 {
                write!(f, "\n{}", square.row() + 1)?;
            }
            f.write_str(self.at(square).map_or(" -", |side| [" X", " O"][side.index()]))?;
        }
        Ok(())
    }
}
