//! Game records, as people and other programs save them.
//!
//! [`read`] tells the [`Format`] from the contents, and checks every game against the rules. Each
//! [`Record`] holds its game as a game line, which [`coverdisk_rules::History::parse`] reads.
//!
//! ```
//! use coverdisk_records::{Format, read, write};
//! use coverdisk_rules::Setup;
//!
//! let record = read(b"(;GM[11]SZ[5];B[c3];W[resign])", None, &Setup::default()).remove(0)?;
//! assert_eq!(record.line(), "game=hex size=5 swap=off c3 resign");
//! assert!(write(&[record], Format::Plain)?.starts_with("# coverdisk record 1\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod error;
mod escape;
mod format;
mod ggf;
mod opentafl;
mod plain;
mod record;
mod sgf;
mod text;
mod tree;

use coverdisk_rules::{Game, Setup};

pub use error::{ReadError, WrongFormat};
pub use format::Format;
pub use record::{Notes, Record};
pub use text::{MAX_BYTES, decode_text, read_limited};

/// The most games that a file may hold.
pub const MAX_GAMES: usize = 200_000;

/// Reads every game in a file: each is a record, or an error that leaves the others readable. The list is
/// never empty, since a file that can't be read at all, or that holds no game, gives one error.
///
/// `game` and `defaults` supply what the file doesn't say.
pub fn read(bytes: &[u8], game: Option<Game>, defaults: &Setup) -> Vec<Result<Record, ReadError>> {
    let text = match decode_text(bytes) {
        Ok(text) => text,
        Err(error) => return vec![Err(error)],
    };
    let most = MAX_GAMES + 1;
    let games: Vec<_> = match Format::of(&text) {
        Format::Plain => plain::read(&text, game, defaults).take(most).collect(),
        Format::OpenTafl => opentafl::read(&text, defaults).take(most).collect(),
        Format::Sgf | Format::Ggf => {
            let record =
                |tree: tree::Tree| if ggf::holds(&tree) { ggf::read(&tree) } else { sgf::read(&tree) };
            tree::read(&text).take(most).map(|tree| tree.and_then(record)).collect()
        }
    };
    match games.len() {
        0 => vec![Err(ReadError::whole_file("the file holds no game"))],
        1..=MAX_GAMES => games,
        _ => vec![Err(ReadError::whole_file(format!("a file may hold at most {MAX_GAMES} games")))],
    }
}

/// The text of a file that holds `records`. [`Format::Plain`] takes every game, and carries a version.
pub fn write(records: &[Record], format: Format) -> Result<String, WrongFormat> {
    if let Some(record) = records.iter().find(|record| !format.holds(record.game())) {
        return Err(WrongFormat { format, game: record.game() });
    }
    let (heading, write_one): (_, fn(&Record) -> String) = match format {
        Format::Plain => (plain::heading(), plain::write),
        Format::Sgf => (String::new(), sgf::write),
        Format::Ggf => (String::new(), ggf::write),
        Format::OpenTafl => (String::new(), opentafl::write),
    };
    Ok(heading + &records.iter().map(write_one).collect::<String>())
}
