//! A game of Hex as other programs play it: with passes, setup stones and two kinds of swap.

use coverdisk_rules::{
    BadLine, History, NotAMove, Position, Setup, Side,
    hex::{Cell, Hex, Move},
};

use crate::{Notes, Record, error::quoted, record::play_as};

/// A game being read. Our rules have no pass or setup move, so after one the game starts again.
pub struct HexGame {
    pub history: History<Hex>,
    /// Whether the players changed colours, leaving the first stone as it was.
    pub changed_sides: bool,
    /// How many moves have been played, including any before the game started again.
    pub played: usize,
    /// How many turns the file has given.
    pub turns: usize,
    conceded: Option<Side>,
    /// The position being set up, from which the game will start again.
    edited: Option<Setup>,
    /// Whose turn the file says that it is there.
    turn: Option<Side>,
    has_passed: bool,
}

impl HexGame {
    pub fn new(size: u8, swap: bool) -> Result<HexGame, String> {
        let history =
            History::new(Setup { size, swap, ..Setup::default() }).map_err(|bad| bad.to_string())?;
        Ok(HexGame {
            history,
            changed_sides: false,
            played: 0,
            turns: 0,
            conceded: None,
            edited: None,
            turn: None,
            has_passed: false,
        })
    }

    /// Takes a turn: a cell, `swap`, `swap-sides`, `pass`, `resign` or `forfeit`, in lower case.
    pub fn take_turn(&mut self, side: Side, word: &str) -> Result<(), String> {
        self.turns += 1;
        if word == "pass" {
            if self.history.position().outcome().is_none() {
                (self.turn, self.has_passed) = (Some(!side), true);
            }
            return Ok(());
        }
        if matches!(word, "resign" | "forfeit") && self.has_passed && self.edited.is_none() && self.played > 0
        {
            // A pass that no stone follows changes nothing that is worth losing the moves for.
            self.turn = None;
        }
        // A side may forfeit when it is not its turn.
        self.start_again(Some(side).filter(|_| word != "forfeit"))?;
        let (number, position) = (self.turns, self.history.position());
        let mv = match word {
            "swap-sides" if number == 2 => {
                self.changed_sides = true;
                return Ok(());
            }
            "resign" if position.outcome().is_none() && position.to_move() == side => Move::Resign,
            "resign" | "forfeit" => {
                self.conceded = Some(side);
                return Ok(());
            }
            _ => read_move(word).map_err(|cause| BadLine::Unreadable { number, cause }.to_string())?,
        };
        if mv == Move::Swap {
            self.allow_swap()?;
        }
        self.played += 1;
        play_as(&mut self.history, side, mv, number).map_err(|bad| bad.to_string())
    }

    pub fn allow_swap(&mut self) -> Result<(), String> {
        let setup = Setup { swap: true, ..self.history.setup().clone() };
        self.history = History::from_moves(setup, self.history.moves()).map_err(|bad| bad.to_string())?;
        Ok(())
    }

    pub fn set_turn(&mut self, side: Side) {
        self.turn = Some(side);
    }

    /// The cells that the game will start again from, which are those on the board until they are changed.
    pub fn edit(&mut self) -> &mut String {
        let position = self.history.position();
        let setup = self.edited.get_or_insert_with(|| position.as_setup().expect("Hex can be set up"));
        setup.board.get_or_insert_default()
    }

    /// Puts a mark on a cell, or on each of a block such as `a1:c2`.
    pub fn set(&mut self, cells: &str, mark: &str) -> Result<(), String> {
        let size = self.history.position().size();
        let read = |text: &str| {
            let cell =
                lettered(text).map_or_else(|| text.parse(), Ok).map_err(|bad: NotAMove| bad.to_string())?;
            if cell.fits(size) { Ok(cell) } else { Err(format!("{cell} is not on a board of size {size}")) }
        };
        let (from, to) = cells.split_once(':').unwrap_or((cells, cells));
        let (from, to) = (read(from)?, read(to)?);
        let board = self.edit();
        for row in from.row()..=to.row() {
            for column in from.column()..=to.column() {
                let index = usize::from(row) * usize::from(size) + usize::from(column);
                board.replace_range(index..=index, mark);
            }
        }
        Ok(())
    }

    /// Starts the game from what has been set up, if anything has, with `mover` about to move.
    pub fn start_again(&mut self, mover: Option<Side>) -> Result<(), String> {
        let (turn, position) = (self.turn.take(), self.history.position());
        let setup = match self.edited.take() {
            Some(edited) => edited,
            None if self.played == 0 && (turn.is_some() || self.turns <= 1) => self.history.setup().clone(),
            None if turn.is_some_and(|side| side != position.to_move()) => {
                position.as_setup().expect("Hex can be set up")
            }
            None => return Ok(()),
        };
        let (starter, swap) = (mover.or(turn).unwrap_or(setup.starter), self.history.setup().swap);
        self.history = History::new(Setup { starter, swap, ..setup }).map_err(|bad| bad.to_string())?;
        Ok(())
    }

    /// The record, after a last call of [`HexGame::start_again`].
    pub fn record(&self, notes: Notes) -> Record {
        let has_lost_moves = self.has_passed && self.played > self.history.moves().len();
        let caveat = "Coverdisk's Hex has no pass, so the game starts from the position after the last one";
        let record = Record::new(&self.history).with(Notes { conceded: self.conceded, ..notes });
        record.with_caveat(has_lost_moves.then_some(caveat))
    }
}

/// Reads a move, whose cell may be written as two letters.
pub fn read_move(word: &str) -> Result<Move, NotAMove> {
    lettered(word).map_or_else(|| word.parse(), |cell| Ok(Move::Place(cell)))
}

/// A cell written as two letters: its column, then its row.
pub fn lettered(text: &str) -> Option<Cell> {
    match *text.to_ascii_lowercase().as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Cell::new(column - b'a', row - b'a'),
        _ => None,
    }
}

/// Reads a board's size: one number, or two that `separator` parts.
pub fn read_size(text: &str, separator: char) -> Result<u8, String> {
    let (width, height) = text.split_once(separator).unwrap_or((text, text));
    let size = width.parse().ok().filter(|_| width == height);
    size.ok_or_else(|| format!("the board must be a square of 3 to 19 cells, not {}", quoted(text)))
}
