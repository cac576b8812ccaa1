//! Rounds of self-play, kept on disk so that a run can be stopped.

use std::{
    path::PathBuf,
    sync::atomic::{AtomicU64, Ordering},
    thread,
};

use anyhow::{Context, Result};
use coverdisk_engines::othello::training::Evaluator;

use super::{
    fit::{self, Sample},
    selfplay::{self, Effort},
};
use crate::project::{load, save};

/// Games are played and kept in batches of this many, so that little is lost by stopping.
const BATCH_GAMES: u64 = 1000;

/// One round of training.
#[derive(Clone, Copy)]
pub struct Round {
    pub batches: u64,
    pub effort: Effort,
    /// How far the end of a game counts towards the targets of its start: see [`fit::samples`].
    pub lambda: f32,
    /// How many rounds' games are fitted, counting back from this one.
    pub window: usize,
    pub epochs: usize,
}

pub const fn round(
    batches: u64,
    depth: u32,
    solves: u32,
    lambda: f32,
    window: usize,
    epochs: usize,
) -> Round {
    Round { batches, effort: Effort { depth, solves }, lambda, window, epochs }
}

#[derive(clap::Args)]
pub struct Run {
    /// Where games and weights are kept between rounds
    #[arg(long, value_name = "DIR", default_value = "target/train/othello")]
    pub work: PathBuf,
    /// Decides every game; the number of threads doesn't
    #[arg(long, value_name = "N", default_value_t = 1984)]
    pub seed: u32,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    pub threads: u8,
}

impl Run {
    /// The weights after the last of `rounds`, whose games `player` plays. Work that is on file is not done again.
    ///
    /// `fit` gets the samples to learn from and some to test on, and gives a weights file and its errors.
    pub fn finish<W>(
        &self,
        rounds: &[Round],
        player: Evaluator,
        fit: impl FnOnce(&mut [Sample], &[Sample]) -> (Vec<u8>, [f32; 6]),
        read: fn(&[u8]) -> Option<W>,
    ) -> Result<W> {
        let number = rounds.len() - 1;
        let path = self.file(number, "weights");
        if !path.exists() {
            self.play(number, rounds[number], player)?;
            let (mut samples, held_out) = self.samples(rounds)?;
            let (file, errors) = fit(&mut samples, &held_out);
            eprintln!(
                "round {}: {} positions; error by tens of empty squares {errors:.2?}",
                number + 1,
                samples.len()
            );
            save(&path, &file)?;
        }
        read(&load(&path)?).with_context(|| format!("{} is damaged, or from another version", path.display()))
    }

    pub fn file(&self, round: usize, name: &str) -> PathBuf {
        self.work.join(format!("seed{}-round{}-{name}", self.seed, round + 1))
    }

    /// Plays those of a round's batches that aren't on disk yet.
    fn play(&self, number: usize, round: Round, player: Evaluator) -> Result<()> {
        let next = AtomicU64::new(0);
        let work = || loop {
            let batch = next.fetch_add(1, Ordering::Relaxed);
            if batch >= round.batches {
                return Ok(());
            }
            let path = self.file(number, &format!("games{batch}"));
            if !path.exists() {
                let first = u64::from(self.seed) << 32 | (number as u64) << 24 | (batch * BATCH_GAMES);
                let play = |seed| selfplay::play(player, round.effort, seed);
                save(
                    &path,
                    &selfplay::to_bytes(&(first..first + BATCH_GAMES).map(play).collect::<Vec<_>>()),
                )?;
            }
        };
        thread::scope(|scope| {
            let workers: Vec<_> = (0..self.threads).map(|_| scope.spawn(work)).collect();
            workers.into_iter().try_for_each(|worker| worker.join().expect("self-play doesn't panic"))
        })
    }

    /// The samples of the last of `rounds` and of those in its window, with one batch set apart.
    fn samples(&self, rounds: &[Round]) -> Result<(Vec<Sample>, Vec<Sample>)> {
        let (last, round) = (rounds.len() - 1, rounds[rounds.len() - 1]);
        let (mut samples, mut held_out) = (Vec::new(), Vec::new());
        for (number, earlier) in rounds.iter().enumerate().rev().take(round.window) {
            for batch in 0..earlier.batches {
                let into = if (number, batch) == (last, 0) { &mut held_out } else { &mut samples };
                let path = self.file(number, &format!("games{batch}"));
                selfplay::read(&load(&path)?, |game| into.extend(fit::samples(game, round.lambda)))
                    .with_context(|| path.display().to_string())?;
            }
        }
        Ok((samples, held_out))
    }
}
