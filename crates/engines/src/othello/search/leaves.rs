//! The horizon of the middle game, where a table or a sorted list would cost more than it saves.

use super::worker::Worker;
use crate::othello::{
    board::{CORNERS, Cells, INFINITY, Score, neighbours},
    eval::Node,
    kernel::Kernel,
};

const BESIDE_CORNERS: u64 = neighbours(CORNERS);

impl<K: Kernel> Worker<'_, K> {
    #[inline(always)]
    pub(super) fn evaluate(&mut self, node: &Node, moves: u64) -> Score {
        let (kernel, evaluator) = (self.kernel, self.evaluator);
        self.caches.evaluation(node.board, || {
            kernel.enter(
                #[inline(always)]
                move || node.evaluate(kernel, evaluator, moves),
            )
        })
    }

    /// Looks one move ahead, until a move reaches `beta`.
    #[inline(always)]
    pub(super) fn last_ply(&mut self, node: &Node, mut moves: u64, beta: Score) -> Score {
        self.kernel.enter(
            #[inline(always)]
            move || {
                let ply = node.board.empties() as usize % 64;
                let mut best = -INFINITY;
                for group in [self.killers[ply].bit(), CORNERS, !BESIDE_CORNERS, !0] {
                    for cell in Cells(moves & group) {
                        self.nodes += 1;
                        let next = node.after(cell, self.kernel.turned(node.board, cell));
                        best = best.max(-self.evaluate(&next, self.kernel.moves(next.board)));
                        if best >= beta {
                            self.killers[ply] = cell;
                            return best;
                        }
                    }
                    moves &= !group;
                }
                best
            },
        )
    }
}
