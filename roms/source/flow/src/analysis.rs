//! A search that values every move: advice, pondering or a field.

use alloc::{boxed::Box, vec::Vec};

use coverdisk_abi::search::{MoveValue, Purpose, Value};
use coverdisk_rules::Move;

use crate::{Host, Question, Search, thinking::moves};

/// A legal move and what comes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Valued<M> {
    /// The move.
    pub mv: M,
    /// Its worth to the side that makes it.
    pub value: Value,
    /// The other side's best answer, when that is known.
    pub reply: Option<M>,
}

/// How often a search that is left open is asked for better values. Redrawing a large board takes a frame or two.
const REFINING_FRAMES: u32 = 25;

/// The default has not been asked for yet.
pub struct Analysis<M> {
    search: Option<Box<dyn Search>>,
    values: Option<Vec<Valued<M>>>,
    depth: u8,
    /// The best play for both sides, as far as the engine gives it.
    line: Vec<M>,
    /// Frames until the search is next polled.
    wait: u32,
}

impl<M> Default for Analysis<M> {
    fn default() -> Self {
        Analysis { search: None, values: None, depth: 0, line: Vec::new(), wait: 0 }
    }
}

impl<M: Move> Analysis<M> {
    /// Asks, or looks for the answer. Says whether that has just arrived.
    pub fn advance(&mut self, host: &dyn Host, question: Question, purpose: Purpose) -> bool {
        if self.is_unasked() {
            self.search = Some(host.start_search(question, purpose));
        }
        self.poll(false)
    }

    /// As [`Analysis::advance`], with a search that goes on finding better values. Says whether they have changed.
    pub fn refine(&mut self, host: &dyn Host, question: Question) -> bool {
        if self.is_unasked() {
            self.search = Some(host.start_open_analysis(question));
        }
        self.wait = self.wait.saturating_sub(1);
        self.wait == 0 && self.poll(true)
    }

    fn is_unasked(&self) -> bool {
        self.search.is_none() && self.values.is_none()
    }

    fn poll(&mut self, is_open: bool) -> bool {
        let Some(search) = &self.search else { return false };
        let progress = search.poll();
        let is_finished = progress.finished != 0;
        if !is_finished && !is_open {
            return false;
        }
        let valued = |entry: MoveValue| {
            Some(Valued {
                mv: M::from_code(entry.code)?,
                value: entry.value,
                reply: M::from_code(entry.reply),
            })
        };
        let values: Vec<_> = search.move_values().into_iter().filter_map(valued).collect();
        if is_finished {
            self.search = None;
        } else if values.is_empty() {
            return false;
        }
        let line = moves(&progress.line);
        let has_changed =
            (self.values.as_ref(), self.depth, &self.line) != (Some(&values), progress.depth, &line);
        (self.values, self.depth, self.line, self.wait) =
            (Some(values), progress.depth, line, REFINING_FRAMES);
        has_changed
    }

    /// The moves that have a value, the best first, once there is an answer.
    pub fn values(&self) -> Option<&[Valued<M>]> {
        self.values.as_deref()
    }

    /// The best move, how deep the search has gone, and the best play from that move on.
    pub fn best_line(&self) -> Option<(&Valued<M>, u8, Vec<M>)> {
        let best = self.values()?.first()?;
        let is_whole = self.line.len() > 1 && self.line[0] == best.mv;
        Some((
            best,
            self.depth,
            if is_whole { self.line.clone() } else { [best.mv].into_iter().chain(best.reply).collect() },
        ))
    }

    /// The answer that was foreseen to `mv`, the worth of `mv`, and how deep the search went.
    pub fn foreseen(&self, mv: M) -> Option<(M, Value, u8)> {
        let valued = self.values()?.iter().find(|valued| valued.mv == mv)?;
        Some((valued.reply?, valued.value, self.depth))
    }
}
