//! How far the person's practice has got.

use alloc::{string::String, vec::Vec};

use coverdisk_rules::Position;

use super::question;
use crate::GameFlow;

#[derive(Default)]
pub struct Standing {
    /// At puzzles.
    pub rating: i32,
    /// Whether the puzzle of the day has been solved.
    pub has_done_today: bool,
    /// How many days' have been in a row.
    pub days: usize,
    /// How many have yet to be put right.
    pub mistakes: usize,
    /// The names of those that are done.
    pub lessons: Vec<String>,
}

impl Standing {
    pub fn of<P: Position>(flow: &GameFlow<P>) -> Standing {
        let answer = flow.tell(question::<P>("standing", "")).unwrap_or_default();
        Standing::parse(&answer).unwrap_or_default()
    }

    fn parse(answer: &str) -> Option<Standing> {
        let mut fields = answer.split('|');
        let mut number = || fields.next()?.parse::<usize>().ok();
        Some(Standing {
            rating: number()? as i32,
            has_done_today: number()? == 1,
            days: number()?,
            mistakes: number()?,
            lessons: fields.next()?.split_whitespace().map(String::from).collect(),
        })
    }
}
