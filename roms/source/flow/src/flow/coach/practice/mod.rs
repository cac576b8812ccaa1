//! Practice: lessons, puzzles and the person's own mistakes. Each is a series of exercises on the real board.

mod attempt;
mod exercise;
mod lessons;
mod mistakes;
mod puzzles;
mod standing;
mod waiting;

use alloc::{format, string::String};

use coverdisk_rules::Position;

pub use self::mistakes::retry;
use self::standing::Standing;
use super::Turn;
use crate::{GameFlow, Page};

/// The choices on the contents page that lead here.
pub const LESSONS: u16 = 100;
const PUZZLES: u16 = 101;
const THEMES: u16 = 102;
const DAILY: u16 = 103;
pub const MISTAKES: u16 = 104;

/// Adds their rows to that page.
pub fn rows<P: Position>(page: Page, flow: &GameFlow<P>) -> Page {
    let Standing { rating, has_done_today, days, mistakes, lessons } = Standing::of(flow);
    let some = |count: usize, what: &str| if count == 0 { String::new() } else { format!("{count} {what}") };
    let today = if has_done_today { "solved".into() } else { some(days, "in a row") };
    page.row(LESSONS, "Lessons", some(lessons.len(), "done"))
        .row(PUZZLES, "Puzzles", format!("rating {rating}"))
        .row(THEMES, "Choose a theme", "")
        .row(DAILY, "Puzzle of the day", today)
        .row(MISTAKES, "My mistakes", some(mistakes, "waiting"))
}

/// Follows one of those rows.
pub fn open<P: Position>(flow: &GameFlow<P>, choice: u16) -> Turn<P> {
    Turn::Open(match choice {
        LESSONS => lessons::list(flow),
        PUZZLES => puzzles::next(flow, "-", "-"),
        THEMES => puzzles::themes(flow),
        DAILY => puzzles::daily(flow),
        _ => mistakes::next(flow),
    })
}

/// The question of this `kind` about the game that `P` is a position of.
fn question<P: Position>(kind: &str, rest: &str) -> String {
    format!("practice {kind} {} {rest}", P::GAME)
}
