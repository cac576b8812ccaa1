use std::{collections::HashSet, thread, time::Duration};

use coverdisk_rules::{History, Position, Side, othello::Othello};

use super::{after, ask, exact_value, game, random_game};
use crate::{Budget, Control, Engine, Proof, Purpose, Request, othello::OthelloEngine};

/// Black, to move, has no move.
const MUST_PASS: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";

fn play_out(mut game: History<Othello>, levels: [u8; 2], seed: u64) -> History<Othello> {
    while game.position().outcome().is_none() {
        let request = Request { seed, ..Request::play(levels[game.position().to_move().index()]) };
        game.play(ask(&game, request).best().unwrap()).unwrap();
    }
    game
}

fn analysis() -> Request {
    Request { purpose: Purpose::Analyse, ..Request::play(1) }
}

#[test]
fn level_1_never_changes() {
    let recorded = game(
        "c4c3c2b4a4b2a2a1f5c1d2a3d3c5a5a6b1e1d1e2c6f4e3e6f3f1g1h1e7e8
         f2g2d6f6g5h6h5h4f8b5d8d7c7c8b8f7g3h3g7h8h2b7h7g4a7a8b3g8g6b6",
    );
    assert_eq!(play_out(game(""), [1, 1], 0).moves(), recorded.moves());
}

#[test]
fn level_1_takes_the_most_discs_with_a_bonus_for_corners_and_sides() {
    let choice = |rows: [&str; 4]| {
        let board = format!("board={}{}", rows.concat(), "-".repeat(32));
        ask(&game(&board), Request::play(1)).best().unwrap().to_string()
    };
    assert_eq!(choice(["--------", "--OX----", "--------", "--OOX---"]), "b4");
    assert_eq!(choice(["--------", "-OX-----", "--------", "--OOX---"]), "a2");
    assert_eq!(choice(["--------", "-OX-----", "--------", "--OOOOX-"]), "b4");
    assert_eq!(choice(["-OX-----", "--------", "--------", "-OOOOOX-"]), "a1");
}

#[test]
fn every_level_varies_its_opening() {
    for level in 1..=9 {
        let reply = |seed| ask(&game("f5"), Request { seed, ..Request::play(level) }).best().unwrap();
        let mut replies = HashSet::new();
        assert!((0..20).any(|seed| replies.insert(reply(seed)) && replies.len() > 1), "level {level}");
    }
}

#[test]
fn the_top_level_opens_from_its_book_in_every_mirror_and_agrees_with_a_search() {
    let answers =
        ["f5 d6 c3", "e6 f4 c3", "d3 c5 f6", "c4 e3 f6"].map(|line| ask(&game(line), Request::play(9)));
    assert!(answers.iter().all(|report| report.nodes == 1 && report.value.score.abs() <= 3));
    for seed in 0..4 {
        let mut played = game("");
        while let report = ask(&played, Request { seed, ..Request::play(9) })
            && report.nodes == 1
        {
            let analysed =
                OthelloEngine::default().search(&played, &analysis(), &Control::default().for_part(0.05));
            let searched = analysed.moves.iter().find(|entry| Some(entry.mv) == report.best()).unwrap().value;
            assert!((report.value.score - searched.score).abs() <= 3, "{}: {report:?}", played.move_list());
            played.play(report.best().unwrap()).unwrap();
        }
        assert!(played.moves().len() >= 4, "{}", played.move_list());
    }
}

#[test]
fn a_higher_level_beats_a_lower_one() {
    for (low, high) in [(1, 3), (2, 4), (3, 5), (4, 6), (5, 7)] {
        let lead = |seed: u64| {
            let side = Side::BOTH[seed as usize % 2];
            let levels = if side == Side::First { [high, low] } else { [low, high] };
            play_out(game(""), levels, seed).position().final_lead(side)
        };
        assert!((0..8).filter(|&seed| lead(seed) > 0).count() >= 6, "level {high} against {low}");
    }
}

#[test]
fn every_level_passes_when_it_must_and_plays_after_a_pass() {
    let (stuck, passed) = (game(MUST_PASS), game(&format!("{MUST_PASS} pass")));
    for level in 1..=9 {
        let request = Request { budget: Budget::Time(Duration::ZERO), ..Request::play(level) };
        assert_eq!(ask(&stuck, request).best(), stuck.position().forced_pass());
        assert!(passed.position().legal_moves().contains(&ask(&passed, request).best().unwrap()));
    }
}

#[test]
fn a_finished_game_gets_no_move() {
    assert_eq!(ask(&game("e6f4e3f6g5d6e7f5c5"), Request::play(9)).best(), None);
}

#[test]
fn a_solved_game_comes_with_its_exact_score_and_a_legal_line() {
    for seed in 0..20 {
        let mut played = random_game(seed, 11);
        let (report, exact) = (ask(&played, Request::play(9)), exact_value(*played.position()));
        let proof = [Proof::Loss { plies: None }, Proof::Draw, Proof::Win { plies: None }];
        assert_eq!(
            (report.value.score.into(), report.value.proof),
            (exact, Some(proof[(exact.signum() + 1) as usize]))
        );
        report.line.into_iter().for_each(|mv| played.play(mv).unwrap());
    }
    assert_eq!(ask(&random_game(0, 30), Request::play(7)).value.proof, None);
}

#[test]
fn an_analysis_gives_every_move_its_value_the_best_first() {
    for seed in 0..20 {
        let played = random_game(seed, 1 + seed as usize % 10);
        let (report, position) = (ask(&played, analysis()), *played.position());
        assert_eq!(report.moves.len(), position.legal_moves().len());
        assert_eq!(report.best(), Some(report.moves[0].mv));
        assert!(report.moves.is_sorted_by_key(|each| -each.value.score));
        for each in report.moves {
            assert_eq!(i32::from(each.value.score), -exact_value(after(position, each.mv)));
            assert!(each.value.proof.is_some());
        }
    }
}

#[test]
fn a_counted_search_remembers_nothing() {
    // The fewest empty squares at which a timed search keeps its table.
    let (played, mut engine, control) = (random_game(1, 22), OthelloEngine::default(), Control::default());
    // However slow the machine, a search with no time still takes its first step.
    engine.search(&played, &Request { budget: Budget::Time(Duration::ZERO), ..Request::play(9) }, &control);
    assert!(engine.memory.is_some());
    assert_eq!(engine.search(&played, &Request::play(9), &control), ask(&played, Request::play(9)));
}

#[test]
fn a_search_cancelled_before_it_starts_still_names_a_legal_move() {
    let (played, control) = (random_game(2, 30), Control::default());
    control.cancel();
    for request in (1..=9).map(Request::play).chain([analysis()]) {
        let report = OthelloEngine::default().search(&played, &request, &control);
        assert!(played.position().legal_moves().contains(&report.best().unwrap()));
        assert!(report.nodes < 20_000, "{request:?}");
    }
}

#[test]
fn cancelling_ends_an_endless_search_with_what_it_had_found() {
    let (played, control) = (random_game(3, 40), Control::default());
    let request = Request { budget: Budget::Time(Duration::MAX), threads: 2, ..Request::play(9) };
    let report = thread::scope(|scope| {
        let search = scope.spawn(|| OthelloEngine::default().search(&played, &request, &control));
        while control.progress().depth < 10 && !search.is_finished() {
            thread::sleep(Duration::from_millis(1));
        }
        control.cancel();
        search.join().unwrap()
    });
    assert!(report.depth >= 10 && played.position().legal_moves().contains(&report.best().unwrap()));
}
