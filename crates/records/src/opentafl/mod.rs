//! Hneftafl in OpenTafl's notation: `[tag:value]` lines, a rules record, then numbered moves.

mod rules;

use std::{collections::HashMap, iter::Peekable};

use coverdisk_rules::{
    BadLine, History, MAX_MOVES, NotAMove, Outcome, Position, Setup, Side,
    tafl::{Ending, Move, Piece, Square, Tafl},
};

use crate::{
    Notes, ReadError, Record,
    escape::{escape, unescape},
    record::play_as,
};

/// Anything else in square brackets is commentary.
const TAGS: &[&str] = &[
    "event",
    "site",
    "date",
    "round",
    "attackers",
    "defenders",
    "result",
    "annotator",
    "compiler",
    "time-control",
    "time-remaining",
    "termination",
    "variant",
    "rules",
    "position",
    "start-comment",
];
const PLAYER_TAGS: [&str; 2] = ["defenders", "attackers"];
pub const RESIGNATION: &str = "---";

/// Whether this line can only be OpenTafl's.
pub fn starts_here(line: &str) -> bool {
    starts_rules(line) || line.strip_prefix('[').and_then(tag).is_some()
}

fn starts_rules(text: &str) -> bool {
    text.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("dim:"))
}

fn tag(text: &str) -> Option<(&'static str, &str)> {
    let (name, value) = text.split_once(':')?;
    Some((TAGS.iter().find(|known| known.eq_ignore_ascii_case(name.trim()))?, value.trim()))
}

/// The two squares of a move such as `Ke5-e8xe9/d8+`, and whatever follows them.
pub fn split_move(word: &str) -> (&str, &str) {
    let word = word.strip_prefix(['K', 'k']).unwrap_or(word);
    let end = word.match_indices(|c: char| c.is_ascii_digit()).nth(1).map(|(second_row, _)| second_row + 1);
    let is_remark = |rest: &str| rest.starts_with(['x', 'X']) || rest.chars().all(|c| "+-!?".contains(c));
    end.map(|end| word.split_at(end)).filter(|(_, rest)| is_remark(rest)).unwrap_or((word, ""))
}

enum Token<'a> {
    Tag(&'static str, &'a str),
    Commentary(&'a str),
    Move(&'a str),
    Unclosed,
}

/// The parts of a file, each with its line.
fn tokens(mut text: &str) -> impl Iterator<Item = (usize, Token<'_>)> {
    let mut line = 1;
    std::iter::from_fn(move || {
        loop {
            let up_to = |end: fn(char) -> bool| text.find(end).unwrap_or(text.len());
            let (length, token) = match text.chars().next()? {
                c if c.is_whitespace() || c == ',' => (c.len_utf8(), None),
                '#' => (up_to(|c| c == '\n'), None),
                '[' => match text[1..].split_once(']') {
                    Some((inside, _)) => {
                        let token = tag(inside)
                            .map_or(Token::Commentary(inside), |(name, value)| Token::Tag(name, value));
                        (inside.len() + 2, Some(token))
                    }
                    None => (text.len(), Some(Token::Unclosed)),
                },
                '/' => (
                    up_to(char::is_whitespace),
                    Some(Token::Tag("position", &text[..up_to(char::is_whitespace)])),
                ),
                _ if starts_rules(text) => {
                    (up_to(|c| c == '\n'), Some(Token::Tag("rules", &text[..up_to(|c| c == '\n')])))
                }
                _ => {
                    let length = up_to(|c| c.is_whitespace() || c == ',' || c == '[');
                    let word = text[..length].trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
                    (length, (!word.is_empty()).then_some(Token::Move(word)))
                }
            };
            let (first_line, (taken, rest)) = (line, text.split_at(length));
            line += taken.matches('\n').count();
            text = rest;
            if let Some(token) = token {
                return Some((first_line, token));
            }
        }
    })
}

pub fn read(text: &str, defaults: &Setup) -> impl Iterator<Item = Result<Record, ReadError>> {
    let mut tokens = tokens(text).peekable();
    std::iter::from_fn(move || {
        let line = tokens.peek()?.0;
        Some(Written::gather(&mut tokens).and_then(|written| written.check(line, defaults)))
    })
}

/// One game as the file has it. Tags and moves keep their lines.
#[derive(Default)]
struct Written<'a> {
    tags: HashMap<&'static str, (usize, &'a str)>,
    moves: Vec<(usize, &'a str)>,
    notes: Notes,
}

