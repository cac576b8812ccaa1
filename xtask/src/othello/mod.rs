//! Training the Othello evaluation from nothing, in rounds: play with the last weights, then fit new ones.

mod fit;
mod selfplay;

use std::{
    path::PathBuf,
    sync::atomic::{AtomicU64, Ordering},
    thread,
};

use anyhow::{Context, Result};
use coverdisk_engines::othello::training::Weights;
use fit::Model;
use selfplay::Effort;

use crate::project::{load, save};

/// Games are played and kept in batches of this many, so that little is lost by stopping.
const BATCH_GAMES: u64 = 1000;

/// One round of training.
#[derive(Clone, Copy)]
struct Round {
    batches: u64,
    effort: Effort,
    /// How far the end of a game counts towards the targets of its start: see [`fit::samples`].
    lambda: f32,
    /// How many rounds' games are fitted, counting back from this one.
    window: usize,
    epochs: usize,
}

const fn round(batches: u64, depth: u32, solves: u32, lambda: f32, window: usize, epochs: usize) -> Round {
    Round { batches, effort: Effort { depth, solves }, lambda, window, epochs }
}

/// The first rounds only carry the results of games back to their openings. The last two make the weights.
const ROUNDS: [Round; 7] = [
    round(10, 1, 8, 1.0, 1, 1),
    round(12, 1, 8, 1.0, 1, 1),
    round(16, 1, 8, 1.0, 1, 1),
    round(20, 2, 10, 0.95, 1, 2),
    round(25, 2, 10, 0.9, 2, 2),
    round(40, 4, 12, 0.9, 2, 2),
    round(30, 5, 13, 0.85, 2, 4),
];

/// Trains Turn Up's evaluation by self-play. Run it again to go on from where it stopped.
#[derive(clap::Args)]
pub struct Args {
    /// Where games and weights are kept between rounds
    #[arg(long, value_name = "DIR", default_value = "target/train/othello")]
    work: PathBuf,
    /// Where the finished weights go
    #[arg(long, value_name = "FILE", default_value = "crates/engines/src/othello/eval/weights.bin")]
    out: PathBuf,
    /// Decides every game; the number of threads doesn't
    #[arg(long, value_name = "N", default_value_t = 1984)]
    seed: u32,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
}

pub fn run(args: Args) -> Result<()> {
    save(&args.out, &args.train(&ROUNDS)?.to_bytes())
}

impl Args {
    fn train(&self, rounds: &[Round]) -> Result<Weights> {
        let mut weights = Weights::new(&[]);
        for number in 0..rounds.len() {
            let path = self.file(number, "weights");
            if !path.exists() {
                self.play(number, rounds[number], &weights)?;
                save(&path, &self.fit(&rounds[..=number])?.to_bytes())?;
            }
            weights = Weights::from_bytes(&load(&path)?)
                .with_context(|| format!("{} is damaged, or from another version", path.display()))?;
        }
        Ok(weights)
    }

    fn file(&self, round: usize, name: &str) -> PathBuf {
        self.work.join(format!("seed{}-round{}-{name}", self.seed, round + 1))
    }

    /// Plays those of a round's batches that aren't on disk yet.
    fn play(&self, number: usize, round: Round, weights: &Weights) -> Result<()> {
        let next = AtomicU64::new(0);
        let work = || loop {
            let batch = next.fetch_add(1, Ordering::Relaxed);
            if batch >= round.batches {
                return Ok(());
            }
            let path = self.file(number, &format!("games{batch}"));
            if !path.exists() {
                let first = u64::from(self.seed) << 32 | (number as u64) << 24 | (batch * BATCH_GAMES);
                let play = |seed| selfplay::play(weights, round.effort, seed);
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

    /// Fits weights to the games of the last of `rounds` and those in its window, but for one batch that tests them.
    fn fit(&self, rounds: &[Round]) -> Result<Weights> {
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
        let model = Model::fit(&mut samples, round.epochs, self.seed.into());
        let (count, errors) = (samples.len(), model.errors(&held_out));
        eprintln!("round {}: {count} positions; error by tens of empty squares {errors:.2?}", last + 1);
        Ok(model.weights())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use coverdisk_engines::othello::training::SelfPlayer;
    use coverdisk_rules::{Position, Setup, othello::Othello};

    use super::*;

    #[test]
    fn a_resumed_run_learns_the_same_and_values_corners() {
        let folder = tempfile::tempdir().unwrap();
        let args = |threads| Args { work: folder.path().into(), out: PathBuf::new(), seed: 1, threads };
        let rounds = [round(2, 1, 2, 1.0, 1, 1)];
        let weights = args(2).train(&rounds).unwrap();
        for lost in ["weights", "games1"] {
            fs::remove_file(args(1).file(0, lost)).unwrap();
        }
        assert!(args(1).train(&rounds).unwrap().to_bytes() == weights.to_bytes());

        let with_corners = |mark: char| {
            let board = format!("{mark}------{mark}{}{mark}------{mark}", "OXOXXOXO--XOOX--".repeat(3));
            let position = Othello::start(&Setup { board: Some(board), ..Setup::default() }).unwrap();
            SelfPlayer::new(&weights).search(&position, 0).1
        };
        assert!(with_corners('X') > with_corners('O'));
    }

    #[test]
    fn a_damaged_file_of_games_is_refused() {
        let game = selfplay::play(&Weights::new(&[]), Effort { depth: 1, solves: 2 }, 1);
        let file = selfplay::to_bytes(std::slice::from_ref(&game));
        let mut turns = Vec::new();
        selfplay::read(&file, |game| turns.extend(game.iter().map(|(_, turn)| *turn))).unwrap();
        assert_eq!(turns, game);
        let refusal = |file: &[u8]| selfplay::read(file, |_| {}).unwrap_err().to_string();
        assert_eq!(refusal(&file[..file.len() - 4]), "the last game is cut short");
        assert_eq!(refusal(&file[1..]), "this is not a whole file of self-play games");
        assert_eq!(refusal(&[&file[..], &[0; 4]].concat()), format!("turn {} is illegal", game.len() + 1));
    }
}
