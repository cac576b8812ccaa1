//! What is kept in the battery-backed store, as lines of text:
//!
//! ```text
//! table 1                               the format's version
//! choices 0 1 2 0 1 0 0 0               players (1 is the computer), level, switches, pace, ponder, values, field
//! setup game=hex size=11 swap=off       for the next game
//! game game=hex size=11 swap=off f6     the game in progress
//! undone 60 61                          the codes of moves that redo would make, the next one last
//! state 0 150 25                        whether the game has been counted, and each side's frames
//! wins 3 4                              by each side
//! tally 2 1 4 0                         a level's wins, losses and draws
//! note starter red                      the cartridge's own
//! ```

use alloc::{format, string::String, vec::Vec};
use core::fmt::Write;

use coverdisk_rules::{History, Move, Position, Setup};

use crate::{Choices, Player, Scores, Tally, game_text::GameText};

const HEADING: &str = "table 1";

/// Everything that outlasts a run.
pub struct Saved<P: Position> {
    pub choices: Choices,
    pub sheet: GameText<P>,
    pub undone: Vec<P::Move>,
    pub is_counted: bool,
    pub clocks: [u32; 2],
    pub scores: Scores,
    pub notes: Vec<(String, String)>,
}

impl<P: Position> Saved<P> {
    pub fn new(choices: Choices) -> Self {
        let sheet = GameText::new(choices.setup.clone(), &[]).expect("the usual setup is sound");
        Saved {
            choices,
            sheet,
            undone: Vec::new(),
            is_counted: false,
            clocks: [0; 2],
            scores: Scores::default(),
            notes: Vec::new(),
        }
    }

    /// Takes what it can from `text`. Says whether that is of a version that may be written over.
    pub fn read(&mut self, text: &str) -> bool {
        let mut lines = text.lines();
        if lines.next().is_some_and(|heading| heading != HEADING) {
            return false;
        }
        lines.filter_map(|line| line.split_once(' ')).for_each(|(name, rest)| self.read_line(name, rest));
        true
    }

    fn read_line(&mut self, name: &str, rest: &str) {
        let game = || History::<P>::parse(rest, Setup::default()).ok();
        let numbers: Vec<u32> = rest.split(' ').map_while(|word| word.parse().ok()).collect();
        let is_level = |level: u32| (1..=P::GAME.top_level().into()).contains(&level);
        match (name, numbers.as_slice()) {
            ("choices", &[first, second, level, switches, pace, ponder, values, field, ..])
                if is_level(level) =>
            {
                let choices = &mut self.choices;
                choices.players =
                    [first, second].map(|n| if n == 0 { Player::Person } else { Player::Computer });
                (choices.level, choices.switches) = (level as u8, switches as u16);
                [choices.pace, choices.ponder, choices.values, choices.field] =
                    [pace, ponder, values, field].map(|n| n != 0);
            }
            ("setup", _) => {
                self.choices.setup = game().map_or(self.choices.setup.clone(), |game| game.setup().clone())
            }
            ("game", _) => GameText::parse(rest).into_iter().for_each(|game| self.sheet = game),
            ("undone", codes) => {
                self.undone = codes.iter().filter_map(|&code| P::Move::from_code(code as u16)).collect()
            }
            ("state", &[is_counted, first, second, ..]) => {
                (self.is_counted, self.clocks) = (is_counted != 0, [first, second])
            }
            ("wins", &[first, second, ..]) => self.scores.wins = [first, second],
            ("tally", &[level, wins, losses, draws, ..]) if is_level(level) => {
                self.scores.tallies[level as usize - 1] = Tally { wins, losses, draws };
            }
            ("note", _) => {
                self.notes.extend(rest.split_once(' ').map(|(name, value)| (name.into(), value.into())))
            }
            _ => {}
        }
    }

    pub fn text(&self) -> String {
        let Choices { players, level, setup, switches, pace, ponder, values, field } = &self.choices;
        let mut text = format!("{HEADING}\nsetup {}\ngame {}\n", setup.words(P::GAME), self.sheet.line());
        let [first, second] = players.map(|player| u32::from(player == Player::Computer));
        let [pace, ponder, values, field] = [pace, ponder, values, field].map(|&is_on| u32::from(is_on));
        write_numbers(
            &mut text,
            "choices",
            &[first, second, (*level).into(), (*switches).into(), pace, ponder, values, field],
        );
        write_numbers(
            &mut text,
            "undone",
            &self.undone.iter().map(|mv| mv.code().into()).collect::<Vec<_>>(),
        );
        write_numbers(&mut text, "state", &[self.is_counted.into(), self.clocks[0], self.clocks[1]]);
        write_numbers(&mut text, "wins", &self.scores.wins);
        for (level, tally) in (1..).zip(&self.scores.tallies).filter(|(_, tally)| **tally != Tally::default())
        {
            write_numbers(&mut text, "tally", &[level, tally.wins, tally.losses, tally.draws]);
        }
        for (name, value) in &self.notes {
            text.extend(["note ", name, " ", value, "\n"]);
        }
        text
    }
}

fn write_numbers(text: &mut String, name: &str, numbers: &[u32]) {
    text.push_str(name);
    for number in numbers {
        let _ = write!(text, " {number}");
    }
    text.push('\n');
}
