use std::{collections::HashSet, ops::ControlFlow, sync::Arc, time::Duration};

use super::*;
use crate::{
    Budget, Proof, Purpose,
    hex::{analysis, ending::Ending, level::Level, resnet::ResNet, tree::Tree, workers::Workers},
    limits::Limits,
};

/// Plays `game` to its end, with a level for each side, and names the winner.
fn play_out(game: &mut History<Hex>, levels: [u8; 2], seed: u64) -> Side {
    loop {
        if let Some(Outcome::Win(side)) = game.position().outcome() {
            return side;
        }
        let request = Request { seed, ..Request::play(levels[game.position().to_move().index()]) };
        game.play(ask(game, request).line[0]).unwrap();
    }
}

#[test]
fn the_field_machine_plays_the_game_that_it_always_has() {
    let mut game = game("");
    play_out(&mut game, [1, 1], 0);
    assert_eq!(
        game.move_list(),
        "f6 e8 c8 c9 d9 d8 d10 b9 a9 b8 a10 a11 b10 a8 b11 d7 c7 d6 c6 g7 f8 f7 e9 c5 d5 b5 e4 f5 e6 e5 a5 a6 b4 \
         c3 c4 d4 d3 e3 f3 b3 a3 a4 b2 e2 d2 d1 c2 e1 b1 g2 f2 g1 f1 g3 g4 f4 g5 i2 h2 h3 i1 j3 i3 j2 h4 k3"
    );
}

#[test]
fn the_field_covers_the_empty_cells_and_peaks_in_a_threatened_bridge() {
    let report = ask(&game("f6 a1 g7 g6"), Request { purpose: Purpose::Field, ..Request::play(5) });
    assert_eq!(report.moves.len(), 117);
    assert!(report.moves.iter().all(|entry| (0..=1000).contains(&entry.value.score)));
    let peak = report.moves.iter().max_by_key(|entry| entry.value.score).unwrap();
    assert_eq!((peak.mv.to_string(), peak.value.score), ("f7".into(), 1000));
}

#[test]
fn games_are_legal_to_the_end_on_every_size_and_the_higher_level_wins_most() {
    let mut upsets = 0;
    for size in 3..=19 {
        let starter = ["blue", "red"][size % 2];
        let winner = play_out(
            &mut game(&format!("size={size} swap=on {starter}")),
            [1, if size < 14 { 3 } else { 2 }],
            0,
        );
        upsets += u32::from(winner == Side::First);
    }
    assert!(upsets <= 3, "{upsets}");
}

#[test]
fn every_level_answers_in_a_lost_game_and_ends_a_won_one() {
    for level in 1..=5 {
        let mut lost = game("size=3 b2");
        assert!(matches!(ask(&lost, Request::play(level)).line[0], Move::Place(_)));
        play_out(&mut lost, [level, level], 0);
        let mut won = game("size=5 c1 a1 c2 a2 c3 a3 c4 a4");
        play_out(&mut won, [level, level], 0);
        assert_eq!(won.moves().len(), 9, "level {level}");
        assert_eq!(ask(&won, Request::play(level)), Report::default());
    }
}

#[test]
fn a_chain_of_bridges_is_filled_in_without_a_wasted_move() {
    for level in [3, 5] {
        let mut game = game("h2 a1 g4 a2 f6 a3 e8 a4 d10 a5");
        assert!(matches!(ask(&game, Request::play(level)).value.proof, Some(Proof::Win { .. })));
        assert_eq!(play_out(&mut game, [level, 3], 0), Side::First);
        assert_eq!(game.moves().len(), 10 + 11, "level {level}");
    }
}

#[test]
fn a_strong_first_stone_is_swapped_and_a_weak_one_is_not() {
    for level in [1, 3, 5] {
        let swaps = |line| ask(&game(line), Request::play(level)).line[0] == Move::Swap;
        assert_eq!(["swap=on f6", "swap=on red b1", "f6"].map(swaps), [true, false, false], "level {level}");
    }
}

#[test]
fn a_first_stone_that_may_be_swapped_is_a_modest_one() {
    for level in [2, 5] {
        let Move::Place(cell) = ask(&game("swap=on"), Request::play(level)).line[0] else { panic!() };
        assert!(
            [cell.row(), cell.column()].iter().any(|line| !(2..9).contains(line)),
            "level {level}: {cell}"
        );
    }
}

