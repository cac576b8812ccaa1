//! Buro's Multi-ProbCut: when a shallow search is far enough outside the window, a deep one would be too.

use super::{Draft, parallel::Halt, worker::Worker};
use crate::othello::{
    board::{DISC, Score, WIPEOUT},
    eval::Node,
    kernel::Kernel,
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

    /// The same for any search that stops short of the end.
    const MIDDLE_GAME: i32 = 9;

    /// Every confidence, rising, with the fewest empty squares at which a search to the end with it saves the
    /// next one more than it costs.
    pub(super) const STEPS: [(Confidence, u32); 5] = [
        (Confidence(0), 17),
        (Confidence(1), 25),
        (Confidence(2), 22),
        (Confidence(3), 28),
        (Confidence::CERTAIN, 0),
    ];
}

/// The standard error of a `shallow` search as a forecast of a `deep` one. The formulas are fitted to what
/// `cargo xtask bench probcut` measures: it is about 1.5 discs in the opening, and 7 near the end.
#[inline(always)]
pub(in crate::othello) fn standard_error(empties: u32, shallow: u32, deep: u32) -> Score {
    let (empties, shallow) = (empties as i32, shallow as i32);
    if deep as i32 >= empties {
        (270 - 3 * empties - 8 * shallow).max(110)
    } else {
        let gap = (deep as i32 - shallow).min(10);
        (200 - 3 * empties).max(44) * (gap + 12) / (shallow + 15)
    }
}

/// The depth of the search that forecasts one of `depth`. The same side moves last in both, as that is worth
/// about a disc.
#[inline(always)]
pub(in crate::othello) fn forecast_depth(depth: u32, empties: u32) -> u32 {
    match depth {
        _ if depth >= empties => empties.saturating_sub(8) / 6 * 2 + empties % 2,
        ..4 => 0,
        _ => (depth - 1) / 4 * 2 + depth % 2,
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
        let empties = node.board.empties();
        let (below, above) = if draft.depth >= empties {
            // A game always ends with an even difference.
            let below = alpha - alpha.rem_euclid(2 * DISC);
            (below, below + 2 * DISC)
        } else {
            (alpha, alpha + 1)
        };
        let depth = forecast_depth(draft.depth, empties);
        let line = (below + above) >> 1;
        let deviations = if draft.depth >= empties { deviations } else { Confidence::MIDDLE_GAME };
        let margin = |depth| standard_error(empties, depth, draft.depth) * deviations / 10;
        let guess = self.evaluate(node, moves);
        let (bound, side) = if guess > line { (above, 1) } else { (below, -1) };
        let (lead, target) = ((guess - line) * side, line + margin(depth) * side);
        if target.abs() >= WIPEOUT {
            return Ok(None);
        }
        // The evaluation alone settles the clearest cases, and spares the search in the unlikeliest.
        if lead > if depth == 0 { margin(0) } else { margin(0) * 7 / 4 } {
            return Ok(Some(bound));
        }
        if depth == 0 || lead < margin(depth) / 4 {
            return Ok(None);
        }
        let shallow = Draft { depth, confidence: draft.confidence };
        let cleared = self.search(node, moves, shallow, target, target + 1)? > target;
        Ok((cleared == (side > 0)).then_some(bound))
    }
}
