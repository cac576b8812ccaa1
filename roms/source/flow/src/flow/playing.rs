//! Making moves, taking them back and making them again.

use coverdisk_rules::{MAX_MOVES, Position, Side};

use super::{FlowEvent, GameFlow, Refusal};
use crate::{Player, thinking::Thinking};

/// Taking back a move and its answer, to play another, makes no second game of it.
const MOVES_IN_A_TURN: usize = 2;

/// Playing.
impl<P: Position> GameFlow<P> {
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
        self.changed(FlowEvent::Moved { before, mv, by });
        self.events.extend(outcome.map(|_| FlowEvent::Ended));
        Ok(())
    }

    pub(super) fn is_too_long(&self) -> bool {
        self.game().moves().len() >= MAX_MOVES
    }

    pub(crate) fn ask_hint(&mut self) {
        self.searches.wants_hint = true;
    }

    /// Cancels the computer's thinking, which starts afresh at the next tick.
    pub fn interrupt(&mut self) {
        if self.searches.thinking.take().is_some() {
            self.events.push_back(FlowEvent::Thought);
        }
    }
}

/// Undo and redo.
impl<P: Position> GameFlow<P> {
    pub(crate) fn can_undo(&self) -> bool {
        self.saved.is_reset_last || self.last_choice().is_some() || !self.saved.earlier.is_empty()
    }

    /// Whether undo would bring back an earlier game.
    pub fn would_undo_game(&self) -> bool {
        !self.saved.is_reset_last && self.last_choice().is_none() && !self.saved.earlier.is_empty()
    }

    /// Goes back to before the last move that a person chose, or one move when only computers play. With no such
    /// move it brings back the game before this one, and just after the scores are reset it brings back those.
    pub(crate) fn undo(&mut self) {
        match self.last_choice() {
            _ if self.saved.is_reset_last => self.restore_scores(),
            Some(number) => _ = self.undo_moves(self.game().moves().len() - number),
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
            self.replaced(FlowEvent::Replaced);
        }
        count
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.saved.game.undone.is_empty() || !self.saved.later.is_empty()
    }

    /// Makes undone moves again, up to where a person next has a choice. With none, it goes to the game that undo
    /// left.
    pub(crate) fn redo(&mut self) {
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
        self.replaced(FlowEvent::Replaced);
    }

    /// Whether undo and redo stop when `side` is to move.
    fn stops_for(&self, side: Side) -> bool {
        self.choices.lone_person().is_none_or(|person| person == side)
    }
}
