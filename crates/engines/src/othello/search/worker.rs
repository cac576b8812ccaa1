//! One thread's principal variation search.

use std::sync::atomic::Ordering::Relaxed;

use super::{
    Answer, Draft, Entries, Question, Search,
    caches::Caches,
    ordering::{Child, Children},
    parallel::{self, Halt, SharedState},
    table::Entry,
};
use crate::{
    othello::{
        board::{Cell, DISC, INFINITY, Key, Score},
        endgame::{self, Endgame},
        eval::{Evaluator, Node},
        kernel::Kernel,
    },
    platform::cpu,
};

/// Nodes between looks at the limits: well under a millisecond.
const CHECK_EVERY: u64 = 4096;

/// The search of one position's moves.
#[derive(Clone, Copy)]
pub(super) struct Task {
    pub key: Key,
    pub draft: Draft,
    pub alpha: Score,
    pub beta: Score,
}

/// A thread's share of a search.
pub(super) struct Worker<'a, K> {
    pub kernel: K,
    pub evaluator: Evaluator<'a>,
    pub table: Entries<'a>,
    /// Nodes not yet added to the search's count.
    pub nodes: u64,
    /// By empty squares, the last move that was good enough one move from the horizon.
    pub killers: [Cell; 64],
    pub caches: &'a mut Caches,
    search: &'a Search<'a>,
    shared: Option<&'a SharedState>,
    /// The big tasks that this thread is in the middle of, which another may finish first.
    pending: Vec<Task>,
    /// Only the position asked about has this many empty squares.
    root_empties: u32,
    root_best: Option<Cell>,
}

impl<'a, K: Kernel> Worker<'a, K> {
    pub fn new(
        kernel: K,
        search: &'a Search<'a>,
        shared: Option<&'a SharedState>,
        caches: &'a mut Caches,
    ) -> Self {
        Worker {
            kernel,
            evaluator: search.evaluator,
            table: search.table,
            nodes: 0,
            killers: [Cell::default(); 64],
            search,
            shared,
            caches,
            pending: Vec::new(),
            root_empties: 0,
            root_best: None,
        }
    }

    pub fn answer(mut self, question: Question) -> Answer {
        let Question { board, draft, alpha, beta, first } = question;
        let (node, moves) = (Node::new(board), self.kernel.moves(board));
        let score = if moves == 0 || draft.depth == 0 {
            self.search(&node, moves, draft, alpha, beta)
        } else {
            self.root_empties = board.empties();
            let first = first.or_else(|| Some(self.table.get(board.key())?.best));
            self.branch(&node, moves, first, Task { key: board.key(), draft, alpha, beta })
        };
        if let Some(shared) = self.shared {
            shared.finish();
        }
        self.search.nodes.fetch_add(self.nodes, Relaxed);
        Answer { score: score.ok(), best: self.root_best }
    }

