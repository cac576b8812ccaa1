//! One thread's search for the answer to one question: does the mover's score reach a target?

use coverdisk_rules::four::Column;

use super::{
    children::{Children, LANES, lanes},
    order,
    parallel::SharedState,
    shallow,
    table::{Entries, Key},
};
use crate::{
    four::{
        board::Board,
        book::{Book, BookDraft},
        bounds::{Bounds, Finding},
    },
    limits::Limits,
    platform::cpu::Processor,
};

/// The most nodes between looks at the limits and at the other threads.
const CHECK_EVERY: u64 = 64;

/// What a search works with.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// The table.
    pub entries: Entries<'a>,
    /// What was proved beforehand.
    pub book: Option<&'a Book>,
    /// Where to write down what was slow to prove, while a book is being made.
    pub draft: Option<&'a BookDraft>,
    /// The instructions to use.
    pub processor: Processor,
    /// When to give up.
    pub limits: Limits<'a, Column>,
}

/// A search. Its methods return a floor at or above the target, a ceiling below it, or `None` when stopped.
pub struct Search<'a> {
    context: Context<'a>,
    shared: Option<&'a SharedState>,
    /// Boards expanded, counting on from an earlier search.
    pub nodes: u64,
    most_nodes: u64,
    next_check: u64,
    /// The move that last reached a target.
    pub best: u64,
    /// The questions being worked on, from the root, that another thread might answer first.
    open: Vec<(Key, i8)>,
    /// Set while returning to one of those.
    overtaken: Option<Key>,
}

impl<'a> Search<'a> {
    /// A search, alone or with `shared` state, that counts on from `nodes` and stops soon after `most_nodes`.
    pub fn new(context: Context<'a>, shared: Option<&'a SharedState>, nodes: u64, most_nodes: u64) -> Self {
        Search {
            context,
            shared,
            nodes,
            most_nodes,
            next_check: nodes,
            best: 0,
            open: Vec::new(),
            overtaken: None,
        }
    }

    /// Tests a board where the mover has no four to make, trying only `moves`, which must be safe.
    #[inline(always)]
    pub fn try_moves(&mut self, board: &Board, moves: u64, target: i8) -> Option<i8> {
        self.context.processor.enter(
            #[inline(always)]
            move || self.expand(board, moves, target),
        )
    }

    /// Looks for a move that reaches the target: first with no search, then in the table, then in depth.
    #[inline(always)]
    fn expand(&mut self, board: &Board, moves: u64, target: i8) -> Option<i8> {
        self.count_node()?;
        let children = Children::new(board, moves);
        for lane in lanes(moves) {
            if let Some(floor) = children.evident_floor(lane).filter(|&floor| floor >= target) {
                return self.found(children.cell[lane], floor);
            }
        }
        let plies = shallow::plies_left(board.bricks(), target);
        if plies - 1 <= shallow::LONGEST {
            return self.search_shallow(&children, moves, target, plies - 1);
        }

        // The entries are fetched while the moves are rated.
        let mut keys = [Key::default(); LANES];
        for lane in lanes(moves) {
            keys[lane] = self.context.entries.key(children.identity(lane));
        }
        let mut ratings = order::rate(board, &children, moves);
        let book = self.context.book.filter(|_| board.bricks() < Book::MOST_BRICKS);
        let (mut ceiling, mut left) = (Bounds::UNKNOWN.floor, moves);
        for lane in lanes(moves) {
            let mut known = self.context.entries.get(keys[lane]);
            if let Some(book) = book {
                known = known.and(book.bounds(children.identity(lane)));
            }
            match known.settle(1 - target) {
                Some(score) if -score >= target => return self.found(children.cell[lane], -score),
                Some(score) => (ceiling, left) = (ceiling.max(-score), left ^ children.cell[lane]),
                None => {}
            }
        }

        let shared = self.shared.filter(|_| plies > SharedState::ALONE_WITHIN);
        let mut deferred = 0;
        while left != 0 {
            let lane = highest_rated(&ratings, left);
            let cell = children.cell[lane];
            let better_failed =
                || lanes(moves ^ left).filter(|&other| ratings[other] >= ratings[lane]).count();
            if deferred & cell == 0
                && shared.is_some_and(|shared| {
                    shared.is_busy(keys[lane]) && SharedState::shares(plies, better_failed())
                })
            {
                deferred |= cell;
                ratings[lane] -= 1 << 20;
                continue;
            }
            let score =
                -self.test(&children.board(lane), children.replies[lane], keys[lane], 1 - target, shared)?;
            if score >= target {
                return self.found(cell, score);
            }
            (ceiling, left) = (ceiling.max(score), left ^ cell);
        }
        Some(ceiling)
    }

