//! The order in which moves are tried.
//!
//! The table's move comes first, and often makes the rest needless. They are ranked by a shallow search and,
//! near the end, by how few replies they leave: a quick refutation is better than the best one.

use super::{
    Confidence, Draft,
    parallel::Halt,
    worker::{Task, Worker},
};
use crate::othello::{
    board::{CORNERS, Cell, Cells, DISC, INFINITY, Key, Score},
    endgame,
    eval::Node,
    kernel::Kernel,
};

/// Moves that look this far below alpha will all be searched, so their order doesn't matter.
const HOPELESS: Score = 8 * DISC;

/// By square.
type Ranks = [i16; 64];

/// A move, with what has been worked out about it.
#[derive(Clone, Copy)]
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
    deferred: u64,
    waited: u64,
    ranks: Ranks,
}

impl Children {
    #[inline(always)]
    pub fn new(moves: u64, first: Option<Cell>) -> Children {
        let only = moves.is_power_of_two().then(|| Cell::first_of(moves));
        let first = first.filter(|cell| moves & cell.bit() != 0).or(only);
        let unranked = moves ^ first.map_or(0, Cell::bit);
        Children { first, unranked, ranked: 0, deferred: 0, waited: 0, ranks: [0; 64] }
    }

    #[inline(always)]
    pub fn next<K: Kernel>(
        &mut self,
        worker: &mut Worker<K>,
        node: &Node,
        task: Task,
    ) -> Result<Option<Child>, Halt> {
        if let Some(cell) = self.first.take() {
            return Ok(Some(Child::new(
                worker,
                node,
                cell,
                uses_table(task.draft.below(), node.board.empties() - 1),
            )));
        }
        if self.unranked != 0 {
            self.ranked = std::mem::take(&mut self.unranked);
            worker.rank(node, self.ranked, task, &mut self.ranks)?;
        }
        if self.ranked == 0 {
            self.ranked = std::mem::take(&mut self.deferred);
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
    pub fn defer(&mut self, child: Child) -> bool {
        let fresh = child.cell.bit() & !self.waited;
        self.deferred |= fresh;
        self.waited |= fresh;
        fresh != 0
    }
}

/// Whether a search of a position with this many empty squares looks in the table.
#[inline(always)]
fn uses_table(draft: Draft, empties: u32) -> bool {
    draft.depth > if draft.depth >= empties { endgame::MOST_EMPTIES } else { 1 }
}

/// What a move loses in rank for the work of searching the `replies` to it.
#[inline(always)]
fn mobility_penalty(replies: u64, depth: u32, empties: u32) -> Score {
    let each = match depth {
        _ if depth >= empties => 4 * DISC,
        3.. => DISC / 4,
        _ => 0,
    };
    (replies.count_ones() + (replies & CORNERS).count_ones()) as Score * each
}

/// How far to search each move for the sake of its rank.
#[inline(always)]
fn ranking_depth(depth: u32, empties: u32) -> u32 {
    if depth >= empties { empties.saturating_sub(16) * 2 / 5 } else { depth.saturating_sub(5) / 3 }
}

impl<K: Kernel> Worker<'_, K> {
    /// Gives each of `moves` a rank, the highest to be tried first.
    #[inline(always)]
    fn rank(&mut self, node: &Node, moves: u64, task: Task, ranks: &mut Ranks) -> Result<(), Halt> {
        let Task { draft, alpha, beta, .. } = task;
        let empties = node.board.empties();
        let in_table = uses_table(draft.below(), empties - 1);
        let mut best = -INFINITY;
        for cell in Cells(moves) {
            self.nodes += 1;
            let child = Child::new(self, node, cell, in_table);
            let guess = -self.evaluate(&node.after(cell, child.turned), child.replies);
            best = best.max(guess);
            ranks[cell.index()] = (guess - mobility_penalty(child.replies, draft.depth, empties)) as i16;
        }
        if !in_table || draft.depth < 4 {
            return Ok(());
        }
        for cell in Cells(moves) {
            // A move that the table already knows to be good enough costs nothing to try.
            let entry = self.table.get(node.board.after(cell, self.kernel.turned(node.board, cell)).key());
            let known = entry.and_then(|entry| entry.answer(draft.below(), -beta, -alpha));
            if known.is_some_and(|score| -score >= beta) {
                ranks[cell.index()] = i16::MAX;
                return Ok(());
            }
        }
        let shallow = Draft { depth: ranking_depth(draft.depth, empties), confidence: Confidence::LOWEST };
        let (floor, ceiling) = ((alpha - HOPELESS).max(-INFINITY), (beta + 2 * HOPELESS).min(INFINITY));
        if shallow.depth == 0 || best < floor {
            return Ok(());
        }
        for cell in Cells(moves) {
            let child = Child::new(self, node, cell, false);
            let guess =
                -self.search(&node.after(cell, child.turned), child.replies, shallow, -ceiling, -floor)?;
            ranks[cell.index()] = (guess - mobility_penalty(child.replies, draft.depth, empties)) as i16;
        }
        Ok(())
    }
}
