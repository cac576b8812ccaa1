//! Iterative deepening: first further ahead, then to the end of the game with growing confidence.

use super::{Confidence, Draft, Question, Search};
use crate::othello::{
    board::{Board, Cell, DISC, INFINITY, Score},
    tune::p,
};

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
        let to_end = |confidence| Draft { depth: empties, confidence };
        match self {
            Goal::Depth(depth) if depth < empties => {
                (depth.min(1)..=depth).filter(|&step| step > 8 || step % 2 == depth % 2).map(ahead).collect()
            }
            _ => {
                let last_ahead = empties.saturating_sub(p(30, 10) as u32).max(1);
                let mut drafts =
                    if empties > 1 { Goal::Depth(last_ahead).drafts(empties) } else { Vec::new() };
                let mut confidence = Confidence::LOWEST;
                for (index, least_empties) in
                    [p(31, 17), p(32, 25), p(33, 22), p(34, 28)].into_iter().enumerate()
                {
                    let _ = index;
                    drafts.extend((empties >= least_empties as u32).then_some(to_end(confidence)));
                    confidence = confidence.next();
                }
                drafts.push(to_end(Confidence::CERTAIN));
                drafts
            }
        }
    }
}

impl Search<'_> {
    /// Searches towards `goal` until the limits are reached. `watch` sees each step, and how many there are.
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
            _ => (finding.score, p(35, 32)),
        };
        let (mut alpha, mut beta) = (centre - width, centre + width);
        loop {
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
            width = if to_end { width + p(36, 0) } else { width * 2 };
            (alpha, beta) = (alpha.min(score - width), beta.max(score + width));
        }
    }
}
