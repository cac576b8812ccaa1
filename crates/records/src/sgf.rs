//! Hex in the Smart Game Format, as HexGui, Little Golem and the Computer Olympiad write it.

use coverdisk_rules::{
    BadLine, History, NotAMove, Outcome, Position, Setup, Side,
    hex::{Cell, Hex, Move},
};

use crate::{
    Notes, ReadError, Record,
    error::quoted,
    record::play_as,
    tree::{Property, Tree, write_text},
};

/// SGF's number for Hex.
const HEX: &str = "11";
const COLOURS: [&str; 2] = ["B", "W"];

fn is_move(property: &Property) -> bool {
    COLOURS.contains(&&*property.name)
}

pub fn read(tree: &Tree) -> Result<Record, ReadError> {
    if let Some(game) = tree.find("GM").filter(|game| game.value.trim() != HEX) {
        let cause = format!("GM says that this is game {}, but Hex is game {HEX}", quoted(&game.value));
        return Err(ReadError::at(game.line, cause));
    }
    let mut reader = Reader::new(tree)?;
    for (index, property) in tree.properties.iter().enumerate() {
        let later = &tree.properties[index + 1..];
        reader.take(property, later).map_err(|cause| ReadError::at(property.line, cause))?;
    }
    reader.settle(None).map_err(|cause| ReadError::at(tree.line, cause))?;
    let Reader { history, mut notes, changed_sides, .. } = reader;
    notes.players = ["PB", "PW"].map(|name| tree.text(name).to_owned());
    let mut conceded = conceded(tree.text("RE"));
    // Names and results belong to the players, whichever colour they ended up with.
    if changed_sides {
        notes.players.reverse();
        conceded = conceded.map(|side| !side);
    }
    notes.conceded = notes.conceded.or(conceded);
    Ok(Record::new(&history).with(notes))
}

/// The loser of a result such as `B+Resign`, `W+Time` or `B+F`.
fn conceded(result: &str) -> Option<Side> {
    match result.to_ascii_uppercase().as_bytes() {
        [b'B', b'+', b'R' | b'T' | b'F', ..] => Some(Side::Second),
        [b'W', b'+', b'R' | b'T' | b'F', ..] => Some(Side::First),
        _ => None,
    }
}

struct Reader {
    history: History<Hex>,
    notes: Notes,
    /// The position being set up, from which the game will start afresh.
    edited: Option<Setup>,
    /// Whose turn the file says that it is there.
    turn: Option<Side>,
    /// The side that the file labels `B`.
    black: Side,
    changed_sides: bool,
    moves: usize,
}

impl Reader {
    fn new(tree: &Tree) -> Result<Reader, ReadError> {
        let size_line = tree.find("SZ").map_or(tree.line, |size| size.line);
        let size = match tree.text("SZ").split_once(':').unwrap_or((tree.text("SZ"), tree.text("SZ"))) {
            ("", "") => Some(Setup::default().size),
            (width, height) => width.parse().ok().filter(|_| width == height),
        };
        let wrong_size =
            || format!("the board must be a square of 3 to 19 cells, not {}", quoted(tree.text("SZ")));
        let size = size.ok_or_else(|| ReadError::at(size_line, wrong_size()))?;
        let setup = Setup { size, swap: tree.text("RU").eq_ignore_ascii_case("swap"), ..Setup::default() };
        let history = History::new(setup).map_err(|cause| ReadError::at(size_line, cause))?;
        // Little Golem writes cells as two letters, and labels the first player's moves W.
        let little_golem = tree.properties.iter().find(|property| is_move(property)).is_some_and(|first| {
            let from_there = tree.text("SO").to_ascii_lowercase().contains("littlegolem");
            first.name == "W"
                && (from_there || (tree.find("GM").is_none() && lettered(first.value.trim()).is_some()))
        });
        let black = if little_golem { Side::Second } else { Side::First };
        let notes = Notes::default();
        Ok(Reader { history, notes, edited: None, turn: None, black, changed_sides: false, moves: 0 })
    }

    fn take(&mut self, property: &Property, later: &[Property]) -> Result<(), String> {
        let value = property.value.trim();
        match &*property.name {
            "B" | "W" => return self.take_move(property, later),
            "AB" => self.set(value, "X")?,
            "AW" => self.set(value, "O")?,
            "AE" => self.set(value, "-")?,
            "PL" => self.turn = Some(self.side(value)?),
            "C" | "GC" => self.notes.add_comment(value),
            _ => {}
        }
        Ok(())
    }

    fn side(&self, colour: &str) -> Result<Side, String> {
        match colour {
            "B" | "b" => Ok(self.black),
            "W" | "w" => Ok(!self.black),
            _ => Err(format!("the player must be B or W, not {}", quoted(colour))),
        }
    }

