//! Who has won how often.

use alloc::vec::Vec;

use coverdisk_rules::{Outcome, Side};

use crate::Choices;

/// The most levels that any game has.
pub const LEVELS: usize = 11;

/// A person's results against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games that the person won.
    pub wins: u32,
    /// Games that the computer won.
    pub losses: u32,
    /// Games that neither won.
    pub draws: u32,
}

/// The results of finished games. A game counts once, however often it is undone and finished again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    pub(crate) wins: [u32; 2],
    pub(crate) tallies: [Tally; LEVELS],
}

impl Scores {
    /// Games won by a side, whoever played it.
    pub fn wins(&self, side: Side) -> u32 {
        self.wins[side.index()]
    }

    /// Games between a person and the computer at `level`. Those with Even match are in the person's progress.
    pub fn against(&self, level: u8) -> Tally {
        self.tallies.get(usize::from(level).wrapping_sub(1)).copied().unwrap_or_default()
    }

    /// Each side's wins, and then the tallies of so many `levels`.
    pub(crate) fn numbers(&self, levels: u8) -> Vec<u32> {
        let tallies = self.tallies[..levels.into()].iter();
        self.wins
            .into_iter()
            .chain(tallies.flat_map(|tally| [tally.wins, tally.losses, tally.draws]))
            .collect()
    }

    pub(crate) fn from_numbers(numbers: &[u32]) -> Option<Scores> {
        let (&wins, tallies) = numbers.split_first_chunk()?;
        let mut scores = Scores { wins, ..Scores::default() };
        for (tally, &[wins, losses, draws]) in scores.tallies.iter_mut().zip(tallies.as_chunks().0) {
            *tally = Tally { wins, losses, draws };
        }
        Some(scores)
    }

    pub(crate) fn add(&mut self, other: &Scores) {
        self.wins = [0, 1].map(|side| self.wins[side] + other.wins[side]);
        for (tally, other) in self.tallies.iter_mut().zip(&other.tallies) {
            tally.wins += other.wins;
            tally.losses += other.losses;
            tally.draws += other.draws;
        }
    }

    pub(crate) fn count(&mut self, outcome: Outcome, choices: &Choices) {
        if let Outcome::Win(winner) = outcome {
            self.wins[winner.index()] += 1;
        }
        let Some(tally) = self.tallies.get_mut(usize::from(choices.level).wrapping_sub(1)) else { return };
        match (choices.lone_person(), outcome) {
            (None, _) => {}
            (Some(_), Outcome::Draw) => tally.draws += 1,
            (Some(person), Outcome::Win(winner)) if winner == person => tally.wins += 1,
            (Some(_), Outcome::Win(_)) => tally.losses += 1,
        }
    }
}
