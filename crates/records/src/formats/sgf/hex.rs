//! Hex in SGF, as HexGui, PlayHex, Little Golem, KataHex and the Computer Olympiad write it.

use coverdisk_rules::{
    Outcome, Position, Setup, Side,
    hex::{Cell, Hex, Move},
};

use super::properties::{self, COLOURS, Step, is_move, move_word};
use crate::{
    ReadError, Record,
    formats::brackets::{Property, Tree, write_text},
    games::hex::{self, HexGame},
    variations::{MoveTree, NodeId, ROOT},
};

/// SGF's number for Hex.
pub const GAME_NUMBER: &str = "11";

pub fn read(tree: &Tree) -> Result<Record, ReadError> {
    let mut reader = Reader::new(tree)?;
    for (index, property) in tree.properties.iter().enumerate() {
        let later = &tree.properties[index + 1..];
        reader.take(property, later).map_err(|cause| ReadError::at(property.line, cause))?;
    }
    let variations = reader.finish(tree).map_err(|cause| ReadError::at(tree.line, cause))?;
    let (mut notes, mut result) = (properties::notes(tree), properties::result(tree));
    // Names and results belong to the players, whichever colour they ended up with.
    if reader.game.changed_sides {
        notes.players.reverse();
        if let Some(Outcome::Win(side)) = &mut result {
            *side = !*side;
        }
    }
    Ok(reader.game.record(notes).with_result(result).with_variations(&reader.game.history, variations))
}

struct Reader {
    game: HexGame,
    /// Whether the file labels the first player's moves `W`.
    colours_are_reversed: bool,
    /// How many moves had been played after each property, and before the first.
    played_after: Vec<usize>,
    /// The number of the last property that set up stones.
    last_setup: usize,
}

impl Reader {
    fn new(tree: &Tree) -> Result<Reader, ReadError> {
        let size = match tree.text("SZ") {
            "" => Ok(Setup::default().size),
            size => hex::read_size(size, ':'),
        };
        let game = size.and_then(|size| HexGame::new(size, tree.text("RU").eq_ignore_ascii_case("swap")));
        let game =
            game.map_err(|cause| ReadError::at(tree.find("SZ").map_or(tree.line, |size| size.line), cause))?;
        // Little Golem writes cells as two letters, and labels the first player's moves W.
        let little_golem = tree.properties.iter().find(|property| is_move(property)).is_some_and(|first| {
            let from_there = tree.text("SO").to_ascii_lowercase().contains("littlegolem");
            first.name == "W"
                && (from_there || (tree.find("GM").is_none() && hex::lettered(first.value.trim()).is_some()))
        });
        Ok(Reader { game, colours_are_reversed: little_golem, played_after: vec![0], last_setup: 0 })
    }

    fn take(&mut self, property: &Property, later: &[Property]) -> Result<(), String> {
        let value = property.value.trim();
        match &*property.name {
            "B" | "W" => self.take_move(property, later)?,
            "AB" => self.set(value, "X")?,
            "AW" => self.set(value, "O")?,
            "AE" => self.set(value, "-")?,
            "PL" => self.game.set_turn(self.side(value)?),
            _ => {}
        }
        self.played_after.push(self.game.played);
        Ok(())
    }

    fn set(&mut self, cells: &str, mark: &str) -> Result<(), String> {
        self.last_setup = self.played_after.len();
        self.game.set(cells, mark)
    }

    fn side(&self, colour: &str) -> Result<Side, String> {
        properties::side(colour).map(|side| if self.colours_are_reversed { !side } else { side })
    }

    fn take_move(&mut self, property: &Property, later: &[Property]) -> Result<(), String> {
        let word = move_word(property);
        // At the Olympiads a swap leaves the stone alone, so the same colour moves next.
        let changes_sides = self.game.turns == 1
            && word.parse() == Ok(Move::Swap)
            && later.iter().find(|next| is_move(next)).is_some_and(|next| next.name == property.name);
        self.game.take_turn(self.side(&property.name)?, if changes_sides { "swap-sides" } else { &word })
    }

    /// Ends the main line, and gives the variations from it.
    fn finish(&mut self, tree: &Tree) -> Result<MoveTree<Move>, String> {
        self.game.start_again(None)?;
        let swaps = |(_, property): &(usize, Property)| move_word(property).parse() == Ok(Move::Swap);
        if !self.game.changed_sides && tree.variations.iter().any(swaps) {
            self.game.allow_swap()?;
        }
        let main = self.game.history.moves();
        let before_start = self.game.played - main.len();
        let moves_after = |number: usize| {
            self.played_after[number].checked_sub(before_start).filter(|_| number >= self.last_setup)
        };
        let step =
            |property: &Property| match (self.side(&property.name), hex::read_move(&move_word(property))) {
                (Ok(side), Ok(mv)) => Step::Move(side, mv),
                _ => Step::Unfit,
            };
        Ok(properties::variations(tree, main, moves_after, step))
    }
}

pub fn write(record: &Record) -> String {
    let history = record.history::<Hex>();
    let (setup, notes) = (history.setup(), &record.notes);
    let version = env!("CARGO_PKG_VERSION");
    let mut text = format!("(;FF[4]GM[{GAME_NUMBER}]CA[UTF-8]AP[Coverdisk:{version}]SZ[{}]", setup.size);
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
    write_moves(&mut text, &record.tree(&history), ROOT, setup.starter, 0);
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

/// Writes all that follows `node`, which is reached after `depth` moves with `mover` to move.
fn write_moves(text: &mut String, tree: &MoveTree<Move>, node: NodeId, mover: Side, depth: usize) {
    let write_line = |text: &mut String, (mv, node): (Move, NodeId)| {
        let word = if mv == Move::Swap { "swap-pieces".into() } else { mv.to_string() };
        *text += &format!(";{}[{word}]", COLOURS[mover.index()]);
        write_moves(text, tree, node, !mover, depth + 1);
    };
    match tree.fork(node) {
        (None, []) => {}
        (Some(next), []) => {
            text.extend(depth.is_multiple_of(10).then_some('\n'));
            write_line(text, next);
        }
        (next, others) => {
            for line in [next].into_iter().chain(others.iter().copied().map(Some)) {
                *text += "\n(";
                match line {
                    Some(line) => write_line(text, line),
                    None => text.push(';'),
                }
                text.push(')');
            }
        }
    }
}
