//! `cargo xtask train hex`: rounds of self-play, each followed by fitting the weights to all the games so far.

pub mod network;

use std::{
    fs::{self, OpenOptions},
    io::Write,
    path::{Path, PathBuf},
    thread,
};

use anyhow::Context;
use coverdisk_engines::hex::learn::{self, Game, Weights};

use crate::project::{load, save};

/// Learns Hex's weights from self-play. Run it again to carry on where it stopped.
#[derive(clap::Args)]
pub struct Args {
    /// Where each round's games and weights are kept
    #[arg(long, value_name = "DIR", default_value = "target/train/hex")]
    dir: PathBuf,
    /// Where the last round's weights go
    #[arg(long, value_name = "FILE", default_value = "crates/engines/src/hex/policy/weights.bin")]
    out: PathBuf,
    /// Rounds of playing and fitting
    #[arg(long, value_name = "N", default_value_t = 4)]
    rounds: u16,
    /// Games in a round
    #[arg(long, value_name = "N", default_value_t = 400)]
    games: u32,
    /// Playouts for each move
    #[arg(long, value_name = "N", default_value_t = 1500, value_parser = clap::value_parser!(u64).range(1..))]
    playouts: u64,
    /// Steps in each fitting of the playout policy
    #[arg(long, value_name = "N", default_value_t = 3000)]
    steps: usize,
    /// Games played at once, which changes nothing in the result
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
    /// Decides every choice made at random
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u16,
}

pub fn train(args: &Args) -> anyhow::Result<()> {
    fs::create_dir_all(&args.dir).with_context(|| format!("can't make {}", args.dir.display()))?;
    let seed = |round: u16| u64::from(args.seed) << 48 | u64::from(round) << 32;
    let weights_of = |round| args.dir.join(format!("weights-{round}.bin"));
    let mut weights = load_or_make(&weights_of(0), || learn::first_weights(args.steps, seed(0)))?;
    let mut games = Vec::new();
    for round in 1..=args.rounds {
        games.extend(play_round(args, &args.dir.join(format!("games-{round}.txt")), &weights, seed(round))?);
        weights = load_or_make(&weights_of(round), || {
            eprintln!("round {round}: fitting to {} games", games.len());
            learn::improve(&mut weights, &games, args.steps, seed(round));
            weights
        })?;
    }
    save(&args.out, &weights.to_bytes())
}

/// Reads the weights at `path`, making them first if they aren't there. Going through the file rounds them
/// just as a resumed run will find them.
fn load_or_make(path: &Path, make: impl FnOnce() -> Weights) -> anyhow::Result<Weights> {
    if !path.exists() {
        save(path, &make().to_bytes())?;
    }
    Weights::from_bytes(&load(path)?)
        .with_context(|| format!("{} is damaged or of another version", path.display()))
}

/// The games at `path`, after playing those that are missing.
fn play_round(args: &Args, path: &Path, weights: &Weights, seed: u64) -> anyhow::Result<Vec<Game>> {
    let mut file = OpenOptions::new()
        .create(true)
        .append(true)
        .open(path)
        .with_context(|| format!("can't open {}", path.display()))?;
    let text = fs::read_to_string(path).with_context(|| format!("can't read {}", path.display()))?;
    // A run that was killed may have left half a line.
    let whole_lines = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
    file.set_len(whole_lines.len() as u64)?;
    let read = |(line, number): (&str, u32)| {
        line.parse().with_context(|| format!("{}, line {number}", path.display()))
    };
    let mut games: Vec<Game> = whole_lines.lines().zip(1..).map(read).collect::<Result<_, _>>()?;

    let missing: Vec<u64> = (games.len() as u64..args.games.into()).collect();
    for batch in missing.chunks(args.threads.into()) {
        let played: Vec<Game> = thread::scope(|scope| {
            let start =
                |&number: &u64| scope.spawn(move || Game::play(weights, args.playouts, seed | number));
            let players: Vec<_> = batch.iter().map(start).collect();
            players.into_iter().map(|player| player.join().expect("self-play doesn't panic")).collect()
        });
        for game in played {
            file.write_all(format!("{game}\n").as_bytes())
                .with_context(|| format!("can't write {}", path.display()))?;
            games.push(game);
        }
        eprint!("{}: {} of {} games\r", path.display(), games.len(), args.games);
    }
    Ok(games)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_that_was_killed_ends_with_the_same_weights() {
        let folder = tempfile::tempdir().unwrap();
        let (dir, out) = (folder.path().to_owned(), folder.path().join("out.bin"));
        let args = Args { dir, out, rounds: 1, games: 3, playouts: 20, steps: 1, threads: 2, seed: 1 };
        train(&args).unwrap();
        let (unbroken, games) = (fs::read(&args.out).unwrap(), args.dir.join("games-1.txt"));
        let text = fs::read(&games).unwrap();
        fs::write(&games, &text[..text.len() / 2]).unwrap();
        fs::remove_file(args.dir.join("weights-1.bin")).unwrap();
        train(&Args { threads: 1, ..args }).unwrap();
        assert!(fs::read(folder.path().join("out.bin")).unwrap() == unbroken);
    }
}
