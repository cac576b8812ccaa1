//! From a file's contents to the reader for its format.

use coverdisk_rules::{Game, Setup};

use crate::{
    ReadError, Record, decode_text,
    formats::{
        brackets, ggf, opentafl, pgn,
        plain::{self, Purpose},
        quest, sgf, shared_text, tablut_log, tafl_csv, wthor,
    },
    text::check_size,
};

/// The most games that a file may hold.
pub const MAX_GAMES: usize = 200_000;
/// The most errors that are given one by one for a file in which no game can be read.
const MAX_SEPARATE_ERRORS: usize = 10;
/// The most lines among a file's games that are each reported as being no game at all.
const MAX_STRAY_LINES: usize = 3;

type Games = Vec<Result<Record, ReadError>>;

/// Reads every game in a file: each is a record, or an error that leaves the others readable. The list is
/// never empty, since a file that can't be read at all, or that holds no game, gives one error.
///
/// `game` and `defaults` supply what the file doesn't say.
pub fn read(bytes: &[u8], game: Option<Game>, defaults: &Setup) -> Vec<Result<Record, ReadError>> {
    match plain::read_filed(bytes, defaults).filter(|record| game.is_none_or(|game| game == record.game())) {
        Some(record) => vec![Ok(record)],
        None => summarise(read_any(bytes, game, defaults, Purpose::Games), "game"),
    }
}

/// Like [`read`], for the positions that games lead to. On a line of a test set, the answer that follows the
/// position is ignored. `size` is Hex's, for a list of moves that doesn't give one.
pub fn read_positions(bytes: &[u8], game: Game, size: Option<u8>) -> Vec<Result<Record, ReadError>> {
    let defaults = Setup { size: size.unwrap_or(Setup::default().size), ..Setup::default() };
    let purpose = Purpose::Positions { size_is_known: size.is_some() };
    summarise(read_any(bytes, Some(game), &defaults, purpose), "position")
}

fn read_any(
    bytes: &[u8],
    game: Option<Game>,
    defaults: &Setup,
    purpose: Purpose,
) -> Result<Games, ReadError> {
    check_size(bytes)?;
    if wthor::holds(bytes) {
        return Ok(collect(wthor::read(bytes)?));
    }
    let text = decode_text(bytes)?;
    let text = without_fences(&text).unwrap_or(&text);
    Ok(match Syntax::of(text, game) {
        Syntax::Brackets => {
            let record = |tree| if ggf::holds(&tree) { ggf::read(&tree) } else { sgf::read(&tree, game) };
            collect(brackets::read(text).map(|tree| tree.and_then(record)))
        }
        Syntax::OpenTafl => collect(opentafl::read(text, defaults)),
        Syntax::Pgn => collect(pgn::read(text)),
        Syntax::Quest => collect(quest::read(text)),
        Syntax::TablutLog => collect(tablut_log::read(text)),
        Syntax::TaflCsv => tafl_csv::read(text, defaults, MAX_GAMES + 1)?,
        Syntax::Plain => {
            let games = collect(plain::read(text, game, defaults, purpose));
            let shared = games.iter().any(Result::is_err).then(|| shared_text::read(text, game)).flatten();
            shared.map_or(games, |record| vec![record])
        }
    })
}

/// The text between the lines of backquotes that come with a record copied from a chat or a forum.
fn without_fences(text: &str) -> Option<&str> {
    let inside = text.trim().strip_prefix("```")?.strip_suffix("```")?;
    Some(&inside[inside.find('\n')?..])
}

/// Stops as soon as there are too many.
fn collect(games: impl Iterator<Item = Result<Record, ReadError>>) -> Games {
    games.take(MAX_GAMES + 1).collect()
}

/// Leaves one error where the file as a whole is at fault.
fn summarise(games: Result<Games, ReadError>, item: &str) -> Games {
    let mut games = games.unwrap_or_else(|error| vec![Err(error)]);
    if games.is_empty() {
        return vec![Err(ReadError::whole_file(format!("the file holds no {item}")))];
    } else if games.len() > MAX_GAMES {
        return vec![Err(ReadError::whole_file(format!("a file may hold at most {MAX_GAMES} games")))];
    }
    let errors: Vec<_> = games.iter().filter_map(|game| game.as_ref().err()).collect();
    let strays = errors.iter().filter(|error| plain::is_no_game(error)).count();
    if let [first, _, ..] = errors[..]
        && errors.len() == games.len()
        && (strays > 0
            || errors.len() > MAX_SEPARATE_ERRORS
            || errors.iter().all(|error| error.cause == first.cause))
    {
        // A title is not the reason why the games under it can't be read.
        let chief = errors.iter().find(|error| !plain::is_no_game(error)).unwrap_or(&first);
        let cause = format!("{}; nothing else in the file can be read either", chief.cause);
        return vec![Err(ReadError { line: chief.line, cause })];
    }
    if strays > MAX_STRAY_LINES {
        let mut remark = Some(format!("; {} more lines hold no {item} either", strays - 1));
        games.retain_mut(|game| match game {
            Err(error) if plain::is_no_game(error) => {
                remark.take().map(|remark| error.cause += &remark).is_some()
            }
            _ => true,
        });
    }
    games
}

enum Syntax {
    /// SGF or GGF, which are told apart game by game.
    Brackets,
    OpenTafl,
    Pgn,
    Plain,
    Quest,
    TablutLog,
    TaflCsv,
}

impl Syntax {
    /// The first line that can belong to only one format decides.
    fn of(text: &str, game: Option<Game>) -> Syntax {
        let of_line = |line: &str| match line.trim_start() {
            line if opentafl::starts_here(line) => Some(Syntax::OpenTafl),
            line if brackets::starts_here(line) => Some(Syntax::Brackets),
            line if pgn::starts_here(line) => Some(Syntax::Pgn),
            // These two are told by the middle of a line, where a move list may have a comment.
            line if tablut_log::starts_here(plain::before_comment(line)) => Some(Syntax::TablutLog),
            line => tafl_csv::starts_here(plain::before_comment(line)).then_some(Syntax::TaflCsv),
        };
        if quest::holds(text) {
            return Syntax::Quest;
        }
        let is_bare_pgn = || game.is_none_or(|game| game == Game::Othello) && pgn::has_only_moves(text);
        text.lines()
            .find_map(of_line)
            .unwrap_or_else(|| if is_bare_pgn() { Syntax::Pgn } else { Syntax::Plain })
    }
}
