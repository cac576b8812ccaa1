//! The order in which moves are tried.
//!
//! The table's move comes first, and often makes the rest needless. They are ranked by a shallow search and,
//! near the end, by how few replies they leave: a quick refutation is better than the best one.

use super::{Confidence, Draft, team::Halt, worker::Worker};
use crate::othello::{
    board::{CORNERS, Cell, Cells, DISC, INFINITY, Key, Score},
    endgame,
    eval::Node,
    kernel::Kernel,
    tune::p,
};

/// More than any position has: a move needs one disc to turn and another behind it.
const MOST_MOVES: usize = 64;

/// A move, with what has been worked out about it.
#[derive(Clone, Copy, Default)]
pub(super) struct Child {
    pub cell: Cell,
    pub turned: u64,
    /// The other side's moves after it.
    pub replies: u64,
}

impl Child {
    #[inline(always)]
    fn new<K: Kernel>(worker: &Worker<K>, node: &Node, cell: Cell, in_table: bool) -> Child {
        let turned = worker.kernel.turned(node.board, cell);
        let board = node.board.after(cell, turned);
        if in_table {
            worker.prefetch(board.key());
        }
        Child { cell, turned, replies: worker.kernel.moves(board) }
    }

    #[inline(always)]
    pub fn key(&self, parent: &Node) -> Key {
        parent.board.after(self.cell, self.turned).key()
    }
}

/// The moves of a position that are still to be tried.
pub(super) struct Children {
    first: Option<Cell>,
    unranked: u64,
    ranked: u64,
    /// Moves that another thread was busy with, and then those that have waited once already.
    put_off: u64,
    waited: u64,
    /// By square.
    ranks: [i16; MOST_MOVES],
}

impl Children {
    #[inline(always)]
    pub fn new(moves: u64, first: Option<Cell>) -> Children {
        let only = moves.is_power_of_two().then(|| Cell::first_of(moves));
        let first = first.filter(|cell| moves & cell.bit() != 0).or(only);
        let unranked = moves ^ first.map_or(0, Cell::bit);
        Children { first, unranked, ranked: 0, put_off: 0, waited: 0, ranks: [0; MOST_MOVES] }
    }

    #[inline(always)]
    pub fn next<K: Kernel>(
        &mut self,
        worker: &mut Worker<K>,
        node: &Node,
        draft: Draft,
        alpha: Score,
        beta: Score,
    ) -> Result<Option<Child>, Halt> {
        if let Some(cell) = self.first.take() {
            return Ok(Some(Child::new(
                worker,
                node,
                cell,
                uses_table(draft.below(), node.board.empties() - 1),
            )));
        }
        if self.unranked != 0 {
            self.ranked = std::mem::take(&mut self.unranked);
            worker.rank(node, self.ranked, draft, alpha, beta, &mut self.ranks)?;
        }
        if self.ranked == 0 {
            self.ranked = std::mem::take(&mut self.put_off);
        }
        if self.ranked == 0 {
            return Ok(None);
        }
        let mut best = i32::MIN;
        for cell in Cells(self.ranked) {
            best = best.max(i32::from(self.ranks[cell.index()]) << 8 | cell.index() as i32);
        }
        let cell = Cell::from_index(best as usize);
        self.ranked ^= cell.bit();
        Ok(Some(Child::new(worker, node, cell, false)))
    }

    /// Moves `child` to the back of the queue, unless it has been there before.
    #[inline(always)]
    pub fn put_off(&mut self, child: Child) -> bool {
        let fresh = child.cell.bit() & !self.waited;
        self.put_off |= fresh;
        self.waited |= fresh;
        fresh != 0
    }
}

/// Whether a search of a position with this many empty squares looks in the table.
#[inline(always)]
fn uses_table(draft: Draft, empties: u32) -> bool {
    draft.depth > if draft.depth >= empties { p(0, endgame::MOST_EMPTIES as i32) as u32 } else { 1 }
}

impl<K: Kernel> Worker<'_, K> {
    /// Gives each of `moves` a rank, the highest to be tried first.
    #[inline(always)]
    fn rank(
        &mut self,
        node: &Node,
        moves: u64,
        draft: Draft,
        alpha: Score,
        beta: Score,
        ranks: &mut [i16; MOST_MOVES],
    ) -> Result<(), Halt> {
        let empties = node.board.empties();
        let to_end = draft.depth >= empties;
        let in_table = uses_table(draft.below(), empties - 1);
        let reply_cost = if to_end {
            p(1, 48)
        } else if draft.depth > 2 {
            p(2, 8)
        } else {
            0
        };
        let crowding =
            |replies: u64| (replies.count_ones() + (replies & CORNERS).count_ones()) as i32 * reply_cost;
        let mut best = -INFINITY;
        for cell in Cells(moves) {
            self.nodes += 1;
            let child = Child::new(self, node, cell, in_table);
            let guess = -node.after(cell, child.turned).evaluate(self.kernel, self.weights, child.replies);
            best = best.max(guess);
            ranks[cell.index()] = (guess - crowding(child.replies)) as i16;
        }
        if !in_table || draft.depth < p(3, 4) as u32 {
            return Ok(());
        }
        for cell in Cells(moves) {
            let board = node.board.after(cell, self.kernel.turned(node.board, cell));
            // A move that the table already knows to be good enough costs nothing to try.
            let known =
                self.table.get(board.key()).and_then(|entry| entry.answer(draft.below(), -beta, -alpha));
            if known.is_some_and(|score| -score >= beta) {
                ranks[cell.index()] = i16::MAX;
                return Ok(());
            }
        }
        let depth = if to_end {
            (empties as i32 - p(4, 13)) * 4 / p(5, 10)
                + if draft.confidence == Confidence::CERTAIN { 0 } else { p(12, -1) }
        } else {
            (draft.depth as i32 - p(6, 5)) / p(7, 3)
        };
        // When no move looks nearly good enough they will all be searched, in whatever order.
        if depth <= 0 || best < alpha - p(8, 10) * DISC {
            return Ok(());
        }
        let draft = Draft { depth: depth as u32, confidence: Confidence::LOWEST };
        let (floor, ceiling) =
            ((alpha - p(9, 8) * DISC).max(-INFINITY), (beta + p(10, 16) * DISC).min(INFINITY));
        for cell in Cells(moves) {
            let child = Child::new(self, node, cell, false);
            let next = node.after(cell, child.turned);
            let guess = -self.search(&next, child.replies, draft, -ceiling, -floor)?;
            ranks[cell.index()] = (guess - crowding(child.replies) * p(11, 16) / 16) as i16;
        }
        Ok(())
    }
}
