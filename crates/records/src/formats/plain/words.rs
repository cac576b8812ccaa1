//! From lines as people type them to the words of each game, without comments or move numbers.

use coverdisk_rules::MAX_MOVES;

use crate::formats::link;

/// More words than any game needs. The rest of a longer line is not kept, as it will be refused anyway.
const MAX_WORDS: usize = MAX_MOVES + 100;
/// The most comments that are kept before a game, each of which may be a variation.
const MAX_COMMENTS: usize = 200_000;

/// One game's part of a file.
#[derive(Default)]
pub struct Written<'a> {
    /// The line that its moves start on.
    pub line: usize,
    /// That line as it stands.
    pub text: &'a str,
    /// The comment lines before it, each with its number.
    pub comments: Vec<(usize, &'a str)>,
    /// Its words, in lower case.
    pub words: Vec<String>,
    /// Each further line that it runs on to, and how many moves come before that.
    continuations: Vec<(usize, usize)>,
    /// The last move number that it gave.
    numbered: usize,
    /// How many moves have followed that number, and whether any number before it had two.
    since_number: usize,
    is_in_pairs: bool,
}

impl<'a> Written<'a> {
    pub fn of_comments(comments: Vec<(usize, &'a str)>) -> Self {
        Written { comments, ..Written::default() }
    }

    pub fn line_of_move(&self, number: usize) -> usize {
        self.continuations.iter().rfind(|(_, before)| *before < number).map_or(self.line, |found| found.0)
    }

    /// Whether a move number carries on from this game's, which may count moves or pairs of them.
    fn follows(&self, number: usize) -> bool {
        (self.numbered.max(1)..=self.numbered + 2).contains(&number)
    }

    fn add(&mut self, words: impl Iterator<Item = String>) {
        for word in words {
            // Anything else that looks like a number stays, to be refused and not silently lost.
            let word = match numbered(&word).filter(|&(number, _)| self.follows(number)) {
                Some((number, rest)) => {
                    self.is_in_pairs |= self.since_number == 2;
                    (self.numbered, self.since_number) = (number, 0);
                    rest
                }
                None => &word,
            };
            if !word.is_empty() && self.words.len() < MAX_WORDS {
                self.since_number += moves_in(word);
                self.words.push(word.into());
            }
        }
    }

    /// Whether a line carries on the numbering, perhaps after finishing a pair that was wrapped in the middle.
    fn is_continued_by(&self, line: &str, is_next_line: bool) -> bool {
        let start: Vec<_> = split(line).take(4).collect();
        let (before, after) =
            start.split_at(start.iter().take_while(|word| numbered(word).is_none()).count());
        let number = after.first().and_then(|word| numbered(word)).map(|(number, _)| number);
        let carries_on = number.is_none_or(|number| number > 1 && self.follows(number));
        let finishes_pair = || {
            let moves: usize = before.iter().map(|word| moves_in(word)).sum();
            let is_move_or_score =
                |word: &String| moves_in(word) > 0 || numbered(&word.replace('-', ":")).is_some();
            let is_wrapped = is_next_line && self.is_in_pairs && link::find(line).is_none();
            is_wrapped
                && before.len() < 4
                && self.since_number + moves <= 2
                && before.iter().all(is_move_or_score)
        };
        self.numbered > 0 && carries_on && (before.is_empty() || finishes_pair())
    }
}

/// The games of a file. A game is one line, unless its move numbers run on to the next.
pub fn games(text: &str) -> impl Iterator<Item = Written<'_>> {
    let numbers_games = text.lines().any(|line| moves_after_lone_number(line).is_some_and(|moves| moves > 2));
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()).peekable();
    let has_index = has_index_column(text);
    let (mut comments, mut is_first) = (Vec::new(), true);
    std::iter::from_fn(move || {
        let (mut game, mut last_line) = (Written::default(), 0);
        while let Some(&(number, line)) = lines.peek() {
            let is_link = line.starts_with('#') && link::find(line).is_some();
            let comment =
                ["#", "//", "%"].iter().find_map(|sign| line.strip_prefix(sign)).filter(|_| !is_link);
            let is_numbered_game =
                || (numbers_games && moves_after_lone_number(line).is_some()) || has_two_numbers(line);
            if let Some(comment) = comment {
                comments.extend((comments.len() < MAX_COMMENTS).then_some((number, comment.trim())));
            } else if !is_link
                && (split(line).next().is_none() || (std::mem::take(&mut is_first) && is_header(line)))
            {
                // A spreadsheet's empty row is a line of commas.
            } else if game.line == 0 {
                (game.line, game.text, game.comments) = (number, line, std::mem::take(&mut comments));
                let mut words = split(line).skip(usize::from(has_index));
                let after_number = is_numbered_game().then(|| words.next()).flatten();
                let after_number = after_number.and_then(|word| Some(numbered(&word)?.1.to_owned()));
                game.add(after_number.into_iter().chain(words));
                last_line = number;
            } else if !is_link && !is_numbered_game() && game.is_continued_by(line, number == last_line + 1) {
                let settings = game.words.iter().take(8).filter(|word| word.contains('=')).count();
                game.continuations.push((number, game.words.len() - settings));
                game.add(split(line));
                last_line = number;
            } else {
                break;
            }
            lines.next();
        }
        (game.line > 0).then_some(game)
    })
}

