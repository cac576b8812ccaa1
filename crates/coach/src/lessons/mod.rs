//! The lessons, which `cargo xtask lessons` has the engines check.

mod lesson;

use std::sync::OnceLock;

use coverdisk_rules::Game;
pub use lesson::{Lesson, Step, read};

use crate::{data::Data, data_file};

/// A file for each game, in the order of [`Game::ALL`].
pub static FILES: [Data; 4] = [
    data_file!("lessons/turnup.txt"),
    data_file!("lessons/hex.txt"),
    data_file!("lessons/hneftafl.txt"),
    data_file!("lessons/fourinarow.txt"),
];

/// A game's lessons, in the order that they are best taken.
pub fn course(game: Game) -> &'static [Lesson] {
    static COURSES: [OnceLock<Vec<Lesson>>; 4] = [const { OnceLock::new() }; 4];
    COURSES[game as usize].get_or_init(|| {
        read(game, &String::from_utf8_lossy(FILES[game as usize].bytes())).expect("a test reads every lesson")
    })
}
