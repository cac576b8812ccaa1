//! What a phone's Share button sends: a few lines of prose, one of which holds the game.

use coverdisk_rules::{Game, othello::Move};

use super::link;
use crate::{Notes, ReadError, Record, games::othello};

/// The most lines that are taken for a message, and not for a list of games with bad lines in it.
const MAX_LINES: usize = 40;
/// The fewest squares, run together, that are taken for a game of Othello.
const MIN_SQUARES: usize = 3;

/// The one game in a text, if everything else is prose. `named` is the game that the person says it is.
pub fn read(text: &str, named: Option<Game>) -> Option<Result<Record, ReadError>> {
    let is_text = |line: &str| !line.is_empty() && !line.starts_with('#');
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| is_text(line));
    let lines: Vec<_> = lines.take(MAX_LINES + 1).collect();
    let mut holders = lines.iter().filter(|(_, line)| linked(line).is_some() || may_be_moves(line));
    let (Some(&(number, line)), None, ..=MAX_LINES) = (holders.next(), holders.next(), lines.len()) else {
        return None;
    };
    let record = linked(line).or_else(|| {
        let [run] = words(line).filter(|word| starts_like_squares(word)).collect::<Vec<_>>()[..] else {
            return None;
        };
        // A line that starts with the moves and stands alone is a move list, and its faults are its own.
        let is_in_prose = lines.len() > 1 || !line.starts_with(run);
        let is_othello = named.is_none_or(|game| game == Game::Othello) && run.len() >= 2 * MIN_SQUARES;
        (is_in_prose && is_othello).then(|| read_othello(run, lines.iter().map(|line| line.1)))
    })?;
    Some(record.map(|record| record.at_line(number)).map_err(|cause| ReadError::at(number, cause)))
}

fn linked(line: &str) -> Option<Result<Record, String>> {
    link::find(line)?.read()
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    let parts = line.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    parts.map(|word| word.trim_matches('-')).filter(|word| !word.is_empty())
}

fn starts_like_squares(word: &str) -> bool {
    othello::split(word).next().is_some_and(|first| first.len() == 2 && first.parse::<Move>().is_ok())
}

/// Whether a line has squares run together, or else nothing but what move lists are made of.
fn may_be_moves(line: &str) -> bool {
    let has_run = |word| othello::split(word).take(2).filter(|part| starts_like_squares(part)).count() == 2;
    let is_list =
        words(line).next().is_some_and(starts_like_squares) || line.bytes().all(|byte| byte.is_ascii_digit());
    is_list || line.contains("game=") || words(line).any(has_run)
}

fn read_othello<'a>(run: &str, mut lines: impl Iterator<Item = &'a str>) -> Result<Record, String> {
    let mut history = othello::usual_start();
    for (word, number) in othello::split(run).zip(1..) {
        othello::play(&mut history, None, word, number).map_err(|bad| bad.to_string())?;
    }
    // The score is given as `Ann (B) 38:26 (W) Bob`.
    let players = lines.find_map(|line| Some([line.split_once("(B)")?.0, line.split_once("(W)")?.1]));
    let players = players.unwrap_or_default().map(|name| name.trim().to_owned());
    Ok(Record::new(&history).with(Notes { players, ..Notes::default() }))
}
