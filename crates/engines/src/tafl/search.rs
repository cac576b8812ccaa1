//! Principal variation search, on one thread.
//!
//! An open way to the edge is treated as chess programs treat check: only blocks are tried, and they cost no
//! depth. Moves are pruned only once one is known not to lose, so a forced result is never a guess.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use coverdisk_rules::{
    Side,
    tafl::{Board, Move, Square, Squares},
};

use super::{
    hunt::Hunt,
    mobility::Mobility,
    network::Network,
    ordering::{Candidate, Context, Ordering, promote_best},
    path::Path,
    root::Task,
    score::{DRAW, INFINITE, PROVED, Score, is_proved, win_at},
    table::{Bound, Entry, Table},
};
use crate::{limits::Limits, platform::cpu::Processor};

/// The longest line that is followed.
pub(super) const MAX_PLY: usize = 100;
/// How much a quiet move is expected to gain at most, for each ply left.
const MARGIN: Score = 90;

/// What is asked of one node.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
    pub depth: i32,
    pub ply: usize,
}

impl Window {
    fn is_principal(&self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same window as the other side sees it, a move later.
    fn child(&self, depth: i32) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha, depth, ply: self.ply + 1 }
    }
}

/// One thread's search.
pub(super) struct Searcher<'a> {
    network: &'a Network,
    processor: Processor,
    table: &'a Table,
    finished: &'a AtomicBool,
    pub limits: Limits<'a, Move>,
    path: Path,
    hunt: Hunt,
    /// Recent evaluations, each in the low 16 bits of its position's key.
    evaluations: Vec<u64>,
    ordering: Ordering,
    /// The moves of every node from the root to the current one, end to end.
    candidates: Vec<Candidate>,
    /// The move that led to each ply: `None` at the root and after a null move.
    last_moves: [Option<Move>; MAX_PLY + 1],
    /// The best line from each ply, last move first.
    lines: Vec<Vec<Move>>,
    pub nodes: u64,
    /// Once this is set, scores mean nothing.
    pub stopped: bool,
    /// While this is set, the limits are ignored.
    pub unstoppable: bool,
}

impl<'a> Searcher<'a> {
    /// A search that stops at the task's limits, or when `finished` is set.
    pub fn new(task: &Task<'a>, finished: &'a AtomicBool) -> Self {
        Searcher {
            network: task.network,
            processor: Processor::fastest(),
            table: task.table,
            finished,
            limits: task.limits,
            path: Path::to(task.position),
            hunt: Hunt::from(task.position),
            evaluations: vec![0; task.table.len().min(1 << 15)],
            ordering: Ordering::new(),
            candidates: Vec::with_capacity(1024),
            last_moves: [None; MAX_PLY + 1],
            lines: vec![Vec::new(); MAX_PLY + 1],
            nodes: 0,
            stopped: false,
            unstoppable: false,
        }
    }

    /// The best play after the root move that was searched last.
    pub fn continuation(&self) -> impl Iterator<Item = Move> {
        self.lines[1].iter().rev().copied()
    }

    /// Scores a move. Any but the `first` is expected to fail, and is tried cheaply before it is believed.
    #[inline(always)]
    pub fn try_move(
        &mut self,
        board: &Board,
        mv: Move,
        window: Window,
        first: bool,
        reduction: i32,
    ) -> Score {
        let next = board.after(mv);
        self.path.push(board.key());
        self.last_moves[window.ply + 1] = Some(mv);
        let scout = Window { beta: window.alpha + 1, ..window };
        let mut score = INFINITE;
        if reduction > 0 {
            score = -self.search(&next, scout.child(window.depth - 1 - reduction));
        }
        if score > window.alpha && !first && window.is_principal() {
            score = -self.search(&next, scout.child(window.depth - 1));
        }
        if score > window.alpha {
            score = -self.search(&next, window.child(window.depth - 1));
        }
        self.path.pop();
        score
    }

    #[inline(always)]
    fn search(&mut self, board: &Board, window: Window) -> Score {
        self.processor.enter(
            #[inline(always)]
            move || self.visit(board, window),
        )
    }

