use coverdisk_abi::search::even_level;
use coverdisk_engines::for_game;
use coverdisk_rules::{Game, Outcome, Setup, Side, four::Four, hex::Hex, othello::Othello, tafl::Tafl};

use super::*;

/// How often in a thousand a player with this attention, and no noise, makes the move.
fn per_thousand<P: Sighted>(line: &str, mv: &str, depth: u8, attention: f32) -> usize {
    let game = History::<P>::parse(line, Setup::default()).unwrap();
    let (sight, mut random) = (Sight { depth, attention, noise: 0 }, Rng::with_seed(1));
    (0..1000).filter(|_| sight.play(&game, &mut random).best() == mv.parse().ok()).count()
}

fn tafl_with(pieces: &[(usize, char)], starter: &str) -> String {
    let cell = |index| pieces.iter().find(|piece| piece.0 == index).map_or('-', |piece| piece.1);
    format!("starter={starter} board={}", (0..81).map(cell).collect::<String>())
}

#[test]
fn in_fourinarow_a_column_is_blocked_most_often_and_a_diagonal_least() {
    let threats = [("17161", "1"), ("77665", "4"), ("76654554141", "4")];
    let [column, row, diagonal] = threats.map(|(line, block)| per_thousand::<Four>(line, block, 2, 0.6));
    assert!(threats.iter().all(|(line, block)| per_thousand::<Four>(line, block, 2, 1.0) == 1000));
    assert!(column > row && row > diagonal, "{column}, {row} and {diagonal}");
}

#[test]
fn in_othello_long_lines_and_diagonals_are_overlooked() {
    let noticed = |cells: &[usize]| {
        let (own, others) = cells.split_last().unwrap();
        let cell = |index| {
            if index == *own {
                'X'
            } else if others.contains(&index) {
                'O'
            } else {
                '-'
            }
        };
        let line = format!("board={}", (0..64).map(cell).collect::<String>());
        let game = History::<Othello>::parse(&line, Setup::default()).unwrap();
        let (sight, mut random) = (Sight { depth: 1, attention: 0.7, noise: 0 }, Rng::with_seed(1));
        (0..1000).filter(|_| !Othello::judge(&game, sight, &mut random).is_empty()).count()
    };
    let (short, long, long_diagonal) =
        (noticed(&[1, 2]), noticed(&[1, 2, 3, 4, 5]), noticed(&[9, 18, 27, 36, 45]));
    assert!(short > long + 100 && long > long_diagonal + 100, "{short}, {long} and {long_diagonal}");
}

#[test]
fn in_hneftafl_a_long_road_is_overlooked_before_a_short_one() {
    // The chief is on c3 or g3, and can only leave by a3.
    let escapes = |at: usize, mv| {
        let line = tafl_with(&[(at, 'K'), (at - 9, 'X'), (at + 9, 'X'), (at + 1, 'X'), (70, 'O')], "swedes");
        per_thousand::<Tafl>(&line, mv, 1, 0.4)
    };
    let (short, long) = (escapes(20, "c3-a3"), escapes(24, "g3-a3"));
    assert!(short > long + 100, "{short} and {long}");
}

#[test]
fn no_noise_makes_it_pass_over_a_win_or_a_block_that_it_has_seen() {
    fn always<P: Sighted>(line: &str, mv: &str) {
        let game = History::<P>::parse(line, Setup::default()).unwrap();
        for seed in 0..50 {
            let sight = Sight { depth: 2, attention: 1.0, noise: 50_000 };
            assert_eq!(
                sight.play(&game, &mut Rng::with_seed(seed)).best().unwrap().to_string(),
                mv,
                "{line}"
            );
        }
    }
    always::<Four>("171717", "1");
    always::<Four>("17161", "1");
    always::<Hex>("size=3 a1 b1 a2 c3", "a3");
    always::<Hex>("size=3 a1 b1 a2", "a3");
}

#[test]
fn every_level_and_rung_is_rated_and_the_ladder_reaches_far_below_level_1() {
    fn rungs<E: Engine<Position: Sighted>>() -> (usize, Ladder) {
        (E::Position::RUNGS.len(), Ladder::of::<E::Position>())
    }
    for game in Game::ALL {
        let (listed, Ladder(rated)) = for_game!(game, E => rungs::<E>());
        assert_eq!((rated.len(), level_ratings(game).count()), (listed, game.top_level().into()), "{game}");
        assert!(rated.is_sorted_by(|lower, upper| lower.1 < upper.1), "{game}");
        let [weakest, first, top, strongest] =
            [even_level(0), 1, game.top_level(), u8::MAX].map(|level| rating_of(game, level).unwrap());
        assert!(weakest + 150 < first && strongest >= top, "{game}: {weakest} {first} {top} {strongest}");
    }
}

#[test]
fn a_rating_between_two_rungs_mixes_them_in_proportion() {
    let ladder = Ladder(vec![(Rung::Level(1), 400), (Rung::Level(2), 800)]);
    let upper = |rating| {
        (0..100).filter(|&n| ladder.rung_at(rating, (n as f32 + 0.5) / 100.0) == Rung::Level(2)).count()
    };
    assert_eq!([0, 400, 500, 800, 3000].map(upper), [0, 0, 25, 100, 100]);
}

#[test]
fn a_higher_rating_wins_with_legal_moves_on_every_kind_of_board() {
    fn wins<E: Engine<Position: Sighted>>(settings: &str) -> usize {
        let stronger_wins = |&seed: &u64| {
            let mut game = History::<E::Position>::parse(settings, Setup::default()).unwrap();
            let (stronger, mut engine) = (Side::BOTH[seed as usize % 2], WithEvenMatch::<E>::default());
            while game.position().outcome().is_none() {
                let level = even_level(if game.position().to_move() == stronger { 1050 } else { 0 });
                let request = Request { seed, ..Request::play(level) };
                assert!(WithEvenMatch::<E>::data_files(&game, &request).is_empty());
                game.play(engine.search(&game, &request, &Control::default()).best().unwrap()).unwrap();
            }
            game.position().outcome() == Some(Outcome::Win(stronger))
        };
        (0..8).filter(stronger_wins).count()
    }
    let others = [(Game::Hex, "size=4 swap=on"), (Game::Hex, "size=19"), (Game::Tafl, "rules=ashton")];
    for (game, settings) in Game::ALL.map(|game| (game, "")).into_iter().chain(others) {
        let wins = for_game!(game, E => wins::<E>(settings));
        assert!(wins >= 6, "{game} {settings}: {wins} of 8");
    }
}
