//! What stands beside the moves on a line: the columns of the public collections of games and positions.

use coverdisk_rules::{Game, Outcome, Side, othello::Othello};

use super::words;
use crate::{Record, opentafl};

/// A line taken apart.
#[derive(Default)]
pub struct Columns {
    /// The settings and the moves, as `History::parse` reads them.
    pub line: String,
    /// Whether the side to move then gives up, in a game that has no move for it.
    pub resigns: bool,
    /// The result that the line claims.
    result: Option<Outcome>,
    /// Othello's discs on the last board, and its score, in which empty squares go to the winner.
    discs: Option<[u8; 2]>,
    score: Option<[u8; 2]>,
}

impl Columns {
    /// `scored` says that the file is known to give a score after each game of FourInaRow.
    pub fn split(game: Game, words: &[String], scored: bool) -> Result<Columns, String> {
        let mut columns = Columns::default();
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let mut moves = &words[..];
        if let [first, rest @ ..] = moves
            && let Some(result) = result_named(game, first).filter(|_| game != Game::Hex)
        {
            (columns.result, moves) = (Some(result), rest);
        }
        if let [rest @ .., "resign" | "resigns" | opentafl::RESIGNATION] = moves
            && game != Game::Hex
        {
            (columns.resigns, moves) = (true, rest);
        }
        columns.line = match game {
            Game::Othello => columns.othello(moves),
            Game::Hex => hex(moves),
            Game::Tafl => {
                let bare =
                    |&word: &_| if str::contains(word, '=') { word } else { opentafl::split_move(word).0 };
                moves.iter().map(bare).collect::<Vec<_>>().join(" ")
            }
            Game::Four => four(moves, scored)?,
        };
        Ok(columns)
    }

    /// `MOVES [BLACK WHITE] [SCORE]`, or a problem: `BOARD SIDE [VALUE BEST_MOVES]`.
    fn othello(&mut self, mut words: &[&str]) -> String {
        if let [board, side @ ("x" | "o"), rest @ ..] = words {
            let moves =
                if rest.first().is_some_and(|value| value.parse::<i8>().is_ok()) { &[] } else { rest };
            return format!(
                "board={board} starter={} {}",
                if *side == "x" { "black" } else { "white" },
                moves.join(" ")
            );
        }
        let pair = |black: &str, white: &str| Some([black.parse().ok()?, white.parse().ok()?]);
        if let [moves @ .., last] = words
            && let Some(score) = last.split_once(['-', ':']).and_then(|(black, white)| pair(black, white))
        {
            (self.score, words) = (Some(score), moves);
        }
        if let [moves @ .., black, white] = words
            && let Some(discs) = pair(black, white)
        {
            (self.discs, words) = (Some(discs), moves);
        }
        words.join(" ")
    }

    /// Checks what the line claims against what the moves give.
    pub fn check_result(&self, record: &Record) -> Result<(), String> {
        let game = record.game();
        let describe = |outcome| match outcome {
            Some(Outcome::Win(side)) => format!("a win for {}", game.side_name(side)),
            Some(Outcome::Draw) => "a draw".into(),
            None => "an unfinished game".into(),
        };
        let differs = |claimed: String, found: String| {
            Err(format!("the line says {claimed}, but the moves give {found}"))
        };
        if self.resigns && record.outcome().is_none() {
            return Ok(());
        }
        if self.result.is_some() && self.result != record.outcome() {
            return differs(describe(self.result), describe(record.outcome()));
        }
        if self.discs.or(self.score).is_none() {
            return Ok(());
        }
        let history = record.history::<Othello>();
        let discs = Side::BOTH.map(|side| history.position().count(side));
        let score = Side::BOTH.map(|side| (32 + history.position().final_lead(side) / 2) as u8);
        let show = |[black, white]: [u8; 2]| format!("{black}-{white}");
        match (self.discs, self.score) {
            (Some(claimed), _) if claimed != discs => differs(show(claimed), show(discs)),
            (_, Some(claimed)) if claimed == discs => Ok(()),
            (_, Some(claimed)) if record.outcome().is_none() => differs(show(claimed), describe(None)),
            (_, Some(claimed)) if claimed != score => differs(show(claimed), show(score)),
            _ => Ok(()),
        }
    }
}

fn result_named(game: Game, word: &str) -> Option<Outcome> {
    if word == "draw" { Some(Outcome::Draw) } else { game.side_named(word).map(Outcome::Win) }
}

/// `[SIZE] MOVES [mover|other WINNING_MOVES]`. The last two say who can win, not who did.
fn hex(words: &[&str]) -> String {
    let words = words.split(|word| matches!(*word, "mover" | "other")).next().unwrap_or_default();
    match words {
        [size, moves @ ..] if is_number(size) => format!("size={size} {}", moves.join(" ")),
        _ => words.join(" "),
    }
}

/// `MOVES [SCORE]`, where a score such as 4 might as well be one more move.
fn four(words: &[&str], scored: bool) -> Result<String, String> {
    match *words {
        [moves, last] if is_number(moves) && is_score(last) && (scored || !is_columns(last)) => {
            // A lone "4 8" is more likely a slip than a score.
            Ok(if scored || moves.len() > 2 { moves.into() } else { words.join(" ") })
        }
        [moves, last] if is_number(moves) && is_score(last) && moves.len() > 2 => Err(format!(
            "the {last} at the end may be a score or more moves: write the moves all together or all apart"
        )),
        _ => Ok(words.join(" ")),
    }
}

/// Whether the text is a table of FourInaRow's moves and scores, as some score that can't be moves shows.
pub fn every_line_has_a_score(text: &str) -> bool {
    let (mut rows, mut shown) = (0, false);
    for line in text.lines() {
        match &words::split(line).take(3).collect::<Vec<_>>()[..] {
            [] => {}
            [moves, score] if is_number(moves) && is_score(score) => {
                rows += 1;
                shown |= !is_columns(score);
            }
            _ => return false,
        }
    }
    shown && rows > 1
}

/// The game that these words can only belong to. A list of squares with spaces between fits two.
pub fn guess_game(words: &[String]) -> Option<Game> {
    let first = words.first()?;
    let squares = first.bytes().filter(u8::is_ascii_digit).count();
    let has = |signs: &[&str]| words.iter().any(|word| signs.contains(&&**word));
    if words.iter().all(|word| is_number(word) || is_score(word)) {
        Some(Game::Four)
    } else if has(&["swap", "mover", "other"]) {
        Some(Game::Hex)
    } else if words.iter().take(2).any(|word| word.len() < 16 && word.as_bytes().get(2) == Some(&b'-')) {
        Some(Game::Tafl)
    } else {
        (first.len() == 64 || (squares > 2 && first.len() == 2 * squares) || has(&["pass"]))
            .then_some(Game::Othello)
    }
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_columns(word: &str) -> bool {
    word.bytes().all(|byte| (b'1'..=b'7').contains(&byte))
}

fn is_score(word: &str) -> bool {
    word.parse().is_ok_and(|score: i8| (-21..=21).contains(&score))
}
