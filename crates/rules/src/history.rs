//! A game as the moves that made it, and the one line of text that holds them.
//!
//! A *plain move list* is `f5 d6 c3`. A *game line* puts the setup before it, so that it needs no context:
//! `game=hex size=9 swap=on starter=red e5 swap`.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use crate::{BadSetup, Game, Move, NotAMove, Position, Setup, Side};

/// The most moves that a line may hold. The longest games of Hneftafl take under a thousand.
pub const MAX_MOVES: usize = 4000;

/// A setup, the legal moves played from it, and where they lead.
#[derive(Clone, Debug)]
pub struct History<P: Position> {
    setup: Setup,
    start: P,
    moves: Vec<P::Move>,
    position: P,
}

/// Why a line is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLine {
    /// The settings are wrong.
    #[error(transparent)]
    Setup(#[from] BadSetup),
    /// A word is not in the game's notation.
    #[error("move {number}: {cause}")]
    Unreadable {
        /// Which move, counting those written from 1.
        number: usize,
        /// What stood there.
        cause: NotAMove,
    },
    /// A move breaks a rule.
    #[error("move {number} ({text}): {rule}")]
    Illegal {
        /// Which move, counting those written from 1.
        number: usize,
        /// The move.
        text: String,
        /// The rule that it breaks.
        rule: String,
    },
    /// The line passes [`MAX_MOVES`].
    #[error("a game may have at most {MAX_MOVES} moves")]
    TooLong,
}

impl<P: Position> History<P> {
    /// A game before its first move.
    pub fn new(setup: Setup) -> Result<Self, BadSetup> {
        let start = P::start(&setup)?;
        Ok(History { setup, position: start.clone(), start, moves: Vec::new() })
    }

    /// Reads a game line or a plain move list. `setup` holds whatever the line doesn't say.
    pub fn parse(line: &str, mut setup: Setup) -> Result<Self, BadLine> {
        let mut words =
            line.split(|c: char| c.is_whitespace() || c == ',').filter(|w| !w.is_empty()).peekable();
        while let Some(word) = words.peek() {
            if let Some((name, value)) = word.split_once('=') {
                setup.set(P::GAME, name, value)?;
            } else if let Some(side) = P::GAME.side_named(word).filter(|_| P::GAME == Game::Hex) {
                setup.starter = side;
            } else {
                break;
            }
            words.next();
        }
        let moves = read_moves(words)?;
        P::infer_setup(&mut setup, &moves);
        Self::from_moves(setup, &moves)
    }

    /// Plays `moves` from `setup`, supplying any forced pass that is left out between them.
    pub fn from_moves(setup: Setup, moves: &[P::Move]) -> Result<Self, BadLine> {
        let mut history = Self::new(setup)?;
        for (&mv, number) in moves.iter().zip(1..) {
            let left_out = history.position.forced_pass().filter(|&pass| pass != mv);
            for step in left_out.into_iter().chain([mv]) {
                let illegal = |rule: P::Illegal| BadLine::Illegal {
                    number,
                    text: mv.to_string(),
                    rule: rule.to_string(),
                };
                history.play(step).map_err(illegal)?;
            }
        }
        Ok(history)
    }

    /// What the game started from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The moves so far, passes included.
    pub fn moves(&self) -> &[P::Move] {
        &self.moves
    }

    /// The position after the last move.
    pub fn position(&self) -> &P {
        &self.position
    }

    /// Makes a move, or changes nothing and says why not.
    pub fn play(&mut self, mv: P::Move) -> Result<(), P::Illegal> {
        self.position.play(mv)?;
        self.moves.push(mv);
        Ok(())
    }

    /// Takes back the last move.
    pub fn undo(&mut self) -> Option<P::Move> {
        let last = *self.moves.last()?;
        self.truncate(self.moves.len() - 1);
        Some(last)
    }

    /// Keeps only the first `count` moves.
    pub fn truncate(&mut self, count: usize) {
        self.moves.truncate(count);
        self.position = self.start.clone();
        for &mv in &self.moves {
            replay(&mut self.position, mv);
        }
    }

    /// Each move, with the position that it was made in.
    pub fn steps(&self) -> impl Iterator<Item = (P, P::Move)> {
        self.moves.iter().scan(self.start.clone(), |position, &mv| {
            let before = position.clone();
            replay(position, mv);
            Some((before, mv))
        })
    }

    /// The plain move list: no settings and no passes, and a leading `red` when red starts at Hex.
    pub fn move_list(&self) -> String {
        let played = self.steps().filter(|(before, mv)| before.forced_pass() != Some(*mv));
        let list = write_moves(played.map(|(_, mv)| mv));
        if P::GAME == Game::Hex && self.setup.starter == Side::Second && !list.is_empty() {
            return [Game::Hex.side_name(Side::Second), &list].join(" ");
        }
        list
    }

    /// The game line, which [`History::parse`] reads back as exactly this game.
    pub fn line(&self) -> String {
        let mut line = self.setup.words(P::GAME);
        if !self.moves.is_empty() {
            line.push(' ');
            line += &write_moves(self.moves.iter().copied());
        }
        line
    }
}

fn replay<P: Position>(position: &mut P, mv: P::Move) {
    position.play(mv).expect("the move was legal when it was recorded");
}

fn read_moves<'a, M: Move>(words: impl Iterator<Item = &'a str>) -> Result<Vec<M>, BadLine> {
    let mut moves = Vec::new();
    for mut word in words {
        while !word.is_empty() {
            if moves.len() == MAX_MOVES {
                return Err(BadLine::TooLong);
            }
            let (first, rest) = M::split_first(word);
            moves
                .push(first.parse().map_err(|cause| BadLine::Unreadable { number: moves.len() + 1, cause })?);
            word = rest;
        }
    }
    Ok(moves)
}

fn write_moves<M: Move>(moves: impl Iterator<Item = M>) -> String {
    let mut list = String::new();
    for mv in moves {
        if !list.is_empty() {
            list += M::SEPARATOR;
        }
        list += &mv.to_string();
    }
    list
}
