//! A value for every move, by a search after each: for hints and reviews, and to open when a swap may follow.

use std::{
    cmp::Reverse,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use coverdisk_rules::hex::Move;

use super::{
    board::{Board, Spot},
    crew::Crew,
    ending::Ending,
    field::stones_are_central,
    race::route_cells,
    tree::{Root, Tree, Worker},
    worth::{LOST, estimate, proved, reversed},
};
use crate::{MoveValue, Proof, Report, Value, limits::Limits};

/// A move, and the position that it leads to.
struct Branch {
    spot: Spot,
    root: Root,
}

impl Branch {
    /// The move's worth to the side that makes it, and the best reply.
    fn entry(&self) -> MoveValue<Move> {
        let state = self.root.link.node.lock();
        let (reply, value) = match state.verdict {
            Some(verdict) if verdict.winner == state.mover => {
                (verdict.best, proved(Proof::Win { plies: None }))
            }
            Some(verdict) => (verdict.best, LOST),
            None if state.visits == 0.0 => (None, Value::EVEN),
            None => (state.favourite_and_chance().0, estimate((state.wins + 1.0) / (state.visits + 2.0))),
        };
        MoveValue { mv: self.spot.into(), value: reversed(value), reply: reply.map(Move::from) }
    }
}

/// The searches after all the moves of a position.
pub struct Survey<'a> {
    root: &'a Root,
    board: &'a Board,
    crew: Crew<'a>,
    limits: Limits<'a, Move>,
    branches: Vec<Branch>,
    /// The moves that get no search: they are known to lose, or there was no time.
    unsearched: Vec<MoveValue<Move>>,
}

impl<'a> Survey<'a> {
    /// Prepares to search after each move of `board`, whose node is `root`.
    pub fn new(
        tree: &Tree,
        root: &'a Root,
        board: &'a Board,
        crew: Crew<'a>,
        limits: Limits<'a, Move>,
    ) -> Self {
        let branch =
            |spot| Branch { spot, root: tree.root(&board.after(spot), [Some(spot), root.recent[0]]) };
        let branches: Vec<Branch> = board.empties().take_while(|_| !limits.reached(0)).map(branch).collect();
        let unknown = |spot: Spot| MoveValue { mv: spot.into(), value: Value::EVEN, reply: None };
        let unsearched = board.empties().skip(branches.len()).map(unknown).collect();
        Survey { root, board, crew, limits, branches, unsearched }
    }

    /// Every move, the best first.
    pub fn analyse(mut self, ending: &Ending) -> Report<Move> {
        let (best, best_value) = self.search_root(ending);
        if best_value.proof.is_some() {
            self.share(self.branches.len(), 0.8, |worker, root| worker.prove(root));
        }
        self.share(self.branches.len(), 0.95, |worker, root| worker.sample(root));

        let mut moves: Vec<_> =
            self.branches.iter().map(Branch::entry).chain(self.unsearched.drain(..)).collect();
        let last_stones: Vec<Move> =
            route_cells(self.board, 1).into_iter().map(|(_, spot)| spot.into()).collect();
        for MoveValue { mv, value, .. } in &mut moves {
            let (is_best, is_guess) = (Some(*mv) == best, value.proof.is_none());
            if last_stones.contains(mv) {
                *value = proved(Proof::Win { plies: Some(1) });
            } else if is_best && (is_guess || best_value.proof.is_some()) {
                *value = best_value;
            } else if is_guess && value.chance > best_value.chance {
                // A short search flatters a move, so none may look better than what a long search chose.
                *value = best_value;
            }
        }
        moves.sort_by_key(|entry| Reverse((entry.value.chance, Some(entry.mv) == best)));
        self.report(moves)
    }

    /// Finds the best move and its value by the position's own search, whose proofs rule out many moves at once.
    fn search_root(&mut self, ending: &Ending) -> (Option<Move>, Value) {
        let Survey { root, board, .. } = *self;
        self.crew.leader.study_root(root);
        self.crew.work(&self.limits.part(0.3), |worker| worker.sample(root), |_| root.is_open());
        self.crew.work(&self.limits.part(0.45), |worker| worker.prove(root), |_| root.is_open());
        let verdict = root.link.verdict();
        let lost = verdict.is_some_and(|verdict| verdict.winner != board.mover);
        let must_play = root.link.node.lock().defence.must_play();
        let threatened = must_play != root.link.node.lock().defence.empties();
        let refuted =
            self.branches.extract_if(.., |branch| lost || threatened && !must_play.has(branch.spot));
        self.unsearched.extend(refuted.map(|branch| MoveValue { value: LOST, ..branch.entry() }));
        if let Some((spot, proof)) = verdict.map(|verdict| ending.choose(board, verdict)) {
            return (Some(spot.into()), proved(proof));
        }
        let (spot, chance) = root.link.node.lock().favourite_and_chance();
        (spot.map(Move::from), estimate(chance))
    }

    /// Every move as a first stone that may be swapped, the fairest first, by halving the rivals each round.
    /// The other side will take the better colour, so a move is worth the worse.
    pub fn openings(mut self) -> Report<Move> {
        // Short searches can't tell how strong the middle is, but it is known to be far too strong.
        let board = self.board;
        let unfairness = |branch: &Branch| {
            (stones_are_central(&board.after(branch.spot)), branch.entry().value.score.abs())
        };
        let rounds = self.branches.len().checked_ilog2().unwrap_or(0);
        for round in 0..rounds {
            let (rivals, fraction) = (self.branches.len() >> round, f64::from(round + 1) / f64::from(rounds));
            self.share(rivals, 0.95 * fraction, |worker, root| worker.sample(root));
            self.branches[..rivals].sort_by_cached_key(unfairness);
        }
        let mut moves: Vec<_> =
            self.branches.iter().map(Branch::entry).chain(self.unsearched.drain(..)).collect();
        for entry in moves.iter_mut().filter(|entry| entry.value.score > 0) {
            (entry.value, entry.reply) = (reversed(entry.value), Some(Move::Swap));
        }
        let fairest = moves[0].value;
        moves
            .iter_mut()
            .filter(|entry| entry.value.chance > fairest.chance)
            .for_each(|entry| entry.value = fairest);
        moves.sort_by_key(|entry| Reverse(entry.value.chance));
        self.report(moves)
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
        self.crew
            .work(&self.limits.part(fraction), step, |_| branches.iter().any(|branch| branch.root.is_open()));
    }

    fn report(&self, moves: Vec<MoveValue<Move>>) -> Report<Move> {
        let MoveValue { mv, value, reply } = moves[0];
        let line: Vec<Move> = [mv].into_iter().chain(reply).collect();
        let nodes = self.crew.total(|worker| worker.effort);
        Report { depth: line.len() as u8, line, value, nodes, percent: 100, moves, trace: Vec::new() }
    }
}
