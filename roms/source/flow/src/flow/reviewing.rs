//! Starting, stepping through and leaving a review.

use coverdisk_rules::Position;

use super::{FlowEvent, GameFlow, Searches};
use crate::Review;

impl<P: Position> GameFlow<P> {
    /// Stops play and starts going over the game.
    pub(crate) fn start_review(&mut self) {
        if self.review.is_none() {
            self.searches = Searches::default();
            self.review = Some(Review::new(self.game()));
            self.events.push_back(FlowEvent::Replaced);
        }
    }

    /// Shows the board after `cursor` moves, or after all of them if there are fewer.
    pub(crate) fn seek(&mut self, cursor: usize) {
        if let Some(review) = &mut self.review {
            review.seek(self.saved.game.text.game(), cursor);
            self.events.push_back(FlowEvent::Replaced);
        }
    }

    /// Goes back to the game as it was left.
    pub(crate) fn end_review(&mut self) {
        if self.review.take().is_some() {
            self.events.push_back(FlowEvent::Replaced);
        }
    }

    /// Ends the review, and plays on from the board that it shows. The later moves can be redone.
    pub(crate) fn play_on(&mut self) {
        let later = self.game().moves().len() - self.shown().moves().len();
        self.end_review();
        if later > 0 {
            self.keep_variation();
            self.undo_moves(later);
        }
        self.withdraw_resignation();
    }
}
