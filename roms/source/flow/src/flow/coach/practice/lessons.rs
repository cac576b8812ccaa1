//! The list of lessons, and taking one.

use alloc::{boxed::Box, string::String, vec::Vec};

use coverdisk_rules::Position;

use super::{
    attempt::Attempt,
    exercise::{Exercise, Score, Series},
    question,
    standing::Standing,
    waiting::Waiting,
};
use crate::{Article, GameFlow, Page, Turn};

const SECTION: &str = "LESSONS";

pub fn list<P: Position>(flow: &GameFlow<P>) -> Box<dyn Article<P>> {
    Waiting::article(flow, SECTION, question::<P>("lessons", ""), |_, answer| {
        let lessons = answer.lines().filter_map(|line| line.split_once('|'));
        Box::new(List(lessons.map(|(name, title)| (name.into(), title.into())).collect()))
    })
}

/// Each lesson's name and title.
struct List(Vec<(String, String)>);

impl<P: Position> Article<P> for List {
    fn page(&self, flow: &GameFlow<P>) -> Page {
        let done = Standing::of(flow).lessons;
        let page = Page::new(SECTION, "Learn it step by step");
        self.0.iter().zip(0..).fold(page, |page, ((name, title), choice)| {
            page.row(choice, title, if done.contains(name) { "done" } else { "" })
        })
    }

    fn choose(&mut self, flow: &mut GameFlow<P>, choice: u16) -> Turn<P> {
        let asking = question::<P>("lesson", &self.0[usize::from(choice)].0);
        Turn::Open(Waiting::article(flow, SECTION, asking, |_, answer| {
            Attempt::article(Box::new(Lesson), answer)
        }))
    }
}

struct Lesson;

impl<P: Position> Series<P> for Lesson {
    fn section(&self) -> &'static str {
        SECTION
    }

    fn offers_why(&self) -> bool {
        false
    }

    fn finished(&mut self, flow: &GameFlow<P>, step: &Exercise<P::Move>, _: Score, left: usize) -> String {
        if left == 0 {
            _ = flow.tell(question::<P>("learnt", &step.record));
        }
        String::new()
    }

    fn after(&self, _: &GameFlow<P>, _: &Exercise<P::Move>) -> Turn<P> {
        Turn::Back
    }
}
