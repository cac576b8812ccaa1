//! Plain move lists, game lines and links: a game a line.

mod columns;
mod four;
mod ours;
mod words;

use coverdisk_rules::{BadLine, Game, History, Position, RuleSet, Setup, for_rules, othello};

pub use ours::{heading, write};
pub use words::before_comment;

use super::link;
use crate::{
    MAX_BYTES, ReadError, Record,
    error::quoted,
    games::tafl,
    settings::{self, Author},
};
use columns::Columns;
use ours::Heading;
use words::Written;

const UNKNOWN_NOTATION: &str = "doesn't start a game in any known notation";

/// Whether the error is for a line that doesn't even start as a game does.
pub fn is_no_game(error: &ReadError) -> bool {
    error.cause.ends_with(UNKNOWN_NOTATION) || error.cause.starts_with("move 1: ")
}

/// What a file is read for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Games,
    /// The positions of a test set, each of which may be followed by its answer.
    Positions {
        size_is_known: bool,
    },
}

/// The position on one line of a test set, as a game line without its `game`. What follows it is ignored.
pub fn position_in(line: &str, game: Game) -> Result<String, String> {
    let purpose = Purpose::Positions { size_is_known: false };
    let table = four::Table { scored: true, ..four::Table::default() };
    let words: Vec<_> = words::split(line).collect();
    Columns::split(game, before_answer(line, &words, game), purpose, table).map(|columns| columns.line)
}

/// The words of a position. Where bare commas join its moves, the first space after them starts the answer.
fn before_answer<'a>(line: &str, words: &'a [String], game: Game) -> &'a [String] {
    let line = line.replace(", ", ",");
    let fields: Vec<_> = line.split_whitespace().take(if game == Game::Hex { 2 } else { 1 }).collect();
    let has_commas = fields.last().is_some_and(|moves| moves.trim_end_matches(',').contains(','));
    let position: Vec<_> = words::split(&fields.join(" ")).collect();
    let is_listed =
        game != Game::Othello && has_commas && four::is_number(position.first().map_or("?", |word| word));
    if is_listed && words.starts_with(&position) { &words[..position.len()] } else { words }
}

pub fn read(
    text: &str,
    game: Option<Game>,
    defaults: &Setup,
    purpose: Purpose,
) -> impl Iterator<Item = Result<Record, ReadError>> {
    let table = four::Table::of(text, purpose);
    let mut reader = Reader { game, defaults, purpose, table, heading: Heading::None };
    words::games(text).map(move |written| reader.read(&written).map(|record| record.at_line(written.line)))
}

/// A short cut for a file of one game that is exactly as Coverdisk writes it, since a library has thousands.
/// Anything else is left to [`read`].
pub fn read_filed(bytes: &[u8], defaults: &Setup) -> Option<Record> {
    let is_plain = |&byte: &u8| matches!(byte, b'\n' | b' '..=b'~');
    if bytes.len() > MAX_BYTES || !bytes.starts_with(b"# coverdisk record ") || !bytes.iter().all(is_plain) {
        return None;
    }
    let (notes, line) = str::from_utf8(bytes).ok()?.strip_suffix('\n')?.rsplit_once('\n')?;
    let comments =
        (1..).zip(notes.lines()).map(|(number, note)| Some((number, note.strip_prefix("# ")?.trim())));
    let written = Written::of_comments(comments.collect::<Option<_>>()?);
    let mut heading = Heading::None;
    heading.update(&written).ok()?;
    let record = for_rules!(line.strip_prefix("game=")?.split(' ').next()?.parse().ok()?, P => {
        let history = History::<P>::parse(line, defaults.clone()).ok()?;
        heading.annotate(Record::new(&history), &history, &written).ok()?
    });
    (record.line() == line).then(|| record.at_line(written.comments.len() + 1))
}

struct Reader<'a> {
    game: Option<Game>,
    defaults: &'a Setup,
    purpose: Purpose,
    table: four::Table,
    /// The latest heading so far.
    heading: Heading,
}

