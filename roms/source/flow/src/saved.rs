//! What is kept in the battery-backed store, as lines of text:
//!
//! ```text
//! table 4                               the format's version
//! setup game=hex size=11 swap=off       for the next game
//! game game=hex size=11 swap=off f6     the game in progress. The host looks for this line
//! choices 0 1 2 0 1 0 0 0 0             players (1 is the computer), level, switches, pace, ponder, values, field, display
//! redo !]!^                             the moves that redo would make, packed, the next one last
//! state 0 0 150 25 0 1 2 0 7341 1 800   the game's own: resigned, counted, each side's frames, players, level, filed,
//!                                       its id, whether it will be rated, and Even match's rating
//! wins 3 4                              by each side
//! tally 2 1 4 0                         a level's wins, losses and draws
//! cleared 3 4 0 0 0 1 4 0               scores that were reset, the oldest first: wins, then each level's tally
//! undo scores                           undo would bring back the last of those
//! note starter red                      the cartridge's own, or the flow's
//! note clock 3 2 8950 9100              minutes, the increment in seconds, and each side's frames left
//! earlier 0 0 9 25 0 1 2 1 9022 1 800 !]!^  game=hex size=11 swap=off
//! ```
//!
//! Each `earlier` line is a game that undo can bring back, and each `later` line one that redo can, the nearest
//! first: its state, its moves, its undone moves and its setup. A packed move is two characters, so the longest
//! game, of 24 KB as text, leaves room for another of 8 KB.
//!
//! Level 0 is Even match. Version 3 doesn't have it, and a game's state ends with whether it was filed. Version 2 also
//! has no display in `choices`, and no game's state starts with whether it was resigned. Version 1 also has `undone`,
//! with decimal codes, for `redo`; only three numbers in `state`; and no `cleared`, `undo`, `earlier` or `later`.

use alloc::{string::String, vec::Vec};
use core::fmt::Write;

use coverdisk_abi::map::STORE;
use coverdisk_rules::{Move, Position};

use crate::{
    Choices, Player, Scores, Tally,
    current::{CurrentGame, DisplacedGame, GameState, pack, read_setup, unpack},
    game_text::GameText,
};

const VERSION: u32 = 4;
/// The store starts with the text's length.
const CAPACITY: usize = STORE.size as usize - size_of::<u16>();
/// Room enough for all but the games.
const SMALL_LINES: usize = 1024;

/// Why a store can't be used.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadStore {
    #[error(
        "the saved game is from a later release of Coverdisk (version {0}; this one reads up to {VERSION})"
    )]
    Later(u32),
    #[error("the saved game is damaged")]
    Damaged,
}

/// Everything that outlasts a run.
pub struct Saved<P: Position> {
    pub choices: Choices,
    pub game: CurrentGame<P>,
    /// The games that undo can bring back, and those that redo can, the nearest first.
    pub earlier: Vec<DisplacedGame>,
    pub later: Vec<DisplacedGame>,
    pub scores: Scores,
    /// The scores that were reset, the oldest first.
    pub cleared: Vec<Scores>,
    /// Whether resetting them was the last thing that the person did.
    pub is_reset_last: bool,
    pub notes: Vec<(String, String)>,
}

impl<P: Position> Saved<P> {
    pub fn new(choices: Choices) -> Self {
        Saved {
            game: CurrentGame::new(&choices),
            choices,
            earlier: Vec::new(),
            later: Vec::new(),
            scores: Scores::default(),
            cleared: Vec::new(),
            is_reset_last: false,
            notes: Vec::new(),
        }
    }

    /// Takes everything in `text`, which is empty on the first run.
    pub fn read(&mut self, text: &str) -> Result<(), BadStore> {
        let Some(heading) = text.lines().next() else { return Ok(()) };
        let version = heading.strip_prefix("table ").and_then(|number| number.parse().ok());
        match version {
            Some(1..=VERSION) => self.read_scores(text),
            Some(0) | None => return Err(BadStore::Damaged),
            Some(later) => return Err(BadStore::Later(later)),
        }
        for (name, rest) in lines(text) {
            let read = match (version, name) {
                (Some(2), "state" | "earlier" | "later") => {
                    self.read_line(name, &with_rating(&["0 ", rest].concat()))
                }
                (Some(3), "state" | "earlier" | "later") => self.read_line(name, &with_rating(rest)),
                _ => self.read_line(name, rest),
            };
            read.ok_or(BadStore::Damaged)?;
        }
        if version == Some(1) {
            let CurrentGame { text, state, .. } = &mut self.game;
            (state.players, state.level) = (self.choices.players, self.choices.level);
            state.is_filed = text.position().outcome().is_some();
        }
        Ok(())
    }

    /// Takes whatever scores can be read in `text`, of any version.
    pub fn read_scores(&mut self, text: &str) {
        for (name, rest) in lines(text).filter(|(name, _)| matches!(*name, "wins" | "tally" | "cleared")) {
            match (name, numbers(rest).as_slice()) {
                ("wins", &[first, second, ..]) => self.scores.wins = [first, second],
                ("tally", &[level, wins, losses, draws, ..]) if Self::is_level(level) => {
                    self.scores.tallies[level as usize - 1] = Tally { wins, losses, draws };
                }
                ("cleared", numbers) => self.cleared.extend(Scores::from_numbers(numbers)),
                _ => {}
            }
        }
    }

