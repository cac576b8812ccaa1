//! `cargo xtask bench reasons`: how many of the marked moves have a reason, in reviews of weak play.

use std::collections::BTreeMap;

use coverdisk_coach::{
    review::{Judgement, Options, accuracy, review},
    why::{Coached, Reason},
};
use coverdisk_engines::{Control, Engine, Request, for_game};
use coverdisk_rules::{Game, History, Position, Setup, Side};
use fastrand::Rng;

/// How often the novice plays a move at random.
const CARELESSNESS: f64 = 0.15;
/// A game that goes on longer than this is cut short.
const MOST_MOVES: usize = 80;

#[derive(clap::Args)]
pub struct Args {
    /// The game
    game: Game,
    /// How many games to review
    #[arg(long, value_name = "N", default_value_t = 20)]
    games: u64,
    /// Decides the first game, and each one after it takes the next number
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Print each game, and what is said of its marked moves
    #[arg(long)]
    show: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    for_game!(args.game, E => count::<E>(&args))
}

fn count<E: Coached>(args: &Args) -> anyhow::Result<()> {
    let (mut counts, mut moves) = (BTreeMap::<Option<Reason>, usize>::new(), 0);
    for seed in (args.seed..).take(args.games as usize) {
        let game = weak_game::<E>(seed, 3)?;
        let options = Options { threads: 2, ..Options::default() };
        let judged = review::<E>(&game, &options, &Control::default(), |_| {});
        for why in judged.iter().filter_map(|judgement| judgement.explanation.as_ref()) {
            *counts.entry(why.reason).or_default() += 1;
        }
        moves += judged.len();
        if args.show {
            show(&game, &judged);
        }
    }
    for (&reason, count) in &counts {
        println!("{count:5}  {}", reason.map_or("no reason", Reason::code));
    }
    let marked: usize = counts.values().sum();
    let explained = marked - counts.get(&None).unwrap_or(&0);
    let share = 100.0 * explained as f64 / marked as f64;
    println!("{marked} of {moves} moves are marked, and {explained} of those ({share:.0}%) have a reason");
    Ok(())
}

fn show<P: Position>(game: &History<P>, judged: &[Judgement<P::Move>]) {
    println!("{}", game.line());
    for Judgement { number, played, verdict, explanation, .. } in judged {
        let Some(why) = explanation else { continue };
        let (mark, code) = (verdict.mark(), why.reason.map_or("-", Reason::code));
        let line = Vec::from_iter(why.line.iter().map(P::Move::to_string)).join(" ");
        println!("{number:4} {played}{mark} [{code}] {} ({line})", why.text);
    }
    for side in Side::BOTH {
        let accuracy = accuracy(judged, side).map_or("none".into(), |percent| format!("{percent}%"));
        println!("accuracy of {}: {accuracy}", P::GAME.side_name(side));
    }
}

/// A game between a novice, who is level 1 or 2 with some random moves, and a level `opponent`. The seed also decides who
/// starts.
pub fn weak_game<E: Engine>(seed: u64, opponent: u8) -> anyhow::Result<History<E::Position>> {
    let (mut game, mut rng) = (History::<E::Position>::new(Setup::default())?, Rng::with_seed(seed));
    let (novice, novice_level) = (Side::BOTH[seed as usize % 2], 1 + (seed / 2 % 2) as u8);
    while game.position().outcome().is_none() && game.moves().len() < MOST_MOVES {
        let is_novice = game.position().to_move() == novice;
        let mv = if is_novice && rng.f64() < CARELESSNESS {
            rng.choice(game.position().legal_moves())
        } else {
            let request = Request { seed, ..Request::play(if is_novice { novice_level } else { opponent }) };
            E::default().search(&game, &request, &Control::default()).best()
        };
        game.play(mv.expect("the game is not over"))?;
    }
    Ok(game)
}
