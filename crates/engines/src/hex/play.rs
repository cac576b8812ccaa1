//! Choosing a move, at the levels that search.

use coverdisk_rules::hex::Move;
use fastrand::Rng;

use super::{
    board::Board,
    ending::Ending,
    level::Level,
    tree::{EVALUATION_EFFORT, Root, Worker},
    value::{estimate, proved},
    workers::Workers,
};
use crate::{Control, Proof, Report, limits::Limits};

/// Playouts between one report of progress and the next.
const REPORT_EVERY: u64 = 4096;

/// How far from even the tree search must be for the solver to be given a quarter of the time.
const SOLVER_MARGIN: f32 = 0.35;

/// One search for a move.
pub struct Player<'a> {
    pub workers: Workers<'a>,
    pub level: Level,
    pub limits: Limits<'a, Move>,
    pub control: &'a Control<Move>,
}

impl Player<'_> {
    /// The best stone to place on `board`, whose node is `root`.
    pub fn choose(&mut self, board: &Board, root: &Root, ending: &Ending) -> Report<Move> {
        if self.level.finds_connections {
            self.workers.leader.find_root_connections(root);
        }
        // Even a search that has been cancelled needs its moves in order.
        self.workers.leader.sample(root);
        if self.level.uses_full_time {
            self.sample(root, 0.35);
            let (_, chance) = root.link.node.lock().best_move_and_chance();
            if (chance - 0.5).abs() > SOLVER_MARGIN {
                self.workers.run(&self.limits.part(0.6), |worker| worker.prove(root), |_| root.is_open());
            }
        }
        self.sample(root, 0.97);

        let ended = match root.link.verdict() {
            Some(verdict) => Some(ending.choose(board, verdict)),
            // Without virtual connections, a win that is a move or two away needs looking for.
            None if !self.level.finds_connections => {
                ending.fastest_win(board).map(|(spot, plies)| (spot, Proof::Win { plies: Some(plies) }))
            }
            None => None,
        };
        let report = match ended {
            Some((spot, proof)) => {
                Report { line: vec![spot.into()], value: proved(proof), depth: 1, ..Report::default() }
            }
            None => self.random_move(root, ending.seed).unwrap_or_else(|| current_report(root)),
        };
        Report { nodes: self.workers.total(|worker| worker.effort), percent: 100, ..report }
    }

    /// Now and then at the low levels, a move drawn by the square root of its prior.
    fn random_move(&self, root: &Root, seed: u64) -> Option<Report<Move>> {
        let mut rng = Rng::with_seed(!seed);
        if rng.f32() >= self.level.random_move_rate {
            return None;
        }
        let report = current_report(root);
        let state = root.link.node.lock();
        let mut draw = rng.f32() * state.edges.iter().map(|edge| edge.prior.sqrt()).sum::<f32>();
        let drawn = state.edges.iter().find(|edge| {
            draw -= edge.prior.sqrt();
            draw <= 0.0
        })?;
        Some(Report { line: vec![drawn.spot.into()], depth: 1, ..report })
    }

    /// Grows the tree until `fraction` of the budget has gone, or more would change nothing.
    fn sample(&mut self, root: &Root, fraction: f64) {
        let Player { level, limits, control, .. } = *self;
        let mut next_report = self.workers.leader.effort + REPORT_EVERY;
        let go_on = |leader: &Worker| {
            if leader.effort >= next_report {
                next_report += REPORT_EVERY;
                let report = Report {
                    nodes: leader.effort * limits.threads() as u64,
                    percent: limits.percent(leader.effort),
                    ..current_report(root)
                };
                if !report.line.is_empty() {
                    control.publish(report);
                }
            }
            let state = root.link.node.lock();
            // A forced move gets a short search, only for its value.
            let forced = state.edges.len() == 1 && leader.effort >= REPORT_EVERY;
            let is_settled = level.uses_full_time && {
                let done = u64::from(limits.percent(leader.effort)).max(1);
                let left = leader.effort * limits.threads() as u64 * (100 - done) / done / EVALUATION_EFFORT;
                leader.effort >= REPORT_EVERY && state.lead_in_visits() > left as f32
            };
            state.verdict.is_none()
                && !forced
                && !is_settled
                && (level.uses_full_time || leader.effort < level.allowance.nodes)
        };
        self.workers.run(&limits.part(fraction), |worker| worker.sample(root), go_on);
    }
}

/// The line that the tree search favours so far.
fn current_report(root: &Root) -> Report<Move> {
    let line: Vec<Move> = root.link.node.best_line().into_iter().map(Move::from).collect();
    let (_, chance) = root.link.node.lock().best_move_and_chance();
    Report { depth: line.len() as u8, line, value: estimate(chance), ..Report::default() }
}
