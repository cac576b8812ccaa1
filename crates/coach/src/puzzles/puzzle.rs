//! One puzzle, and its line in a collection: `RATING | THEME | GOAL | SOLUTION | GAME LINE`.

use std::fmt;

use crate::{proof::Goal, why::Reason};

const SEPARATOR: &str = " | ";

/// A position in which just one move meets the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// From 600, which every fallible player solved, to 2200, which none did.
    pub rating: u16,
    /// The idea behind the first move.
    pub theme: Reason,
    /// What the first move must achieve.
    pub goal: Goal,
    /// Both sides' moves, from the person's first to their last. After the first, others may do as well.
    pub solution: Vec<String>,
    /// The game line up to the puzzle.
    pub line: String,
}

impl Puzzle {
    /// Reads a puzzle as it is displayed.
    pub fn parse(text: &str) -> Option<Puzzle> {
        let [rating, theme, goal, solution, line] = text.split(SEPARATOR).collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Puzzle {
            rating: rating.parse().ok()?,
            theme: Reason::from_code(theme)?,
            goal: Goal::parse(goal)?,
            solution: solution.split(' ').map(String::from).collect(),
            line: line.into(),
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rating, goal) = (self.rating.to_string(), self.goal.to_string());
        f.write_str(
            &[&rating, self.theme.code(), &goal, &self.solution.join(" "), &self.line].join(SEPARATOR),
        )
    }
}

/// Reads a collection: a puzzle a line, and comments that start with `#`.
pub fn read(bytes: &[u8]) -> Option<Vec<Puzzle>> {
    str::from_utf8(bytes).ok()?.lines().filter(|line| !line.starts_with('#')).map(Puzzle::parse).collect()
}
