//! Starting, stepping through and leaving a review. Looking back is a review in which nothing is judged.

use alloc::{format, string::String};

use coverdisk_rules::Position;

use super::{FlowEvent, GameFlow, Searches};
use crate::Review;

impl<P: Position> GameFlow<P> {
    /// Whether an earlier board is shown, with nothing judged.
    pub fn is_looking_back(&self) -> bool {
        self.review.as_ref().is_some_and(|review| !review.is_judging)
    }

    /// What to say while that is so.
    pub fn looking_back_message(&self) -> Option<String> {
        let (cursor, length) = (self.shown().moves().len(), self.game().moves().len());
        self.is_looking_back().then(|| format!("After move {cursor} of {length}. Escape returns to play."))
    }

    /// Stops play and starts going over the game, if it has any moves.
    pub(crate) fn start_review(&mut self) {
        if self.game().moves().is_empty() {
            return;
        }
        self.stop_play();
        self.review.iter_mut().for_each(|review| review.is_judging = true);
        self.emit(FlowEvent::ReviewOpened);
    }

    pub(crate) fn look_at(&mut self, cursor: usize) {
        if cursor < self.game().moves().len() {
            self.stop_play();
        }
        self.seek(cursor);
    }

    fn stop_play(&mut self) {
        if self.review.is_none() {
            (self.searches, self.opening_moves) = (Searches::default(), 0);
            self.review = Some(Review::new(self.game()));
            self.emit(FlowEvent::Replaced);
        }
    }

    /// Shows the board after `cursor` moves, or after all of them if there are fewer.
    pub(crate) fn seek(&mut self, cursor: usize) {
        if let Some(review) = &mut self.review {
            review.seek(self.saved.game.text.game(), cursor);
            self.review.take_if(|review| !review.is_judging && review.cursor() == review.length());
            self.shown_changed();
        }
    }

    /// Goes back to the game as it was left.
    pub(crate) fn end_review(&mut self) {
        if self.review.take().is_some() {
            self.shown_changed();
        }
    }

    fn shown_changed(&mut self) {
        self.follow_in_list();
        self.emit(FlowEvent::Replaced);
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
        if self.is_studying() {
            self.end_study();
            self.choose(|_| {});
            self.emit(FlowEvent::Replaced);
        }
    }
}
