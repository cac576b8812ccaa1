//! The root of the search: iterative deepening, on as many threads as may be used.
//!
//! Every thread searches the whole tree, and they help one another only through the table (lazy SMP).

use std::{cmp::Reverse, sync::atomic::AtomicBool};

use coverdisk_rules::tafl::{Move, Tafl};

use super::{
    forced::Prover,
    levels::Level,
    network::Network,
    one_ply::noise,
    ordering::Candidate,
    score::{INFINITE, LOGIT, PROVED, Score, WIN, is_proved, win_at},
    search::{Searcher, Window, reduction},
    table::Table,
};
use crate::{Control, MoveValue, Report, limits::Limits, platform::threads::with_helpers};

/// The plies within which the higher levels always see that they lose.
const SURE_LOSS: u8 = 4;

/// One question, with all that is needed to answer it. The game must not be over.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub position: &'a Tafl,
    pub level: Level,
    pub network: &'a Network,
    pub table: &'a Table,
    pub limits: Limits<'a, Move>,
    pub seed: u64,
}

/// A move at the root.
#[derive(Clone)]
pub(super) struct Choice {
    /// The move, then the best play after it.
    pub line: Vec<Move>,
    pub score: Score,
    /// By how much this level overrates it.
    noise: Score,
}

/// What one thread has found.
#[derive(Clone)]
pub(super) struct Findings {
    /// Every legal move, the best first.
    pub choices: Vec<Choice>,
    depth: i32,
    nodes: u64,
}

