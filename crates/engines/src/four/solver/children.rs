//! Everything about the boards one move away, worked out for all columns at once.

use super::follow_up::FollowUp;
use crate::four::{
    bits::each,
    board::{Board, Identity},
    score::win_with,
};

/// The seven columns and a spare lane, to fill two 256-bit vectors.
pub const LANES: usize = 8;

pub const COLUMN_CELLS: [u64; LANES] = {
    let mut cells = [0; LANES];
    let mut lane = 0;
    while lane < LANES {
        cells[lane] = 0b11_1111 << (8 * lane);
        lane += 1;
    }
    cells
};

/// The result of a move in each column. A lane without a move holds nothing of use.
pub struct Children {
    parent: Board,
    /// The cell played.
    pub cell: [u64; LANES],
    /// What is left of the other side's possible fours.
    pub reach: [u64; LANES],
    /// The mover's threats.
    pub threats: [u64; LANES],
    /// The other side's safe moves.
    pub replies: [u64; LANES],
    /// The other side's fours that following up would not stop.
    pub unstopped: [u64; LANES],
    identity: [[u64; LANES]; 2],
}

impl Children {
    /// Makes each of `moves`. The loop has no branches, so the compiler turns it into vector code.
    #[inline(always)]
    pub fn new(parent: &Board, moves: u64) -> Children {
        let none = [0; LANES];
        let mut all = Children {
            parent: *parent,
            cell: none,
            reach: none,
            threats: none,
            replies: none,
            unstopped: none,
            identity: [none; 2],
        };
        let odd = parent.bricks().is_multiple_of(2);
        for (lane, column) in COLUMN_CELLS.iter().enumerate() {
            let child = parent.after(moves & column);
            all.cell[lane] = moves & column;
            all.reach[lane] = child.own;
            all.threats[lane] = child.other_threats;
            all.replies[lane] = child.safe_moves();
            all.unstopped[lane] = FollowUp::new(&child, odd).unstopped(&child);
            Identity(all.identity[0][lane], all.identity[1][lane]) = child.identity();
        }
        all
    }

    /// The identity of the board after the move in `lane`.
    #[inline(always)]
    pub fn identity(&self, lane: usize) -> Identity {
        Identity(self.identity[0][lane], self.identity[1][lane])
    }

    /// The least that the move in `lane` earns, where that can be seen without searching.
    #[inline(always)]
    pub fn evident_floor(&self, lane: usize) -> Option<i8> {
        let bricks = self.parent.bricks();
        if self.replies[lane] == 0 {
            return Some(win_with(bricks + 3).max(0));
        }
        if self.unstopped[lane] == 0 {
            let child = self.board(lane);
            return Some(-FollowUp::new(&child, bricks.is_multiple_of(2)).ceiling(&child));
        }
        (self.reach[lane] == 0).then_some(0)
    }

    /// The board after the move in `lane`.
    #[inline(always)]
    pub fn board(&self, lane: usize) -> Board {
        Board {
            own: self.reach[lane],
            other: self.parent.own,
            filled: self.parent.filled | self.cell[lane],
            own_threats: self.parent.other_threats & !self.cell[lane],
            other_threats: self.threats[lane],
        }
    }
}

/// The lane of each of `moves`.
#[inline(always)]
pub fn lanes(moves: u64) -> impl Iterator<Item = usize> {
    each(moves).map(|cell| cell.trailing_zeros() as usize / 8 % LANES)
}
