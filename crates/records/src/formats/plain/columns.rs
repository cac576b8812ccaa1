//! What stands beside the moves on a line: the columns of the public collections of games and positions.

use coverdisk_rules::{
    Game, Outcome, Side,
    othello::{Move, Othello},
};

use super::{
    Purpose,
    four::{self, is_number},
};
use crate::{
    Record,
    formats::opentafl,
    games::{othello, tafl},
};

/// A line taken apart.
#[derive(Default)]
pub struct Columns {
    /// The settings and the moves, as `History::parse` reads them.
    pub line: String,
    /// Whether the side to move then gives up, in a game that has no move for it.
    pub resigns: bool,
    /// What the reader of the line should know about how it was taken.
    pub caveat: Option<&'static str>,
    /// The result that the line claims.
    result: Option<Outcome>,
    /// Othello's discs on the last board, and its score, in which empty squares go to the winner.
    discs: Option<[u8; 2]>,
    score: Option<[u8; 2]>,
}

impl Columns {
    pub fn split(
        game: Game,
        words: &[String],
        purpose: Purpose,
        table: four::Table,
    ) -> Result<Columns, String> {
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
            Game::Othello => columns.othello(moves, purpose)?,
            Game::Hex => hex(moves, purpose)?,
            Game::Tafl => {
                let bare = |&word: &_| if str::contains(word, '=') { word } else { tafl::split_move(word).0 };
                moves.iter().map(bare).collect::<Vec<_>>().join(" ")
            }
            Game::Four => {
                let (line, counts_from_zero) = four::read(moves, purpose, table)?;
                columns.caveat = counts_from_zero
                    .then_some("the columns are read as 0 to 6, since the file has a 0 and no 7");
                line
            }
        };
        Ok(columns)
    }

    /// `[BOARD SIDE] MOVES [BLACK WHITE] [SCORE]`, or a problem: `BOARD SIDE [VALUE BEST_MOVES]`.
    fn othello(&mut self, words: &[&str], purpose: Purpose) -> Result<String, String> {
        let (start, mut words) = othello_start(words)?;
        let is_move = |word: &&str| starts_with_square(word) || othello::is_moves(word);
        let is_answer = match (words.first(), purpose) {
            (_, Purpose::Positions { .. }) => !words.iter().all(is_move),
            // Edax's problems have each move's value, as in `g8:+18`.
            (Some(first), _) => {
                first.parse::<i8>().is_ok() || (first.contains(':') && !first.starts_with(':'))
            }
            (None, _) => false,
        };
        if is_answer && !start.is_empty() {
            return Ok(start);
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
        let mut line = start;
        for word in words {
            match word.contains('=') {
                true => line.extend([" ", word]),
                false => line.extend(othello::split(word).flat_map(|part| {
                    [" ", if othello::read_move(part) == Ok(Move::Pass) { "pass" } else { part }]
                })),
            }
        }
        Ok(line)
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

/// The marks for black, for white and for an empty square.
const MARKS: [&str; 3] = ["x*b", "ow0", "-._"];

fn is_othello_board(word: &str) -> bool {
    word.len() > 40 && !is_number(word) && word.chars().all(|c| MARKS.iter().any(|marks| marks.contains(c)))
}

/// The settings for a board and a side to move, if the words start with those, and the words after them.
fn othello_start<'a>(words: &'a [&'a str]) -> Result<(String, &'a [&'a str]), String> {
    let in_rows = words.get(..8).filter(|rows| rows.iter().all(|row| row.len() == 8));
    let (board, rest) = words.split_at(in_rows.map_or(1, <[_]>::len).min(words.len()));
    let board = board.concat();
    if !is_othello_board(&board) {
        return Ok((String::new(), words));
    }
    let kind = |mark: char| MARKS.iter().position(|marks| marks.contains(mark));
    let side = |word: &str| match word {
        "black" | "white" => kind(word.chars().next()?),
        _ => word.parse().ok().and_then(kind).filter(|&kind| kind < 2),
    };
    let (squares, starter, rest) = match (board.len(), rest.first().and_then(|word| side(word))) {
        (64, Some(starter)) => (&*board, starter, &rest[1..]),
        (64, None) => return Err("expected the side to move, X or O, after the board".into()),
        (65, None) if let Some(starter) = side(&board[64..]) => (&board[..64], starter, rest),
        (count, _) => return Err(format!("the board has {count} squares, not 64")),
    };
    let squares: String = squares.chars().filter_map(kind).map(|kind| ['X', 'O', '-'][kind]).collect();
    Ok((format!("board={squares} starter={}", Game::Othello.side_name(Side::BOTH[starter])), rest))
}

/// `[SIZE] MOVES [mover|other WINNING_MOVES]`. The last two say who can win, not who did.
fn hex(words: &[&str], purpose: Purpose) -> Result<String, String> {
    let words = words.split(|word| matches!(*word, "mover" | "other")).next().unwrap_or_default();
    let moves = match (words, purpose) {
        ([size, "-", ..], _) if is_number(size) => &[],
        ([size, moves @ ..], Purpose::Games) if is_number(size) => moves,
        ([size, moves @ ..], _) if is_number(size) => {
            let is_move = |word: &&&str| {
                let is_reversed = matches!(word.as_bytes(), [b'1'..=b'9', b'a'..=b'z']);
                starts_with_square(word)
                    || is_reversed
                    || word.starts_with("swap")
                    || matches!(**word, "pass" | "resign")
            };
            &moves[..moves.len().min(1 + moves.iter().skip(1).take_while(is_move).count())]
        }
        ([first, ..], Purpose::Positions { size_is_known: false }) if !first.contains('=') => {
            return Err("expected a size from 3 to 19, then the moves".into());
        }
        _ => return Ok(words.join(" ")),
    };
    Ok(format!("size={} {}", words[0], moves.join(" ")))
}

/// Whether a word is meant for squares, even if it is mistyped.
fn starts_with_square(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..]) && !word.contains(':')
}

/// The game that these words can only belong to. A list of squares with spaces between fits several.
pub fn guess_game(words: &[String]) -> Option<Game> {
    let first = words.first()?;
    let has = |signs: &[&str]| words.iter().any(|word| signs.contains(&&**word));
    let is_tafl_move = |word: &String| {
        let squares = tafl::split_move(word).0.split_once('-');
        squares
            .is_some_and(|(from, to)| from.len() <= 3 && starts_with_square(from) && starts_with_square(to))
    };
    let runs_together = othello::split(first).count() > 2 && othello::is_moves(first);
    let has_score = words
        .last()
        .and_then(|last| last.split_once('-'))
        .is_some_and(|(black, white)| [black, white].iter().all(|discs| discs.parse::<u8>().is_ok()));
    if words.iter().all(|word| is_number(word.strip_prefix(['-', '+']).unwrap_or(word)))
        || four::is_board(words)
    {
        Some(Game::Four)
    } else if has(&["swap", "mover", "other"]) || (is_number(first) && starts_with_square(&words[1])) {
        Some(Game::Hex)
    } else if words.iter().take(2).any(is_tafl_move) {
        Some(Game::Tafl)
    } else {
        let has_othello_sign = starts_with_square(first) && (has_score || has(&["pass", "pa", "ps", "--"]));
        let has_board =
            is_othello_board(first) || (words.len() > 8 && is_othello_board(&words[..8].concat()));
        (has_board || runs_together || has_othello_sign).then_some(Game::Othello)
    }
}