    #[inline(always)]
    fn visit(&mut self, board: &Board, mut window: Window) -> Score {
        let ply = window.ply;
        self.lines[ply].clear();
        self.nodes += 1;
        if self.nodes.is_multiple_of(256) && !self.unstoppable {
            self.stopped |= self.finished.load(Relaxed) || self.limits.reached(self.nodes);
        }
        let Some(chief) = board.chief().filter(|chief| !chief.is_edge()) else { return -win_at(ply) };
        if self.stopped || self.path.draws_or_loops(board) {
            return DRAW;
        }
        let mobility = Mobility::of(board, chief);
        if let Some(score) = decided(board, &mobility, ply) {
            return score;
        }
        if win_at(ply + 1) <= window.alpha {
            return win_at(ply + 1);
        }
        if ply + 1 >= MAX_PLY {
            return self.evaluate(board, &mobility);
        }
        let escape_threats =
            if board.to_move() == Side::First { mobility.escape_threats() } else { Default::default() };
        let last_to = self.last_moves[ply].map_or(Square::THRONE, |mv| mv.to);
        let node = Context { board, mobility: &mobility, escape_threats: escape_threats.0, last_to, ply };
        let blocks = mobility.exits().next().map(|exit| mobility.way_to(exit));
        if blocks.is_some() && window.depth >= 0 {
            window.depth += 1;
        }
        let listed = self.candidates.len();
        let score = if window.depth > 0 {
            self.expand(&node, window, blocks)
        } else {
            self.quiesce(&node, window, blocks, escape_threats.1)
        };
        self.candidates.truncate(listed);
        score
    }

    #[inline(always)]
    fn evaluate(&mut self, board: &Board, mobility: &Mobility) -> Score {
        let place = board.key() as usize & (self.evaluations.len() - 1);
        let slot = &mut self.evaluations[place];
        if (*slot ^ board.key()) >> 16 != 0 {
            *slot = board.key() & !0xFFFF
                | u64::from(self.network.evaluate(self.processor, board, mobility) as u16);
        }
        let evaluation = Score::from(*slot as i16);
        let for_muskovits = if board.to_move() == Side::First { -1 } else { 1 };
        evaluation + for_muskovits * self.hunt.bonus(for_muskovits * evaluation, board, mobility)
    }

    /// Past the horizon: follows captures, the chief's escape threats and their blocks until the position is quiet.
    #[inline(always)]
    fn quiesce(
        &mut self,
        node: &Context,
        mut window: Window,
        blocks: Option<Squares>,
        forks: Squares,
    ) -> Score {
        let board = node.board;
        let mut best = if blocks.is_some() { -INFINITE } else { self.evaluate(board, node.mobility) };
        if best >= window.beta {
            return best;
        }
        let hopeless = best + 6 * MARGIN < window.alpha || window.depth < -5;
        let captures = if hopeless { Squares::NONE } else { node.mobility.captures[board.to_move().index()] };
        let chief_threats = if window.depth == 0 { node.escape_threats } else { forks };
        let first = self.candidates.len();
        self.ordering.list(node, blocks.unwrap_or(captures), captures | chief_threats, &mut self.candidates);
        for index in first..self.candidates.len() {
            promote_best(&mut self.candidates[index..]);
            window.alpha = window.alpha.max(best);
            best = best.max(self.try_move(board, self.candidates[index].mv, window, true, 0));
            if best >= window.beta || (blocks.is_some() && index > first && best > -PROVED) {
                break;
            }
        }
        best
    }

    /// Before the horizon: asks the table, tries to prune the node cheaply, then searches its moves.
    #[inline(always)]
    fn expand(&mut self, node: &Context, mut window: Window, blocks: Option<Squares>) -> Score {
        let (board, ply) = (node.board, window.ply);
        let known = self.table.get(board.key(), ply);
        if let Some(entry) = known
            && !window.is_principal()
            && (entry.depth >= window.depth || is_proved(entry.score))
            && entry.settles(window.alpha, window.beta)
        {
            return entry.score;
        }
        let evaluation = known.map_or_else(|| self.evaluate(board, node.mobility), |e| e.evaluation);
        let is_quiet = blocks.is_none() && !node.mobility.chief_attacked;
        if is_quiet && let Some(score) = self.prune(board, window, evaluation) {
            return score;
        }
        let table_move = known.and_then(|entry| entry.best).filter(|&mv| board.check(mv).is_ok());
        if table_move.is_none() && window.depth >= 4 && is_quiet {
            window.depth -= 1;
        }
        let quiet_quota = match window.depth {
            _ if !is_quiet => usize::MAX,
            depth if evaluation + MARGIN * (depth + 1) <= window.alpha && depth <= 4 => depth as usize,
            depth => (6 + 3 * depth * depth) as usize * (1 + usize::from(window.is_principal())),
        };
        let (score, best) =
            self.search_moves(node, window, table_move, blocks.unwrap_or(Squares::ALL), quiet_quota);
        if !self.stopped {
            let bound = match score {
                _ if score >= window.beta => Bound::AtLeast,
                _ if score > window.alpha => Bound::Exact,
                _ => Bound::AtMost,
            };
            let entry = Entry { best: best.or(table_move), score, bound, depth: window.depth, evaluation };
            self.table.put(board.key(), ply, entry);
        }
        score
    }

