//! `coverdisk puzzles`: the built-in puzzles, as JSON.

use std::io::{self, BufWriter, Write};

use coverdisk_coach::{
    proof::Goal,
    puzzles::{Puzzle, collection, shuffled},
};
use coverdisk_rules::Game;
use serde::Serialize;

#[derive(clap::Args)]
pub struct Args {
    /// turnup, hex, hneftafl or fourinarow
    game: Game,
    /// The most to print [default: all]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// Decides which come first
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

#[derive(Serialize)]
struct Described<'a> {
    number: usize,
    line: &'a str,
    solution: &'a [String],
    theme: &'a str,
    rating: u16,
    goal: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<u8>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut output = BufWriter::new(io::stdout().lock());
    for index in shuffled(args.game, args.seed).into_iter().take(args.count.unwrap_or(usize::MAX)) {
        writeln!(output, "{}", json(index + 1, &collection(args.game)[index])?)?;
    }
    Ok(output.flush()?)
}

fn json(number: usize, puzzle: &Puzzle) -> serde_json::Result<String> {
    let Puzzle { line, solution, .. } = puzzle;
    let goal = match puzzle.goal {
        Goal::Draw => "draw",
        Goal::HoldOut(_) => "hold",
        _ => "win",
    };
    let (theme, rating, moves) = (puzzle.theme.code(), puzzle.rating, puzzle.goal.moves());
    serde_json::to_string(&Described { number, line, solution, theme, rating, goal, moves })
}
