//! The files that Coverdisk writes itself, which start with a heading that gives their kind and version.
//!
//! In a record, comments of the form `# name: text` are notes on the next game. In a match's file, a comment
//! after each game says how it ended.

use coverdisk_rules::{History, Outcome, Position, Side};

use super::words::Written;
use crate::{
    Notes, ReadError, Record,
    escape::{escape, unescape},
};

const RECORD_VERSION: u32 = 1;
const MATCH_VERSION: u32 = 1;

/// What a file's heading says that it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    None,
    Record,
    Match,
    Newer { line: usize, version: u32 },
}

impl Heading {
    /// Takes any heading among the comments before a game.
    pub fn update(&mut self, written: &Written) -> Result<(), ReadError> {
        for &(line, comment) in &written.comments {
            let mut words = comment.strip_prefix("coverdisk ").unwrap_or_default().split([' ', ':']);
            *self = match (words.next(), words.next().and_then(|version| version.parse().ok())) {
                (Some("record"), Some(1..=RECORD_VERSION)) => Heading::Record,
                (Some("match"), Some(1..=MATCH_VERSION)) => Heading::Match,
                (Some("record" | "match"), Some(version)) => Heading::Newer { line, version },
                _ => *self,
            };
        }
        match *self {
            Heading::Newer { line, version } => Err(ReadError::at(
                line,
                format!("this record is of version {version}, and needs a newer Coverdisk"),
            )),
            _ => Ok(()),
        }
    }

    /// Adds what the comments say about a game.
    pub fn annotate<P: Position>(
        self,
        record: Record,
        game: &History<P>,
        written: &Written,
    ) -> Result<Record, String> {
        match self {
            Heading::Record => Ok(read_notes::<P>(record, written)),
            Heading::Match => Ok(record.with_result(match_result(game, written.text))),
            _ => Ok(record),
        }
    }
}

/// Reads a comment such as `won by resignation` or `lost by proof as red`.
fn match_result<P: Position>(game: &History<P>, line: &str) -> Option<Outcome> {
    match line.split_once(" # ")?.1.split([' ', ':']).take(5).collect::<Vec<_>>()[..] {
        // Only the side to move can resign or forfeit.
        [_, "by", "resignation" | "forfeit", ..] => Some(Outcome::Win(!game.position().to_move())),
        [_, "by", "length", ..] => Some(Outcome::Draw),
        ["won", "by", "proof", "as", side] => P::GAME.side_named(side).map(Outcome::Win),
        ["lost", "by", "proof", "as", side] => P::GAME.side_named(side).map(|side| Outcome::Win(!side)),
        _ => None,
    }
}

fn read_notes<P: Position>(record: Record, written: &Written) -> Record {
    let mut notes = Notes::default();
    for (name, text) in written.comments.iter().filter_map(|(_, comment)| comment.split_once(": ")) {
        match (name, P::GAME.side_named(name)) {
            (_, Some(side)) => notes.players[side.index()] = unescape(text),
            ("comment", _) => notes.add_comment(&unescape(text)),
            ("conceded", _) => notes.conceded = P::GAME.side_named(text),
            _ => {}
        }
    }
    record.with(notes)
}

pub fn heading(_: &[Record]) -> String {
    format!("# coverdisk record {RECORD_VERSION}\n")
}

pub fn write(record: &Record) -> String {
    let (game, notes) = (record.game(), &record.notes);
    let notes = [
        (game.side_name(Side::First), &*notes.players[0]),
        (game.side_name(Side::Second), &notes.players[1]),
        ("comment", &notes.comment),
        ("conceded", notes.conceded.map_or("", |side| game.side_name(side))),
    ];
    let given = notes.into_iter().filter(|(_, text)| !text.is_empty());
    let text: String = given.map(|(name, text)| format!("# {name}: {}\n", escape(text, &[]))).collect();
    text + record.line() + "\n"
}
