//! A game with its text, which is kept up to date move by move.
//!
//! A position of Hneftafl remembers those that could come round again, which after 4,000 moves is 32 KB, and the
//! game's text is another 24 KB. So nothing here copies a position for each move, or holds the text twice.

use alloc::{
    borrow::Cow,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use coverdisk_rules::{History, Move, Position, Setup, Side};

/// More than the longest move and its separator.
const MOVE_BYTES: usize = 8;

pub struct GameText<P: Position> {
    game: History<P>,
    starter: Side,
    line: String,
    /// The length of the line before the first move, and after each.
    lengths: Vec<u16>,
    /// The numbers of the forced passes, from 0.
    passes: Vec<usize>,
    /// What a move list has before its first move.
    list_prefix: String,
}

impl<P: Position> GameText<P> {
    /// The game that these moves make, unless it breaks a rule.
    pub fn new(setup: Setup, moves: &[P::Move]) -> Option<Self> {
        let game = History::<P>::new(setup).ok()?;
        let (line, starter) = (game.line(), game.position().to_move());
        let lengths = vec![line.len() as u16];
        let mut text =
            GameText { game, starter, line, lengths, passes: Vec::new(), list_prefix: String::new() };
        moves.iter().try_for_each(|&mv| text.play(mv)).ok().map(|()| text)
    }

    /// The game in a game line.
    pub fn parse(line: &str) -> Option<Self> {
        let game = History::<P>::parse(line, Setup::default()).ok()?;
        let (setup, moves) = (game.setup().clone(), game.moves().to_vec());
        drop(game);
        GameText::new(setup, &moves)
    }

    pub fn game(&self) -> &History<P> {
        &self.game
    }

    pub fn position(&self) -> &P {
        self.game.position()
    }

    pub fn moves(&self) -> &[P::Move] {
        self.game.moves()
    }

    /// Who makes the move with this number, from 0. The sides take turns, since a pass is a move.
    pub fn mover(&self, number: usize) -> Side {
        if number.is_multiple_of(2) { self.starter } else { !self.starter }
    }

    pub fn is_pass(&self, number: usize) -> bool {
        self.passes.contains(&number)
    }

    /// The game line, for engines, records and the store.
    pub fn line(&self) -> &str {
        &self.line
    }

    /// The game line as it was after `count` moves.
    pub fn line_after(&self, count: usize) -> &str {
        &self.line[..self.lengths[count].into()]
    }

    /// The game line as it would be after `more` moves.
    pub fn line_with(&self, more: impl ExactSizeIterator<Item = P::Move>) -> String {
        let mut line = String::with_capacity(self.line.len() + MOVE_BYTES * more.len());
        line += &self.line;
        for (number, mv) in (self.moves().len()..).zip(more) {
            line.extend([Self::separator(number), &mv.to_string()]);
        }
        line
    }

    /// The plain move list.
    pub fn list(&self) -> Cow<'_, str> {
        // The moves from one number up to another, each with the separator before it.
        let text = |from: usize, to: usize| &self.line_after(to)[self.lengths[from].into()..];
        let count = self.moves().len();
        if count == self.passes.len() {
            return "".into();
        }
        if self.passes.is_empty() && self.list_prefix.is_empty() {
            return text(0, count).trim_start().into();
        }
        let starts = [0].into_iter().chain(self.passes.iter().map(|pass| pass + 1));
        let ends = self.passes.iter().copied().chain([count]);
        let list: String = starts.zip(ends).map(|(from, to)| text(from, to)).collect();
        [&self.list_prefix, list.trim_start()].concat().into()
    }

    pub fn play(&mut self, mv: P::Move) -> Result<(), P::Illegal> {
        let (number, is_pass) = (self.moves().len(), self.position().forced_pass() == Some(mv));
        self.game.play(mv)?;
        let text = mv.to_string();
        if is_pass {
            self.passes.push(number);
        } else if number == self.passes.len() {
            self.list_prefix = self.game.move_list().strip_suffix(&text).unwrap_or_default().into();
        }
        // Left to itself a string doubles, which would waste too much of a small heap.
        if self.line.capacity() < self.line.len() + MOVE_BYTES {
            self.line.reserve_exact(self.line.len() / 8 + 16 * MOVE_BYTES);
        }
        self.line.extend([Self::separator(number), &text]);
        self.lengths.push(self.line.len() as u16);
        Ok(())
    }

    pub fn truncate(&mut self, count: usize) {
        self.game.truncate(count);
        self.line.truncate(self.lengths[count].into());
        self.lengths.truncate(count + 1);
        self.passes.retain(|&pass| pass < count);
    }

    fn separator(number: usize) -> &'static str {
        if number == 0 { " " } else { P::Move::SEPARATOR }
    }
}
