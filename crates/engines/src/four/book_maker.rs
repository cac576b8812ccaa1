//! Computing a book.

use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use coverdisk_rules::four::{Column, Four};

use super::{
    bits::{each, playable},
    board::Board,
    book::{BadBook, Book, BookDraft},
    bounds::Goal,
    solver::{Prover, Table},
};
use crate::{Control, limits::Limits, platform::threads::on_threads};

/// A set of positions to solve, all with the same number of bricks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionSet {
    /// Every one.
    All(u8),
    /// Those that `Perfect` can have to move in when it plays from the start.
    OwnLines(u8),
    /// Those met while proving others, where just one test took at least 2 to the power `work` nodes.
    Slow {
        /// The bricks in each position.
        bricks: u8,
        /// How slow they must have been.
        work: u8,
    },
    /// Those one move after a position that is as slow as that.
    AfterSlow {
        /// The bricks in each position.
        bricks: u8,
        /// How slow the one before must have been.
        work: u8,
    },
}

/// Solves positions on one shared table, and keeps everything that was slow to prove on the way.
pub struct BookMaker {
    table: Table,
    saved: Book,
    draft: BookDraft,
    /// The positions still to solve, the next one last.
    queue: Vec<Board>,
    goal: Goal,
}

impl BookMaker {
    /// Starts a book, or carries on from a `saved` one, with a table of this many `megabytes`.
    pub fn new(saved: Option<&[u8]>, megabytes: usize) -> Result<BookMaker, BadBook> {
        let saved = saved.map(Book::from_bytes).transpose()?.unwrap_or_default();
        let draft = BookDraft::from(&saved);
        Ok(BookMaker { table: Table::new(megabytes), saved, draft, queue: Vec::new(), goal: Goal::Score })
    }

    /// Queues the positions of `set` that fall short of `goal`, and says how many those are. The ones that
    /// have been slowest come first, and `seed` orders the rest.
    pub fn enqueue(&mut self, set: PositionSet, goal: Goal, seed: u64) -> usize {
        self.goal = goal;
        self.queue = match set {
            PositionSet::All(bricks) => self.reachable(bricks, false),
            PositionSet::OwnLines(bricks) => self.reachable(bricks, true),
            PositionSet::Slow { bricks, work } => self.slow_boards(bricks, work),
            PositionSet::AfterSlow { bricks, work } => {
                children(self.slow_boards(bricks.saturating_sub(1), work), |board| playable(board.filled))
            }
        };
        let draft = &self.draft;
        self.queue.retain(|board| !goal.is_met(draft.finding(board).bounds));
        fastrand::Rng::with_seed(seed).shuffle(&mut self.queue);
        self.queue.sort_by_cached_key(|board| draft.work(board));
        self.queue.len()
    }

    /// The former name of [`BookMaker::enqueue`].
    #[deprecated(note = "renamed to `enqueue`")]
    pub fn open(&mut self, set: PositionSet, goal: Goal, seed: u64) -> usize {
        self.enqueue(set, goal, seed)
    }

    /// Solves queued positions, one to a thread, starting no more once `enough` says so. It returns how many
    /// are left, and the nodes that it took.
    pub fn work(&mut self, threads: usize, enough: impl Fn() -> bool + Sync) -> (usize, u64) {
        let (entries, control, taken) =
            (self.table.entries(), Control::<Column>::default(), AtomicUsize::new(0));
        let next = || if enough() { None } else { self.queue.iter().rev().nth(taken.fetch_add(1, Relaxed)) };
        let nodes = on_threads(0..threads.max(1), |_| {
            let limits = Limits::until_cancelled(1, &control);
            let mut prover = Prover::new(entries, Some(&self.saved), limits).recording_in(&self.draft);
            while let Some(board) = next() {
                let (mut finding, before) = (self.draft.finding(board), prover.nodes);
                prover.narrow(board, &mut finding, self.goal);
                self.draft.record(board, finding, prover.nodes - before);
            }
            prover.nodes
        });
        self.queue.truncate(self.queue.len().saturating_sub(taken.into_inner()));
        (self.queue.len(), nodes.into_iter().sum())
    }

    /// The book's file. To keep within `most_bytes` it leaves out the fullest boards, and of those the quickest
    /// to prove first.
    pub fn to_bytes(&self, most_bytes: usize) -> Vec<u8> {
        self.draft.to_bytes(most_bytes)
    }

    fn slow_boards(&self, bricks: u8, work: u8) -> Vec<Board> {
        self.draft.slow_boards(work).into_iter().filter(|board| board.bricks() == bricks).collect()
    }

    /// The boards with this many `bricks`. With `own_lines`, the side to move in them has played only best moves.
    fn reachable(&self, bricks: u8, own_lines: bool) -> Vec<Board> {
        let mut boards = vec![Board::new(&Four::default())];
        for ply in 0..bricks.min(Book::MOST_BRICKS) {
            let only_best = own_lines && ply % 2 == bricks % 2;
            boards =
                children(
                    boards,
                    |board| if only_best { self.best_moves(board) } else { playable(board.filled) },
                );
        }
        boards
    }

    /// The moves that `Perfect` may choose: when winning the one on record, or else any known to be as good.
    fn best_moves(&self, board: &Board) -> u64 {
        let finding = self.draft.finding(board);
        let as_good =
            |&cell: &u64| -self.draft.finding(&board.after(cell)).bounds.ceiling >= finding.bounds.floor;
        let others =
            if finding.bounds.floor > 0 { 0 } else { each(board.safe_moves()).filter(as_good).sum() };
        finding.best | others
    }
}

/// The different boards that the `moves` of these `boards` lead to, short of making four.
fn children(boards: Vec<Board>, moves: impl Fn(&Board) -> u64) -> Vec<Board> {
    let mut next = BTreeMap::new();
    for board in boards {
        let children = each(moves(&board) & !board.winning_moves()).map(|cell| board.after(cell));
        next.extend(children.map(|child| (child.identity(), child)));
    }
    next.into_values().collect()
}