impl Task<'_> {
    /// Searches until the level or the limits say stop.
    pub fn run(&self, control: &Control<Move>) -> Report<Move> {
        let findings = self.think(|so_far| control.publish(self.report(so_far)));
        Report { percent: 100, ..self.report(&findings) }
    }

    /// The search itself, which shows `watch` each finished iteration.
    pub fn think(&self, watch: impl FnMut(&Findings)) -> Findings {
        let helpers = if self.level.is_open_ended() { self.limits.threads() - 1 } else { 0 };
        // Every other helper takes two plies at a time, so that the threads don't keep in step.
        let help = |number: usize, finished: &AtomicBool| {
            self.deepen(self.unsearched(), 1 + number as i32 % 2, finished, |_| ())
        };
        let (mut best, others) = with_helpers(1..=helpers, help, || self.lead(watch));
        for other in others {
            let nodes = best.nodes + other.nodes;
            if other.depth > best.depth && !is_proved(best.choices[0].score) {
                best = other;
            }
            best.nodes = nodes;
        }
        best
    }

    /// The first thread's part. It looks for a short win first, while the others fill the table for it.
    fn lead(&self, mut watch: impl FnMut(&Findings)) -> Findings {
        let mut prover = Prover::new(self.position, self.limits.part(0.5));
        let sure_win = prover.shortest_win(self.position.board(), self.level.sure_plies);
        // What is a sure win before a move must be a sure loss after it, or a review would find fault with the move.
        let checks_loss =
            sure_win.is_none() && self.level.sure_plies > SURE_LOSS && !self.level.values_every_move;
        let is_lost = checks_loss && prover.loses(self.position.board(), SURE_LOSS);
        let start = Findings { nodes: prover.nodes, ..self.unsearched() };
        let never = &AtomicBool::new(false);
        let Some((mv, plies)) = sure_win else {
            let mut findings = self.deepen(start, 1, never, watch);
            let best = &mut findings.choices[0];
            if is_lost && best.score > -win_at(SURE_LOSS.into()) {
                (best.score, best.line) = (-win_at(SURE_LOSS.into()), vec![best.line[0]]);
            }
            return findings;
        };
        let win = Choice { line: vec![mv], score: win_at(plies.into()), noise: 0 };
        if !self.level.values_every_move {
            return Findings { depth: plies.into(), ..start }.with(&win);
        }
        self.deepen(start, 1, never, |so_far| watch(&so_far.clone().with(&win))).with(&win)
    }

    /// The legal moves, in an order that the seed decides.
    fn unsearched(&self) -> Findings {
        let board = self.position.board();
        let choice = |mv| Choice {
            line: vec![mv],
            score: 0,
            noise: noise(board, mv, self.seed, self.level.noise as u32),
        };
        let mut choices: Vec<Choice> = board.moves().map(choice).collect();
        choices.sort_by_cached_key(|choice| Reverse(noise(board, choice.line[0], self.seed, 1 << 30)));
        Findings { choices, depth: 0, nodes: 0 }
    }

    fn deepen(
        &self,
        mut findings: Findings,
        stride: i32,
        finished: &AtomicBool,
        mut watch: impl FnMut(&Findings),
    ) -> Findings {
        let mut searcher = Searcher::new(self, finished);
        searcher.nodes = findings.nodes;
        for depth in (1..=self.level.depth).step_by(stride as usize) {
            // The first iteration takes well under a millisecond, and without it the move would be random.
            searcher.unstoppable = depth == 1;
            if self.level.values_every_move {
                self.value_every_move(&mut searcher, &mut findings.choices, depth);
            } else {
                self.find_best(&mut searcher, &mut findings.choices, depth);
            }
            findings.nodes = searcher.nodes;
            if searcher.stopped {
                break;
            }
            findings.depth = depth;
            watch(&findings);
            if self.is_settled(&findings) {
                break;
            }
        }
        findings
    }

    /// Whether more depth could change nothing that was asked for.
    fn is_settled(&self, Findings { choices, depth, .. }: &Findings) -> bool {
        let certain = |choice: &Choice| WIN - choice.score.abs() <= *depth;
        if self.level.values_every_move {
            choices.iter().all(certain)
        } else {
            choices.len() == 1 || certain(&choices[0])
        }
    }

    /// One iteration with a full window for each move. An unfinished one is dropped, to keep values comparable.
    fn value_every_move(&self, searcher: &mut Searcher, choices: &mut Vec<Choice>, depth: i32) {
        let mut deeper = choices.clone();
        for choice in &mut deeper {
            let window = Window { alpha: -INFINITE, beta: INFINITE, depth, ply: 0 };
            let score = searcher.try_move(self.position.board(), choice.line[0], window, true, 0);
            choice.learn(score, searcher);
        }
        if !searcher.stopped {
            deeper.sort_by_key(|choice| Reverse(choice.score));
            *choices = deeper;
        }
    }

    /// One iteration, in a narrow window round the last score that widens until the new one falls inside.
    fn find_best(&self, searcher: &mut Searcher, choices: &mut [Choice], depth: i32) {
        let mut width = if depth < 4 { 2 * INFINITE } else { LOGIT / 5 };
        let mut guess = choices[0].score + choices[0].noise;
        loop {
            let (alpha, beta) = ((guess - width).max(-INFINITE), (guess + width).min(INFINITE));
            guess = self.compare(searcher, choices, Window { alpha, beta, depth, ply: 0 });
            if searcher.stopped || (alpha < guess && guess < beta) {
                return;
            }
            width = if is_proved(guess) { 2 * INFINITE } else { 2 * width };
        }
    }

    /// Brings the best move in the window to the front, and returns its score with its noise.
    fn compare(&self, searcher: &mut Searcher, choices: &mut [Choice], mut window: Window) -> Score {
        let (before, mut best) = (choices[0].score, -INFINITE);
        for index in 0..choices.len() {
            let (board, choice) = (self.position.board(), &mut choices[index]);
            let (mv, noise) = (choice.line[0], choice.noise);
            // Noise doesn't apply to forced results: a slower win must never be preferred, or it might never come.
            let shift = |score: Score, by: Score| if is_proved(score) { score } else { score + by };
            let own =
                Window { alpha: shift(window.alpha, -noise), beta: shift(window.beta, -noise), ..window };
            let quiet = board.captures(mv).is_empty() && board.chief() != Some(mv.from);
            let less =
                if quiet { (reduction(window, index, Candidate { mv, rank: 0 }) - 1).max(0) } else { 0 };
            let score = searcher.try_move(board, mv, own, index == 0, less);
            if searcher.stopped {
                // If every move so far loses, this one may not: it is the better bet, and nothing is proved.
                if index > 0 && best < -PROVED {
                    (choice.line, choice.score) = (vec![mv], before);
                    choices[..=index].rotate_right(1);
                }
                break;
            }
            best = best.max(shift(score, noise));
            if score > own.alpha {
                choice.learn(score, searcher);
                choices[..=index].rotate_right(1);
                window.alpha = best;
                if best >= window.beta {
                    break;
                }
            }
        }
        best
    }

    fn report(&self, findings: &Findings) -> Report<Move> {
        let best = &findings.choices[0];
        let listed =
            findings.choices.iter().filter(|_| self.level.values_every_move).map(|choice| MoveValue {
                mv: choice.line[0],
                value: self.network.value(choice.score),
                reply: choice.line.get(1).copied(),
            });
        Report {
            line: best.line.clone(),
            value: self.network.value(best.score),
            depth: findings.depth as u8,
            nodes: findings.nodes,
            percent: self.limits.percent(findings.nodes),
            moves: listed.collect(),
            trace: Vec::new(),
        }
    }
}

impl Findings {
    /// The same with a sure `win` at the front, unless the search has found one as good.
    fn with(mut self, win: &Choice) -> Findings {
        if win.score > self.choices[0].score {
            self.choices.retain(|choice| choice.line[0] != win.line[0]);
            self.choices.insert(0, win.clone());
        }
        self
    }
}

impl Choice {
    fn learn(&mut self, score: Score, searcher: &Searcher) {
        self.score = score;
        self.line.truncate(1);
        self.line.extend(searcher.continuation());
    }
}
