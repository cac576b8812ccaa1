//! Buro's Multi-ProbCut: when a shallow search is far enough outside the window, a deep one would be too.

use super::{Draft, team::Halt, worker::Worker};
use crate::othello::{
    board::{DISC, Score, WIPEOUT},
    eval::Node,
    kernel::Kernel,
    tune::p,
};

/// How sure a search must be before it skips a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::othello) struct Confidence(pub(super) u8);

impl Confidence {
    /// The middle game's, where depth is worth more than care.
    pub const LOWEST: Confidence = Confidence(0);
    /// Nothing is skipped.
    pub const CERTAIN: Confidence = Confidence(Self::DEVIATIONS.len() as u8);

    /// How far outside the window a shallow score must be, in tenths of its standard error.
    const DEVIATIONS: [i32; 4] = [11, 15, 20, 26];

    pub(super) fn next(self) -> Confidence {
        Confidence(self.0 + 1).min(Confidence::CERTAIN)
    }
}

/// The standard error of a `shallow` search as a forecast of a `deep` one.
#[inline(always)]
fn standard_error(empties: u32, shallow: u32, deep: u32) -> Score {
    let (empties, shallow) = (empties as i32, shallow as i32);
    if deep as i32 >= empties {
        (190 - 8 * shallow).max(90)
    } else {
        let gap = (deep as i32 - shallow).min(10);
        (170 - 2 * empties) * (gap + 6) / (shallow + 11)
    }
}

impl<K: Kernel> Worker<'_, K> {
    /// A bound on the right side of the null window above `alpha`, if a shallow search is sure enough of one.
    #[inline(always)]
    pub(super) fn probable_cut(
        &mut self,
        node: &Node,
        moves: u64,
        draft: Draft,
        alpha: Score,
    ) -> Result<Option<Score>, Halt> {
        let Some(&deviations) = Confidence::DEVIATIONS.get(usize::from(draft.confidence.0)) else {
            return Ok(None);
        };
        let deviations = deviations + p(20, 0);
        let empties = node.board.empties();
        let (below, above, depth) = if draft.depth >= empties {
            // A game always ends with an even difference.
            let below = alpha - alpha.rem_euclid(2 * DISC);
            (below, below + 2 * DISC, (empties - p(21, 6) as u32) / 6 * 2 + empties % 2)
        } else {
            (
                alpha,
                alpha + 1,
                if draft.depth < 4 { 0 } else { (draft.depth - p(22, 1) as u32) / 4 * 2 + draft.depth % 2 },
            )
        };
        let line = (below + above) >> 1;
        let margin = |depth| standard_error(empties, depth, draft.depth) * deviations / 10;
        let guess = self.evaluate(node, moves);
        let (bound, side) = if guess > line { (above, 1) } else { (below, -1) };
        let (lead, target) = ((guess - line) * side, line + margin(depth) * side);
        if target.abs() >= WIPEOUT {
            return Ok(None);
        }
        if lead > margin(0) * if depth == 0 { 16 } else { p(23, 28) } / 16 {
            return Ok(Some(bound));
        }
        if depth == 0 || lead < margin(depth) * p(24, 4) / 16 {
            return Ok(None);
        }
        let shallow = Draft { depth, confidence: draft.confidence };
        let cleared = self.search(node, moves, shallow, target, target + 1)? > target;
        Ok((cleared == (side > 0)).then_some(bound))
    }
}