    /// The value of a position whose mover has `moves`. A score outside `alpha` and `beta` is only a bound.
    #[inline(always)]
    pub fn search(
        &mut self,
        node: &Node,
        moves: u64,
        draft: Draft,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Halt> {
        let empties = node.board.empties();
        if draft.depth >= empties && empties <= endgame::MOST_EMPTIES && beta == alpha + 1 {
            let mut endgame = Endgame::new(self.kernel, &mut self.caches.endgame);
            let lead = endgame.solve(node.board, moves, alpha.div_euclid(DISC));
            self.nodes += endgame.nodes;
            Ok(lead * DISC)
        } else if draft.depth == 0 {
            Ok(self.evaluate(node, moves))
        } else if draft.depth == 1 && moves != 0 {
            Ok(self.last_ply(node, moves, beta))
        } else {
            self.kernel.enter(
                #[inline(always)]
                move || self.look_ahead(node, moves, draft, alpha, beta),
            )
        }
    }

    /// Tries every way to answer without searching the moves, and then searches them.
    #[inline(always)]
    fn look_ahead(
        &mut self,
        node: &Node,
        moves: u64,
        draft: Draft,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Halt> {
        let board = node.board;
        if moves == 0 {
            return match self.kernel.moves(board.after_pass()) {
                0 => Ok(board.final_lead() * DISC),
                replies => Ok(-self.search(&node.after_pass(), replies, draft, -beta, -alpha)?),
            };
        }
        if self.nodes >= CHECK_EVERY {
            self.check_limits()?;
        }
        let key = board.key();
        let entry = self.table.get(key);
        if let Some(score) = entry.and_then(|entry| entry.answer(draft, alpha, beta)) {
            return Ok(score);
        }
        if draft.depth >= board.empties()
            && let Some(most) = endgame::ceiling(board, alpha.div_euclid(DISC))
        {
            return Ok(most * DISC);
        }
        if beta == alpha + 1
            && let Some(score) = self.probable_cut(node, moves, draft, alpha)?
        {
            return Ok(score);
        }
        let (first, task) = (entry.map(|entry| entry.best), Task { key, draft, alpha, beta });
        if self.shared.is_none() || !parallel::repays_sharing(draft.depth, board.empties()) {
            return self.branch(node, moves, first, task);
        }
        self.pending.push(task);
        let result = self.branch(node, moves, first, task);
        self.pending.pop();
        match result {
            Err(Halt::Overtaken { level, score }) if usize::from(level) == self.pending.len() => {
                Ok(score.into())
            }
            _ => result,
        }
    }

    #[inline(always)]
    fn branch(&mut self, node: &Node, moves: u64, first: Option<Cell>, task: Task) -> Result<Score, Halt> {
        self.kernel.enter(
            #[inline(always)]
            move || self.try_moves(node, moves, first, task),
        )
    }

    /// Searches the moves, the likeliest first, until one is good enough. The result goes in the table.
    #[inline(always)]
    fn try_moves(&mut self, node: &Node, moves: u64, first: Option<Cell>, task: Task) -> Result<Score, Halt> {
        let Task { key, draft, mut alpha, beta } = task;
        let empties = node.board.empties();
        let shared = self.shared.filter(|_| parallel::repays_sharing(draft.depth - 1, empties - 1));
        let mut children = Children::new(moves, first);
        let (mut best_score, mut best) = (-INFINITY, Cell::default());
        while let Some(child) = children.next(self, node, Task { alpha, ..task })? {
            let is_first = best_score == -INFINITY;
            if !is_first
                && shared.is_some_and(|shared| shared.is_busy(child.key(node)))
                && children.defer(child)
            {
                continue;
            }
            if let Some(shared) = shared {
                shared.set_busy(child.key(node), true);
            }
            let score = self.try_move(node, child, is_first, Task { alpha, ..task });
            if let Some(shared) = shared {
                shared.set_busy(child.key(node), false);
            }
            let score = score?;
            if score > best_score {
                (best_score, best) = (score, child.cell);
                alpha = alpha.max(score);
                if score >= beta {
                    break;
                }
            }
        }
        self.table.put(key, Entry::new(draft, task.alpha, beta, best_score, best));
        Ok(best_score)
    }

    /// Every move but the first has to show, in a null window, that it is better than those before.
    #[inline(always)]
    fn try_move(&mut self, node: &Node, child: Child, is_first: bool, task: Task) -> Result<Score, Halt> {
        let Task { draft, alpha, beta, .. } = task;
        let next = node.after(child.cell, child.turned);
        let mut ceiling = if is_first { beta } else { alpha + 1 };
        loop {
            self.nodes += 1;
            let score = -self.search(&next, child.replies, draft.below(), -ceiling, -alpha)?;
            if score > alpha
                && node.board.empties() == self.root_empties
                && (ceiling == beta || score >= beta)
            {
                self.root_best = Some(child.cell);
            }
            if score <= alpha || score >= beta || ceiling == beta {
                return Ok(score);
            }
            ceiling = beta;
        }
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        cpu::prefetch(self.table.bucket(key));
    }

    #[cold]
    fn check_limits(&mut self) -> Result<(), Halt> {
        let nodes = std::mem::take(&mut self.nodes);
        let total = self.search.nodes.fetch_add(nodes, Relaxed) + nodes;
        if self.search.limits.reached(total) || self.shared.is_some_and(SharedState::has_finished) {
            return Err(Halt::Stopped);
        }
        parallel::check_overtaken(&self.pending, self.table)
    }
}
