//! Random openings, of which only the even ones are kept.

use std::{
    collections::HashSet,
    io::{self, Write},
};

use coverdisk_engines::tafl::training::{LOGIT, SelfPlayer, built_in};
use coverdisk_rules::{History, Position, RuleSet, Setup, tafl::Tafl};
use fastrand::Rng;

/// A quick search throws out most openings, and a longer one checks the rest. Each is a count of nodes and the
/// most that the score may miss the handicap by: with none, the last is a chance of 44% to 56%.
const FILTERS: [(u64, i32); 2] = [(2000, LOGIT / 2), (40_000, LOGIT / 4)];

#[derive(clap::Args)]
pub struct Args {
    /// The rule set
    #[arg(long, default_value_t)]
    rules: RuleSet,
    /// How many openings
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u16).range(1..=5000))]
    count: u16,
    /// The Swedes' lead, in hundredths of a logit. Strong players need one, as they do better as the Muskovits
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(i32).range(0..=200))]
    handicap: i32,
    /// Decides every choice made at random
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(Args { rules, count, handicap, seed }: Args) -> anyhow::Result<()> {
    let (mut rng, mut kept) = (Rng::with_seed(seed), HashSet::new());
    while kept.len() < count.into() {
        let mut game = History::<Tafl>::new(Setup { rules, ..Setup::default() })?;
        for _ in 0..4 {
            game.play(rng.choice(game.position().legal_moves()).expect("no game ends so soon"))?;
        }
        let position = game.position();
        let is_even = |&(nodes, slack)| {
            let score = SelfPlayer::new(built_in(rules), nodes).search(position, 0).score;
            (score - handicap * LOGIT / 100).abs() <= slack
        };
        if FILTERS.iter().all(is_even) && kept.insert(position.board().key()) {
            writeln!(io::stdout(), "{}", game.move_list())?;
        }
    }
    Ok(())
}
