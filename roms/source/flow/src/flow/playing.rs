//! Making moves, taking them back and making them again.

use coverdisk_rules::{MAX_MOVES, Position, Side};

use super::{FlowEvent, GameFlow, Refusal};
use crate::{Player, thinking::Thinking};

/// Taking back a move and its answer, to play another, makes no second game of it.
const MOVES_IN_A_TURN: usize = 2;

/// Playing.
impl<P: Position> GameFlow<P> {
    /// Makes the person's move: also a pass or a swap.
    pub fn play(&mut self, mv: P::Move) -> Result<(), Refusal<P::Illegal>> {
        if self.is_editing() {
            self.edit(mv);
            return Ok(());
        }
        match self.turn() {
            _ if self.review.is_some() || self.is_reading() => return Err(Refusal::Reviewing),
            _ if self.resigned().is_some() || self.friends_end().is_some() => return Err(Refusal::Resigned),
            _ if self.is_too_long() => return Err(Refusal::TooLong),
            Some(Player::Computer) => return Err(Refusal::NotYourTurn),
            Some(Player::Friend) => return Err(Refusal::FriendsTurn),
            _ if self.is_playing_friend() => return self.send_move(mv).map_err(Refusal::Illegal),
            Some(Player::Person) | None => {}
        }
        let foreseen = self.searches.pondering.foreseen(mv);
        self.make(mv, Player::Person).map_err(Refusal::Illegal)?;
        self.with_article(|article, flow| article.moved(flow, mv));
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
        if !self.has_lent_board() {
            self.follow_line();
        }
        self.running_clock().into_iter().for_each(|clock| clock.add_increment(before.to_move()));
        self.conclude(FlowEvent::Moved { before, mv, by });
        Ok(())
    }

    /// Gives up for the side to move. That is a move, in a game whose rules have one for it.
    pub(crate) fn resign(&mut self) {
        match "resign".parse() {
            Ok(mv) => _ = self.play(mv),
            Err(_) => self.concede(),
        }
    }

    /// Ends the game against the side to move.
    pub(super) fn concede(&mut self) {
        if self.saved.game.undone.len() > MOVES_IN_A_TURN {
            self.keep_variation();
        }
        let game = &mut self.saved.game;
        game.undone.clear();
        (game.state.is_resigned, game.state.is_filed) = (true, false);
        self.forget_undoing();
        self.conclude(FlowEvent::Replaced);
    }

    /// Announces a turn, and files and counts the game if that ended it.
    fn conclude(&mut self, event: FlowEvent<P>) {
        let outcome = self.outcome().filter(|_| !self.is_analysing());
        if let Some(outcome) = outcome {
            self.file();
            if !core::mem::replace(&mut self.saved.game.state.is_counted, true) {
                self.saved.scores.count(outcome, &self.choices);
                self.rate(outcome);
            }
        }
        self.changed(event);
        self.events.extend(outcome.map(|_| FlowEvent::Ended));
    }

    /// After a loss on time, play goes on with no clock.
    pub(super) fn withdraw_resignation(&mut self) {
        if self.is_out_of_time() {
            self.clock = None;
        }
        if core::mem::take(&mut self.saved.game.state.is_resigned) {
            self.replaced(FlowEvent::Replaced);
        }
    }

    pub(super) fn is_too_long(&self) -> bool {
        self.game().moves().len() >= MAX_MOVES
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
        self.can_undo_within_game() || !self.saved.earlier.is_empty()
    }

    /// Whether undo would bring back an earlier game.
    pub fn would_undo_game(&self) -> bool {
        !self.can_undo_within_game() && !self.saved.earlier.is_empty()
    }

    fn can_undo_within_game(&self) -> bool {
        self.saved.is_reset_last || self.resigned().is_some() || self.last_choice().is_some()
    }

    /// Goes back to before the last move that a person chose, or one move when only computers play. With no such
    /// move it brings back the game before this one, and just after the scores are reset it brings back those.
    pub(crate) fn undo(&mut self) {
        match self.last_choice() {
            _ if self.saved.is_reset_last => self.restore_scores(),
            _ if self.resigned().is_some() => self.withdraw_resignation(),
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
        if count > 0 {
            if !self.is_analysing() {
                self.hang_up();
            }
            self.withdraw_resignation();
        }
        let moves = self.saved.game.text.game().moves();
        let (count, kept) = (count.min(moves.len()), moves.len().saturating_sub(count));
        if count > 0 {
            self.saved.game.undone.extend(moves[kept..].iter().rev());
            (self.saved.is_reset_last, self.saved.game.state.is_fair) = (false, false);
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
