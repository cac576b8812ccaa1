//! Hints, and the reasons that the coach gives for them and for a review's marks.

use alloc::{boxed::Box, format, string::String};

use coverdisk_rules::Position;

use super::{FlowEvent, GameFlow};
use crate::{Explanation, Why};

impl<P: Position> GameFlow<P> {
    /// The reason for the hint, or in a review for marking the next move. Play goes on while it shows.
    pub fn why(&self) -> Option<&Why<P::Move>> {
        match &self.review {
            _ if self.sheet().is_some() => None,
            Some(review) => review.next_move()?.why.as_deref(),
            None => self.searches.why.as_ref(),
        }
    }

    pub(crate) fn ask_hint(&mut self) {
        self.searches.wants_hint = true;
    }

    /// Gives the hint as soon as there is advice, and its reason when that follows.
    pub(super) fn advance_hint(&mut self) {
        if let Some(values) = self.searches.advice.values().filter(|_| self.searches.wants_hint) {
            let hint = values.first().map(|best| best.mv);
            let asked = hint.map(|mv| self.ask(format!("why {mv} {}", self.saved.game.text.line())));
            let searches = &mut self.searches;
            (searches.wants_hint, searches.hint, searches.asked_why, searches.why) =
                (false, hint, asked, None);
            self.events.extend(hint.map(FlowEvent::Hint));
        }
        if let Some(answer) = self.searches.asked_why.as_mut().and_then(|asked| asked.poll()) {
            let why = answer.ok().and_then(Why::parse);
            (self.searches.why, self.searches.asked_why) = (why, None);
            self.emit(FlowEvent::Explained);
        }
    }

    /// Opens the panel that steps through the reason's line.
    pub(crate) fn show_why(&mut self) {
        let Some(why) = self.why().cloned() else { return };
        let section = if self.review.is_some() { "REVIEW" } else { "HINT" };
        let heading = if why.title.is_empty() { String::from("What follows") } else { why.title.clone() };
        let line = self.saved.game.text.line_after(self.shown().moves().len());
        self.open_article(Box::new(Explanation::new(section, heading, line, why)));
    }
}
