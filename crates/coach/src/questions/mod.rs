//! What cartridges can ask. A question is one line, whose first word is its kind, and its answer is lines of text.
//!
//! Each goes first to [`at_once`], inside the syscall, which alone can reach the person's files. What that can't answer
//! goes to [`work`], on another thread or in a browser's worker, once the files that it [`needs`] are there.

mod practice;
mod progress;
mod reasons;

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    str::FromStr,
};

use coverdisk_engines::DataFile;

use crate::{data::Data, desk::Desk, lessons, puzzles, work::Work};

/// Every data file of the coach's, for whoever has to put them where a WebAssembly program can fetch them.
pub fn data_files() -> impl Iterator<Item = &'static Data> {
    lessons::FILES.iter().chain(&puzzles::FILES)
}

/// What [`at_once`] makes of a question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// The whole answer.
    Answer(String),
    /// The question to [`work`] on, with anything added that it needs from the desk.
    Work(String),
}

/// The files that the work on a question reads.
#[derive(Debug, Default)]
pub struct Needs {
    /// Books and weights.
    pub engines: Vec<DataFile>,
    /// Those of [`data_files`].
    pub data: Vec<&'static Data>,
}

/// Answers a question if that takes no time. A browser's first load holds all that this calls, so it uses no engine.
pub fn at_once(question: &str, desk: &mut dyn Desk) -> Result<Step, String> {
    match split(question) {
        ("practice", rest) => practice::at_once(rest, desk),
        ("begin", rest) => progress::begin(rest, desk).map(Step::Answer),
        ("played", rest) => progress::played(rest, desk).map(Step::Answer),
        ("mistake", rest) => progress::mistake(rest, desk).map(Step::Answer),
        ("retried", rest) => progress::retried(rest, desk).map(Step::Answer),
        ("progress", rest) => progress::progress(rest, desk).map(Step::Answer),
        _ => Ok(Step::Work(question.into())),
    }
}

/// What must be loaded before the [`work`] on a question.
pub fn needs(question: &str) -> Needs {
    match split(question) {
        ("review" | "why", rest) => Needs { engines: reasons::data_files(rest), ..Needs::default() },
        ("practice", rest) => practice::needs(rest),
        _ => Needs::default(),
    }
}

/// Works on a question to the end, and leaves the answer in the work's link.
pub fn work(question: &str, work: &mut Work) {
    let end = catch_unwind(AssertUnwindSafe(|| answer(question, work))).unwrap_or_else(|_| {
        *work.kept = None;
        Err("The coach failed.".into())
    });
    work.link.finish(end);
}

fn answer(question: &str, work: &mut Work) -> Result<(), String> {
    match split(question) {
        ("review", rest) => reasons::review(rest, work),
        ("why", rest) => reasons::why(rest, work),
        ("practice", rest) => practice::work(rest, work),
        (kind, _) => Err(format!("The coach knows no question \"{kind:.24}\".")),
    }
}

/// The first word, and the rest.
fn split(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

/// Takes the first word off `text`.
fn take<T: FromStr>(text: &mut &str) -> Result<T, String> {
    let word;
    (word, *text) = split(text);
    word.parse().map_err(|_| format!("The coach can't make sense of \"{word:.24}\"."))
}
