//! Records in every format: as others write them, as people type them, damaged, and there and back.

mod dialects;
mod limits;
mod links;
mod othello;
mod plain;
mod round_trip;
mod tafl;

use coverdisk_records::{Record, read};
use coverdisk_rules::{Game, Setup};

/// Each game's line, or its error's message.
fn lines(file: impl AsRef<[u8]>, game: Option<Game>) -> Vec<String> {
    let games = read(file.as_ref(), game, &Setup::default());
    games
        .iter()
        .map(|game| game.as_ref().map_or_else(ToString::to_string, |record| record.line().into()))
        .collect()
}

/// The only game in a file that names its game.
fn record(file: &str) -> Record {
    let [game] = read(file.as_bytes(), None, &Setup::default()).try_into().expect("one game");
    game.unwrap()
}

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, game: Option<Game>, message: &str) {
    let [game] = read(file.as_ref(), game, &Setup::default()).try_into().expect("one game");
    let error = game.expect_err("it should be refused").to_string();
    assert!(error.contains(message), "{error:?} should say {message:?}");
}