#[test]
fn a_node_budget_gives_the_same_report_whatever_came_before() {
    let (game, mut used) = (game("size=9 a3 e5"), HexEngine::default());
    let hurried = Request { budget: Budget::Time(Duration::from_millis(30)), threads: 2, ..Request::play(5) };
    used.search(&game, &hurried, &Control::default());
    let request = Request { threads: 2, ..Request::play(5) };
    assert_eq!(used.search(&game, &request, &Control::default()), ask(&game, request));
}

#[test]
fn a_search_that_is_cancelled_or_has_no_time_still_names_a_legal_move() {
    let cancelled = Control::default();
    cancelled.cancel();
    for line in
        ["size=19", "swap=on", "swap=on c3", "size=3 b2", "size=4 b3 c1", "h2 a1 g4 a2 f6 a3 e8 a4 d10 a5"]
    {
        for purpose in [Purpose::Play, Purpose::Analyse] {
            for (time, control) in [(Duration::MAX, &cancelled), (Duration::ZERO, &Control::default())] {
                let request = Request { purpose, budget: Budget::Time(time), threads: 2, ..Request::play(5) };
                let report = HexEngine::default().search(&game(line), &request, control);
                assert!(game(line).position().legal_moves().contains(&report.line[0]), "{line}");
            }
        }
    }
}

#[test]
fn an_analysis_lists_every_move_and_prefers_the_centre_to_the_corner() {
    let report = ask(&game("swap=on b1"), Request { purpose: Purpose::Analyse, ..Request::play(1) });
    let chance =
        |name: &str| report.moves.iter().find(|entry| entry.mv.to_string() == name).unwrap().value.chance;
    assert_eq!((report.moves.len(), report.line[0]), (121, report.moves[0].mv));
    assert!(chance("f6") > chance("k11") && chance("f6") > chance("swap"));
}

#[test]
fn an_analysis_of_a_large_board_has_one_best_move_and_few_equal_values() {
    for line in ["size=13", "size=13 a4 g7", "size=13 c2 d10 j4"] {
        let report = ask(&game(line), Request { purpose: Purpose::Analyse, ..Request::play(1) });
        let chances: Vec<u16> = report.moves.iter().map(|entry| entry.value.chance).take(40).collect();
        assert!(
            chances[0] > chances[1] && HashSet::<&u16>::from_iter(&chances).len() > 15,
            "{line}: {chances:?}"
        );
    }
}

#[test]
fn a_game_that_red_began_is_valued_as_its_mirror_image_is() {
    for lines in [["c2 f7 h5", "red b3 g6 e8"], ["a4 f6", "red d1 f6"], ["b9", "red i2"]] {
        let value = |line| {
            HexEngine::default().search(&game(line), &Request::play(5), &Control::default().for_part(0.1))
        };
        let [blue, red] = lines.map(|line| value(line).value.chance);
        assert!(blue.abs_diff(red) < 40, "{lines:?}: {blue} and {red}");
    }
}

#[test]
fn an_open_analysis_prunes_its_tree_and_grows_it_again_within_bounds() {
    const CAPACITY: usize = 1 << 20;
    let tree = Arc::new(Tree::with_capacity(CAPACITY));
    let (watched, mut full_sizes) = (Arc::clone(&tree), HashSet::new());
    let control = Control::with_observer(move |report: &Report<Move>| {
        assert_eq!(report.moves.len(), 119);
        assert!(watched.bytes() < 2 * CAPACITY, "it took {} bytes", watched.bytes());
        assert!(report.nodes < 5_000_000, "the tree has stopped changing");
        full_sizes.extend(watched.is_full().then(|| watched.bytes()));
        if full_sizes.len() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let request =
        Request { purpose: Purpose::Analyse, budget: Budget::Time(Duration::MAX), ..Request::play(5) };
    let ending = Ending {
        limits: Limits::new(&request, Level::ANALYSIS.allowance, &control),
        endgame_nodes: 0,
        seed: 0,
    };
    let workers = &mut Workers::new(&tree, Weights::built_in(), 1, 0, true)
        .guided_by(Some(ResNet::built_in()), &Board::empty(11));
    analysis::in_rounds(game("a3 f6").position(), &tree, [None; 2], workers, ending, &control);
    assert!(control.is_cancelled());
}
