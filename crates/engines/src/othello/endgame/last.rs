//! The last three empty squares, tried one by one without finding the moves first.

use super::{Endgame, NO_MOVE, odd_quarters};
use crate::othello::{
    board::{Board, Cell, Cells, RAYS},
    kernel::Kernel,
};

/// Tries each `square => lead after it` for the mover and, failing that, for the other side. It is a macro so
/// that each try is a branch of its own, which the processor predicts far better than a loop's.
macro_rules! best_of {
    ($self:ident, $board:ident, $alpha:ident, |$next:ident, $limit:ident| $($cell:expr => $lead:expr),+) => {{
        let (mut board, mut alpha, mut sign) = ($board, $alpha, 1);
        loop {
            let mut best = NO_MOVE;
            $(
                let turned = $self.kernel.turned(board, $cell);
                if turned != 0 {
                    $self.nodes += 1;
                    let ($next, $limit) = (board.after($cell, turned), -alpha - 1);
                    best = best.max(-$lead);
                    if best > alpha {
                        break best * sign;
                    }
                }
            )+
            if best != NO_MOVE {
                break best * sign;
            }
            if sign < 0 {
                break -board.final_lead();
            }
            (board, alpha, sign) = (board.after_pass(), -alpha - 1, -1);
        }
    }};
}

impl<K: Kernel> Endgame<'_, K> {
    /// Solves a board with at most three empty squares.
    #[inline(always)]
    pub(super) fn last_few(&mut self, board: Board, alpha: i32) -> i32 {
        let mut cells = Cells(board.empty());
        match [cells.next(), cells.next(), cells.next()] {
            [None, ..] => board.final_lead(),
            [Some(a), None, _] => last_one(board.own, a, alpha),
            [Some(a), Some(b), None] => self.last_two(board, alpha, a, b),
            _ => self.last_three(board, alpha),
        }
    }

    #[inline(always)]
    pub(super) fn last_three(&mut self, board: Board, alpha: i32) -> i32 {
        let a = Cell::first_of(odd_quarters(board.empty()));
        let rest = board.empty() ^ a.bit();
        let b = Cell::first_of(rest);
        let c = Cell::first_of(rest ^ b.bit());
        best_of!(self, board, alpha, |next, limit|
            a => self.last_two(next, limit, b, c),
            b => self.last_two(next, limit, a, c),
            c => self.last_two(next, limit, a, b)
        )
    }

    #[inline(always)]
    fn last_two(&mut self, board: Board, alpha: i32, a: Cell, b: Cell) -> i32 {
        best_of!(self, board, alpha, |next, limit|
            a => last_one(next.own, b, limit),
            b => last_one(next.own, a, limit)
        )
    }
}

/// The mover's final lead, or a bound on it that is no more than `alpha`, when only `cell` is empty.
#[inline(always)]
fn last_one(own: u64, cell: Cell, alpha: i32) -> i32 {
    // The lead if the mover gets the square and turns nothing.
    let lead = 2 * own.count_ones() as i32 - 62;
    let gained = count_last_turned(own, cell);
    if gained != 0 {
        return lead + 2 * gained;
    }
    let if_stuck = if lead > 0 { lead } else { lead - 2 };
    if if_stuck <= alpha {
        return if_stuck;
    }
    match count_last_turned(!own, cell) {
        0 => if_stuck,
        lost => lead - 2 - 2 * lost,
    }
}

/// For a move at each place in a full line, and each byte of the mover's discs, how many discs turn.
static TURNED_IN_LINE: [[u8; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut at = 0;
    while at < 8 * 256 {
        let (place, own) = (at / 256, at as u32 % 256);
        let (above, below) = (own >> (place + 1), own & ((1 << place) - 1));
        let up = if above == 0 { 0 } else { above.trailing_zeros() };
        let down = if below == 0 { 0 } else { place as u32 - 1 - below.ilog2() };
        table[place][own as usize] = (up + down) as u8;
        at += 1;
    }
    table
};

/// The two diagonals through each square.
static DIAGONALS: [[u64; 2]; 64] = {
    let mut diagonals = [[0; 2]; 64];
    let mut square = 0;
    while square < 64 {
        let rays = &RAYS[square];
        diagonals[square] = [rays.up[2] | rays.down[2], rays.up[3] | rays.down[3]];
        square += 1;
    }
    diagonals
};

/// How many discs the last move of the game turns. Multiplying gathers each line into a byte.
#[inline(always)]
fn count_last_turned(own: u64, cell: Cell) -> i32 {
    const COLUMN_A: u64 = 0x0101_0101_0101_0101;
    let (column, row) = (cell.index() % 8, cell.index() / 8);
    let [rising, falling] = DIAGONALS[cell.index()];
    let gather = |line: u64, by: u64| (line.wrapping_mul(by) >> 56) as usize;
    let by_column = &TURNED_IN_LINE[column];
    i32::from(by_column[usize::from((own >> (row * 8)) as u8)])
        + i32::from(by_column[gather(own & rising, COLUMN_A)])
        + i32::from(by_column[gather(own & falling, COLUMN_A)])
        + i32::from(TURNED_IN_LINE[row][gather(own >> column & COLUMN_A, 0x0102_0408_1020_4080)])
}
