//! How the engine's chances compare with the results of its games, and the correction that makes them agree.

use coverdisk_engines::tafl::training::{LOGIT, Network, SelfPlayer, built_in};
use coverdisk_rules::{Outcome, Position, RuleSet, Side};
use fastrand::Rng;

use super::{
    fit::sigmoid,
    selfplay::{for_swedes, opening},
};

/// A game this long counts as drawn.
const LONGEST_GAME: usize = 600;

#[derive(clap::Args)]
pub struct Args {
    /// The rule set
    #[arg(long, default_value_t)]
    rules: RuleSet,
    /// How many games, each from a random opening
    #[arg(long, default_value_t = 220, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
    /// Positions searched for each move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// Decides every choice made at random
    #[arg(long, default_value_t = 2)]
    seed: u64,
}

/// A game of the engine against itself.
pub struct Game {
    /// The Swedes' score by each search that proved nothing.
    scores: Vec<i32>,
    /// 1 if the Swedes won, a half for a draw, or 0.
    result: f32,
    plies: usize,
}

pub fn play(network: &Network, rules: RuleSet, nodes: u64, rng: &mut Rng) -> Game {
    let (mut position, mut player) = (opening(rules, rng), SelfPlayer::new(network, nodes));
    let mut game = Game { scores: Vec::new(), result: 0.5, plies: 0 };
    while position.outcome().is_none() && game.plies < LONGEST_GAME {
        let found = player.search(&position, rng.u64(..));
        game.scores.extend(found.plies_left().is_none().then(|| for_swedes(found.score, position.to_move())));
        position.play(found.best).expect("the engine's move is legal");
        game.plies += 1;
    }
    if let Some(Outcome::Win(side)) = position.outcome() {
        game.result = f32::from(side == Side::First);
    }
    game
}

/// Shifts and scales the chances of `network` to fit the results of its `games`, by logistic regression.
pub fn calibrated(network: &Network, games: &[Game]) -> Network {
    let (mut slope, mut offset) = (1.0, 0.0);
    for _ in 0..2000 {
        let (old_slope, old_offset) = (slope, offset);
        for (score, result, weight) in forecasts(games) {
            let logits = (score as f32 / LOGIT as f32).clamp(-4.0, 4.0);
            let step = (result - sigmoid(old_slope * logits + old_offset)) * weight;
            (slope, offset) = (slope + step * logits, offset + step);
        }
    }
    eprintln!("the Swedes' true log odds are {slope:.2} times the search's, {offset:+.2}");
    let mut network = Network { scale: ((LOGIT as f32 / slope).round() as i16).max(1), ..network.clone() };
    network.layers.shift(offset / slope);
    network
}

/// Each score, with the result and a weight. Every game weighs the same, or a few long ones would decide everything.
fn forecasts(games: &[Game]) -> impl Iterator<Item = (i32, f32, f32)> {
    games.iter().flat_map(|Game { scores, result, .. }| {
        scores.iter().map(|&score| (score, *result, 1.0 / (games.len() * scores.len()) as f32))
    })
}

pub fn run(Args { rules, games, nodes, seed }: Args) -> anyhow::Result<()> {
    let (network, mut rng) = (built_in(rules), Rng::with_seed(seed));
    let games: Vec<Game> = (0..games).map(|_| play(network, rules, nodes, &mut rng)).collect();
    let mut bands = [(0.0, 0.0, 0.0); 5];
    for (score, result, weight) in forecasts(&games) {
        let chance = sigmoid(score as f32 / f32::from(network.scale));
        let band = &mut bands[((chance * 5.0) as usize).min(4)];
        *band = (band.0 + weight, band.1 + weight * chance, band.2 + weight * result);
    }
    println!("    share  Swedes' chance  their score");
    for (share, chances, results) in bands.into_iter().filter(|band| band.0 > 0.0) {
        println!("{:8.1}%{:15.1}%{:12.1}%", 100.0 * share, 100.0 * chances / share, 100.0 * results / share);
    }
    for (name, result) in [("Swedes won", 1.0), ("Muskovits won", 0.0), ("Drawn", 0.5)] {
        let mut lengths: Vec<_> =
            games.iter().filter(|game| game.result == result).map(|game| game.plies).collect();
        lengths.sort_unstable();
        let (median, longest) = (lengths.get(lengths.len() / 2).unwrap_or(&0), lengths.last().unwrap_or(&0));
        println!("{name}: {} games, of {median} plies at the median and {longest} at most", lengths.len());
    }
    Ok(())
}
