//! Plain move lists and game lines: a game a line.
//!
//! A file that we write starts with a heading that gives its version. After that, comments of the form
//! `# name: text` are the [`Notes`] of the next game.

mod columns;
mod words;

use coverdisk_rules::{BadLine, Game, History, Position, RuleSet, Setup, Side, for_rules};

use crate::{
    Notes, ReadError, Record,
    error::quoted,
    escape::{escape, unescape},
};
use columns::Columns;
use words::Written;

const HEADING: &str = "coverdisk record";
const VERSION: &str = "1";

pub fn heading() -> String {
    format!("# {HEADING} {VERSION}\n")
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
    given.map(|(name, text)| format!("# {name}: {}\n", escape(text, &[]))).collect::<String>()
        + record.line()
        + "\n"
}

/// The game that a game line names.
pub fn game_named_in(line: &str) -> Option<Result<Game, String>> {
    let mut settings = line.split_whitespace().filter_map(|word| word.split_once('='));
    let name = settings.find(|setting| setting.0.eq_ignore_ascii_case("game"))?.1;
    Some(name.parse().map_err(|_| format!("there is no game called {}", quoted(name))))
}

pub fn read(
    text: &str,
    game: Option<Game>,
    defaults: &Setup,
) -> impl Iterator<Item = Result<Record, ReadError>> {
    let scored = columns::every_line_has_a_score(text);
    let mut ours = false;
    words::games(text).map(move |written| {
        for (line, comment) in &written.comments {
            match comment.strip_prefix(HEADING).map(str::trim) {
                Some(VERSION) => ours = true,
                Some(version) if version.parse::<u32>().is_ok() => {
                    let cause = format!("this record is of version {version}, and needs a newer Coverdisk");
                    return Err(ReadError::at(*line, cause));
                }
                _ => {}
            }
        }
        let refuse = |cause: String| ReadError::at(written.line, cause);
        let unknown = || Err("the line doesn't say which game it is: name the game, as with --game".into());
        let game = game_named_in(&written.words.join(" "))
            .or(game.or_else(|| columns::guess_game(&written.words)).map(Ok))
            .unwrap_or_else(unknown)
            .map_err(refuse)?;
        let columns = Columns::split(game, &written.words, scored).map_err(refuse)?;
        let notes = if ours { read_notes(game, &written) } else { Notes::default() };
        for_rules!(game, P => check::<P>(&written, &columns, notes, defaults))
    })
}

fn read_notes(game: Game, written: &Written) -> Notes {
    let mut notes = Notes::default();
    for (name, text) in written.comments.iter().filter_map(|(_, comment)| comment.split_once(": ")) {
        match (name, game.side_named(name)) {
            (_, Some(side)) => notes.players[side.index()] = unescape(text),
            ("comment", _) => notes.add_comment(&unescape(text)),
            ("conceded", _) => notes.conceded = game.side_named(text),
            _ => {}
        }
    }
    notes
}

fn check<P: Position>(
    written: &Written,
    columns: &Columns,
    mut notes: Notes,
    defaults: &Setup,
) -> Result<Record, ReadError> {
    let attempt = |setup: Setup| {
        let history = History::<P>::parse(&columns.line, setup).map_err(|bad| match bad {
            BadLine::Illegal { number, .. } | BadLine::Unreadable { number, .. } => {
                ReadError::at(written.line_of_move(number), bad)
            }
            _ => ReadError::at(written.line, bad),
        })?;
        let record = Record::new(&history);
        columns.check_result(&record).map_err(|cause| ReadError::at(written.line, cause))?;
        Ok((record, history.position().to_move()))
    };
    let (record, to_move) = attempt(defaults.clone()).map_err(|mut error: ReadError| {
        let rules = if defaults.rules == RuleSet::Ashton { RuleSet::Magazine } else { RuleSet::Ashton };
        if P::GAME == Game::Tafl && attempt(Setup { rules, ..defaults.clone() }).is_ok() {
            error.cause += &format!(" (the game is sound with --rules {rules})");
        }
        error
    })?;
    if columns.resigns {
        notes.conceded = Some(to_move);
    }
    Ok(record.with(notes))
}
