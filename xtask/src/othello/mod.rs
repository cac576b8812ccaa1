//! Training Othello's evaluations from nothing, in rounds: play with the last weights, then fit new ones.

pub mod book;
mod fit;
mod network;
pub mod probcut;
mod rounds;
mod selfplay;

use std::path::PathBuf;

use anyhow::Result;
use coverdisk_engines::othello::training::{Evaluator, Network, Weights, built_in_sum};
use rounds::{Round, Run, round};

use crate::project::{load, save};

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

/// The rounds that follow those. The first is played with the sum of terms.
const NETWORK_ROUNDS: [Round; 3] =
    [round(100, 5, 13, 0.85, 1, 2), round(120, 4, 13, 0.8, 2, 3), round(140, 5, 13, 0.8, 3, 4)];

/// Trains Turn Up's evaluation by self-play. Run it again to go on from where it stopped.
#[derive(clap::Args)]
pub struct Args {
    /// Where the finished weights go
    #[arg(long, value_name = "FILE", default_value = "crates/engines/src/othello/eval/weights.bin")]
    out: PathBuf,
    #[command(flatten)]
    run: Run,
}

/// Trains the network of Turn Up's top level by self-play. Run it again to go on from where it stopped.
#[derive(clap::Args)]
pub struct NetworkArgs {
    /// Where each round's weights go
    #[arg(long, value_name = "FILE", default_value = "crates/engines/src/othello/eval/network.bin")]
    out: PathBuf,
    /// The round to stop after. Those past the third are like the third
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=200))]
    rounds: u8,
    #[command(flatten)]
    run: Run,
}

pub fn run(args: Args) -> Result<()> {
    save(&args.out, &train_sum(&args.run, &ROUNDS)?.to_bytes())
}

fn train_sum(run: &Run, rounds: &[Round]) -> Result<Weights> {
    let mut weights = Weights::new(&[]);
    for number in 0..rounds.len() {
        let fit = |samples: &mut [fit::Sample], held_out: &[fit::Sample]| {
            let model = fit::Model::fit(samples, rounds[number].epochs, run.seed.into());
            (model.weights().to_bytes(), fit::errors(held_out, |sample| model.value(sample)))
        };
        weights = run.finish(&rounds[..=number], Evaluator::Sum(&weights), fit, Weights::from_bytes)?;
    }
    Ok(weights)
}

pub fn train_network(NetworkArgs { out, rounds: count, run }: NetworkArgs) -> Result<()> {
    let (mut rounds, mut network) = (ROUNDS.to_vec(), None);
    for number in 0..usize::from(count) {
        let round = NETWORK_ROUNDS[number.min(NETWORK_ROUNDS.len() - 1)];
        rounds.push(Round { window: round.window.max(number + 1), ..round });
        let fit = |samples: &mut [fit::Sample], held_out: &[fit::Sample]| {
            let model = network::Model::fit(samples, round.epochs, run.seed.into());
            (model.file(), fit::errors(held_out, |sample| model.value(sample)))
        };
        let player = network.as_ref().map_or(built_in_sum(), Evaluator::Network);
        network = Some(run.finish(&rounds, player, fit, Network::from_bytes)?);
        save(&out, &load(&run.file(rounds.len() - 1, "weights"))?)?;
    }
    Ok(())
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
        let args = |threads| Run { work: folder.path().into(), seed: 1, threads };
        let rounds = [round(2, 1, 2, 1.0, 1, 1)];
        let weights = train_sum(&args(2), &rounds).unwrap();
        for lost in ["weights", "games1"] {
            fs::remove_file(args(1).file(0, lost)).unwrap();
        }
        assert!(train_sum(&args(1), &rounds).unwrap().to_bytes() == weights.to_bytes());

        let with_corners = |mark: char| {
            let board = format!("{mark}------{mark}{}{mark}------{mark}", "OXOXXOXO--XOOX--".repeat(3));
            let position = Othello::start(&Setup { board: Some(board), ..Setup::default() }).unwrap();
            SelfPlayer::new(&weights).search(&position, 0).1
        };
        assert!(with_corners('X') > with_corners('O'));
    }

    #[test]
    fn a_damaged_file_of_games_is_refused() {
        let game = selfplay::play(built_in_sum(), selfplay::Effort { depth: 1, solves: 2 }, 1);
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
