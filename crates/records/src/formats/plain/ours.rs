//! The files that Coverdisk writes itself, which start with a heading that gives their kind and version.
//!
//! In a record, comments of the form `# name: text` are notes on the next game. In a match's file, a comment
//! after each game says how it ended.

use coverdisk_rules::{History, Move, Outcome, Position, Side, for_rules};

use super::words::Written;
use crate::{
    Notes, ReadError, Record,
    escape::{escape, unescape},
    variations::{MoveTree, NodeId, without_passes},
};

/// Version 2 adds the notes `komi`, `result` and `variation`.
const RECORD_VERSION: u32 = 2;
const MATCH_VERSION: u32 = 2;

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
            Heading::Record => read_notes(record, game, written),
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

fn read_notes<P: Position>(
    mut record: Record,
    game: &History<P>,
    written: &Written,
) -> Result<Record, String> {
    let (mut notes, mut result, mut variations) = (Notes::default(), None, Vec::new());
    for (name, text) in written.comments.iter().filter_map(|(_, comment)| comment.split_once(": ")) {
        match (name, P::GAME.side_named(name)) {
            (_, Some(side)) => notes.players[side.index()] = unescape(text),
            ("comment", _) => notes.add_comment(&unescape(text)),
            ("conceded", _) => notes.conceded = P::GAME.side_named(text),
            ("result", _) if text == "draw" => result = Some(Outcome::Draw),
            ("komi", _) => record = record.with_komi(text)?,
            ("variation", _) => variations.push(text),
            _ => {}
        }
    }
    let record = record.with(notes).with_result(result);
    if variations.is_empty() {
        return Ok(record);
    }
    let main = without_passes(game);
    let (mut tree, mut path) = (MoveTree::new(&main), (0..=main.len()).collect());
    for variation in variations {
        if read_variation(variation, &mut tree, &mut path).is_none() {
            // The lines after it can't be placed, since each starts from the one before.
            tree.is_cut = true;
            break;
        }
    }
    Ok(record.with_variations(game, tree))
}

/// Reads how many moves to keep of the line of play in `path`, and the moves that follow them.
fn read_variation<M: Move>(text: &str, tree: &mut MoveTree<M>, path: &mut Vec<NodeId>) -> Option<()> {
    let mut words = text.split_whitespace();
    path.truncate(words.next()?.parse().ok().filter(|&shared: &usize| shared < path.len())? + 1);
    for word in words {
        path.push(tree.add(*path.last()?, word.parse().ok()?, None));
    }
    Some(())
}

/// The first line of a file, with the earliest version that can hold its records.
pub fn heading(records: &[Record]) -> String {
    let is_later = |record: &Record| {
        record.komi() != 0.0 || record.is_declared_draw() || !record.variation_list().is_empty()
    };
    format!("# coverdisk record {}\n", if records.iter().any(is_later) { RECORD_VERSION } else { 1 })
}

pub fn write(record: &Record) -> String {
    let (game, notes) = (record.game(), &record.notes);
    let komi = if record.komi() == 0.0 { String::new() } else { record.komi().to_string() };
    let notes = [
        (game.side_name(Side::First), &*notes.players[0]),
        (game.side_name(Side::Second), &notes.players[1]),
        ("comment", &notes.comment),
        ("conceded", notes.conceded.map_or("", |side| game.side_name(side))),
        ("result", if record.is_declared_draw() { "draw" } else { "" }),
        ("komi", &komi),
    ];
    let given = notes.into_iter().filter(|(_, text)| !text.is_empty());
    let mut text: String = given.map(|(name, text)| format!("# {name}: {}\n", escape(text, &[]))).collect();
    for variation in record.variation_list() {
        let moves: String = for_rules!(game, P => {
            variation.moves::<<P as Position>::Move>().map(|mv| format!(" {mv}")).collect()
        });
        text += &format!("# variation: {}{moves}\n", variation.shared);
    }
    text + record.line() + "\n"
}