/// How many moves are on a line that starts with its only number. A move number has at most two, so with
/// more it is the games that are numbered.
fn moves_after_lone_number(line: &str) -> Option<usize> {
    let mut words = split(line);
    let first = words.next()?;
    let rest = numbered(&first)?.1.to_owned();
    let mut words = [rest].into_iter().filter(|rest| !rest.is_empty()).chain(words).peekable();
    let is_digits = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    // After squares, digits are a count of discs and not columns.
    let are_columns = words.peek().is_some_and(|word| is_digits(word));
    words.try_fold(0, |moves, word| match numbered(&word) {
        Some(_) if !word.contains(':') => None,
        _ if word.contains('=') => Some(moves + 3),
        _ => Some(moves + if is_digits(&word) && !are_columns { 0 } else { moves_in(&word) }),
    })
}

/// Whether the lines start with bare numbers that count up from 0 or 1, as a spreadsheet's rows do.
fn has_index_column(text: &str) -> bool {
    let rows =
        text.lines().filter(|line| !is_header(line)).map(|line| split(line).take(2).collect::<Vec<_>>());
    let (mut latest, mut count, mut has_whole_game) = (None, 0, false);
    for row in rows.filter(|row| !row.is_empty()) {
        latest = match (latest, row[0].parse::<usize>()) {
            (None, Ok(first @ (0 | 1))) => Some(first),
            (Some(latest), Ok(next)) if next == latest + 1 => Some(next),
            _ => return false,
        };
        count += 1;
        has_whole_game |= row.get(1).is_some_and(|word| moves_in(word) > 2 || word.contains('='));
    }
    count > 1 && has_whole_game
}

/// Whether a line starts with the game's number and then the first move's.
fn has_two_numbers(line: &str) -> bool {
    let mut words = split(line);
    let mut next =
        || words.next().and_then(|word| numbered(&word).map(|(number, rest)| (number, rest.is_empty())));
    matches!(next(), Some((_, true))) && matches!(next(), Some((1, _)))
}

/// How many moves a word holds, whichever game it is from.
fn moves_in(word: &str) -> usize {
    match word.as_bytes() {
        digits if digits.iter().all(u8::is_ascii_digit) => digits.len(),
        b"--" | b"pass" | b"pa" | b"ps" | b"swap" | [b'a'..=b'g'] => 1,
        [.., b'-', b'a'..=b'z', _] | [_, _, b'-', b'a'..=b'z', ..] | [b'k', _, _, b'-', ..] => 1,
        bytes => {
            bytes.windows(2).filter(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit()).count()
        }
    }
}

/// Whether a line names a spreadsheet's columns.
fn is_header(line: &str) -> bool {
    !line.contains(|c: char| c.is_ascii_digit() || c == '=') && split(line).any(|word| word == "moves")
}

pub fn before_comment(line: &str) -> &str {
    ["#", "//"].iter().fold(line, |line, sign| line.split(sign).next().unwrap_or_default())
}

/// The words of a line before any comment, in lower case and with plain dashes and digits.
pub fn split(line: &str) -> impl Iterator<Item = String> {
    let line = before_comment(line);
    let parts =
        |c: char| c.is_whitespace() || ",;|\"'\u{201c}\u{201d}\u{2018}\u{2019}\u{ff0c}\u{3001}".contains(c);
    let plain = |c: char| match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        // The full-width forms of ASCII that East Asian keyboards type.
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8).to_ascii_lowercase(),
        _ => c.to_ascii_lowercase(),
    };
    line.split(parts).filter(|word| !word.is_empty()).map(move |word| word.chars().map(plain).collect())
}

/// The number that starts a word such as `12.`, `3)` or `1.f5`, and the rest of the word.
fn numbered(word: &str) -> Option<(usize, &str)> {
    let (digits, rest) = word.split_once(['.', ')', ':'])?;
    Some((digits.parse().ok()?, rest.trim_start_matches('.')))
}
