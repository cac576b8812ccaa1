//! A bound with no search: what the other side gets by always answering in the mover's column.
//!
//! These are the rules that Victor Allis called claimeven and aftereven, with the odd threat. The empty cells
//! of each column are paired off, and the follower gets the upper cell of each pair. A column may have one
//! cell left over at its foot. Those are even in number, so the follower can answer one with another, and
//! the bound allows for the mover getting them all.

use crate::four::{
    bits::{ACROSS, BOTTOM, CELLS, GRID, four_starts, playable, up_to},
    board::Board,
    score::win_with,
};

/// The second, fourth and sixth rows.
const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;

/// How the empty cells get shared out.
#[derive(Clone, Copy)]
pub struct FollowUp {
    /// The empty cells that fall to the follower.
    claimed: u64,
    /// The cells that can be filled before the follower takes a threat.
    in_play: u64,
    /// Whether the follower is never left without an answer.
    possible: bool,
}

impl FollowUp {
    /// The plan against the mover of `board`. When the empty cells are `odd` in number, the follower needs a
    /// threat in an odd row: the cells above it never get filled, which evens the count.
    #[inline(always)]
    pub fn new(board: &Board, odd: bool) -> FollowUp {
        let beyond = GRID & !(board.filled | playable(board.filled));
        let even_threats = board.other_threats & beyond & EVEN_ROWS;
        let odd_threats = if odd { board.other_threats & beyond & !EVEN_ROWS } else { 0 };
        let odd_threat = odd_threats & odd_threats.wrapping_neg();
        let foot = (odd_threat >> 2 | odd_threat >> 4) & BOTTOM;
        let column = (foot << 6) - foot;
        FollowUp {
            claimed: (EVEN_ROWS ^ column) & beyond,
            in_play: up_to(even_threats & !column | odd_threat),
            possible: !odd || odd_threat != 0,
        }
    }

    /// A cell for each four that the mover might make all the same. The plan holds when there is none.
    #[inline(always)]
    pub fn unstopped(&self, board: &Board) -> u64 {
        let (movers, followers) = (board.own & self.in_play & !self.claimed, self.followers(board));
        let mut unstopped = four_starts(movers, 1);
        for step in ACROSS {
            // A four that lies right above one of the follower's comes too late.
            unstopped |= four_starts(movers, step) & up_to(four_starts(followers, step));
        }
        if self.possible { unstopped } else { unstopped | 1 << 63 }
    }

    /// The mover's best score against a plan that holds.
    #[inline(always)]
    pub fn ceiling(&self, board: &Board) -> i8 {
        let followers = self.followers(board);
        let fours = ACROSS.into_iter().fold(0, |fours, step| fours | four_starts(followers, step));
        if fours == 0 {
            return 0;
        }
        let level = four_starts(followers, 8);
        let spare = if level & BOTTOM << 1 != 0 {
            4
        } else if level & BOTTOM << 3 != 0 {
            2
        } else {
            0
        };
        let last = self.in_play.count_ones() as u8;
        -win_with(if last.is_multiple_of(2) { last.min(CELLS - spare) } else { last })
    }

    #[inline(always)]
    fn followers(&self, board: &Board) -> u64 {
        board.other & (board.filled | self.claimed)
    }
}
