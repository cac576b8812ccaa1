//! What is kept. These types are the stored records of version 1, so a change to them needs a new version.

use serde::{Deserialize, Serialize};

/// An event, with its time and its game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Entry {
    /// Since the start of 1970. It is later than that of every entry that was known when this one was made.
    pub milliseconds: u64,
    /// The game's [name](coverdisk_rules::Game::name).
    pub game: String,
    /// What happened.
    pub event: Event,
}

/// Something that the person did in one of the games.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Event {
    /// A game against the computer ended. Only the first ending with each id counts.
    Played(PlayedGame),
    /// A snapshot or rewinding took the person back into the game with this id, so its ending won't be rated.
    WentBack(u64),
    /// A puzzle was tried. Only the first try is rated.
    Puzzle {
        /// Its number, or the [`fingerprint`] of its game line.
        id: u64,
        /// Its difficulty.
        rating: i16,
        /// Whether it was solved with no help and no wrong move.
        is_solved: bool,
    },
    /// The lesson with this name was finished.
    Lesson(String),
    /// A review marked one of the person's moves. Reviewing that game again adds nothing.
    Mistake(Mistake),
    /// A [`Mistake`] was tried again.
    Retried {
        /// The [`fingerprint`] of its line.
        id: u64,
        /// If so it leaves the queue, and if not it goes to the back.
        is_solved: bool,
    },
    /// The puzzle of this day, counted from the start of 1970, was solved.
    Daily(u32),
}

/// A finished game between the person and the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayedGame {
    /// Given out when the game began.
    pub id: u64,
    /// The computer's level, or `None` for Even match.
    pub level: Option<u8>,
    /// The computer's rating at the time, so that rating the levels afresh changes nobody's past.
    pub opponent: i16,
    /// How it went for the person.
    pub result: GameResult,
    /// Whether it was played from the usual start with no hint, no undo and one opponent throughout.
    pub is_fair: bool,
}

/// How a game went for the person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the rest are named by what they are")]
pub enum GameResult {
    /// A loss that was quick or by a wide margin.
    HeavyLoss,
    Loss,
    Draw,
    Win,
}

/// 0 for a loss, a half for a draw and 1 for a win.
pub type Score = f64;

impl GameResult {
    /// What it is worth to the person.
    pub fn score(self) -> Score {
        match self {
            GameResult::HeavyLoss | GameResult::Loss => 0.0,
            GameResult::Draw => 0.5,
            GameResult::Win => 1.0,
        }
    }
}

/// A move of the person's that a review marked.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mistake {
    /// The [`fingerprint`] of the whole game's line.
    pub of_game: u64,
    /// The game line up to the move.
    pub line: String,
    /// The move.
    pub played: String,
    /// A better one. Without one, the mistake is counted but not queued.
    pub better: Option<String>,
    /// The reason's code, such as `missed-block`.
    pub reason: Option<String>,
}

/// A number that stands for a text, the same in every release: its 64-bit FNV-1a hash.
pub fn fingerprint(text: &str) -> u64 {
    text.bytes()
        .fold(0xCBF2_9CE4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fingerprints_are_the_published_hashes() {
        assert_eq!(["a", "foobar"].map(fingerprint), [0xAF63_DC4C_8601_EC8C, 0x8594_4171_F739_67E8]);
    }
}