    fn take_move(&mut self, property: &Property, later: &[Property]) -> Result<(), String> {
        let (side, word) = (self.side(&property.name)?, property.value.trim().to_ascii_lowercase());
        self.settle(Some(side))?;
        self.moves += 1;
        let (number, position) = (self.moves, self.history.position());
        let moves_again =
            || later.iter().find(|next| is_move(next)).is_some_and(|next| next.name == property.name);
        let mv = match &*word {
            // At the Olympiads a swap leaves the stone alone, so the same colour moves next.
            "swap" | "swap-pieces" | "swap-sides"
                if number == 2 && (word == "swap-sides" || moves_again()) =>
            {
                self.changed_sides = true;
                return Ok(());
            }
            "resign" if position.outcome().is_none() && position.to_move() == side => Move::Resign,
            "resign" | "forfeit" => {
                self.notes.conceded = Some(side);
                return Ok(());
            }
            _ => lettered(&word)
                .map_or_else(|| word.parse(), |cell| Ok(Move::Place(cell)))
                .map_err(|cause| BadLine::Unreadable { number, cause }.to_string())?,
        };
        if mv == Move::Swap {
            let setup = Setup { swap: true, ..self.history.setup().clone() };
            self.history = History::from_moves(setup, self.history.moves()).map_err(|bad| bad.to_string())?;
        }
        play_as(&mut self.history, side, mv, number).map_err(|bad| bad.to_string())
    }

    /// Puts a mark on a cell, or on each of a block such as `a1:c2`.
    fn set(&mut self, cells: &str, mark: &str) -> Result<(), String> {
        let position = self.history.position();
        let size = position.size();
        let read = |text: &str| {
            let cell =
                lettered(text).map_or_else(|| text.parse(), Ok).map_err(|bad: NotAMove| bad.to_string())?;
            if cell.fits(size) { Ok(cell) } else { Err(format!("{cell} is not on a board of size {size}")) }
        };
        let (from, to) = cells.split_once(':').unwrap_or((cells, cells));
        let (from, to) = (read(from)?, read(to)?);
        let setup = self.edited.get_or_insert_with(|| position.as_setup().expect("Hex can be set up"));
        let board = setup.board.get_or_insert_default();
        for row in from.row()..=to.row() {
            for column in from.column()..=to.column() {
                let index = usize::from(row) * usize::from(size) + usize::from(column);
                board.replace_range(index..=index, mark);
            }
        }
        Ok(())
    }

    /// Starts the game from what has been set up, if anything has, with `mover` about to move.
    fn settle(&mut self, mover: Option<Side>) -> Result<(), String> {
        let (turn, position) = (self.turn.take(), self.history.position());
        let setup = match self.edited.take() {
            Some(edited) => edited,
            None if self.moves == 0 => self.history.setup().clone(),
            None if turn.is_some_and(|side| side != position.to_move()) => {
                position.as_setup().expect("Hex can be set up")
            }
            None => return Ok(()),
        };
        let (starter, swap) = (mover.or(turn).unwrap_or(setup.starter), self.history.setup().swap);
        self.history = History::new(Setup { starter, swap, ..setup }).map_err(|bad| bad.to_string())?;
        Ok(())
    }
}

/// A cell written as two letters: its column, then its row.
fn lettered(text: &str) -> Option<Cell> {
    match *text.to_ascii_lowercase().as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Cell::new(column - b'a', row - b'a'),
        _ => None,
    }
}

pub fn write(record: &Record) -> String {
    let history = record.history::<Hex>();
    let (setup, notes) = (history.setup(), &record.notes);
    let mut text =
        format!("(;FF[4]GM[{HEX}]CA[UTF-8]AP[Coverdisk:{}]SZ[{}]", env!("CARGO_PKG_VERSION"), setup.size);
    if setup.swap {
        text += "RU[Swap]";
    }
    text.extend([write_text("PB", &notes.players[0]), write_text("PW", &notes.players[1])]);
    if let Some(Outcome::Win(winner)) = record.outcome() {
        let gave_up = notes.conceded.is_some() || history.position().resigned();
        text += &format!("RE[{}+{}]", COLOURS[winner.index()], if gave_up { "Resign" } else { "" });
    }
    text += &write_text("GC", &notes.comment);
    if setup.board.is_some() || setup.starter == Side::Second {
        text += &write_start(setup);
    }
    for (index, (before, mv)) in history.steps().enumerate() {
        let word = if mv == Move::Swap { "swap-pieces".into() } else { mv.to_string() };
        let gap = if index % 10 == 0 { "\n" } else { "" };
        text += &format!("{gap};{}[{word}]", COLOURS[before.to_move().index()]);
    }
    text + ")\n"
}

fn write_start(setup: &Setup) -> String {
    let start = Hex::start(setup).expect("a record's setup is sound");
    let mut text = String::from("\n;");
    for side in Side::BOTH {
        let cells = Cell::all(setup.size).filter(|&cell| start.stone(cell) == Some(side));
        let values: String = cells.map(|cell| format!("[{cell}]")).collect();
        if !values.is_empty() {
            text += &format!("A{}{values}", COLOURS[side.index()]);
        }
    }
    text + &format!("PL[{}]", COLOURS[setup.starter.index()])
}
