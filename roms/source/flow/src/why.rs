//! Why a move is good or bad, as the coach tells it.

use alloc::{string::String, vec::Vec};

use coverdisk_rules::Move;

use crate::{Ink, Mark, wrap};

/// A reason, with what shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Why<M> {
    /// The reason's code, when one is sure.
    pub code: Option<String>,
    /// Its name, or else nothing.
    pub title: String,
    /// What to pick out on the board, as it was before the move.
    pub marks: Vec<Mark>,
    /// The moves from there that prove it.
    pub line: Vec<M>,
    /// A sentence or two.
    pub text: String,
}

impl<M: Move> Why<M> {
    /// Reads `CODE|TITLE|MARKS|LINE|TEXT`.
    pub fn parse(answer: &str) -> Option<Self> {
        let mut fields = answer.trim_end().splitn(5, '|');
        Some(Why {
            code: Some(fields.next()?).filter(|&code| code != "-").map(String::from),
            title: fields.next()?.into(),
            marks: fields.next()?.split_whitespace().map(read_mark).collect::<Option<_>>()?,
            line: fields.next()?.split_whitespace().map(|mv| mv.parse().ok()).collect::<Option<_>>()?,
            text: fields.next()?.into(),
        })
    }

    /// Its text in at most so many `rows`, with dots where it is cut short.
    pub fn lines(&self, columns: usize, rows: usize) -> Vec<String> {
        let mut lines = wrap(&self.text, columns);
        if lines.len() > rows {
            lines.truncate(rows);
            if let Some(last) = lines.last_mut() {
                *last = wrap(last, columns - 3).swap_remove(0) + "...";
            }
        }
        lines
    }

    /// Whether it is a win or a block that was missed, which a beginner should hear of before anything else.
    pub(crate) fn is_oversight(&self) -> bool {
        matches!(self.code.as_deref(), Some("missed-win" | "missed-block"))
    }
}

fn read_mark(word: &str) -> Option<Mark> {
    let (sign, cell) = word.split_at_checked(1)?;
    let ink = match sign {
        "!" => Ink::Good,
        "?" => Ink::Bad,
        "*" => Ink::Target,
        _ => Ink::Note,
    };
    Mark::at(cell, ink)
}