    /// Tries each move with no table, where the test has only `plies` to go after it.
    #[inline(always)]
    fn search_shallow(&mut self, children: &Children, moves: u64, target: i8, plies: i8) -> Option<i8> {
        for lane in lanes(moves) {
            let (child, replies) = (children.board(lane), children.replies[lane]);
            let answered = match Bounds::by_counting(&child, replies).settle(1 - target) {
                Some(score) => -score < target,
                None => shallow::succeeds(&child, replies, plies),
            };
            if !answered {
                return self.found(children.cell[lane], target);
            }
        }
        Some(target - 1)
    }

    #[inline(always)]
    fn found(&mut self, cell: u64, floor: i8) -> Option<i8> {
        self.best = cell;
        Some(floor)
    }

    /// Tests a board whose safe moves are `moves`, and stores the result.
    #[inline(always)]
    fn test(
        &mut self,
        board: &Board,
        moves: u64,
        key: Key,
        target: i8,
        shared: Option<&SharedState>,
    ) -> Option<i8> {
        if let Some(score) = Bounds::by_counting(board, moves).settle(target) {
            return Some(score);
        }
        let before = self.nodes;
        let score = match shared {
            None => self.try_moves(board, moves, target)?,
            Some(shared) => self.test_in_parallel(board, moves, key, target, shared)?,
        };
        let (bounds, nodes) = (Bounds::from_test(target, score), self.nodes - before);
        self.context.entries.put(key, bounds, nodes);
        // With several threads the answer may be another thread's, whose move is not in `best`.
        if let Some(draft) =
            self.context.draft.filter(|_| nodes >= BookDraft::FEWEST_NODES && shared.is_none())
        {
            draft.record(board, Finding { bounds, best: self.best }, nodes);
        }
        Some(score)
    }

    fn test_in_parallel(
        &mut self,
        board: &Board,
        moves: u64,
        key: Key,
        target: i8,
        shared: &SharedState,
    ) -> Option<i8> {
        loop {
            if let Some(score) = self.context.entries.get(key).settle(target) {
                return Some(score);
            }
            let _busy = shared.announce(key);
            self.open.push((key, target));
            let score = self.try_moves(board, moves, target);
            self.open.pop();
            if self.overtaken.take_if(|overtaken| *overtaken == key).is_none() {
                return score;
            }
        }
    }

    #[inline(always)]
    fn count_node(&mut self) -> Option<()> {
        self.nodes += 1;
        (self.nodes < self.next_check || !self.must_return()).then_some(())
    }

    #[cold]
    fn must_return(&mut self) -> bool {
        // The first nodes are slow, while the system finds memory for the table.
        self.next_check = self.nodes + self.nodes.min(CHECK_EVERY);
        let spent = self.nodes > self.most_nodes || self.context.limits.reached(self.nodes);
        if spent || self.shared.is_some_and(SharedState::is_done) {
            return true;
        }
        let answered = |(key, target): &&(Key, i8)| self.context.entries.get(*key).settle(*target).is_some();
        self.overtaken = self.open.iter().find(answered).map(|&(key, _)| key);
        self.overtaken.is_some()
    }
}

/// The lane of the best of `moves`, found with no branch on the ratings.
#[inline(always)]
fn highest_rated(ratings: &[i32; LANES], moves: u64) -> usize {
    lanes(moves).fold(i32::MIN, |best, lane| best.max(ratings[lane] << 3 | lane as i32)) as usize % LANES
}
