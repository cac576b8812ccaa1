//! What the person can do at the table.

use coverdisk_rules::{MAX_MOVES, Position, Side};
use coverdisk_sdk::host;

use super::{News, Refusal, Searches, Table};
use crate::{Choices, Player, Review, Scores, analysis::Analysis, game_text::GameText, thinking::Thinking};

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
        let before = self.position().clone();
        self.saved.sheet.play(mv)?;
        if self.saved.undone.pop() != Some(mv) {
            self.saved.undone.clear();
        }
        let outcome = self.position().outcome();
        if let Some(outcome) = outcome {
            host::file_record(self.saved.sheet.line());
            if !core::mem::replace(&mut self.saved.is_counted, true) {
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

    /// Starts again from [`Choices::setup`].
    pub fn new_game(&mut self) {
        let game =
            GameText::new(self.choices.setup.clone(), &[]).expect("the cartridge offers only sound setups");
        self.replace_game(game, News::Replaced);
    }

    pub(super) fn replace_game(&mut self, game: GameText<P>, news: News<P>) {
        self.saved.is_counted = game.position().outcome().is_some();
        self.saved.sheet = game;
        self.saved.undone.clear();
        self.saved.clocks = [0; 2];
        self.seed = self.seed.wrapping_mul(0x2C92_77B5).wrapping_add(0xAC56_4B05);
        self.replaced(news);
    }

    fn replaced(&mut self, news: News<P>) {
        (self.review, self.last_thought) = (None, None);
        self.changed(news);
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
        self.last_choice().is_some()
    }

    fn last_choice(&self) -> Option<usize> {
        let text = &self.saved.sheet;
        let is_persons = |number| self.choices.lone_person().is_none_or(|side| side == text.mover(number));
        (0..text.moves().len()).rfind(|&number| !text.is_pass(number) && is_persons(number))
    }

    /// Goes back to before the last move that a person chose, or one move when only computers play.
    pub fn undo(&mut self) -> bool {
        self.last_choice().is_some_and(|number| self.undo_moves(self.game().moves().len() - number) > 0)
    }

    /// Takes back `count` moves, or as many as there are. Says how many that was.
    pub fn undo_moves(&mut self, count: usize) -> usize {
        let moves = self.saved.sheet.game().moves();
        let (count, kept) = (count.min(moves.len()), moves.len().saturating_sub(count));
        if count > 0 {
            self.saved.undone.extend(moves[kept..].iter().rev());
            self.saved.sheet.truncate(kept);
            self.replaced(News::Replaced);
        }
        count
    }

    /// Whether [`Table::redo`] would do anything.
    pub fn can_redo(&self) -> bool {
        !self.saved.undone.is_empty()
    }

    /// Makes undone moves again, up to where a person next has a choice.
    pub fn redo(&mut self) -> bool {
        let could = self.can_redo();
        while let Some(mv) = self.saved.undone.pop() {
            if self.saved.sheet.play(mv).is_err() {
                self.saved.undone.clear();
            }
            if self.is_stopping_place(self.position()) {
                break;
            }
        }
        if could {
            self.replaced(News::Replaced);
        }
        could
    }

    fn is_stopping_place(&self, position: &P) -> bool {
        position.forced_pass().is_none()
            && self.choices.lone_person().is_none_or(|side| side == position.to_move())
    }
}

/// Choices and scores.
impl<P: Position> Table<P> {
    /// Changes the options, and cancels the computer's thinking. A new setup waits for [`Table::new_game`].
    pub fn choose(&mut self, change: impl FnOnce(&mut Choices)) {
        change(&mut self.choices);
        self.choices.level = self.choices.level.clamp(1, P::GAME.top_level());
        self.interrupt();
        self.searches = Searches::default();
        self.save();
    }

    /// Changes the level from the next search on, and lets any thinking finish.
    pub fn set_level(&mut self, level: u8) {
        self.choices.level = level.clamp(1, P::GAME.top_level());
        self.searches.pondering = Analysis::Unasked;
        self.save();
    }

    /// Stores the present options for the next run.
    pub fn keep_choices(&mut self) {
        self.saved.choices = self.choices.clone();
        self.save();
    }

    /// Sets every score back to nothing.
    pub fn reset_scores(&mut self) {
        self.saved.scores = Scores::default();
        self.save();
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
            review.seek(self.saved.sheet.game(), cursor);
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
        self.undo_moves(self.game().moves().len() - self.shown().moves().len());
        self.end_review();
    }
}
