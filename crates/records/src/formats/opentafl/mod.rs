//! Hneftafl in OpenTafl's notation: `[tag:value]` lines, a rules record, then numbered moves.

mod rules;
mod variations;
mod writer;

use std::{collections::HashMap, iter::Peekable};

use coverdisk_rules::{
    BadLine, History, MAX_MOVES, NotAMove, Outcome, Position, Setup, Side,
    tafl::{Ending, Move, Square, Squares, Tafl},
};

pub use writer::{caveats, write};

use crate::{Notes, ReadError, Record, escape::unescape, games::tafl::split_move, record::play_as};
use variations::Turn;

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
    "puzzle-mode",
    "puzzle-prestart",
    "puzzle-start",
];
const PLAYER_TAGS: [&str; 2] = ["defenders", "attackers"];
/// Each value of the `result` tag.
const RESULTS: [(&str, Outcome); 3] =
    [("-1", Outcome::Win(Side::First)), ("1", Outcome::Win(Side::Second)), ("0", Outcome::Draw)];
/// The most turns that are kept from a game's variations.
const MAX_VARIATION_TURNS: usize = 100_000;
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

enum Token<'a> {
    Tag(&'static str, &'a str),
    Commentary(&'a str),
    /// A move, the number of a turn on the main line, or both.
    Move {
        is_numbered: bool,
        word: &'a str,
    },
    /// The number of a turn in a variation.
    Address(&'a str),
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
                    (length, Some(word_token(&text[..length])))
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

fn word_token(word: &str) -> Token<'_> {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    match rest.as_bytes() {
        _ if rest.len() == word.len() => Token::Move { is_numbered: false, word },
        [b'a'..=b'z', b'.', ..] => Token::Address(word.trim_end_matches('.')),
        _ => Token::Move { is_numbered: true, word: rest.trim_start_matches('.') },
    }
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
    variations: Vec<Turn<'a>>,
    notes: Notes,
}

impl<'a> Written<'a> {
    /// Takes tokens up to the next game, which starts with a tag that follows moves or is repeated.
    fn gather(tokens: &mut Peekable<impl Iterator<Item = (usize, Token<'a>)>>) -> Result<Self, ReadError> {
        let (mut game, mut has_moves, mut in_variation) = (Written::default(), false, false);
        while let Some((line, token)) = tokens.next_if(|(_, token)| match token {
            Token::Tag(name, _) => !has_moves && !in_variation && !game.tags.contains_key(name),
            _ => true,
        }) {
            match token {
                Token::Tag("start-comment", text) => game.notes.add_comment(&unescape(text)),
                Token::Tag(name, value) => drop(game.tags.insert(name, (line, value))),
                Token::Commentary(text) => text.split('|').for_each(|half| game.notes.add_comment(half)),
                Token::Address(_) if game.variations.len() == MAX_VARIATION_TURNS => {
                    return Err(ReadError::at(
                        line,
                        format!("variations may have at most {MAX_VARIATION_TURNS} turns"),
                    ));
                }
                Token::Address(address) => {
                    game.variations.push(Turn { address, words: Vec::new() });
                    in_variation = true;
                }
                Token::Move { is_numbered, word } => {
                    // Stray words among the tags spoil the game, but don't split it in two.
                    has_moves |= is_numbered || split_move(word).0.parse::<Move>().is_ok();
                    in_variation &= !is_numbered;
                    match game.variations.last_mut().filter(|_| in_variation) {
                        Some(turn) => turn.words.extend((turn.words.len() < 2).then_some(word)),
                        None if word.trim_matches('.').is_empty() || game.moves.len() > MAX_MOVES => {}
                        None => game.moves.push((line, word)),
                    }
                }
                Token::Unclosed => return Err(ReadError::at(line, "a \"[\" here is never closed")),
            }
        }
        Ok(game)
    }

    fn check(mut self, first_line: usize, defaults: &Setup) -> Result<Record, ReadError> {
        let tag = |name| self.tags.get(name).map_or("", |tag| tag.1);
        let first_move = self.moves.first().and_then(|(_, word)| split_move(word).0.parse().ok());
        let refuse =
            |cause: String| ReadError::at(self.tags.get("rules").map_or(first_line, |tag| tag.0), cause);
        let rules::Nearest { setup, difference } =
            rules::read(tag("rules"), tag("variant"), tag("position"), first_move, defaults.rules)
                .map_err(refuse)?;
        let rules = setup.rules;
        let explain = |cause: &dyn ToString| match difference {
            Some(difference) => format!("{}; the game was played under {difference}", cause.to_string()),
            None => cause.to_string(),
        };
        let mut history = History::<Tafl>::new(setup).map_err(|bad| refuse(explain(&bad)))?;
        let result = RESULTS.iter().find(|result| result.0 == tag("result")).map(|result| result.1);
        let mut resigned = None;
        for (&(line, word), number) in self.moves.iter().zip(1..) {
            if word == RESIGNATION && number == self.moves.len() {
                resigned = Some(Outcome::Win(!history.position().to_move()));
            } else {
                let played = play(&mut history, word, number, difference.is_some());
                played.map_err(|bad| ReadError::at(line, explain(&bad)))?;
            }
        }
        if let Some(ending @ (Ending::Repetition | Ending::NoMove(_))) = history.position().ending()
            && difference.is_some()
            && result != Some(ending.outcome())
        {
            return Err(refuse(explain(&format!("under the {rules} rules it ends, as {ending}"))));
        }
        self.notes.players = PLAYER_TAGS.map(|name| unescape(tag(name)));
        let caveat = difference.map(|difference| {
            format!(
                "the game was played under {difference}; it is read as {rules}, where its moves do the same"
            )
        });
        let record =
            Record::new(&history).with(self.notes).with_result(result.or(resigned)).with_caveat(caveat);
        Ok(record
            .with_variations(&history, variations::read(history.moves(), self.variations))
            .at_line(first_line))
    }
}

/// Plays a move and checks its captures. Under `other_rules` they must all be listed, or else one that
/// only our rules make would pass unseen.
fn play(history: &mut History<Tafl>, word: &str, number: usize, other_rules: bool) -> Result<(), BadLine> {
    let unreadable = |cause: NotAMove| BadLine::Unreadable { number, cause };
    let (squares, remark) = split_move(word);
    let (mv, before): (Move, _) = (squares.parse().map_err(unreadable)?, *history.position().board());
    play_as(history, before.to_move(), mv, number)?;
    let chief = before.chief().map_or(Squares::NONE, Squares::of);
    let mut listed =
        if remark.contains("++") && before.to_move() == Side::Second { chief } else { Squares::NONE };
    for name in
        remark.trim_matches(['+', '-', '!', '?']).split(['x', 'X', '/']).filter(|name| !name.is_empty())
    {
        listed |= Squares::of(name.trim_start_matches(['K', 'k']).parse::<Square>().map_err(unreadable)?);
    }
    let taken = before.captures(mv);
    let (mut not_taken, mut not_listed) =
        if other_rules { (listed - taken, taken - listed) } else { (listed - taken - chief, Squares::NONE) };
    let what = match (not_taken.next(), not_listed.next()) {
        (Some(square), _) => format!("nothing on {square}"),
        (_, Some(square)) => format!("the piece on {square}"),
        (None, None) => return Ok(()),
    };
    let rule = format!("under the {} rules it takes {what}", before.rules());
    Err(BadLine::Illegal { number, text: mv.to_string(), rule })
}
