//! What a match asks of a player, and our own engines as players.

use coverdisk_engines::{Control, Engine, Proof, Request};
use coverdisk_rules::{History, Position, Setup, Side};

use super::ContestError;

/// What a player does with its turn.
pub enum Answer<P: Position> {
    Move { mv: P::Move, proved_winner: Option<Side> },
    Resign,
    Fault(String),
}

pub trait Player<P: Position> {
    /// Gets ready for a new game.
    fn begin(&mut self, setup: &Setup, seed: u64) -> Result<(), ContestError>;

    /// Takes the next turn of a game that is not over.
    fn answer(&mut self, game: &History<P>) -> Answer<P>;
}

/// One of our engines, with tables of its own.
pub struct Native<E> {
    pub engine: E,
    pub request: Request,
}

impl<E: Engine> Player<E::Position> for Native<E> {
    fn begin(&mut self, _setup: &Setup, seed: u64) -> Result<(), ContestError> {
        self.request.seed = seed;
        Ok(())
    }

    fn answer(&mut self, game: &History<E::Position>) -> Answer<E::Position> {
        let report = self.engine.search(game, &self.request, &Control::default());
        let mover = game.position().to_move();
        let proved_winner = match report.value.proof {
            Some(Proof::Win { .. }) => Some(mover),
            Some(Proof::Loss { .. }) => Some(!mover),
            Some(Proof::Draw) | None => None,
        };
        report
            .best()
            .map_or(Answer::Fault("it found no move".into()), |mv| Answer::Move { mv, proved_winner })
    }
}
