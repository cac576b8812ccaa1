//! The exact search of the last few moves, where nearly all of a solver's time goes.
//!
//! It needs no evaluation and never stops early. It only asks whether the mover's final lead is above `alpha`,
//! and answers in whole discs with a bound on the right side of it.

mod last;
mod stability;

pub(super) use stability::{ceiling, stable};

use super::{
    board::{Board, CORNERS, Cell, Cells, neighbours},
    kernel::Kernel,
};
use crate::platform::cpu::folded_product;

/// The most empty squares that are solved here.
pub(super) const MOST_EMPTIES: u32 = 10;

/// The most positions in a [`EndgameCache`].
const CACHE_SLOTS: usize = 4096;

/// Less than any lead.
const NO_MOVE: i32 = -65;

/// One thread's memory of small endings. It stays in the processor's cache, which the shared table doesn't.
pub(super) struct EndgameCache(Box<[Bounds]>);

#[derive(Clone, Copy, Default)]
struct Bounds {
    board: Board,
    lower: i8,
    upper: i8,
    best: Cell,
}

impl EndgameCache {
    /// A cache in proportion to a shared table of this size.
    pub fn beside(table_bytes: usize) -> EndgameCache {
        EndgameCache(
            vec![Bounds::default(); (table_bytes / 256).clamp(1, CACHE_SLOTS).next_power_of_two()].into(),
        )
    }

    #[inline(always)]
    fn slot(&mut self, board: Board) -> &mut Bounds {
        let hash = folded_product(board.own ^ 0x2D35_8DCC_AA6C_78A5, board.other ^ 0x8BB8_4B93_962E_ACC9);
        &mut self.0[hash as usize & (self.0.len() - 1)]
    }
}

/// The empty squares in quarters of the board that have an odd number of them. Playing there tends to get
/// the last move of the region.
#[inline(always)]
fn odd_quarters(empty: u64) -> u64 {
    let mut sums = empty ^ empty >> 1;
    sums ^= sums >> 2;
    sums ^= sums >> 8;
    sums ^= sums >> 16;
    ((sums & 0x0000_0011_0000_0011) * QUARTER) & empty
}

/// The top left quarter of the board.
const QUARTER: u64 = 0x0F0F_0F0F;

/// One exact search.
pub(super) struct Endgame<'a, K> {
    pub nodes: u64,
    kernel: K,
    cache: &'a mut EndgameCache,
}

impl<'a, K: Kernel> Endgame<'a, K> {
    #[inline(always)]
    pub fn new(kernel: K, cache: &'a mut EndgameCache) -> Self {
        Endgame { nodes: 0, kernel, cache }
    }

    /// Solves a position whose mover has `moves`.
    #[inline(always)]
    pub fn solve(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        match board.empties() {
            7.. => self.kernel.enter(
                #[inline(always)]
                move || self.fastest_first(board, moves, alpha),
            ),
            6 => self.by_parity::<6>(board, moves, alpha),
            5 => self.by_parity::<5>(board, moves, alpha),
            4 => self.by_parity::<4>(board, moves, alpha),
            _ => self.kernel.enter(
                #[inline(always)]
                move || self.last_few(board, alpha),
            ),
        }
    }

    #[inline(always)]
    fn pass(&mut self, board: Board, alpha: i32) -> i32 {
        match self.kernel.moves(board.after_pass()) {
            0 => board.final_lead(),
            replies => -self.solve(board.after_pass(), replies, -alpha - 1),
        }
    }

    /// Tries first the moves in odd quarters, and of those the holes and corners. This near the end, sorting
    /// them would cost more than it saves.
    #[inline(always)]
    fn by_parity<const EMPTIES: u32>(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                if moves == 0 {
                    return self.pass(board, alpha);
                }
                if let Some(most) = ceiling(board, alpha) {
                    return most;
                }
                let (odd, alone) = (odd_quarters(board.empty()), !neighbours(board.empty()));
                let (mut best, mut left) = (NO_MOVE, moves);
                while left != 0 && best <= alpha {
                    let cell = Cell::first_of(prefer(prefer(prefer(left, odd), alone), CORNERS));
                    left ^= cell.bit();
                    self.nodes += 1;
                    let next = board.after(cell, self.kernel.turned(board, cell));
                    best = best.max(-match EMPTIES {
                        4 => self.last_three(next, -alpha - 1),
                        5 => self.by_parity::<4>(next, self.kernel.moves(next), -alpha - 1),
                        _ => self.by_parity::<5>(next, self.kernel.moves(next), -alpha - 1),
                    });
                }
                best
            },
        )
    }

    /// Tries first the moves that leave the fewest replies.
    #[inline(always)]
    fn fastest_first(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        if moves == 0 {
            return self.pass(board, alpha);
        }
        let mut known = *self.cache.slot(board);
        let mut first = known.best.bit();
        if known.board != board {
            (known, first) = (Bounds { board, lower: -64, upper: 64, best: Cell::default() }, 0);
        }
        if i32::from(known.lower) > alpha {
            return known.lower.into();
        }
        if i32::from(known.upper) <= alpha {
            return known.upper.into();
        }
        if let Some(most) = ceiling(board, alpha) {
            return most;
        }
        if let Some(most) = ceiling(board.after_pass(), -alpha - 1) {
            return -most;
        }

        let odd = odd_quarters(board.empty());
        let mut children = [(Board::default(), 0); 16];
        let mut costs = [u16::MAX; 16];
        let mut count = 0;
        for cell in Cells(moves) {
            let next = board.after(cell, self.kernel.turned(board, cell));
            // A move that is already known to be good enough saves trying any.
            if board.empties() > 7
                && let seen = self.cache.slot(next)
                && seen.board == next
                && -i32::from(seen.upper) > alpha
            {
                self.nodes += count as u64 + 1;
                return -i32::from(seen.upper);
            }
            let replies = self.kernel.moves(next);
            let cost = if cell.bit() == first { 0 } else { cost(cell, odd, next, replies) };
            (children[count % 16], costs[count % 16]) = ((next, replies), cost << 4 | count as u16);
            count += 1;
        }
        self.nodes += count as u64;

        let mut best = NO_MOVE;
        for _ in 0..count {
            let mut cheapest = u16::MAX;
            for cost in costs {
                cheapest = cheapest.min(cost);
            }
            let at = usize::from(cheapest % 16);
            costs[at] = u16::MAX;
            let (next, replies) = children[at];
            let lead = -self.solve(next, replies, -alpha - 1);
            if lead > best {
                (best, known.best) = (lead, Cell::first_of(board.empty() ^ next.empty()));
                if lead > alpha {
                    break;
                }
            }
        }
        *if best > alpha { &mut known.lower } else { &mut known.upper } = best as i8;
        *self.cache.slot(board) = known;
        best
    }
}

/// A guess at the work of searching the move on `cell`, which leads to `next`. It is more than 0.
#[inline(always)]
fn cost(cell: Cell, odd: u64, next: Board, replies: u64) -> u16 {
    let count = |set: u64| set.count_ones() as u16;
    let (near_empty, near_mover) = (neighbours(next.empty()), neighbours(next.other));
    1 + 8 * (count(replies) + count(replies & CORNERS))
        + 4 * (count(replies & !near_empty) + count(cell.bit() & !CORNERS))
        + 3 * count(cell.bit() & !odd)
        + count(near_mover & next.empty())
}

/// Those of `squares` that are `wanted`, or all of them if none is.
#[inline(always)]
fn prefer(squares: u64, wanted: u64) -> u64 {
    std::hint::select_unpredictable(squares & wanted != 0, squares & wanted, squares)
}
