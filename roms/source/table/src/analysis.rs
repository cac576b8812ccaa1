//! A search that values every move: advice, pondering or a field.

use alloc::vec::Vec;

use coverdisk_rules::Move;
use coverdisk_sdk::search::{Purpose, Search, Value};

/// What the engines need to know to answer a question about a game.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub line: &'a str,
    pub level: u8,
    pub switches: u16,
    pub seed: u32,
}

impl Question<'_> {
    pub fn ask(self, purpose: Purpose) -> Search {
        Search::start(self.line, purpose, self.level, self.switches, self.seed)
    }
}

/// A legal move and what comes of it.
#[derive(Clone, Copy, Debug)]
pub struct Valued<M> {
    /// The move.
    pub mv: M,
    /// Its worth to the side that makes it.
    pub value: Value,
    /// The other side's best answer, when that is known.
    pub reply: Option<M>,
}

#[derive(Default)]
pub enum Analysis<M> {
    #[default]
    Unasked,
    Running(Search),
    Done {
        values: Vec<Valued<M>>,
        depth: u8,
    },
}

impl<M: Move> Analysis<M> {
    /// Asks, or looks for the answer. Says whether that has just arrived.
    pub fn advance(&mut self, question: Question, purpose: Purpose) -> bool {
        if matches!(self, Analysis::Unasked) {
            *self = Analysis::Running(question.ask(purpose));
        }
        let Analysis::Running(search) = self else { return false };
        let progress = search.poll();
        if progress.finished == 0 {
            return false;
        }
        let values = search.move_values().into_iter().filter_map(|entry| {
            Some(Valued {
                mv: M::from_code(entry.code)?,
                value: entry.value,
                reply: M::from_code(entry.reply),
            })
        });
        *self = Analysis::Done { values: values.collect(), depth: progress.depth };
        true
    }

    pub fn values(&self) -> Option<&[Valued<M>]> {
        match self {
            Analysis::Done { values, .. } => Some(values),
            Analysis::Unasked | Analysis::Running(_) => None,
        }
    }

    /// The answer that was foreseen to `mv`, the worth of `mv`, and how deep the search went.
    pub fn foreseen(&self, mv: M) -> Option<(M, Value, u8)> {
        let Analysis::Done { values, depth } = self else { return None };
        let valued = values.iter().find(|valued| valued.mv == mv)?;
        Some((valued.reply?, valued.value, *depth))
    }
}