impl Reader<'_> {
    fn read(&mut self, written: &Written) -> Result<Record, ReadError> {
        self.heading.update(written)?;
        let refuse = |cause: String| ReadError::at(written.line, cause);
        if let Some(link) = link::find(written.text) {
            return link.read().unwrap_or_else(|| Err(link::NO_MOVES.into())).map_err(refuse);
        }
        let named = settings::game_named_in(&written.words.join(" ")).transpose().map_err(refuse)?;
        match named.or(self.game).or_else(|| columns::guess_game(&written.words)) {
            Some(game) => self.read_as(game, written),
            None => Err(self.why_unknown(written)),
        }
    }

    /// Asks for the game's name only if that would help, and otherwise says what is wrong with the line.
    fn why_unknown(&self, written: &Written) -> ReadError {
        if Game::ALL.into_iter().any(|game| self.read_as(game, written).is_ok()) {
            return ReadError::at(
                written.line,
                "the line doesn't say which game it is: name the game, as with --game",
            );
        }
        let first = written.words.first().map_or("", String::as_str);
        let starts_as = |game| for_rules!(game, P => History::<P>::parse(first, Setup { size: 19, ..Setup::default() }).is_ok());
        match Game::ALL
            .into_iter()
            .find(|&game| starts_as(game))
            .map(|game| (game, self.read_as(game, written)))
        {
            Some((game, Err(error))) => ReadError { cause: format!("as {game}, {}", error.cause), ..error },
            _ => ReadError::at(written.line, format!("{} {UNKNOWN_NOTATION}", quoted(first))),
        }
    }

    fn read_as(&self, game: Game, written: &Written) -> Result<Record, ReadError> {
        let words = match self.purpose {
            Purpose::Games => &written.words,
            Purpose::Positions { .. } => before_answer(written.text, &written.words, game),
        };
        let columns = Columns::split(game, words, self.purpose, self.table)
            .map_err(|cause| ReadError::at(written.line, cause))?;
        let attempt = |setup: Setup| for_rules!(game, P => self.check::<P>(written, &columns, setup));
        attempt(self.defaults.clone()).map_err(|mut error| {
            if game == Game::Tafl {
                let is_ashton = self.defaults.rules == RuleSet::Ashton;
                let rules = if is_ashton { RuleSet::Magazine } else { RuleSet::Ashton };
                let size = tafl::smallest_board(written.words.iter().map(String::as_str));
                if size > 9 {
                    error.cause = tafl::wrong_size(size);
                } else if attempt(Setup { rules, ..self.defaults.clone() }).is_ok() {
                    error.cause += &format!(" (the game is sound with --rules {rules})");
                }
            }
            error
        })
    }

    fn check<P: Position>(
        &self,
        written: &Written,
        columns: &Columns,
        setup: Setup,
    ) -> Result<Record, ReadError> {
        let refuse = |cause: String| ReadError::at(written.line, cause);
        let author = if self.heading == Heading::None { Author::Other } else { Author::Coverdisk };
        let parse = |line| settings::parse::<P>(line, setup.clone(), author);
        let history = parse(&columns.line).or_else(|bad| {
            // Some programs end a game of Othello with a pass or two.
            let without_passes = columns.line.trim_end_matches(&format!(" {}", othello::Move::Pass));
            parse(without_passes).ok().filter(|history| history.position().outcome().is_some()).ok_or(bad)
        });
        let history = history.map_err(|bad| match bad {
            BadLine::Illegal { number, .. } | BadLine::Unreadable { number, .. } => {
                ReadError::at(written.line_of_move(number), bad)
            }
            _ => ReadError::at(written.line, bad),
        })?;
        let record = Record::new(&history).with_caveat(columns.caveat);
        let mut record = self.heading.annotate(record, &history, written).map_err(refuse)?;
        columns.check_result(&record).map_err(refuse)?;
        if columns.resigns && !record.is_played_out() {
            record.notes.conceded = Some(history.position().to_move());
        }
        Ok(record)
    }
}
