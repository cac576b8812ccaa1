//! From PGN's tokens to records.

use std::{collections::HashMap, iter::Peekable};

use coverdisk_rules::{
    History, Outcome,
    othello::{Move, Othello},
};

use super::{
    fen,
    tokens::{Token, score, starts_here, tokens},
};
use crate::{
    Notes, ReadError, Record,
    escape::unescape,
    games::othello,
    record::outcome_of_lead,
    variations::{MoveTree, NodeId, ROOT},
};

const PLAYER_TAGS: [&str; 2] = ["Black", "White"];
/// The most moves and brackets in a game, variations included.
const MAX_TOKENS: usize = 300_000;

/// A count of discs that leaves squares over is how the game stands, and no result.
fn outcome(result: &str) -> Option<Outcome> {
    let [black, white] = score(result)?;
    matches!(black + white, 1 | 64).then(|| outcome_of_lead(black - white))
}

pub fn read(text: &str) -> impl Iterator<Item = Result<Record, ReadError>> {
    // Whatever comes before the first tag, such as a title, is not a game.
    let first_tag =
        (1..).zip(text.lines()).find(|(_, line)| starts_here(line.trim_start())).map(|found| found.0);
    let skipped = first_tag.filter(|_| !text.trim_start().starts_with("1.")).unwrap_or_default();
    let mut tokens = tokens(text).skip_while(move |(line, _)| *line < skipped).peekable();
    std::iter::from_fn(move || {
        while tokens.next_if(|(_, token)| matches!(token, Token::Comment(_))).is_some() {}
        let line = tokens.peek()?.0;
        Some(Written::gather(&mut tokens).check(line))
    })
}

/// One game as the file has it.
#[derive(Default)]
struct Written<'a> {
    /// By their names in lower case.
    tags: HashMap<String, &'a str>,
    /// The moves, brackets and comments, each with its line.
    body: Vec<(usize, Token<'a>)>,
    result: &'a str,
}

impl<'a> Written<'a> {
    /// Takes tokens up to the result, or to the next game's first tag.
    fn gather(tokens: &mut Peekable<impl Iterator<Item = (usize, Token<'a>)>>) -> Self {
        let (mut game, mut has_moves) = (Written::default(), false);
        while let Some((line, token)) = tokens.next_if(|(_, token)| match token {
            Token::Tag(name, _) => !(has_moves || (*name == "Event" && game.tags.contains_key("event"))),
            _ => true,
        }) {
            has_moves |= matches!(token, Token::Moves(_));
            match token {
                Token::Tag(name, value) => drop(game.tags.insert(name.to_ascii_lowercase(), value)),
                Token::Result(result) => {
                    game.result = result;
                    break;
                }
                _ if game.body.len() < MAX_TOKENS => game.body.push((line, token)),
                _ => {
                    game.body[0] = (line, Token::Damaged("a game may have at most 300000 moves and brackets"))
                }
            }
        }
        game
    }

    fn tag(&self, name: &str) -> &str {
        self.tags.get(&name.to_ascii_lowercase()).map_or("", |value| value.trim())
    }

    fn check(self, first_line: usize) -> Result<Record, ReadError> {
        let refuse = |cause: String| ReadError::at(first_line, cause);
        let mut history = self.start().map_err(refuse)?;
        let players =
            PLAYER_TAGS.map(|name| unescape(Some(self.tag(name)).filter(|&name| name != "?").unwrap_or("")));
        let (mut notes, mut lines, mut number) = (Notes { players, ..Notes::default() }, Lines::new(), 0);
        for (line, token) in &self.body {
            let refuse = |cause: &dyn ToString| ReadError::at(*line, cause.to_string());
            match *token {
                Token::Comment(comment) if lines.outer.is_empty() => notes.add_comment(&unescape(comment)),
                Token::Moves(moves) => {
                    for word in othello::split(moves) {
                        if lines.outer.is_empty() {
                            number += 1;
                            othello::play(&mut history, None, word, number).map_err(|bad| refuse(&bad))?;
                        }
                        lines.add(word);
                    }
                }
                Token::Open => lines.open(),
                Token::Close => lines.close().ok_or_else(|| refuse(&"a \")\" here closes nothing"))?,
                Token::Damaged(cause) => return Err(refuse(&cause)),
                _ => {}
            }
        }
        if !lines.outer.is_empty() {
            return Err(refuse("a variation of the game that starts here has no closing \")\"".into()));
        }
        let record =
            Record::new(&history).with(notes).with_variations(&history, lines.tree).at_line(first_line);
        let record = record.with_komi(self.tag("Komi")).map_err(refuse)?;
        Ok(record.with_result(outcome(self.result).or_else(|| outcome(self.tag("Result")))))
    }

    fn start(&self) -> Result<History<Othello>, String> {
        let is_chess_move = |(_, token): &(usize, Token)| match token {
            Token::Moves(word) => {
                matches!(word.as_bytes(), [b'N' | b'B' | b'R' | b'Q' | b'K', b'a'..=b'h', _, ..])
            }
            _ => false,
        };
        if self.body.iter().any(is_chess_move) {
            return Err("this is a game of chess, and PGN is read only for Othello".into());
        }
        if self.tag("Variant").to_ascii_lowercase().contains("anti") {
            return Err("this is anti-Othello, in which the fewer discs win".into());
        }
        match self.tag("FEN") {
            "" => Ok(othello::usual_start()),
            text => History::new(fen::read(text)?).map_err(|bad| bad.to_string()),
        }
    }
}

/// Follows a game's moves into and out of its variations.
struct Lines {
    tree: MoveTree<Move>,
    /// The nodes before and after the latest move, unless a move on this line couldn't be read.
    current: Option<[NodeId; 2]>,
    /// The same for each line that this one is inside.
    outer: Vec<Option<[NodeId; 2]>>,
}

impl Lines {
    fn new() -> Lines {
        Lines { tree: MoveTree::new(&[]), current: Some([ROOT; 2]), outer: Vec::new() }
    }

    fn add(&mut self, word: &str) {
        self.current = self.current.and_then(|[_, latest]| match othello::read_move(word).ok()? {
            Move::Pass => Some([latest; 2]),
            mv => Some([latest, self.tree.add(latest, mv, None)]),
        });
        self.tree.is_cut |= self.current.is_none();
    }

    /// A variation takes the place of the latest move.
    fn open(&mut self) {
        self.outer.push(self.current);
        self.current = self.current.map(|[before, _]| [before; 2]);
    }

    fn close(&mut self) -> Option<()> {
        self.outer.pop().map(|outer| self.current = outer)
    }
}