impl<'a> Written<'a> {
    /// Takes tokens up to the next game, which starts with a tag that follows moves or is repeated.
    fn gather(tokens: &mut Peekable<impl Iterator<Item = (usize, Token<'a>)>>) -> Result<Self, ReadError> {
        let mut game = Written::default();
        while let Some((line, token)) = tokens.next_if(|(_, token)| match token {
            Token::Tag(name, _) => game.moves.is_empty() && !game.tags.contains_key(name),
            _ => true,
        }) {
            match token {
                Token::Tag("start-comment", text) => game.notes.add_comment(&unescape(text)),
                Token::Tag(name, value) => drop(game.tags.insert(name, (line, value))),
                Token::Commentary(text) => text.split('|').for_each(|half| game.notes.add_comment(half)),
                Token::Move(word) if game.moves.len() <= MAX_MOVES => game.moves.push((line, word)),
                Token::Move(_) => {}
                Token::Unclosed => return Err(ReadError::at(line, "a \"[\" here is never closed")),
            }
        }
        Ok(game)
    }

    fn check(mut self, first_line: usize, defaults: &Setup) -> Result<Record, ReadError> {
        let tag = |name| self.tags.get(name).map_or("", |tag| tag.1);
        let first_move = self.moves.first().and_then(|(_, word)| split_move(word).0.parse().ok());
        let mut history =
            rules::read(tag("rules"), tag("variant"), tag("position"), first_move, defaults.rules)
                .and_then(|setup| History::<Tafl>::new(setup).map_err(|bad| bad.to_string()))
                .map_err(|cause| {
                    ReadError::at(self.tags.get("rules").map_or(first_line, |tag| tag.0), cause)
                })?;
        self.notes.players = PLAYER_TAGS.map(|name| unescape(tag(name)));
        if tag("termination").to_ascii_lowercase().contains("resign") {
            self.notes.conceded =
                Side::BOTH.into_iter().find(|&side| result(Outcome::Win(!side)) == tag("result"));
        }
        for (&(line, word), number) in self.moves.iter().zip(1..) {
            if word == RESIGNATION && number == self.moves.len() {
                self.notes.conceded.get_or_insert(history.position().to_move());
            } else {
                play(&mut history, word, number).map_err(|cause| ReadError::at(line, cause))?;
            }
        }
        Ok(Record::new(&history).with(self.notes))
    }
}

fn play(history: &mut History<Tafl>, word: &str, number: usize) -> Result<(), BadLine> {
    let unreadable = |cause: NotAMove| BadLine::Unreadable { number, cause };
    let (squares, remark) = split_move(word);
    let (mv, before): (Move, _) = (squares.parse().map_err(unreadable)?, *history.position().board());
    play_as(history, before.to_move(), mv, number)?;
    // A capture that our rules don't make shows that the game was played under others.
    let listed =
        remark.trim_matches(['+', '-', '!', '?']).split(['x', 'X', '/']).filter(|name| !name.is_empty());
    for name in listed {
        let square: Square = name.trim_start_matches(['K', 'k']).parse().map_err(unreadable)?;
        if !before.captures(mv).contains(square) && before.chief() != Some(square) {
            let rule = format!("under the {} rules it takes nothing on {square}", before.rules());
            return Err(BadLine::Illegal { number, text: mv.to_string(), rule });
        }
    }
    Ok(())
}

fn result(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win(Side::First) => "-1",
        Outcome::Win(Side::Second) => "1",
        Outcome::Draw => "0",
    }
}

pub fn write(record: &Record) -> String {
    let (history, notes) = (record.history::<Tafl>(), &record.notes);
    let tags = [
        ("variant", &*history.setup().rules.to_string()),
        (PLAYER_TAGS[0], &notes.players[0]),
        (PLAYER_TAGS[1], &notes.players[1]),
        ("start-comment", &notes.comment),
        ("result", record.outcome().map_or("?", result)),
        ("termination", if notes.conceded.is_some() { "resignation" } else { "" }),
        ("rules", &rules::write(history.setup())),
    ]
    .map(|(name, value)| match value {
        "" => String::new(),
        _ => format!("[{name}:{}]\n", escape(value, &['[', ']'])),
    });
    let mut words: Vec<_> = history.steps().map(|(before, mv)| write_move(&before, mv)).collect();
    if notes.conceded == Some(history.position().to_move()) {
        words.push(RESIGNATION.into());
    }
    let turns = words.chunks(2).zip(1..).map(|(pair, number)| format!("{number}. {}\n", pair.join(" ")));
    tags.concat() + "\n" + &turns.collect::<String>() + "\n"
}

fn write_move(before: &Tafl, mv: Move) -> String {
    let king = if before.piece_at(mv.from) == Some(Piece::Chief) { "K" } else { "" };
    let soldiers = before.captures(mv).filter(|&square| before.piece_at(square) != Some(Piece::Chief));
    let taken: Vec<_> = soldiers.map(|square| square.to_string()).collect();
    let after = before.board().after(mv);
    let remark = match after.ending() {
        Some(Ending::Escape) => "--",
        _ if after.chief().is_none() => "++",
        _ => "",
    };
    format!("{king}{mv}{}{}{remark}", if taken.is_empty() { "" } else { "x" }, taken.join("/"))
}
