//! What the person can do at the table.

use coverdisk_rules::{MAX_MOVES, Position, Side};

use super::{News, Refusal, Searches, Table};
use crate::{Choices, Player, Review, Scores, analysis::Analysis, thinking::Thinking};

/// Taking back a move and its answer, to play another, makes no second game of it.
const MOVES_IN_A_TURN: usize = 2;
/// The most resets that can be undone one at a time. Older ones are added together.
const MAX_RESETS: usize = 4;

/// Playing.
impl<P: Position> Table<P> {
    /// Makes the person's move: also a pass, a swap or a resignation.
    pub fn play(&mut self, mv: P::Move) -> Result<(), Refusal<P::Illegal>> {
        match self.turn() {
            _ if self.review.is_some() => return Err(Refusal::Reviewing),
            _ if self.is_too_long() => return Err(Refusal::TooLong),
            Some(Player::Computer) => return Err(Refusal::NotYourTurn),
            Some(Player::Person) | None => {}
        }
        let foreseen = self.searches.pondering.foreseen(mv);
        self.make(mv, Player::Person).map_err(Refusal::Illegal)?;
        if let Some((reply, value, depth)) = foreseen {
            self.searches.thinking =
                self.computer_should_move().then(|| Thinking::pondered(reply, value, depth, self.is_paced()));
        }
        Ok(())
    }

    pub(super) fn make(&mut self, mv: P::Move, by: Player) -> Result<(), P::Illegal> {
        let is_redo = self.saved.game.undone.last() == Some(&mv);
        if !is_redo && self.saved.game.undone.len() > MOVES_IN_A_TURN {
            self.position().clone().play(mv)?;
            self.keep_variation();
        }
        let (before, game) = (self.position().clone(), &mut self.saved.game);
        game.text.play(mv)?;
        if is_redo {
            game.undone.pop();
        } else {
            game.undone.clear();
            game.state.is_filed = false;
        }
        if by == Player::Person {
            self.forget_undoing();
        }
        let outcome = self.position().outcome();
        if let Some(outcome) = outcome {
            self.file();
            if !core::mem::replace(&mut self.saved.game.state.is_counted, true) {
                self.saved.scores.count(outcome, &self.choices);
            }
        }
        self.changed(News::Moved { before, mv, by });
        self.news.extend(outcome.map(News::Ended));
        Ok(())
    }

    pub(super) fn is_too_long(&self) -> bool {
        self.game().moves().len() >= MAX_MOVES
    }

    /// Asks for the best move, which comes as [`News::Hint`]. Says whether it is the person's turn to have one.
    pub fn ask_hint(&mut self) -> bool {
        self.searches.wants_hint = self.turn() == Some(Player::Person);
        self.searches.wants_hint
    }

    /// Cancels the computer's thinking, which starts afresh at the next tick.
    pub fn interrupt(&mut self) {
        if self.searches.thinking.take().is_some() {
            self.news.push_back(News::Thought);
        }
    }
}

/// Undo and redo.
impl<P: Position> Table<P> {
    /// Whether [`Table::undo`] would do anything. It is cheap enough to ask while drawing a menu.
    pub fn can_undo(&self) -> bool {
        self.saved.is_reset_last || self.last_choice().is_some() || !self.saved.earlier.is_empty()
    }

    /// Whether [`Table::undo`] would bring back an earlier game.
    pub fn would_undo_game(&self) -> bool {
        !self.saved.is_reset_last && self.last_choice().is_none() && !self.saved.earlier.is_empty()
    }

    /// Goes back to before the last move that a person chose, or one move when only computers play. With no such
    /// move it brings back the game before this one, and just after the scores are reset it brings back those.
    pub fn undo(&mut self) -> bool {
        match self.last_choice() {
            _ if self.saved.is_reset_last => self.restore_scores(),
            Some(number) => self.undo_moves(self.game().moves().len() - number) > 0,
            None => self.restore_game(true),
        }
    }

    fn last_choice(&self) -> Option<usize> {
        let text = &self.saved.game.text;
        (0..text.moves().len()).rfind(|&number| !text.is_pass(number) && self.stops_for(text.mover(number)))
    }

    /// Takes back `count` moves, or as many as there are. Says how many that was.
    pub fn undo_moves(&mut self, count: usize) -> usize {
        let moves = self.saved.game.text.game().moves();
        let (count, kept) = (count.min(moves.len()), moves.len().saturating_sub(count));
        if count > 0 {
            self.saved.game.undone.extend(moves[kept..].iter().rev());
            self.saved.is_reset_last = false;
            self.saved.game.text.truncate(kept);
            self.replaced(News::Replaced);
        }
        count
    }

