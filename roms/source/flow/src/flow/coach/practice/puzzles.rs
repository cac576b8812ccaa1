//! Puzzles that follow the person's rating, the list of their themes, and the puzzle of the day.

use alloc::{boxed::Box, format, string::String, vec::Vec};

use coverdisk_rules::Position;

use super::{
    attempt::Attempt,
    exercise::{Exercise, Score, Series},
    question,
    standing::Standing,
    waiting::Waiting,
};
use crate::{Article, Asked, GameFlow, Page, Turn};

const SECTION: &str = "PUZZLES";

/// The next puzzle with this `theme`, after the one with the key `last`. Either may be `-`.
pub fn next<P: Position>(flow: &GameFlow<P>, theme: &str, last: &str) -> Box<dyn Article<P>> {
    start(flow, question::<P>("puzzle", &format!("{theme} {last}")), theme)
}

pub fn daily<P: Position>(flow: &GameFlow<P>) -> Box<dyn Article<P>> {
    start(flow, question::<P>("daily", ""), "-")
}

fn start<P: Position>(flow: &GameFlow<P>, asking: String, theme: &str) -> Box<dyn Article<P>> {
    let series = Puzzles { theme: theme.into(), rating: Standing::of(flow).rating };
    Waiting::article(flow, SECTION, asking, |_, answer| Attempt::article(Box::new(series), answer))
}

struct Puzzles {
    theme: String,
    /// The person's, before this puzzle.
    rating: i32,
}

impl<P: Position> Series<P> for Puzzles {
    fn section(&self) -> &'static str {
        SECTION
    }

    fn judged(&mut self, flow: &GameFlow<P>, puzzle: &Exercise<P::Move>, is_solved: bool) {
        _ = flow.tell(question::<P>("tried", &format!("{} {}", u8::from(is_solved), puzzle.record)));
    }

    fn finished(&mut self, flow: &GameFlow<P>, puzzle: &Exercise<P::Move>, score: Score, _: usize) -> String {
        let day = puzzle.record.split(' ').nth(2).filter(|_| score != Score::Shown);
        day.into_iter().for_each(|day| _ = flow.tell(question::<P>("day", day)));
        let Standing { rating, days, .. } = Standing::of(flow);
        let run = if day.is_some() && days > 1 { format!("\n{days} days in a row!") } else { String::new() };
        format!("\nYour rating is now {rating} ({:+}){run}", rating - self.rating)
    }

    fn after(&self, flow: &GameFlow<P>, last: &Exercise<P::Move>) -> Turn<P> {
        Turn::Replace(next(flow, &self.theme, &last.key))
    }
}

pub fn themes<P: Position>(flow: &GameFlow<P>) -> Box<dyn Article<P>> {
    Waiting::article(flow, SECTION, question::<P>("themes", ""), |_, answer| Box::new(Themes::parse(answer)))
}

struct Themes {
    /// Each one's code and title, and how many of its puzzles are solved.
    rows: Vec<[String; 3]>,
    /// The question again, after some have been tried.
    recount: Option<Asked>,
}

impl Themes {
    fn parse(answer: &str) -> Themes {
        let row = |line: &str| match line.split('|').collect::<Vec<_>>()[..] {
            [code, title, solved, count] => Some([code.into(), title.into(), format!("{solved} of {count}")]),
            _ => None,
        };
        Themes { rows: answer.lines().filter_map(row).collect(), recount: None }
    }
}

impl<P: Position> Article<P> for Themes {
    fn page(&self, _: &GameFlow<P>) -> Page {
        let page = Page::new(SECTION, "What shall we work on?");
        self.rows
            .iter()
            .zip(0..)
            .fold(page, |page, ([_, title, solved], choice)| page.row(choice, title, solved))
    }

    fn choose(&mut self, flow: &mut GameFlow<P>, choice: u16) -> Turn<P> {
        Turn::Open(next(flow, &self.rows[usize::from(choice)][0], "-"))
    }

    fn is_busy(&self) -> bool {
        self.recount.is_some()
    }

    fn tick(&mut self, _: &mut GameFlow<P>) -> Turn<P> {
        match self.recount.as_mut().and_then(Asked::poll) {
            Some(Ok(answer)) => *self = Themes::parse(answer),
            Some(Err(_)) => self.recount = None,
            None => {}
        }
        Turn::Stay
    }

    fn resumed(&mut self, flow: &mut GameFlow<P>) {
        self.recount = Some(flow.ask(question::<P>("themes", "")));
    }
}
