//! The page that shows while the coach works on a question, and then gives way to whatever the answer leads to.

use alloc::{boxed::Box, string::String};

use coverdisk_rules::Position;

use crate::{Article, Asked, GameFlow, Page, Turn};

type Then<P> = dyn FnOnce(&mut GameFlow<P>, &str) -> Box<dyn Article<P>>;

pub struct Waiting<P: Position> {
    section: &'static str,
    asked: Asked,
    then: Option<Box<Then<P>>>,
}

impl<P: Position> Waiting<P> {
    pub fn article(
        flow: &GameFlow<P>,
        section: &'static str,
        question: String,
        then: impl FnOnce(&mut GameFlow<P>, &str) -> Box<dyn Article<P>> + 'static,
    ) -> Box<dyn Article<P>> {
        Box::new(Waiting { section, asked: flow.ask(question), then: Some(Box::new(then)) })
    }
}

impl<P: Position> Article<P> for Waiting<P> {
    fn page(&self, flow: &GameFlow<P>) -> Page {
        let page = Page::new(self.section, "One moment").bar(self.asked.percent());
        // Between two exercises, the last one's board stays.
        if flow.has_lent_board() { page.beside_board(false) } else { page }
    }

    fn is_busy(&self) -> bool {
        true
    }

    fn tick(&mut self, flow: &mut GameFlow<P>) -> Turn<P> {
        match self.asked.poll() {
            Some(Ok(answer)) => self.then.take().map_or(Turn::Back, |then| Turn::Replace(then(flow, answer))),
            Some(Err(cause)) => Turn::Replace(Notice::article(self.section, "Nothing to show", cause)),
            None => Turn::Stay,
        }
    }
}

/// A page that is only read.
pub struct Notice(Page);

impl Notice {
    pub fn article<P: Position>(section: &'static str, heading: &str, text: &str) -> Box<dyn Article<P>> {
        Box::new(Notice(Page::new(section, heading).text(text)))
    }
}

impl<P: Position> Article<P> for Notice {
    fn page(&self, _: &GameFlow<P>) -> Page {
        self.0.clone()
    }
}