    /// Whether [`Table::redo`] would do anything.
    pub fn can_redo(&self) -> bool {
        !self.saved.game.undone.is_empty() || !self.saved.later.is_empty()
    }

    /// Makes undone moves again, up to where a person next has a choice. With none, it goes to the game that undo
    /// left.
    pub fn redo(&mut self) -> bool {
        self.saved.is_reset_last = false;
        if self.saved.game.undone.is_empty() {
            return self.restore_game(false);
        }
        while let Some(mv) = self.saved.game.undone.pop() {
            if self.saved.game.text.play(mv).is_err() {
                self.saved.game.undone.clear();
            }
            if self.position().forced_pass().is_none() && self.stops_for(self.position().to_move()) {
                break;
            }
        }
        self.replaced(News::Replaced);
        true
    }

    /// Whether undo and redo stop when `side` is to move.
    fn stops_for(&self, side: Side) -> bool {
        self.choices.lone_person().is_none_or(|person| person == side)
    }
}

/// Choices and scores.
impl<P: Position> Table<P> {
    /// Changes the options, and cancels the computer's thinking. A new setup waits for [`Table::new_game`].
    pub fn choose(&mut self, change: impl FnOnce(&mut Choices)) {
        let before = (self.choices.players, self.choices.level);
        change(&mut self.choices);
        self.usual_players.take_if(|_| before != (self.choices.players, self.choices.level));
        self.choices.level = self.choices.level.clamp(1, P::GAME.top_level());
        self.interrupt();
        self.searches = Searches::default();
        self.save();
    }

    /// Changes the level from the next search on, and lets any thinking finish.
    pub fn set_level(&mut self, level: u8) {
        self.choices.level = level.clamp(1, P::GAME.top_level());
        self.searches.pondering = Analysis::default();
        self.save();
    }

    /// Stores the present options for the next run.
    pub fn keep_choices(&mut self) {
        (self.saved.choices, self.usual_players) = (self.choices.clone(), None);
        self.save();
    }

    /// Sets every score back to nothing, and keeps what they were.
    pub fn reset_scores(&mut self) {
        let saved = &mut self.saved;
        if saved.scores == Scores::default() {
            return;
        }
        saved.cleared.push(core::mem::take(&mut saved.scores));
        if saved.cleared.len() > MAX_RESETS {
            let oldest = saved.cleared.remove(0);
            saved.cleared[0].add(&oldest);
        }
        saved.is_reset_last = true;
        self.news.push_back(News::ScoresReset);
        self.save();
    }

    /// Whether [`Table::restore_scores`] would do anything.
    pub fn can_restore_scores(&self) -> bool {
        !self.saved.cleared.is_empty()
    }

    /// Adds the scores that were last reset to those since.
    pub fn restore_scores(&mut self) -> bool {
        self.saved.is_reset_last = false;
        let Some(cleared) = self.saved.cleared.pop() else { return false };
        self.saved.scores.add(&cleared);
        self.news.push_back(News::ScoresRestored);
        self.save();
        true
    }

    /// Stores something of the cartridge's own: a word for its name, and one short line.
    pub fn set_note(&mut self, name: &str, value: &str) {
        self.saved.notes.retain(|(known, _)| known != name);
        self.saved.notes.push((name.into(), value.into()));
        self.save();
    }
}

/// Reviewing.
impl<P: Position> Table<P> {
    /// Stops play and starts going over the game. Says whether it has any move to go over.
    pub fn start_review(&mut self) -> bool {
        if self.review.is_none() && !self.game().moves().is_empty() {
            self.searches = Searches::default();
            self.review = Some(Review::new(self.game()));
            self.news.push_back(News::Replaced);
        }
        self.review.is_some()
    }

    /// Shows the board after `cursor` moves, or after all of them if there are fewer.
    pub fn seek(&mut self, cursor: usize) {
        if let Some(review) = &mut self.review {
            review.seek(self.saved.game.text.game(), cursor);
            self.news.push_back(News::Replaced);
        }
    }

    /// Goes back to the game as it was left.
    pub fn end_review(&mut self) {
        if self.review.take().is_some() {
            self.news.push_back(News::Replaced);
        }
    }

    /// Ends the review, and plays on from the board that it shows. The later moves can be redone.
    pub fn play_on(&mut self) {
        let later = self.game().moves().len() - self.shown().moves().len();
        self.end_review();
        if later > 0 {
            self.keep_variation();
            self.undo_moves(later);
        }
    }
}
