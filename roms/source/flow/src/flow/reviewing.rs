//! Starting, stepping through and leaving a review. Looking back is a review in which nothing is judged.

use alloc::{format, string::String, vec::Vec};

use coverdisk_rules::{Position, Side};

use super::{FlowEvent, GameFlow, Searches};
use crate::{Manner, Review};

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
        if self.review.as_ref().is_some_and(|review| !review.is_at_work() && !review.is_complete()) {
            let first = P::GAME.side_name(self.reviewed_sides()[0]);
            let asked = self.ask(["review", first, self.saved.game.text.line()].join(" "));
            self.review.as_mut().expect("there is one").judge(asked);
        }
        self.emit(FlowEvent::ReviewOpened);
    }

    pub(super) fn advance_review(&mut self) {
        let Some(review) = &mut self.review else { return };
        match review.advance(&self.saved.game.text) {
            Ok(cursors) if cursors.is_empty() => {}
            Ok(cursors) => {
                self.note_mistakes(&cursors);
                self.emit(FlowEvent::Reviewed);
            }
            Err(reason) => {
                self.end_review();
                self.say(reason);
            }
        }
    }

    /// The sides in the order that a review takes them: the person's first.
    pub fn reviewed_sides(&self) -> [Side; 2] {
        let first = self.choices.lone_person().or(self.own_side()).unwrap_or(Side::First);
        [first, !first]
    }

    /// The cursors before the bad moves that the review lists, in the order that it lists them.
    pub fn listed_moves(&self) -> Vec<usize> {
        let Some(review) = self.review() else { return Vec::new() };
        let room = match self.manner() {
            Manner::Spectrum => return review.worst(3, self.choices.lone_person()),
            Manner::Archimedes => 6,
            Manner::Amiga => 4,
        };
        // A person is shown as many of their own as leave room for one of the computer's.
        let [mut first, mut second] = self.reviewed_sides().map(|side| review.worst(room, Some(side)));
        let kept_for_second = if self.choices.lone_person().is_some() { 1 } else { room / 2 };
        first.truncate(room - second.len().min(kept_for_second));
        second.truncate(room - first.len());
        let in_order =
            |listed: Vec<usize>| (0..review.length()).filter(move |cursor| listed.contains(cursor));
        in_order(first).chain(in_order(second)).collect()
    }

    /// Goes to the nearest listed move after the cursor, or before it. From beyond them all it goes round.
    pub(crate) fn seek_listed(&mut self, is_forwards: bool) {
        let (cursor, listed) = (self.shown().moves().len(), self.listed_moves());
        let is_ahead = |&other: &usize| other != cursor && (other > cursor) == is_forwards;
        let goes_round = !listed.contains(&cursor) && !listed.iter().any(is_ahead);
        let choices = listed.into_iter().filter(|other| goes_round || is_ahead(other));
        self.seek(if is_forwards { choices.min() } else { choices.max() }.unwrap_or(cursor));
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