    /// A score for a node so good that it is far above the window, or stays above it even after a pass.
    #[inline(always)]
    fn prune(&mut self, board: &Board, window: Window, evaluation: Score) -> Option<Score> {
        let surplus = evaluation - window.beta;
        if window.is_principal() || is_proved(window.beta) || surplus < 0 {
            return None;
        }
        if window.depth <= 5 && surplus >= MARGIN * window.depth {
            return Some(evaluation);
        }
        self.last_moves[window.ply].filter(|_| window.depth >= 2)?;
        self.last_moves[window.ply + 1] = None;
        let depth = window.depth - 3 - window.depth / 4 - (surplus / (2 * MARGIN)).min(2);
        let score = -self.search(&board.passed(), window.child(depth.max(0)));
        (score >= window.beta).then_some(if is_proved(score) { window.beta } else { score })
    }

    /// Tries `table_move`, then the moves that end on `targets`, of which only `quiet_quota` need be quiet ones.
    #[inline(always)]
    fn search_moves(
        &mut self,
        node: &Context,
        mut window: Window,
        table_move: Option<Move>,
        targets: Squares,
        quiet_quota: usize,
    ) -> (Score, Option<Move>) {
        let first = self.candidates.len();
        self.candidates.extend(table_move.map(Candidate::first));
        let (mut best_score, mut best, mut quiet) = (-INFINITE, None, 0);
        for index in first.. {
            if index == first + usize::from(table_move.is_some()) {
                self.ordering.list(node, targets, targets, &mut self.candidates);
                self.ordering.raise_killers(window.ply, &mut self.candidates[index..]);
                if let Some(again) = self.candidates[index..].iter().position(|c| Some(c.mv) == table_move) {
                    self.candidates.swap_remove(index + again);
                }
            }
            promote_best(&mut self.candidates[index..]);
            let Some(&candidate) = self.candidates.get(index) else { break };
            quiet += usize::from(!candidate.is_forcing());
            if self.stopped || (quiet > quiet_quota && best_score > -PROVED) {
                break;
            }
            let reduction = reduction(window, index - first, candidate);
            let score = self.try_move(node.board, candidate.mv, window, index == first, reduction);
            best_score = best_score.max(score);
            if score > window.alpha {
                best = Some(candidate.mv);
                if score >= window.beta {
                    if node.board.captures(candidate.mv).is_empty() {
                        self.ordering.reward(
                            node,
                            candidate.mv,
                            &self.candidates[first..index],
                            window.depth,
                        );
                    }
                    break;
                }
                window.alpha = score;
                self.lines.swap(window.ply, window.ply + 1);
                self.lines[window.ply].push(candidate.mv);
            }
        }
        (best_score, best)
    }
}

/// The score of a position that is over, or will be within two plies whatever is played.
#[inline(always)]
fn decided(board: &Board, mobility: &Mobility, ply: usize) -> Option<Score> {
    let mut exits = mobility.exits();
    match board.to_move() {
        Side::First if !exits.is_empty() => Some(win_at(ply + 1)),
        Side::First => (mobility.reach[0] | mobility.chief_reach).is_empty().then_some(-win_at(ply)),
        Side::Second if mobility.chief_attacked => Some(win_at(ply + 1)),
        Side::Second if mobility.reach[1].is_empty() => Some(-win_at(ply)),
        Side::Second => {
            let blockable = mobility.way_to(exits.next()?).meets(mobility.reach[1]) && exits.is_empty();
            (!blockable).then_some(-win_at(ply + 2))
        }
    }
}

/// How many plies less a move gets for coming after `tried` others.
#[inline(always)]
pub(super) fn reduction(window: Window, tried: usize, candidate: Candidate) -> i32 {
    if window.depth < 2 || tried < 2 || candidate.is_forcing() {
        return 0;
    }
    // Twice the logarithm to base 2, in integers, so that every processor searches the same tree.
    let log = |n: usize| (n * n).ilog2() as i32;
    let usual = (14 + log(window.depth as usize) * log(tried)) / 18;
    (usual - i32::from(window.is_principal()) - candidate.history_level()).clamp(0, window.depth - 1)
}
