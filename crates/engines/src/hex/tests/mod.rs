pub mod exhaustive;
mod playing;
mod solving;

use coverdisk_rules::{
    History, Outcome, Position, Setup, Side,
    hex::{Hex, Move},
};
use fastrand::Rng;

use super::{
    HexEngine,
    board::Board,
    learn,
    policy::{Weights, exp, playout::Playout},
};
use crate::{Control, Engine, Report, Request};

fn game(line: &str) -> History<Hex> {
    History::parse(line, Setup::default()).unwrap()
}

fn ask(game: &History<Hex>, request: Request) -> Report<Move> {
    HexEngine::default().search(game, &request, &Control::default())
}

#[test]
fn a_playout_fills_the_board_and_names_the_winner_that_the_rules_do() {
    let mut rng = Rng::with_seed(1);
    for size in (3..=19).cycle().take(17 * 20) {
        let mut playout = Playout::new(&Board { mover: Side::BOTH[rng.usize(..2)], ..Board::empty(size) });
        let winner = playout.finish(None, &Weights::built_in().playout_policy, &mut rng, &mut ());
        assert_eq!(playout.board.empties().count(), 0);
        assert_eq!(exhaustive::position(&playout.board).outcome(), Some(Outcome::Win(winner)));
    }
}

#[test]
fn playouts_have_learnt_to_save_a_bridge_for_either_colour() {
    for (line, answer) in [("f6 a1 g7 g6", "f7"), ("red f6 a1 g7 f7", "g6")] {
        let (game, mut rng) = (game(line), Rng::with_seed(2));
        let (start, last) = (Playout::new(&game.position().into()), super::recent_stones(&game)[0]);
        let saved = |_: &u32| {
            let mut playout = start.clone();
            playout.finish(last, &Weights::built_in().playout_policy, &mut rng, &mut ());
            playout.board.stones[answer.parse::<coverdisk_rules::hex::Cell>().unwrap().into()]
                == Some(start.board.mover)
        };
        assert!((0..200).filter(saved).count() > 180, "{line}");
    }
}

#[test]
fn our_exponential_is_close_to_the_real_one() {
    for x in (-200..200).map(|tenths| tenths as f32 / 10.0) {
        assert!((exp(x) / x.exp() - 1.0).abs() < 2e-4, "{x}");
    }
}

#[test]
fn weights_read_back_unless_damaged_or_of_another_version() {
    let mut bytes = Weights::built_in().to_bytes();
    assert!(bytes == include_bytes!("../policy/weights.bin"));
    assert!(Weights::from_bytes(&bytes[..bytes.len() - 1]).is_none());
    bytes[5] += 1;
    assert!(Weights::from_bytes(&bytes).is_none());
}

#[test]
fn the_networks_self_play_follows_from_its_seed_and_gives_sound_examples() {
    let play = |seed| learn::resnet::play(learn::resnet::ResNet::built_in(), 8, 16, seed);
    let game = play(1);
    assert!(game == play(1) && game != play(2));
    assert_eq!(game.to_string().parse(), Ok(game.clone()));
    let record = learn::resnet::Record::new(&game);
    assert!(record.positions() > 3);
    for number in 0..record.positions() - 1 {
        let [upright, mut turned] = [false, true].map(|turned| record.example(number, turned).unwrap());
        assert!(
            (upright.policy.iter().sum::<f32>() - 1.0).abs() < 0.001 && (0.0..=1.0).contains(&upright.value)
        );
        turned.policy.reverse();
        assert_eq!(upright.policy, turned.policy);
    }
}

#[test]
fn training_follows_from_its_seed_and_its_games_read_back() {
    let train = |seed| {
        let mut weights = learn::first_weights(1, seed);
        let game = learn::Game::play(Weights::built_in(), 60, seed);
        let text = game.to_string();
        assert_eq!(text.parse(), Ok(game.clone()));
        let cut_short = text.rsplit_once(' ').unwrap().0;
        assert!(cut_short.parse::<learn::Game>().is_err());
        learn::improve(&mut weights, &[game], 1, seed);
        weights.to_bytes()
    };
    assert!(train(1) == train(1) && train(1) != train(2));
}
