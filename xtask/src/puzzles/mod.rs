//! The coach's puzzles: `mine` finds candidates in self-play, `choose` makes the collections, and `prove` checks them.

mod choose;
mod difficulty;
mod mine;
mod prove;
mod selfplay;
mod symmetry;
mod theme;

use std::path::{Path, PathBuf};

use anyhow::Context;
use coverdisk_coach::puzzles::{FILES, Puzzle, read};
use coverdisk_engines::for_game;
use coverdisk_rules::Game;

use crate::project::{load, root};

#[derive(clap::Subcommand)]
pub enum Step {
    /// Play games, and keep their candidates in target/puzzles. Run it again to resume
    Mine {
        /// Only this game's
        game: Option<Game>,
        /// How many candidates to stop at
        #[arg(long, default_value_t = 1200)]
        candidates: usize,
        /// Decides every random choice
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Give the candidates their themes, and write a spread of them as the built-in collection
    Choose {
        /// Only this game's
        game: Option<Game>,
        /// How many puzzles a game gets
        #[arg(long, default_value_t = 600)]
        count: usize,
    },
    /// Prove every puzzle of the collection again, and that no two are alike
    Prove {
        /// Only this game's
        game: Option<Game>,
    },
}

pub fn run(step: Step) -> anyhow::Result<()> {
    let (Step::Mine { game: only, .. } | Step::Choose { game: only, .. } | Step::Prove { game: only }) = step;
    let root = root()?;
    for game in Game::ALL.into_iter().filter(|&game| only.is_none_or(|only| only == game)) {
        let (pool, collection) =
            (root.join(format!("target/puzzles/{game}.txt")), collection_path(&root, game));
        for_game!(game, E => match step {
            Step::Mine { candidates, seed, .. } => mine::run::<E>(&pool, candidates, seed)?,
            Step::Choose { count, .. } => choose::run::<E>(read_file(&pool)?, count, &collection)?,
            Step::Prove { .. } => prove::run::<E>(&read_file(&collection)?)?,
        });
    }
    Ok(())
}

fn collection_path(root: &Path, game: Game) -> PathBuf {
    root.join("crates/coach/src").join(FILES[game as usize].path())
}

fn read_file(path: &Path) -> anyhow::Result<Vec<Puzzle>> {
    read(&load(path)?).with_context(|| format!("{} is not a list of puzzles", path.display()))
}
