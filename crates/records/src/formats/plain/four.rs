//! FourInaRow's lines, in which a digit may be a column or a score, and columns are named in several ways.

use coverdisk_rules::four::{COLUMNS, ROWS};

use super::{Purpose, words};

const CELLS: usize = COLUMNS as usize * ROWS as usize;

/// The most games with a column past the seventh that are each taken for a slip.
const MAX_SLIPS: usize = 3;

/// What only the whole file can show about its lines of digits.
#[derive(Clone, Copy, Default)]
pub struct Table {
    /// Whether a score follows the moves.
    pub scored: bool,
    /// Whether the columns are 0 to 6.
    pub counts_from_zero: bool,
    /// Whether most of its games have columns that our board lacks.
    pub is_too_wide: bool,
}

impl Table {
    pub fn of(text: &str, purpose: Purpose) -> Table {
        // Any other game's file is told by its first few lines, and isn't read twice.
        if !words::games(text).take(8).any(|game| game.words.first().is_some_and(|word| is_number(word))) {
            return Table::default();
        }
        let (mut rows, mut scored_rows, mut is_shown) = (0, 0, false);
        for game in words::games(text) {
            rows += 1;
            match (&game.words[..], purpose) {
                ([moves, score], _) | ([moves, score, ..], Purpose::Positions { .. })
                    if is_number(moves) && is_score(score) =>
                {
                    scored_rows += 1;
                    is_shown |=
                        !is_columns(score) || (purpose != Purpose::Games && moves.len() > score.len());
                }
                _ => {}
            }
        }
        let scored = is_shown && (purpose != Purpose::Games || (rows > 1 && scored_rows == rows));
        let (mut has_zero, mut has_seven, mut wide_rows) = (false, false, 0);
        for game in words::games(text).filter(|game| game.words.first().is_some_and(|word| is_number(word))) {
            let words: Vec<_> = game.words.iter().map(String::as_str).collect();
            // In "44 0" the 0 is more likely a score.
            let moves =
                without_score(&words, purpose, scored).ok().filter(|moves| !matches!(moves, [_, "0"]));
            let has = |digits: &[char]| {
                moves.unwrap_or_default().iter().any(|word| is_number(word) && word.contains(digits))
            };
            has_zero |= has(&['0']);
            has_seven |= has(&['7']);
            wide_rows += usize::from(has(&['8', '9']));
        }
        let is_too_wide = wide_rows > MAX_SLIPS && 2 * wide_rows > rows;
        Table { scored, counts_from_zero: has_zero && !has_seven && wide_rows == 0, is_too_wide }
    }
}

/// The settings and moves of a line, and whether its columns were counted from 0.
pub fn read(words: &[&str], purpose: Purpose, table: Table) -> Result<(String, bool), String> {
    if is_board(words) {
        return Ok((read_board(&words[..CELLS]), false));
    }
    let (settings, moves) = words.split_at(words.iter().take_while(|word| word.contains('=')).count());
    let is_lettered = |word: &&str| word.starts_with(|c| ('a'..='g').contains(&c)) && word.len() <= 2 * CELLS;
    if !moves.is_empty()
        && moves.iter().all(is_lettered)
        && !moves.concat().contains(|c| ('h'..='z').contains(&c))
    {
        let starts_empty = !settings.iter().any(|word| word.starts_with("board="));
        return Ok((
            format!("{} {}", settings.join(" "), read_letters(&moves.concat(), starts_empty)?),
            false,
        ));
    }
    if table.is_too_wide && settings.is_empty() {
        return Err("the file's games are on a wider board than FourInaRow's, which has 7 columns".into());
    }
    let line = without_score(words, purpose, table.scored)?.join(" ");
    if !table.counts_from_zero || !settings.is_empty() {
        return Ok((line, false));
    }
    Ok((
        line.chars().map(|c| if ('0'..='6').contains(&c) { char::from(c as u8 + 1) } else { c }).collect(),
        true,
    ))
}

/// `MOVES [SCORE]`, where a score such as 4 might as well be one more move.
fn without_score<'a>(words: &'a [&'a str], purpose: Purpose, scored: bool) -> Result<&'a [&'a str], String> {
    if purpose != Purpose::Games {
        return Ok(without_answer(words, scored));
    }
    match *words {
        [moves, last] if is_number(moves) && is_score(last) && (scored || !is_columns(last)) => {
            // A lone "4 8" is more likely a slip than a score.
            Ok(if scored || moves.len() > 2 { &words[..1] } else { words })
        }
        [moves, last] if is_number(moves) && is_score(last) && moves.len() > 2 => Err(format!(
            "the {last} at the end may be a score or more moves: write the moves all together or all apart"
        )),
        _ => Ok(words),
    }
}

/// In a test set the moves are written together and anything may follow. Moves written apart are evenly spaced.
fn without_answer<'a>(words: &'a [&'a str], scored: bool) -> &'a [&'a str] {
    match *words {
        ["-", ..] => &[],
        [first, second, ref rest @ ..] if is_number(first) => {
            let is_last = !rest.iter().all(|word| is_number(word)) || rest.is_empty();
            let is_answer = match is_score(second) {
                true => first.len() > second.len().min(2) || (is_last && (scored || !is_columns(second))),
                false => first.len() > 2 && !is_columns(second),
            };
            // Among columns written one by one, a longer score such as 12 is not two more.
            let is_moves = |word: &&&str| {
                is_number(word) && (first.len() + second.len() > 2 || word.len() == 1 || !is_score(word))
            };
            &words[..if is_answer { 1 } else { words.iter().take_while(is_moves).count() }]
        }
        _ => words,
    }
}

/// Reads columns `a` to `g`, and checks the row from the bottom where one follows.
fn read_letters(moves: &str, starts_empty: bool) -> Result<String, String> {
    let (mut columns, mut heights) = (String::new(), [0; COLUMNS as usize]);
    let mut characters = moves.chars().peekable();
    while let Some(letter) = characters.next() {
        let number = columns.len() + 1;
        let index = ('a'..='g').position(|column| column == letter);
        let index = index.ok_or_else(|| format!("move {number}: {letter:?} is not a column from a to g"))?;
        heights[index] += 1;
        let row = characters.next_if(char::is_ascii_digit).and_then(|row| row.to_digit(10));
        if let Some(row) = row.filter(|&row| starts_empty && row != heights[index]) {
            return Err(format!("move {number} ({letter}{row}): the brick lands in row {}", heights[index]));
        }
        columns += &(index + 1).to_string();
    }
    Ok(columns)
}

/// Whether this is a row of the UCI data set: the cells up each column from the left, then who can win.
pub fn is_board<S: AsRef<str>>(words: &[S]) -> bool {
    words.len() <= CELLS + 1
        && words
            .get(..CELLS)
            .is_some_and(|cells| cells.iter().all(|cell| matches!(cell.as_ref(), "x" | "o" | "b")))
}

fn read_board(cells: &[&str]) -> String {
    let rows = usize::from(ROWS);
    let from_top = (0..rows).rev().flat_map(|row| cells.iter().skip(row).step_by(rows));
    let board: String = from_top.map(|&cell| if cell == "b" { "-" } else { cell }).collect();
    let starter = if board.matches('x').count() > board.matches('o').count() { "red" } else { "yellow" };
    format!("starter={starter} board={board}")
}

pub fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_columns(word: &str) -> bool {
    word.bytes().all(|byte| (b'1'..=b'7').contains(&byte))
}

pub fn is_score(word: &str) -> bool {
    word.parse().is_ok_and(|score: i8| (-21..=21).contains(&score))
}
