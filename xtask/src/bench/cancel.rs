//! `cargo xtask bench cancel`: how long a top level takes to stop, and the memory that it has used by then.

use std::{
    thread,
    time::{Duration, Instant},
};

use coverdisk_engines::{Budget, Control, Engine, Request, for_game};
use coverdisk_rules::{Game, History, Position, Setup};
use fastrand::Rng;

use crate::project::resident_bytes;

const SEARCHES: u32 = 40;
/// Enough to leave FourInaRow's book.
const RANDOM_MOVES: usize = 7;
/// The longest wait before cancelling, which is nearly a whole move.
const MOST_MILLISECONDS: f64 = 2700.0;

#[derive(clap::Args)]
pub struct Args {
    /// The game
    game: Game,
    /// The size of Hex's board
    #[arg(long, value_name = "N", default_value_t = Setup::default().size)]
    size: u8,
    /// Decides the positions, and when each search is cancelled
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(Args { game, size, seed }: Args) -> anyhow::Result<()> {
    for_game!(game, E => measure::<E>(Setup { size, ..Setup::default() }, &mut Rng::with_seed(seed)))
}

pub fn measure<E: Engine>(setup: Setup, rng: &mut Rng) -> anyhow::Result<()> {
    let request =
        Request { budget: Budget::Usual, threads: 2, ..Request::play(E::Position::GAME.top_level()) };
    let (mut engine, mut delays, mut most_bytes) = (E::default(), Vec::new(), 0);
    for _ in 0..SEARCHES {
        let (game, control) = (random_game(setup.clone(), RANDOM_MOVES, rng)?, Control::default());
        thread::scope(|scope| {
            let search = scope.spawn(|| engine.search(&game, &request, &control));
            // Evenly on a logarithmic scale, to catch a search that is still setting up as well as a deep one.
            thread::sleep(Duration::from_secs_f64(MOST_MILLISECONDS.powf(rng.f64()) / 1000.0));
            let bytes = resident_bytes();
            let (was_thinking, asked) = (!search.is_finished(), Instant::now());
            control.cancel();
            search.join().expect("a search doesn't panic");
            delays.extend(was_thinking.then(|| asked.elapsed()));
            bytes.map(|bytes| most_bytes = most_bytes.max(bytes))
        })?;
    }
    let longest = delays.iter().max().copied().unwrap_or_default();
    println!("{} searches cancelled; the slowest returned after {longest:.1?}", delays.len());
    println!("at most {:.0} MB resident", most_bytes as f64 / 1e6);
    Ok(())
}

/// A game of so many random moves that is not over.
pub fn random_game<P: Position>(setup: Setup, moves: usize, rng: &mut Rng) -> anyhow::Result<History<P>> {
    let mut game = History::<P>::new(setup)?;
    while game.moves().len() < moves {
        let mv = rng.choice(game.position().legal_moves()).expect("the game is not over");
        game.play(mv).expect("a listed move is legal");
        if game.position().outcome().is_some() {
            game.truncate(0);
        }
    }
    Ok(game)
}
