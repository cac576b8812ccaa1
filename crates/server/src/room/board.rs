//! The shared rules, for whichever game a line names.

use coverdisk_records::Record;
use coverdisk_rules::{Game, History, Outcome, Position, Side, for_rules};

/// A game's moves so far. It never stands at a forced pass, as nobody should have to wait for one.
pub trait Board: Send {
    fn game(&self) -> Game;
    fn line(&self) -> String;
    fn moves(&self) -> usize;
    fn to_move(&self) -> Side;
    fn outcome(&self) -> Option<Outcome>;
    /// Makes a move, or says which rule it breaks.
    fn play(&mut self, text: &str) -> Result<(), String>;
    /// How many moves came before the last that `side` chose.
    fn before_last_move_of(&self, side: Side) -> Option<usize>;
    fn truncate(&mut self, moves: usize);
}

pub fn from_line(line: &str) -> Result<Box<dyn Board>, String> {
    let record = Record::from_line(line).map_err(|error| error.to_string())?;
    Ok(for_rules!(record.game(), P => {
        let mut history = record.history::<P>();
        pass_if_forced(&mut history);
        Box::new(history)
    }))
}

fn pass_if_forced<P: Position>(history: &mut History<P>) {
    if let Some(pass) = history.position().forced_pass() {
        history.play(pass).expect("a forced pass is legal");
    }
}

impl<P: Position> Board for History<P> {
    fn game(&self) -> Game {
        P::GAME
    }

    fn line(&self) -> String {
        History::line(self)
    }

    fn moves(&self) -> usize {
        History::moves(self).len()
    }

    fn to_move(&self) -> Side {
        self.position().to_move()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.position().outcome()
    }

    fn play(&mut self, text: &str) -> Result<(), String> {
        let mv = text.parse::<P::Move>().map_err(|error| error.to_string())?;
        History::play(self, mv).map_err(|rule| format!("{mv} is illegal: {rule}"))?;
        pass_if_forced(self);
        Ok(())
    }

    fn before_last_move_of(&self, side: Side) -> Option<usize> {
        let chose = |before: &P| before.to_move() == side && before.forced_pass().is_none();
        self.steps().enumerate().filter(|(_, (before, _))| chose(before)).map(|(moves, _)| moves).last()
    }

    fn truncate(&mut self, moves: usize) {
        History::truncate(self, moves);
    }
}
