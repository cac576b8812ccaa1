//! Lending the board to the coach. The person's game waits with all that belongs to it, and nothing that is played
//! meanwhile is saved, filed or counted.

use alloc::{string::String, vec::Vec};
use core::mem;

use coverdisk_rules::Position;

use super::{FlowEvent, GameFlow, Searches};
use crate::{
    Player, Review,
    current::{CurrentGame, DisplacedGame, GameState},
    game_text::GameText,
};

/// What waits while the coach has the board.
pub struct Lent<P: Position> {
    game: CurrentGame<P>,
    later: Vec<DisplacedGame>,
    is_reset_last: bool,
    players: [Player; 2],
    searches: Searches<P::Move>,
    review: Option<Review<P>>,
    opening_moves: u8,
}

impl<P: Position> GameFlow<P> {
    /// Puts a game line on the board for an article, with a person at each side.
    pub fn set_board(&mut self, line: &str) -> Result<(), String> {
        let text = GameText::parse(line).ok_or("That position can't be shown.")?;
        let state = GameState { is_counted: true, is_filed: true, ..GameState::new(&self.choices) };
        let game = mem::replace(&mut self.saved.game, CurrentGame { text, undone: Vec::new(), state });
        if self.lent.is_none() {
            self.interrupt();
            self.lent = Some(Lent {
                game,
                later: mem::take(&mut self.saved.later),
                is_reset_last: self.saved.is_reset_last,
                players: mem::replace(&mut self.choices.players, [Player::Person; 2]),
                searches: mem::take(&mut self.searches),
                review: self.review.take(),
                opening_moves: self.opening_moves,
            });
        }
        self.replaced(FlowEvent::Replaced);
        Ok(())
    }

    /// Makes a move on that board, as the computer would. Says whether it was legal.
    pub fn play_on_board(&mut self, mv: P::Move) -> bool {
        self.has_lent_board() && self.make(mv, Player::Computer).is_ok()
    }

    /// Whether the board is an article's.
    pub fn has_lent_board(&self) -> bool {
        self.lent.is_some()
    }

    pub(super) fn return_board(&mut self) {
        let Some(Lent { game, later, is_reset_last, players, searches, review, opening_moves }) =
            self.lent.take()
        else {
            return;
        };
        (self.saved.game, self.saved.later, self.saved.is_reset_last) = (game, later, is_reset_last);
        self.choices.players = players;
        self.replaced(FlowEvent::Replaced);
        (self.searches, self.review, self.opening_moves) = (searches, review, opening_moves);
        self.follow_in_list();
    }
}
