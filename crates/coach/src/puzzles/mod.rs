//! The built-in puzzles, which `cargo xtask puzzles` mines and proves.

mod puzzle;

use std::sync::OnceLock;

use coverdisk_rules::Game;
pub use puzzle::{Puzzle, read};

use crate::{data::Data, data_file};

/// A file for each game, in the order of [`Game::ALL`].
pub static FILES: [Data; 4] = [
    data_file!("puzzles/turnup.txt"),
    data_file!("puzzles/hex.txt"),
    data_file!("puzzles/hneftafl.txt"),
    data_file!("puzzles/fourinarow.txt"),
];

/// A game's puzzles, the easiest first. A puzzle's number is its place here, from 1.
pub fn collection(game: Game) -> &'static [Puzzle] {
    static COLLECTIONS: [OnceLock<Vec<Puzzle>>; 4] = [const { OnceLock::new() }; 4];
    COLLECTIONS[game as usize]
        .get_or_init(|| read(FILES[game as usize].bytes()).expect("a test reads every puzzle"))
}

/// Every place in a game's collection, in an order that depends only on `seed`.
pub fn shuffled(game: Game, seed: u64) -> Vec<usize> {
    // Shuffling by `usize` would give another order where that has 32 bits.
    let (mut places, mut rng) = (Vec::from_iter(0..collection(game).len()), fastrand::Rng::with_seed(seed));
    places.sort_by_cached_key(|_| rng.u64(..));
    places
}
