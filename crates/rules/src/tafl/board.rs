//! The pieces, and how they move and take.

use super::{
    CAMPS, Direction, Illegal, Move, Square, Squares,
    layout::{CAMP_HEARTS, RAYS, START, THRONE},
};
use crate::{RuleSet, Side};

/// What can stand on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// One of the chief's followers.
    Swede,
    /// One of the attackers.
    Muskovit,
    /// The Swedes' chief, or king.
    Chief,
}

impl Piece {
    /// The side that moves it.
    pub const fn side(self) -> Side {
        match self {
            Piece::Swede | Piece::Chief => Side::First,
            Piece::Muskovit => Side::Second,
        }
    }
}

/// The pieces and whose turn it is, with no memory of earlier positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    key: u64,
    soldiers: [Squares; 2],
    chief: Option<Square>,
    to_move: Side,
    rules: RuleSet,
}

/// Zobrist's hashing: a number for each piece on each square, from the SplitMix64 sequence.
static KEYS: [[u64; Square::COUNT]; 3] = {
    let mut keys = [[0; Square::COUNT]; 3];
    let mut index = 0;
    while index < 3 * Square::COUNT {
        let mut key = (index as u64 + 2).wrapping_mul(TURN_KEY);
        key = (key ^ key >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        key = (key ^ key >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        keys[index / Square::COUNT][index % Square::COUNT] = key ^ key >> 31;
        index += 1;
    }
    keys
};
const TURN_KEY: u64 = 0x9E37_79B9_7F4A_7C15;

impl Board {
    /// The usual start.
    pub fn start(rules: RuleSet) -> Board {
        const SOLDIERS: [Squares; 2] = [Squares::drawn(START, b'S'), CAMPS];
        Board::with_pieces(SOLDIERS, Square::THRONE, Side::First, rules)
    }

    pub(super) fn with_pieces(soldiers: [Squares; 2], chief: Square, to_move: Side, rules: RuleSet) -> Board {
        let mut key = KEYS[Piece::Chief as usize][chief.index()] ^ (TURN_KEY * to_move.index() as u64);
        for (squares, keys) in soldiers.into_iter().zip(&KEYS) {
            key = squares.fold(key, |key, square| key ^ keys[square.index()]);
        }
        Board { key, soldiers, chief: Some(chief), to_move, rules }
    }

    /// The rule set in force.
    #[inline]
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// Whose turn it is.
    #[inline]
    pub fn to_move(&self) -> Side {
        self.to_move
    }

    /// A 64-bit hash of the pieces and the turn.
    #[inline]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// Where the chief stands, unless he has been taken.
    #[inline]
    pub fn chief(&self) -> Option<Square> {
        self.chief
    }

    /// A side's pieces, less the chief.
    #[inline]
    pub fn soldiers(&self, side: Side) -> Squares {
        self.soldiers[side.index()]
    }

    /// All of a side's pieces.
    #[inline]
    pub fn pieces(&self, side: Side) -> Squares {
        match (side, self.chief) {
            (Side::First, Some(chief)) => self.soldiers(side) | Squares::of(chief),
            _ => self.soldiers(side),
        }
    }

    /// What stands on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        if self.chief == Some(square) {
            Some(Piece::Chief)
        } else if self.soldiers(Side::First).contains(square) {
            Some(Piece::Swede)
        } else {
            self.soldiers(Side::Second).contains(square).then_some(Piece::Muskovit)
        }
    }

    /// The squares that stop every piece: the occupied ones, and the throne under the Ashton rules.
    #[inline]
    pub fn obstacles(&self) -> Squares {
        let occupied = self.pieces(Side::First) | self.pieces(Side::Second);
        if self.rules == RuleSet::Ashton { occupied | THRONE } else { occupied }
    }

    /// Where a piece on `from` could go, whoever's turn it is.
    #[inline]
    pub fn reach(&self, from: Square) -> Squares {
        let obstacles = self.obstacles().0;
        let [up, left, right, down] = RAYS[from.index()].map(|ray| ray.0);
        let rising = |ray: u128| ray & !obstacles & (ray & obstacles).wrapping_sub(1);
        // Setting bit 0 makes a ray with no obstacle shift by nothing.
        let falling = |ray: u128| ray & !obstacles & u128::MAX << (ray & obstacles | 1).ilog2();
        Squares(falling(up) | falling(left) | rising(right) | rising(down))
    }

    /// Every move of the side to move, whether or not the game has ended.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.pieces(self.to_move).flat_map(|from| self.reach(from).map(move |to| Move { from, to }))
    }

    /// Whether the side to move has any move.
    #[inline]
    pub fn can_move(&self) -> bool {
        self.pieces(self.to_move).any(|from| !self.reach(from).is_empty())
    }

    /// The squares that `side` can take a soldier against.
    #[inline]
    pub fn anvils(&self, side: Side) -> Squares {
        match self.rules {
            RuleSet::Magazine => self.soldiers(side),
            RuleSet::Ashton => self.pieces(side) | (CAMPS - CAMP_HEARTS) | THRONE,
        }
    }

    /// The squares where an arriving Muskovit takes the chief, if they are empty.
    #[inline]
    pub fn fatal_squares(&self) -> Squares {
        let Some(chief) = self.chief.map(Squares::of) else { return Squares::NONE };
        let (sides, mut hostile) = (chief.neighbours(), self.soldiers(Side::Second) | CAMPS);
        if self.rules == RuleSet::Ashton {
            if !(chief | sides).meets(THRONE) {
                let facing = |way: Direction| (hostile.step(way) & chief).step(way);
                return Direction::ALL.into_iter().fold(Squares::NONE, |all, way| all | facing(way));
            }
            hostile |= THRONE;
        }
        let gaps = sides - hostile;
        if gaps.0 & gaps.0.wrapping_sub(1) == 0 { gaps } else { Squares::NONE }
    }

    /// The pieces that a legal move takes, the chief among them.
    #[inline]
    pub fn captures(&self, mv: Move) -> Squares {
        let (to, side) = (Squares::of(mv.to), self.to_move);
        let beside = to.neighbours();
        let unarmed = self.rules == RuleSet::Magazine && self.chief == Some(mv.from);
        if unarmed || !beside.meets(self.pieces(!side)) {
            return Squares::NONE;
        }
        // The mover can't be its own far side: it would have had to jump the piece between.
        let anvils = self.anvils(side);
        let pinched = |way: Direction| to.step(way) & anvils.step(way.opposite());
        let between = Direction::ALL.into_iter().fold(Squares::NONE, |all, way| all | pinched(way));
        let mut taken = between & self.soldiers(!side);
        let chief = self.chief.map_or(Squares::NONE, Squares::of);
        if side == Side::Second && beside.meets(chief) && self.fatal_squares().meets(to) {
            taken |= chief;
        }
        taken
    }

    /// The board after a move, which must be one of [`Board::moves`].
    #[inline]
    #[must_use]
    pub fn after(&self, mv: Move) -> Board {
        let (mut next, side) = (self.passed(), self.to_move.index());
        let keys = if self.chief == Some(mv.from) {
            next.chief = Some(mv.to);
            &KEYS[Piece::Chief as usize]
        } else {
            next.soldiers[side].0 ^= (Squares::of(mv.from) | Squares::of(mv.to)).0;
            &KEYS[side]
        };
        next.key ^= keys[mv.from.index()] ^ keys[mv.to.index()];
        for square in self.captures(mv) {
            if next.chief.take_if(|chief| *chief == square).is_some() {
                next.key ^= KEYS[Piece::Chief as usize][square.index()];
            } else {
                next.soldiers[1 - side].0 ^= Squares::of(square).0;
                next.key ^= KEYS[1 - side][square.index()];
            }
        }
        next
    }

    /// The same pieces with the other side to move. No rule allows it, but it shows what is threatened.
    #[inline]
    #[must_use]
    pub fn passed(&self) -> Board {
        Board { to_move: !self.to_move, key: self.key ^ TURN_KEY, ..*self }
    }

    /// Says which rule of movement `mv` breaks, if any.
    pub fn check(&self, Move { from, to }: Move) -> Result<(), Illegal> {
        if self.piece_at(from).ok_or(Illegal::NoPiece(from))?.side() != self.to_move {
            return Err(Illegal::OtherSidesTurn(self.to_move));
        }
        let reach = self.reach(from);
        if reach.contains(to) {
            return Ok(());
        }
        if from == to {
            return Err(Illegal::NoDistance);
        }
        let way = from.direction_to(to).ok_or(Illegal::NotStraight)?;
        let mut path = core::iter::successors(from.step(way), |square| square.step(way));
        let stop = path.find(|&square| !reach.contains(square)).unwrap_or(to);
        Err(match self.piece_at(stop) {
            Some(_) if stop == to => Illegal::Occupied(stop),
            Some(_) => Illegal::Blocked(stop),
            None if stop.is_camp() => Illegal::Camp(stop),
            None => Illegal::Throne,
        })
    }
}
