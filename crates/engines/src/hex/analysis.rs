//! A value for every move, by a search after each: for hints and reviews, and to open when a swap may follow.

use std::{
    cmp::Reverse,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use coverdisk_rules::hex::{Hex, Move};

use super::{
    board::{Board, Spot},
    ending::Ending,
    field::stones_are_central,
    level::Level,
    policy::{chance_of, ln, log_odds, patterns::Recent},
    routes::route_cells,
    swap,
    tree::{Root, Tree, Worker},
    value::{LOST, estimate, proved, reversed},
    workers::Workers,
};
use crate::{Control, MoveValue, Proof, Report, Value, limits::Limits};

/// With fewer visits than this and no proof, the best move has no value to report.
const LEAST_VISITS: f32 = 8.0;
/// In log odds, the least by which a move is worse than the best, and how much more for each time that its prior
/// is e times smaller.
const LEAST_GAP: f32 = 0.01;
const GAP_BY_PRIOR: f32 = 0.05;
/// Stands in for the prior of a move that the search has no need to try.
const LEAST_PRIOR: f32 = 1e-4;

/// Analyses `hex` again and again on the same tree, within the limits of `ending`, and publishes each result.
pub fn in_rounds(
    hex: &Hex,
    tree: &Tree,
    recent: Recent,
    workers: &mut Workers,
    ending: Ending,
    control: &Control<Move>,
) -> Report<Move> {
    let (board, whole) = (Board::from(hex), ending.limits);
    let mut latest = Report::default();
    for limits in whole.rounds(Level::ANALYSIS.allowance.time) {
        if tree.is_full() {
            tree.prune(|| control.is_cancelled());
        }
        let root = tree.root(&board, recent);
        let analysis = Analysis::new(tree, &root, &board, workers, limits, true);
        let report = if hex.swap_follows() {
            analysis.openings()
        } else {
            analysis.moves(&Ending { limits, ..ending })
        };
        let report = if hex.can_swap() { swap::add_to_analysis(report) } else { report };
        if control.is_cancelled() {
            return if latest.moves.is_empty() { report } else { latest };
        }
        latest = report;
        control.publish(Report { percent: whole.percent(latest.nodes), ..latest.clone() });
        if latest.moves.iter().all(|entry| entry.value.proof.is_some()) {
            break;
        }
    }
    latest
}

/// A move, and the position that it leads to.
struct Branch {
    spot: Spot,
    root: Root,
}

impl Branch {
    fn has_value(&self) -> bool {
        let state = self.root.link.node.lock();
        state.verdict.is_some() || state.is_evaluated
    }

    /// The move's value to the side that makes it, and the best reply. Unless [`Branch::has_value`], it means little.
    fn entry(&self) -> MoveValue<Move> {
        let state = self.root.link.node.lock();
        let (reply, value) = match state.verdict {
            Some(verdict) if verdict.winner == state.mover => {
                (verdict.best, proved(Proof::Win { plies: None }))
            }
            Some(verdict) => (verdict.best, LOST),
            None if state.visits == 0.0 => (None, Value::EVEN),
            None => (state.best_move_and_chance().0, estimate(state.chance())),
        };
        MoveValue { mv: self.spot.into(), value: reversed(value), reply: reply.map(Move::from) }
    }
}

/// The searches after all the moves of a position.
pub struct Analysis<'a, 'w> {
    root: &'a Root,
    board: &'a Board,
    workers: &'a mut Workers<'w>,
    limits: Limits<'a, Move>,
    /// Whether to give every move a value even if that overruns the time.
    exhaustive: bool,
    branches: Vec<Branch>,
    /// The moves that get no search, as they are known to lose.
    refuted: Vec<MoveValue<Move>>,
}

impl<'a, 'w> Analysis<'a, 'w> {
    /// Prepares to search after each move of `board`, whose node is `root`.
    pub fn new(
        tree: &Tree,
        root: &'a Root,
        board: &'a Board,
        workers: &'a mut Workers<'w>,
        limits: Limits<'a, Move>,
        exhaustive: bool,
    ) -> Self {
        let branch =
            |spot| Branch { spot, root: tree.root(&board.after(spot), [Some(spot), root.recent[0]]) };
        let must_stop = || if exhaustive { limits.is_cancelled() } else { limits.interrupted() };
        let branches = board.empties().take_while(|_| !must_stop()).map(branch).collect();
        Analysis { root, board, workers, limits, exhaustive, branches, refuted: Vec::new() }
    }

    /// Every move that has a value, the best first.
    fn moves(mut self, ending: &Ending) -> Report<Move> {
        let Some((best, best_value)) = self.search_root(ending) else { return self.report(Vec::new()) };
        if best_value.proof.is_some() {
            self.share(self.branches.len(), 0.8, |worker, root| worker.prove_unless_full(root));
        }
        self.share(self.branches.len(), 0.95, |worker, root| worker.sample(root));
        self.value_the_rest();

        let mut moves = self.entries();
        if !moves.iter().any(|entry| entry.mv == best) {
            moves.push(MoveValue { mv: best, value: best_value, reply: None });
        }
        let last_stones: Vec<Move> =
            route_cells(self.board, 1).into_iter().map(|(_, spot)| spot.into()).collect();
        for MoveValue { mv, value, .. } in &mut moves {
            let (is_best, is_guess) = (*mv == best, value.proof.is_none());
            if last_stones.contains(mv) {
                *value = proved(Proof::Win { plies: Some(1) });
            } else if is_best && (is_guess || best_value.proof.is_some()) {
                *value = best_value;
            } else if is_guess && best_value.chance < 1000 {
                let ceiling = self.ceiling(*mv, best, best_value);
                *value = if value.chance > ceiling.chance { ceiling } else { *value };
            }
        }
        moves.sort_by_key(|entry| Reverse((entry.value.chance, entry.mv == best)));
        self.report(moves)
    }

    /// The most that `mv` may be shown as worth. A short search overrates some moves, so each is kept below the `best`
    /// of a long one, the further for being less likely.
    fn ceiling(&self, mv: Move, best: Move, best_value: Value) -> Value {
        let state = self.root.link.node.lock();
        let log_prior = |mv: Move| {
            let edge = state.edges.iter().find(|edge| Move::from(edge.spot) == mv);
            ln(edge.map_or(0.0, |edge| edge.prior).max(LEAST_PRIOR))
        };
        let gap = LEAST_GAP + GAP_BY_PRIOR * (log_prior(best) - log_prior(mv)).max(0.0);
        estimate(chance_of(log_odds(f32::from(best_value.chance) / 1000.0) - gap))
    }

    /// Finds the best move and its value by the position's own search, whose proofs rule out many moves at once.
    /// `None` means that it was stopped too soon.
    fn search_root(&mut self, ending: &Ending) -> Option<(Move, Value)> {
        let Analysis { root, board, .. } = *self;
        let has_value = || {
            let state = root.link.node.lock();
            state.verdict.is_some() || state.best_edge().is_some_and(|edge| edge.visits >= LEAST_VISITS)
        };
        self.workers.leader.find_root_connections(root);
        self.workers.run(&self.limits.part(0.4), |worker| worker.sample(root), |_| root.is_open());
        self.workers.run(&self.limits.part(0.5), |worker| worker.prove_unless_full(root), |_| root.is_open());
        while !has_value() {
            if self.limits.is_cancelled() {
                return None;
            }
            self.workers.leader.sample(root);
        }
        let verdict = root.link.verdict();
        let lost = verdict.is_some_and(|verdict| verdict.winner != board.mover);
        let must_play = root.link.node.lock().defence.must_play();
        let threatened = must_play != root.link.node.lock().defence.empties();
        let refuted =
            self.branches.extract_if(.., |branch| lost || threatened && !must_play.has(branch.spot));
        self.refuted.extend(refuted.map(|branch| MoveValue { value: LOST, ..branch.entry() }));
        if let Some((spot, proof)) = verdict.map(|verdict| ending.choose(board, verdict)) {
            return Some((spot.into(), proved(proof)));
        }
        let (spot, chance) = root.link.node.lock().best_move_and_chance();
        Some((spot?.into(), estimate(chance)))
    }

    /// Every move that has a value as a first stone that may be swapped, the fairest first, by halving the rivals
    /// each round. The other side will take the better colour, so a move is worth the worse.
    pub fn openings(mut self) -> Report<Move> {
        // Short searches can't tell how strong the middle is, but it is known to be far too strong.
        let board = self.board;
        let unfairness = |branch: &Branch| {
            let is_unsearched = branch.root.is_open() && branch.root.link.node.lock().visits == 0.0;
            (stones_are_central(&board.after(branch.spot)), is_unsearched, branch.entry().value.score.abs())
        };
        let rounds = self.branches.len().checked_ilog2().unwrap_or(0);
        for round in 0..rounds {
            let (rivals, fraction) = (self.branches.len() >> round, f64::from(round + 1) / f64::from(rounds));
            self.share(rivals, 0.95 * fraction, |worker, root| worker.sample(root));
            if round == 0 && self.exhaustive {
                self.value_the_rest();
            }
            self.branches[..rivals].sort_by_cached_key(unfairness);
        }
        let mut moves = self.entries();
        for entry in moves.iter_mut().filter(|entry| entry.value.score > 0) {
            (entry.value, entry.reply) = (reversed(entry.value), Some(Move::Swap));
        }
        let fairest = moves.first().map_or(Value::EVEN, |entry| entry.value);
        moves
            .iter_mut()
            .filter(|entry| entry.value.chance > fairest.chance)
            .for_each(|entry| entry.value = fairest);
        moves.sort_by_key(|entry| Reverse(entry.value.chance));
        self.report(moves)
    }

    /// Searches the moves that the time was too short for, just enough to give each a value.
    fn value_the_rest(&mut self) {
        for branch in &self.branches {
            while !branch.has_value() && !self.limits.is_cancelled() {
                self.workers.leader.sample(&branch.root);
            }
        }
    }

    fn entries(&mut self) -> Vec<MoveValue<Move>> {
        let valued = self.branches.iter().filter(|branch| branch.has_value());
        valued.map(Branch::entry).chain(self.refuted.drain(..)).collect()
    }

    /// Gives the first `count` branches steps in turn, until `fraction` of the budget has gone.
    fn share(&mut self, count: usize, fraction: f64, step: impl Fn(&mut Worker, &Root) + Sync) {
        let (branches, turn) = (&self.branches[..count], AtomicUsize::new(0));
        let next = |_| &branches[turn.fetch_add(1, Relaxed) % count].root;
        let step = |worker: &mut Worker| {
            if let Some(root) = (0..count).map(next).find(|root| root.is_open()) {
                step(worker, root);
            }
        };
        self.workers
            .run(&self.limits.part(fraction), step, |_| branches.iter().any(|branch| branch.root.is_open()));
    }

    fn report(&self, moves: Vec<MoveValue<Move>>) -> Report<Move> {
        let nodes = self.workers.total(|worker| worker.effort);
        let Some(&MoveValue { mv, value, reply }) = moves.first() else {
            let line = self.board.empties().take(1).map(Move::from).collect();
            return Report { line, nodes, ..Report::default() };
        };
        let line: Vec<Move> = [mv].into_iter().chain(reply).collect();
        Report { depth: line.len() as u8, line, value, nodes, percent: 100, moves, trace: Vec::new() }
    }
}
