//! `cargo xtask bench review`: how soon a review of a long game shows its first verdict, and its last.

use std::time::{Duration, Instant};

use anyhow::ensure;
use coverdisk_coach::{
    review::{Options, review},
    why::Coached,
};
use coverdisk_engines::{Control, for_game};
use coverdisk_rules::{Game, Position};
use cpu_time::ProcessTime;

use super::reasons::weak_game;

const MOVES: usize = 60;
/// FourInaRow's board holds only 42.
const FOURINAROW_MOVES: usize = 36;
/// The targets, for two cores.
const FIRST_WITHIN: Duration = Duration::from_secs(1);
const LAST_WITHIN: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Args {
    /// Only this game
    game: Option<Game>,
    /// How many games of each kind to review
    #[arg(long, value_name = "N", default_value_t = 2)]
    games: usize,
    /// The threads that each review may use
    #[arg(long, value_name = "N", default_value_t = 2)]
    threads: usize,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    println!("game        moves  marked  first verdict  last verdict  processor time");
    let mut are_in_time = true;
    for game in Game::ALL.into_iter().filter(|&game| args.game.is_none_or(|only| only == game)) {
        are_in_time &= for_game!(game, E => time::<E>(&args))?;
    }
    ensure!(are_in_time, "a review took over {FIRST_WITHIN:?} to start, or over {LAST_WITHIN:?} to finish");
    Ok(())
}

/// Prints a row for each review, and says whether all met the targets. Weak play has the most to explain.
fn time<E: Coached>(args: &Args) -> anyhow::Result<bool> {
    let (kind, options) = (E::Position::GAME, Options { threads: args.threads, ..Options::default() });
    let moves = if kind == Game::Four { FOURINAROW_MOVES } else { MOVES };
    let games = (1..).map(|seed| weak_game::<E>(seed, 2));
    let long_games = games.filter(|game| !game.as_ref().is_ok_and(|game| game.moves().len() < moves));
    let mut are_in_time = true;
    for game in long_games.take(args.games) {
        let mut game = game?;
        game.truncate(MOVES);
        let (started, processor, mut first) = (Instant::now(), ProcessTime::now(), None);
        let judged = review::<E>(&game, &options, &Control::default(), |_| {
            first.get_or_insert_with(|| started.elapsed());
        });
        let (first, last) = (first.unwrap_or_default(), started.elapsed());
        let marked = judged.iter().filter(|judgement| judgement.explanation.is_some()).count();
        let (name, moves, used) = (kind.name(), judged.len(), processor.elapsed());
        println!("{name:10}  {moves:5}  {marked:6}  {first:13.2?}  {last:12.2?}  {used:14.2?}");
        are_in_time &= first <= FIRST_WITHIN && last <= LAST_WITHIN;
    }
    Ok(are_in_time)
}
