//! The Smart Game Format, for Hex and Othello.

mod hex;
mod othello;
mod properties;

use coverdisk_rules::Game;

pub use hex::write;

use super::brackets::Tree;
use crate::{ReadError, Record, error::quoted};

/// Reads a game. `named` is the game that the person says it is.
pub fn read(tree: &Tree, named: Option<Game>) -> Result<Record, ReadError> {
    let line = tree.find("GM").map_or(tree.line, |game| game.line);
    let refuse = |advice: &str| {
        let number = quoted(tree.text("GM"));
        let cause = format!("GM says that this is game {number}, but Hex is game 11 and Othello 2{advice}");
        Err(ReadError::at(line, cause))
    };
    let record = match tree.text("GM") {
        "" if named == Some(Game::Othello) && tree.text("SZ") == "8" => {
            othello::read(tree).or_else(|_| hex::read(tree))
        }
        "" | hex::GAME_NUMBER => hex::read(tree),
        "2" => othello::read(tree),
        // One KataHex keeps the number of Go, which it was made from.
        "1" if !is_scored_as_go(tree) => match hex::read(tree) {
            // Most games of Go are legal Hex too, so it must be won as Hex, or have KataHex's form of rules.
            Ok(record) if named == Some(Game::Hex) && record.is_played_out() => Ok(record),
            read if named == Some(Game::Hex) && tree.text("RU").starts_with("score") => read,
            Ok(record) if record.is_played_out() => refuse(" (it is a whole game of Hex with --game hex)"),
            _ => refuse(""),
        },
        _ => refuse(""),
    };
    record.map(|record| record.at_line(tree.line))
}

fn is_scored_as_go(tree: &Tree) -> bool {
    let rules = tree.text("RU").to_ascii_lowercase();
    tree.text("KM").parse().is_ok_and(|komi: f64| komi != 0.0)
        || ["japanese", "chinese", "korean", "aga"].contains(&&*rules)
}
