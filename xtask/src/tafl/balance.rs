//! How games between equal players end.

use coverdisk_engines::tafl::training::{SelfPlayer, built_in};
use coverdisk_rules::{
    History, Position, RuleSet, Setup, Side,
    tafl::{Ending, Tafl},
};
use fastrand::Rng;

/// A game that lasts this many plies counts as unfinished.
const LONGEST_GAME: usize = 400;

#[derive(clap::Args)]
pub struct Args {
    /// The rule set
    #[arg(long, default_value_t)]
    rules: RuleSet,
    /// How many games
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
    /// Positions searched for each move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// Decides every choice made at random
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut rng = Rng::with_seed(args.seed);
    let (mut tally, mut lengths) = ([0; 4], Vec::new());
    for _ in 0..args.games {
        let game = play(&args, &mut rng)?;
        tally[match game.position().ending() {
            Some(Ending::Escape | Ending::NoMove(Side::Second)) => 0,
            Some(Ending::ChiefTaken | Ending::NoMove(Side::First)) => 1,
            Some(Ending::Repetition) => 2,
            None => 3,
        }] += 1;
        lengths.push(game.moves().len());
        println!("{}", game.line());
    }
    lengths.sort_unstable();
    let ([swedes, muskovits, drawn, unfinished], median) = (tally, lengths[lengths.len() / 2]);
    eprintln!(
        "Swedes {swedes}, Muskovits {muskovits}, drawn {drawn}, unfinished {unfinished}; median {median} plies"
    );
    Ok(())
}

/// No move is random. The games differ because each side's nodes vary by a quarter, and ties fall by the seed.
fn play(args: &Args, rng: &mut Rng) -> anyhow::Result<History<Tafl>> {
    let mut game = History::<Tafl>::new(Setup { rules: args.rules, ..Setup::default() })?;
    let about = |rng: &mut Rng| (args.nodes as f64 * (0.75 + rng.f64() / 2.0)) as u64;
    let mut players = Side::BOTH.map(|_| SelfPlayer::new(built_in(args.rules), about(rng)));
    while game.position().outcome().is_none() && game.moves().len() < LONGEST_GAME {
        let position = game.position();
        game.play(players[position.to_move().index()].search(position, rng.u64(..)).best)?;
    }
    Ok(game)
}
