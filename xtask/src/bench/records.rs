//! `cargo xtask bench records`: whether ten times the file takes ten times as long to read.

use std::time::Duration;

use anyhow::ensure;
use coverdisk_records::{Notation, Record, read, write_as};
use coverdisk_rules::{Game, History, Position, Setup, for_rules};
use cpu_time::ThreadTime;
use fastrand::Rng;

const GAMES: usize = 2000;
const MOST_MOVES: usize = 60;
const RUNS: usize = 3;

pub fn run() -> anyhow::Result<()> {
    println!("{:20}  {GAMES:>6} games  {:>6} games  ratio", "", 10 * GAMES);
    for &notation in Notation::ALL {
        for game in Game::ALL.into_iter().filter(|&game| notation.holds(game)) {
            let rng = &mut Rng::with_seed(1);
            let records: Vec<_> =
                (0..10 * GAMES).map(|_| for_rules!(game, P => random_game::<P>(rng))).collect();
            let (few, many) = (time_to_read(&records[..GAMES], notation)?, time_to_read(&records, notation)?);
            let name = format!("{notation}, {game}");
            println!("{name:20}  {few:>12.1?}  {many:>12.1?}  {:5.1}", many.div_duration_f64(few));
        }
    }
    Ok(())
}

pub fn random_game<P: Position>(rng: &mut Rng) -> Record {
    let mut game = History::<P>::new(Setup::default()).expect("the usual setup is sound");
    while let Some(mv) = rng.choice(game.position().legal_moves()).filter(|_| game.moves().len() < MOST_MOVES)
    {
        game.play(mv).expect("the move is legal");
    }
    Record::new(&game)
}

/// The least processor time of several runs.
fn time_to_read(records: &[Record], notation: Notation) -> anyhow::Result<Duration> {
    let (file, mut least) = (write_as(records, notation)?, Duration::MAX);
    for _ in 0..RUNS {
        let started = ThreadTime::now();
        let games = read(file.as_bytes(), None, &Setup::default());
        least = least.min(started.elapsed());
        ensure!(games.iter().flatten().eq(records), "{notation} didn't read back the same");
    }
    Ok(least)
}
