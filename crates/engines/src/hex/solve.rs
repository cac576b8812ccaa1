//! Solving a position, however long that takes.

use coverdisk_rules::hex::Move;

use super::{board::Board, ending::Ending, policy::Weights, resnet::ResNet, tree::Tree, workers::Workers};
use crate::{Solution, limits::Limits};

/// The positions searched for a quick way to end the game, once its result is known.
const ENDGAME_NODES: u64 = 100;

/// Solves `board` as if there were no swap rule, unless `limits` are reached first.
pub fn solve(tree: &Tree, board: &Board, limits: Limits<Move>) -> Option<Solution<Move>> {
    // Turning the board the same way up every time lets a position use what was proved of its twin.
    let turned = board.turned();
    let turn = board.cells().map(|spot| turned.code(spot)).lt(board.cells().map(|spot| board.code(spot)));
    let upright = if turn { &turned } else { board };

    let root = tree.root(upright, [None; 2]);
    let mut workers = Workers::new(tree, Weights::built_in(), limits.threads(), 0, true)
        .guided_by(Some(ResNet::built_in()), board);
    let verdict = loop {
        workers.run(&limits, |worker| worker.prove(&root), |_| root.is_open() && !tree.is_full());
        match root.link.verdict() {
            Some(verdict) => break verdict,
            None if limits.interrupted() => return None,
            None => tree.prune(|| limits.interrupted()),
        }
    };
    let (best, _) = Ending { limits, endgame_nodes: ENDGAME_NODES, seed: 0 }.choose(upright, verdict);
    let best = if turn { board.opposite(best) } else { best };
    let value = if verdict.winner == board.mover { 1 } else { -1 };
    Some(Solution {
        value,
        best: best.into(),
        nodes: workers.total(|worker| worker.connection_searches).max(1),
    })
}