    /// Gives `None` for a game that can't be read, which must not be saved over.
    fn read_line(&mut self, name: &str, rest: &str) -> Option<()> {
        match (name, numbers(rest).as_slice()) {
            ("choices", &[first, second, level, switches, pace, ponder, values, field, ref later @ ..])
                if level <= P::GAME.top_level().into() =>
            {
                let choices = &mut self.choices;
                choices.players = [first, second].map(Player::from_number);
                (choices.level, choices.switches) = (level as u8, switches as u16);
                [choices.pace, choices.ponder, choices.values, choices.field] =
                    [pace, ponder, values, field].map(|n| n != 0);
                choices.display = later.first().map_or(0, |&bits| bits as u8);
            }
            ("setup", _) => self.choices.setup = read_setup::<P>(rest).unwrap_or(self.choices.setup.clone()),
            ("game", _) => self.game.text = GameText::parse(rest)?,
            ("redo", _) => self.game.undone = unpack(rest)?,
            ("undone", codes) => {
                self.game.undone = codes.iter().filter_map(|&code| P::Move::from_code(code as u16)).collect()
            }
            ("state", &[is_counted, first, second]) => {
                (self.game.state.is_counted, self.game.state.clocks) = (is_counted != 0, [first, second])
            }
            ("state", numbers) => self.game.state = GameState::from_numbers(numbers, P::GAME.top_level())?,
            ("undo", _) => self.is_reset_last = true,
            ("earlier", _) => self.earlier.push(DisplacedGame(rest.into())),
            ("later", _) => self.later.push(DisplacedGame(rest.into())),
            ("note", _) => {
                self.notes.extend(rest.split_once(' ').map(|(name, value)| (name.into(), value.into())))
            }
            _ => {}
        }
        Some(())
    }

    fn is_level(level: u32) -> bool {
        (1..=P::GAME.top_level().into()).contains(&level)
    }

    pub fn text(&self) -> String {
        let game = &self.game;
        let displaced = self.earlier.iter().chain(&self.later).map(|game| game.0.len()).sum::<usize>();
        let size = SMALL_LINES + game.text.line().len() + 2 * game.undone.len() + displaced;
        let mut text = String::with_capacity(size.min(CAPACITY));

        let Choices { players, level, setup, switches, pace, ponder, values, field, display } = &self.choices;
        let [first, second] = players.map(Player::number);
        let [pace, ponder, values, field] = [pace, ponder, values, field].map(|&is_on| u32::from(is_on));
        write_numbers(&mut text, "table", &[VERSION]);
        write_line(&mut text, "setup", &setup.words(P::GAME));
        write_line(&mut text, "game", game.text.line());
        write_numbers(
            &mut text,
            "choices",
            &[
                first,
                second,
                (*level).into(),
                (*switches).into(),
                pace,
                ponder,
                values,
                field,
                (*display).into(),
            ],
        );
        write_line(&mut text, "redo", &pack(game.undone.iter()));
        write_line(&mut text, "state", &game.state.text());
        self.write_scores(&mut text);
        for (name, value) in &self.notes {
            text.extend(["note ", name, " ", value, "\n"]);
        }
        // Those that don't fit have been filed, like the rest.
        for (name, games) in [("earlier", &self.earlier), ("later", &self.later)] {
            for DisplacedGame(game) in games {
                if text.len() + name.len() + game.len() + 2 > CAPACITY {
                    break;
                }
                write_line(&mut text, name, game);
            }
        }
        text
    }

    fn write_scores(&self, text: &mut String) {
        write_numbers(text, "wins", &self.scores.wins);
        for (level, tally) in (1..).zip(&self.scores.tallies).filter(|(_, tally)| **tally != Tally::default())
        {
            write_numbers(text, "tally", &[level, tally.wins, tally.losses, tally.draws]);
        }
        for scores in &self.cleared {
            write_numbers(text, "cleared", &scores.numbers(P::GAME.top_level()));
        }
        if self.is_reset_last {
            write_line(text, "undo", "scores");
        }
    }
}

/// A line that starts with a game's state of version 3, with the numbers that version 4 adds to it.
fn with_rating(line: &str) -> String {
    const NUMBERS: usize = 8;
    let end = line.match_indices(' ').nth(NUMBERS - 1).map_or(line.len(), |(place, _)| place);
    [&line[..end], " 0 1 0", &line[end..]].concat()
}

/// Each line's first word, and the rest.
fn lines(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines().filter_map(|line| line.split_once(' '))
}

fn numbers(text: &str) -> Vec<u32> {
    text.split(' ').map_while(|word| word.parse().ok()).collect()
}

fn write_line(text: &mut String, name: &str, rest: &str) {
    text.extend([name, " ", rest, "\n"]);
}

fn write_numbers(text: &mut String, name: &str, numbers: &[u32]) {
    text.push_str(name);
    for number in numbers {
        let _ = write!(text, " {number}");
    }
    text.push('\n');
}
