//! The score sheet: a game, with its text kept up to date move by move, since writing out five hundred moves
//! afresh would take several frames.

use alloc::string::{String, ToString};

use coverdisk_rules::{History, Move, Position};

pub struct Sheet<P: Position> {
    game: History<P>,
    line: String,
    list: String,
}

impl<P: Position> Sheet<P> {
    pub fn new(game: History<P>) -> Self {
        Sheet { line: game.line(), list: game.move_list(), game }
    }

    pub fn game(&self) -> &History<P> {
        &self.game
    }

    pub fn position(&self) -> &P {
        self.game.position()
    }

    /// The game line, for engines, records and the store.
    pub fn line(&self) -> &str {
        &self.line
    }

    /// The plain move list.
    pub fn list(&self) -> &str {
        &self.list
    }

    pub fn play(&mut self, mv: P::Move) -> Result<(), P::Illegal> {
        let is_pass = self.position().forced_pass() == Some(mv);
        self.game.play(mv)?;
        if self.list.is_empty() {
            (self.line, self.list) = (self.game.line(), self.game.move_list());
            return Ok(());
        }
        let text = mv.to_string();
        self.line.extend([P::Move::SEPARATOR, &text]);
        if !is_pass {
            self.list.extend([P::Move::SEPARATOR, &text]);
        }
        Ok(())
    }

    pub fn truncate(&mut self, count: usize) {
        self.game.truncate(count);
        (self.line, self.list) = (self.game.line(), self.game.move_list());
    }
}
