//! Iterative deepening: first further ahead, then to the end of the game with growing confidence.

use super::{Confidence, Draft, Question, Search};
use crate::othello::board::{Board, Cell, DISC, INFINITY, Score};

/// How far to take a search, if its limits allow.
#[derive(Clone, Copy, Debug)]
pub(in crate::othello) enum Goal {
    /// This many moves ahead.
    Depth(u32),
    /// The exact result.
    Solve,
}

/// The best that is known of a position.
#[derive(Clone, Copy, Debug)]
pub(in crate::othello) struct Finding {
    pub score: Score,
    /// None when the mover must pass, or nothing has been searched.
    pub best: Option<Cell>,
    /// The search that gave the score.
    pub draft: Draft,
}

impl Finding {
    /// Before any search.
    pub const NOTHING: Finding =
        Finding { score: 0, best: None, draft: Draft { depth: 0, confidence: Confidence::LOWEST } };
}

impl Goal {
    /// The searches that lead up to this goal, each of which orders the moves of the next.
    pub fn drafts(self, empties: u32) -> Vec<Draft> {
        let ahead = |depth| Draft { depth, confidence: Confidence::LOWEST };
        match self {
            Goal::Depth(depth) if depth < empties => {
                (depth.min(1)..=depth).filter(|&step| step > 8 || step % 2 == depth % 2).map(ahead).collect()
            }
            _ => {
                let ahead = Goal::Depth(empties.saturating_sub(11).max(1));
                let mut drafts = if empties > 1 { ahead.drafts(empties) } else { Vec::new() };
                let worthwhile = Confidence::STEPS.into_iter().filter(|&(_, fewest)| empties >= fewest);
                drafts.extend(worthwhile.map(|(confidence, _)| Draft { depth: empties, confidence }));
                drafts
            }
        }
    }
}

impl Search<'_> {
    /// Searches towards `goal` until the limits are reached. `watch` sees each finding, and what
    /// percentage of the steps are done.
    pub fn deepen(
        &mut self,
        board: Board,
        goal: Goal,
        mut watch: impl FnMut(&Self, &Finding, u8),
    ) -> Finding {
        let mut finding = Finding::NOTHING;
        let drafts = goal.drafts(board.empties());
        for (&draft, done) in drafts.iter().zip(1..) {
            if !self.refine(board, draft, &mut finding) {
                break;
            }
            watch(self, &finding, (100 * done / drafts.len()) as u8);
        }
        finding
    }

    /// Improves `finding` by one search, in windows round its score, and says whether that was finished.
    pub fn refine(&mut self, board: Board, draft: Draft, finding: &mut Finding) -> bool {
        let to_end = draft.depth >= board.empties();
        let (centre, mut width) = match draft.depth {
            _ if to_end => ((finding.score + DISC).div_euclid(2 * DISC) * 2 * DISC, 1),
            0..=4 => (0, INFINITY),
            _ => (finding.score, DISC),
        };
        let (mut alpha, mut beta) = (centre - width, centre + width);
        loop {
            // The first step takes microseconds, and without it there would be no sensible move to give.
            if draft.depth > 2 && self.limits.reached(self.nodes()) {
                return false;
            }
            (alpha, beta) = (alpha.max(-INFINITY), beta.min(INFINITY));
            let answer = self.ask(Question { board, draft, alpha, beta, first: finding.best });
            finding.best = answer.best.or(finding.best);
            let Some(score) = answer.score else { return false };
            if alpha < score && score < beta {
                (finding.score, finding.draft) = (score, draft);
                return true;
            }
            if draft.confidence == Confidence::CERTAIN && to_end {
                (alpha, beta) = (score - 1, score + 1);
                continue;
            }
            // Selective searches can contradict each other, so their window only ever widens.
            if !to_end {
                width *= 2;
            }
            (alpha, beta) = (alpha.min(score - width), beta.max(score + width));
        }
    }
}
