//! The computer's turn: a search, stretched out so that it can be watched and interrupted.

use alloc::{boxed::Box, vec::Vec};

use coverdisk_abi::{
    FRAMES_PER_SECOND,
    search::{Line, Proof, Purpose, Value, even_rating},
};
use coverdisk_rules::{Game, Move};

use crate::{Host, Question, Search};

/// The frames that a move takes at the lowest level and at the highest.
const PACE: [u32; 2] = [25, 125];
/// The frames that it takes when the answer was found on the person's time.
const PONDERED_PACE: u32 = 8;
/// No level searches for longer.
const LONGEST_SEARCH: u32 = 3 * FRAMES_PER_SECOND;
const FRAMES_PER_TRACE_STEP: u32 = 4;
/// A whole trace could take hours to watch.
const MAX_TRACE_STEPS: u32 = 250;

/// What the computer is thinking, or last thought.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thought<M> {
    /// How far it has got, from 0 to 100.
    pub percent: u8,
    /// Plies searched.
    pub depth: u8,
    /// Positions visited.
    pub nodes: u32,
    /// The worth of its best line, to the computer, before its move.
    pub value: Value,
    /// That line.
    pub line: Vec<M>,
    /// The line being shown, while a trace plays.
    pub trace: Option<Trace<M>>,
    /// Whether it was all thought on the person's time.
    pub pondered: bool,
}

/// One line that the search looked at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace<M> {
    /// Which step of the trace this is, from 0.
    pub step: u32,
    /// The moves from the present position, the computer's first.
    pub line: Vec<M>,
    /// Their worth to the computer.
    pub score: i16,
}

impl<M> Default for Thought<M> {
    fn default() -> Self {
        let value = Value { chance: 500, ..Value::default() };
        Thought { percent: 0, depth: 0, nodes: 0, value, line: Vec::new(), trace: None, pondered: false }
    }
}

pub struct Thinking<M> {
    /// None is needed for a pondered reply.
    search: Option<Box<dyn Search>>,
    pace: u32,
    frames: u32,
    frames_traced: u32,
    pub thought: Thought<M>,
}

impl<M: Move> Thinking<M> {
    /// With a clock, the move takes no more frames than its `budget`.
    pub fn start(
        host: &dyn Host,
        question: Question,
        game: Game,
        is_paced: bool,
        budget: Option<u32>,
    ) -> Self {
        let level = if even_rating(question.level).is_some() { game.default_level() } else { question.level };
        let (step, steps) = (u32::from(level - 1), u32::from(game.top_level() - 1));
        let pace = if is_paced { PACE[0] + (PACE[1] - PACE[0]) * step * step / (steps * steps) } else { 0 };
        let search = Some(match budget.filter(|&frames| frames < LONGEST_SEARCH) {
            // A lower level takes a smaller share, so that being short of time doesn't give it more than usual.
            Some(frames) => host
                .start_timed_search(question, frames * 1000 / FRAMES_PER_SECOND * (step + 1) / (steps + 1)),
            None => host.start_search(question, Purpose::Play),
        });
        Thinking {
            search,
            pace: pace.min(budget.unwrap_or(pace)),
            frames: 0,
            frames_traced: 0,
            thought: Thought::default(),
        }
    }

    /// `value` is the person's, for the move that `reply` answers.
    pub fn pondered(reply: M, value: Value, depth: u8, is_paced: bool) -> Self {
        let thought = Thought {
            depth,
            value: turned_round(value),
            line: [reply].into(),
            pondered: true,
            ..Thought::default()
        };
        Thinking {
            search: None,
            pace: if is_paced { PONDERED_PACE } else { 0 },
            frames: 0,
            frames_traced: 0,
            thought,
        }
    }

    /// Thinks for a frame, and gives the move once it is time to make it.
    pub fn advance(&mut self) -> Option<M> {
        self.frames += 1;
        let mut percent = (100 * self.frames / self.pace.max(1)).min(100) as u8;
        if let Some(search) = &self.search {
            let progress = search.poll();
            (self.thought.depth, self.thought.nodes) = (progress.depth, progress.nodes);
            if progress.line.length > 0 {
                (self.thought.value, self.thought.line) = (progress.value, moves(&progress.line));
            }
            if progress.finished == 0 {
                percent = percent.min(progress.percent).min(99);
            } else {
                let step = self.frames_traced / FRAMES_PER_TRACE_STEP;
                self.frames_traced += 1;
                let traced = search.trace(step).filter(|_| step < MAX_TRACE_STEPS);
                self.thought.trace =
                    traced.map(|traced| Trace { step, line: moves(&traced.line), score: traced.score });
                if traced.is_some() {
                    percent = (100 * step / MAX_TRACE_STEPS) as u8;
                }
            }
        }
        self.thought.percent = percent;
        (percent == 100).then(|| *self.thought.line.first().expect("an engine always names a move"))
    }
}

pub fn moves<M: Move>(line: &Line) -> Vec<M> {
    line.codes().iter().filter_map(|&code| M::from_code(code)).collect()
}

/// A move's worth to the side that has to answer it.
pub fn turned_round(value: Value) -> Value {
    let proof = match value.proof() {
        Proof::Win => Proof::Loss,
        Proof::Loss => Proof::Win,
        same => same,
    };
    Value {
        score: -value.score,
        chance: 1000 - value.chance,
        proof: proof as u8,
        plies: value.plies.saturating_sub(1),
    }
}
