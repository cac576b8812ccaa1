//! Analysis: trying moves for both sides on a copy of the game, beside the engine's best line.
//!
//! The copy takes the game's place, so every screen shows it as it would the game. It is never saved, filed or
//! counted.

use alloc::{format, string::String, vec, vec::Vec};
use core::{fmt::Write, mem};

use coverdisk_rules::Position;

use super::{FlowEvent, GameFlow};
use crate::{
    Manner, Player,
    current::{CurrentGame, DisplacedGame, GameState},
    game_text::GameText,
};

/// Past this many, the oldest variation is forgotten.
const MAX_LINES: usize = 20;

/// What waits while the person analyses, and the lines that they have tried.
pub struct SetAside<P: Position> {
    game: CurrentGame<P>,
    earlier: Vec<DisplacedGame>,
    later: Vec<DisplacedGame>,
    players: [Player; 2],
    values: bool,
    /// The game's own moves, and then each variation, all from the first move.
    lines: Vec<Vec<P::Move>>,
    /// Which of them is on the board.
    line: usize,
}

impl<P: Position> GameFlow<P> {
    /// Whether the board is a copy, for trying moves on, for setting up or for the coach.
    pub fn is_analysing(&self) -> bool {
        self.set_aside.is_some() || self.has_lent_board()
    }

    /// Which line is on the board, the mover's chances, and the best play from there. Or what is being set up.
    pub fn analysis_message(&self) -> Option<String> {
        if self.is_editing() {
            return self.editing_message();
        }
        let set_aside =
            self.set_aside.as_ref().filter(|_| self.turn().is_some() && !self.has_lent_board())?;
        let mut text = format!("Line {}/{}", set_aside.line + 1, set_aside.lines.len());
        let Some((best, depth, line)) = self.searches.advice.best_line() else { return Some(text) };
        let _ = write!(text, ", {}%, depth {depth}:", best.value.chance / 10);
        let room = if self.manner() == Manner::Spectrum { 50 } else { 56 };
        for mv in line {
            if text.len() < room {
                let _ = write!(text, " {mv}");
            }
        }
        Some(text)
    }

    /// Starts from the board that is shown. Redo follows the game from there.
    pub(crate) fn start_analysis(&mut self) {
        let undone = self.saved.game.undone.iter().rev();
        let moves: Vec<_> = self.game().moves().iter().chain(undone).copied().collect();
        let copy = self.copy_of(&moves, self.shown().moves().len());
        self.set_aside = Some(SetAside {
            game: mem::replace(&mut self.saved.game, copy),
            earlier: mem::take(&mut self.saved.earlier),
            later: mem::take(&mut self.saved.later),
            players: mem::replace(&mut self.choices.players, [Player::Person; 2]),
            values: mem::replace(&mut self.choices.values, true),
            lines: vec![moves],
            line: 0,
        });
        self.saved.is_reset_last = false;
        self.replaced(FlowEvent::Replaced);
    }

    pub(crate) fn end_analysis(&mut self) {
        let Some(SetAside { game, earlier, later, players, values, .. }) = self.set_aside.take() else {
            return;
        };
        (self.saved.game, self.saved.earlier, self.saved.later) = (game, earlier, later);
        (self.choices.players, self.choices.values) = (players, values);
        self.edits.clear();
        self.replaced(FlowEvent::Replaced);
    }

    /// Finds the line that the last move has taken, or starts one.
    pub(super) fn follow_line(&mut self) {
        let (Some(SetAside { lines, line, .. }), game) = (&mut self.set_aside, &mut self.saved.game) else {
            return;
        };
        let moves = game.text.moves();
        if let Some(known) =
            (*line..lines.len()).chain(0..*line).find(|&known| lines[known].starts_with(moves))
        {
            *line = known;
        } else if moves.starts_with(&lines[*line]) {
            lines[*line] = moves.into();
        } else {
            if lines.len() == MAX_LINES {
                lines.remove(1);
            }
            *line = lines.len();
            lines.push(moves.into());
        }
        game.undone = lines[*line][moves.len()..].iter().rev().copied().collect();
    }

    pub(crate) fn has_variations(&self) -> bool {
        self.set_aside.as_ref().is_some_and(|set_aside| set_aside.lines.len() > 1)
    }

    /// Goes to the next line, just after it parts from this one.
    pub(crate) fn next_line(&mut self) {
        let Some(SetAside { lines, line, .. }) = &mut self.set_aside else { return };
        let left = mem::replace(line, (*line + 1) % lines.len());
        let moves = lines[*line].clone();
        let shared = moves.iter().zip(&lines[left]).take_while(|(one, other)| one == other).count();
        self.saved.game = self.copy_of(&moves, moves.len().min(shared + 1));
        self.replaced(FlowEvent::Replaced);
    }

    /// The game with these `moves`, of which all after the `cursor` are undone.
    fn copy_of(&self, moves: &[P::Move], cursor: usize) -> CurrentGame<P> {
        let text =
            GameText::new(self.game().setup().clone(), &moves[..cursor]).expect("they were played before");
        let state = GameState { is_counted: true, is_resigned: false, ..self.saved.game.state };
        CurrentGame { text, undone: moves[cursor..].iter().rev().copied().collect(), state }
    }
}
