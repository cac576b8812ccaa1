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
    race::route_length,
    tree::{Root, Tree, Worker},
    worth::{estimate, proved, reversed},
};
use crate::{MoveValue, Proof, Value, limits::Limits};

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
            Some(verdict) => (verdict.best, proved(Proof::Loss { plies: None })),
            None => (state.favourite_and_chance().0, estimate((state.wins + 1.0) / (state.visits + 2.0))),
        };
        MoveValue { mv: self.spot.into(), value: reversed(value), reply: reply.map(Move::from) }
    }
}

/// The searches after all the moves of a position.
pub struct Survey<'a, 'b> {
    crew: &'b mut Crew<'a>,
    limits: Limits<'a, Move>,
    /// The best first, once they have been searched.
    branches: Vec<Branch>,
}

impl<'a, 'b> Survey<'a, 'b> {
    pub fn new(
        tree: &Tree,
        board: &Board,
        last: Option<Spot>,
        crew: &'b mut Crew<'a>,
        limits: Limits<'a, Move>,
    ) -> Self {
        let branch = |spot| Branch { spot, root: tree.root(&board.after(spot), [Some(spot), last]) };
        Survey { crew, limits, branches: board.empties().map(branch).collect() }
    }

    /// Every move of `board`, whose node is `root`, the best first.
    pub fn analyse(mut self, board: &Board, root: &Root, ending: &Ending) -> Vec<MoveValue<Move>> {
        // The position's own search finds the best move, and proofs that rule out many others at once.
        self.crew.leader.study_root(root);
        self.crew.work(&self.limits.part(0.3), |worker| worker.sample(root), |_| root.is_open());
        self.crew.work(&self.limits.part(0.45), |worker| worker.prove(root), |_| root.is_open());
        let verdict = root.link.verdict();
        let lost = verdict.is_some_and(|verdict| verdict.winner != board.mover);
        let (best, value) = match verdict.map(|verdict| ending.choose(board, verdict)) {
            Some((spot, proof)) => (Some(spot), proved(proof)),
            None => {
                let (spot, chance) = root.link.node.lock().favourite_and_chance();
                (spot, estimate(chance))
            }
        };
        let must_play = root.link.node.lock().defence.must_play();
        let refuted = |branch: &Branch| {
            lost || root.start.board.stones[branch.spot].is_none() && !must_play.has(branch.spot)
        };
        let (losing, open) = std::mem::take(&mut self.branches).into_iter().partition::<Vec<_>, _>(refuted);
        self.branches = open;
        if verdict.is_some() {
            self.share(self.branches.len(), 0.8, |worker, root| worker.prove(root));
        }
        self.share(self.branches.len(), 0.95, |worker, root| worker.sample(root));

        let losses = losing
            .iter()
            .map(|branch| MoveValue { value: proved(Proof::Loss { plies: None }), ..branch.entry() });
        let mut moves: Vec<_> = self.branches.iter().map(Branch::entry).chain(losses).collect();
        let best = best.map(Move::from);
        for entry in &mut moves {
            // A short search flatters a move, so none may look better than the one that a long search chose.
            if entry.value.proof.is_none() && entry.value.chance > value.chance
                || Some(entry.mv) == best && (verdict.is_some() || entry.value.proof.is_none())
            {
                entry.value = value;
            }
            if let (Move::Place(cell), Some(Proof::Win { .. })) = (entry.mv, entry.value.proof)
                && route_length(&board.after(cell.into()), board.mover, |_| false) == 0
            {
                entry.value = proved(Proof::Win { plies: Some(1) });
            }
        }
        moves.sort_by_key(|entry| Reverse((entry.value.chance, Some(entry.mv) == best)));
        moves
    }

    /// Every move as a first stone that may be swapped, the fairest first. The other side will take the
    /// better half, so a move is worth the worse.
    pub fn openings(mut self) -> Vec<MoveValue<Move>> {
        let unfairness = |branch: &Branch| branch.entry().value.score.abs();
        let rounds = self.branches.len().ilog2();
        for round in 0..rounds {
            let rivals = self.branches.len() >> round;
            self.share(rivals, 0.95 * f64::from(round + 1) / f64::from(rounds), |worker, root| {
                worker.sample(root)
            });
            self.branches[..rivals].sort_by_cached_key(unfairness);
        }
        let swapped = |entry: MoveValue<Move>| match entry.value.score {
            ..=0 => entry,
            _ => MoveValue {
                value: Value {
                    proof: entry.value.proof.map(|_| Proof::Loss { plies: None }),
                    ..reversed(entry.value)
                },
                reply: Some(Move::Swap),
                ..entry
            },
        };
        let mut moves: Vec<_> = self.branches.iter().map(Branch::entry).map(swapped).collect();
        let fairest = moves[0].value;
        moves
            .iter_mut()
            .filter(|entry| entry.value.chance > fairest.chance)
            .for_each(|entry| entry.value = fairest);
        moves.sort_by_key(|entry| Reverse(entry.value.chance));
        moves
    }

    /// Gives the first `count` branches steps in turn, until `fraction` of the budget has gone.
    fn share(&mut self, count: usize, fraction: f64, step: impl Fn(&mut Worker, &Root) + Sync) {
        let (branches, turn) = (&self.branches[..count], AtomicUsize::new(0));
        let next_open = || {
            (0..count).map(|_| &branches[turn.fetch_add(1, Relaxed) % count].root).find(|root| root.is_open())
        };
        let step = |worker: &mut Worker| next_open().into_iter().for_each(|root| step(worker, root));
        self.crew
            .work(&self.limits.part(fraction), step, |_| branches.iter().any(|branch| branch.root.is_open()));
    }
}
