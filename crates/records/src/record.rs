//! One game, checked against the rules, and what was written about it.

use coverdisk_rules::{BadLine, Game, History, MAX_MOVES, Outcome, Position, Setup, Side, for_rules};

use crate::{ReadError, plain};

/// A legal game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    game: Game,
    line: String,
    moves: usize,
    played_out: Option<Outcome>,
    /// What the file says besides the moves.
    pub notes: Notes,
}

/// What a file says about a game. Text that it doesn't give is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// The players' names, in the order of [`Side::index`].
    pub players: [String; 2],
    /// The comments, one after another.
    pub comment: String,
    /// The side that resigned or ran out of time, where the moves don't show it.
    pub conceded: Option<Side>,
}

impl Notes {
    pub(crate) fn add_comment(&mut self, comment: &str) {
        if !self.comment.is_empty() && !comment.trim().is_empty() {
            self.comment.push('\n');
        }
        self.comment += comment.trim();
    }
}

impl Record {
    /// The record of a game, with no notes.
    pub fn new<P: Position>(history: &History<P>) -> Record {
        let (moves, played_out) = (history.moves().len(), history.position().outcome());
        Record { game: P::GAME, line: history.line(), moves, played_out, notes: Notes::default() }
    }

    /// The record of a game line, such as `game=hex size=9 e5 swap`.
    pub fn from_line(line: &str) -> Result<Record, ReadError> {
        let game = plain::game_named_in(line).unwrap_or_else(|| Err("the line doesn't name its game".into()));
        for_rules!(game.map_err(ReadError::whole_file)?, P => {
            History::<P>::parse(line, Setup::default()).map(|history| Record::new(&history))
        })
        .map_err(ReadError::whole_file)
    }

    /// Which game it is.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The game line, as [`History::line`] writes it.
    pub fn line(&self) -> &str {
        &self.line
    }

    /// How many moves were made, passes included.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// The result, unless the game is unfinished.
    pub fn outcome(&self) -> Option<Outcome> {
        self.played_out.or(self.notes.conceded.map(|side| Outcome::Win(!side)))
    }

    /// The game itself. Panics unless `P` is the position of [`Record::game`].
    pub fn history<P: Position>(&self) -> History<P> {
        History::parse(&self.line, Setup::default()).expect("a record holds a legal game of its own kind")
    }

    pub(crate) fn with(self, notes: Notes) -> Record {
        let conceded = notes.conceded.filter(|_| self.played_out.is_none());
        Record { notes: Notes { conceded, ..notes }, ..self }
    }
}

/// Plays the move that a file numbers `number` and gives to `side`, after any forced pass left out.
pub(crate) fn play_as<P: Position>(
    history: &mut History<P>,
    side: Side,
    mv: P::Move,
    number: usize,
) -> Result<(), BadLine> {
    let illegal = |rule: String| BadLine::Illegal { number, text: mv.to_string(), rule };
    if history.moves().len() >= MAX_MOVES {
        return Err(BadLine::TooLong);
    }
    let position = history.position();
    if position.to_move() != side && position.outcome().is_none() {
        let out_of_turn = || illegal(format!("it is the turn of {}", P::GAME.side_name(!side)));
        let pass = position.forced_pass().ok_or_else(out_of_turn)?;
        history.play(pass).map_err(|rule| illegal(rule.to_string()))?;
    }
    history.play(mv).map_err(|rule| illegal(rule.to_string()))
}
