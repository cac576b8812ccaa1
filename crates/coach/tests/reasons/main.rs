//! The coach's reasons, in seeded games of careless play. Each time that one is given, a check which shares no code with
//! the coach reads its sentence, marks and line, and must agree.

mod any_game;
mod case;
mod examples;
mod four;
mod hex;
mod othello;
mod tafl;

use std::collections::BTreeSet;

use coverdisk_coach::{
    review::{Options, hint, review},
    why::{Coached, Reason},
};
use coverdisk_engines::{Control, Engine, Request};
use coverdisk_rules::{History, Position, Setup, Verdict};
use fastrand::Rng;

use crate::case::Case;

/// The part of the coach's usual searching that these tests wait for. What it says must be true however little it sees.
const SHARE: f64 = 0.04;
const MOST_MOVES: usize = 64;

fn parse<P: Position>(line: &str) -> History<P> {
    History::parse(line, Setup::default()).unwrap()
}

/// A game from `start` in which both sides play at `level`, but for one move in five.
fn careless_game<E: Engine>(start: &str, level: u8, seed: u64) -> History<E::Position> {
    let (mut game, mut rng) = (parse::<E::Position>(start), Rng::with_seed(seed));
    while game.position().outcome().is_none() && game.moves().len() < MOST_MOVES {
        let moves = game.position().legal_moves();
        let mv = match rng.u8(..5) {
            0 => moves[rng.usize(..moves.len())],
            _ => {
                E::default()
                    .search(&game, &Request { seed, ..Request::play(level) }, &Control::default())
                    .line[0]
            }
        };
        game.play(mv).unwrap();
    }
    game
}

/// Has `agrees` check what is said of every marked move in `games`, and of a hint before every move. Each of the game's
/// own reasons must come up, and so must the `shared` ones.
fn check_games<E: Coached>(
    games: impl IntoIterator<Item = History<E::Position>>,
    shared: &[Reason],
    mut agrees: impl FnMut(Reason, &Case<E::Position>) -> bool,
) {
    let (options, control) = (Options::default(), Control::default().for_part(SHARE));
    let mut given = BTreeSet::new();
    let mut check = |case: Case<E::Position>| {
        assert!(case.is_well_formed(), "{case}");
        if let Some(reason) = case.why.reason {
            assert!(any_game::agrees(reason, &case).unwrap_or_else(|| agrees(reason, &case)), "{case}");
            given.insert(reason);
        }
    };
    for mut game in games {
        let judged = review::<E>(&game, &options, &control, |_| {});
        assert_eq!(judged.len(), game.moves().len());
        for judgement in judged.into_iter().rev() {
            let (played, better) = (game.undo().unwrap(), judgement.best);
            let reason = judgement.explanation.as_ref().and_then(|why| why.reason);
            let named = reason.filter(|reason| matches!(reason, Reason::MissedWin | Reason::MissedBlock));
            assert_eq!(named, any_game::oversight(game.position(), played), "{} {played}", game.line());
            assert_eq!(judgement.explanation.is_some(), judgement.verdict != Verdict::Fine);
            if let Some(why) = judgement.explanation {
                check(Case { game: &game, played: Some(played), better, why });
            }
            if let Some(hint) = hint::<E>(&game, Some(better), &options, &control) {
                check(Case { game: &game, played: None, better, why: hint.explanation });
            }
        }
    }
    let own = Reason::ALL.iter().filter(|reason| reason.game() == Some(E::Position::GAME));
    let missing = Vec::from_iter(own.chain(shared).filter(|reason| !given.contains(reason)));
    assert!(missing.is_empty(), "never given: {missing:?}");
}
