//! Rating the levels and Even match's ladder by matches, and checking that Even match is even.

pub mod check;
mod fit;
mod players;
mod simulated;

use std::fs;

use coverdisk_coach::even::{Rung, Sighted};
use coverdisk_engines::{Engine, for_game};
use coverdisk_rules::{Game, Position, Side};
use fastrand::Rng;

use self::{
    fit::Results,
    players::{Player, Table, first_slow_level, random_opening},
    simulated::{Person, Simulated},
};
use crate::project;

const FILE: &str = "crates/coach/src/even/ratings.txt";
/// The rating of a player of random moves, which fixes the scale.
const RANDOM: f64 = 300.0;
/// In each round, every player meets this many of those above it.
const NEIGHBOURS: usize = 3;
/// Each rung is rated at least this far below the next.
const LEAST_STEP: i32 = 30;

#[derive(clap::Args)]
pub struct Args {
    /// The games to rate [default: all four]
    games: Vec<Game>,
    /// Rounds, in each of which every player has a game with each colour against its six nearest
    #[arg(long, default_value_t = 24, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,
    /// The two top levels, which are slow, play only in every so many rounds
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u16).range(1..))]
    slow_every: u16,
    /// Decides every choice made at random
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    for &game in or_all(&args.games) {
        let rows = for_game!(game, E => rate::<E>(&args));
        let path = project::root()?.join(FILE);
        let old = fs::read_to_string(&path)?;
        let mut lines: Vec<&str> = old.lines().filter(|line| !line.starts_with(game.name())).collect();
        lines.extend(rows.iter().map(String::as_str));
        lines.sort_unstable();
        fs::write(path, lines.join("\n") + "\n")?;
    }
    Ok(())
}

fn or_all(games: &[Game]) -> &[Game] {
    if games.is_empty() { &Game::ALL } else { games }
}

/// Plays one game's tournament, prints it, and gives its two lines of the file.
fn rate<E: Engine<Position: Simulated>>(args: &Args) -> [String; 2] {
    let game = E::Position::GAME;
    let levels: Vec<Rung> = (1..=game.top_level()).map(Rung::Level).collect();
    let rungs = <E::Position as Sighted>::RUNGS;
    let sights = rungs.iter().filter(|rung| !levels.contains(rung));
    let mut players = vec![Player::Person(Person::Random)];
    players.extend(sights.chain(&levels).copied().map(Player::Rung));

    let is_slow =
        |player| matches!(player, Player::Rung(Rung::Level(level)) if level >= first_slow_level(game));
    // Until a player has a rating, it stays where it is listed, above all those that have one.
    let mut ratings = vec![f64::INFINITY; players.len()];
    let (mut table, mut results) = (Table::<E>::default(), Results::new(players.len()));
    let mut random = Rng::with_seed(args.seed);
    for round in 1..=args.rounds {
        let mut order: Vec<usize> = (0..players.len()).collect();
        order.sort_by(|&a, &b| ratings[a].total_cmp(&ratings[b]));
        for (place, &lower) in order.iter().enumerate() {
            for &upper in order[place + 1..].iter().take(NEIGHBOURS) {
                let pair = [players[lower], players[upper]];
                if pair.into_iter().any(is_slow) && !(args.rounds - round).is_multiple_of(args.slow_every) {
                    continue;
                }
                let opening = random_opening(&mut random);
                for side in Side::BOTH {
                    results.add(lower, upper, table.play(opening.clone(), pair, side, &mut random));
                }
            }
        }
        for (player, rating) in results.fit().into_iter().enumerate() {
            ratings[player] = rating.map_or(ratings[player], |rating| RANDOM + rating);
        }
    }

    println!("{game}");
    for (index, player) in players.iter().enumerate() {
        let (games, score) = results.record(index);
        println!("  {:5.0}  {games:4} games, scoring {:3.0}%  {player}", ratings[index], 100.0 * score);
    }
    let rating = |&rung: &Rung| {
        let place = players.iter().position(|&player| player == Player::Rung(rung)).expect("it has played");
        (ratings[place] / 10.0).round() as i32 * 10
    };
    let mut ladder: Vec<i32> = rungs.iter().map(rating).collect();
    // Two rungs that are close may be measured the wrong way round.
    for above in (1..ladder.len()).rev() {
        ladder[above - 1] = ladder[above - 1].min(ladder[above] - LEAST_STEP);
    }
    [("levels", levels.iter().map(rating).collect()), ("rungs", ladder)].map(|(kind, ratings)| {
        let numbers: Vec<String> = ratings.iter().map(i32::to_string).collect();
        format!("{game} {kind} {}", numbers.join(" "))
    })
}
