use coverdisk_rules::{History, Outcome};

use super::*;
use crate::{
    Control, Engine, Proof, Purpose, Request,
    four::{
        FourEngine,
        samples::{game, quiet_game},
    },
};

fn ask(game: &History<Four>, level: u8, options: Options) -> Report<Column> {
    FourEngine::default().search(game, &Request { options, ..Request::play(level) }, &Control::default())
}

/// The mover's lead in points.
fn lead(position: &Four, merge_threats: bool) -> i32 {
    let [own, others] = [position.to_move(), !position.to_move()].map(|side| position.bricks(side));
    let table = if merge_threats { &lines::LINES.points_but_threes } else { &lines::LINES.points };
    let mut board = Normal::new(&lines::LINES, table);
    (0..64).for_each(|cell| board.add(cell, (own >> cell & 1) as u8 + 2 * (others >> cell & 1) as u8));
    let squares = |bricks| crate::four::bits::threats(bricks, own | others).count_ones() as i32;
    board.lead_with(63, 0) + if merge_threats { 100 * (squares(own) - squares(others)) } else { 0 }
}

/// Minimax with no pruning, over the rules themselves.
fn minimax(position: &Four, column: Column, depth: u8, ply: i32, merge: bool) -> i32 {
    let mut next = *position;
    next.play(column).unwrap();
    match next.outcome() {
        Some(Outcome::Win(_)) => FOUR - ply,
        Some(Outcome::Draw) => 0,
        None if depth == 1 => -lead(&next, merge),
        None => {
            let replies = next.legal_moves().into_iter();
            -replies.map(|reply| minimax(&next, reply, depth - 1, ply + 1, merge)).max().unwrap()
        }
    }
}

#[test]
fn it_plays_the_first_best_move_of_plain_minimax() {
    let mut rng = fastrand::Rng::with_seed(1);
    for bricks in (0..42).cycle().take(168) {
        let (game, level, merge_threats) = (quiet_game(&mut rng, bricks), rng.u8(1..=5), rng.bool());
        let position = game.position();
        let scored = |column| (column, minimax(position, column, level, 0, merge_threats));
        let (best, points) =
            preferred_order(position, 0).into_iter().map(scored).min_by_key(|s| -s.1).unwrap();
        let report = ask(&game, level, Options { merge_threats, ..Options::default() });
        assert_eq!((report.best(), report.value), (Some(best), value(points, position, report.depth)));
    }
}

#[test]
fn normal_and_differential_give_the_same_report() {
    let mut rng = fastrand::Rng::with_seed(2);
    for bricks in (0..40).cycle().take(120) {
        let (game, level) = (quiet_game(&mut rng, bricks), rng.u8(1..=10));
        let options = Options {
            whole_board: false,
            deepen_endgame: rng.bool(),
            merge_threats: rng.bool(),
            trace: true,
        };
        assert_eq!(ask(&game, level, options), ask(&game, level, Options { whole_board: true, ..options }));
    }
}

#[test]
fn the_shared_square_of_the_authors_example_counts_once() {
    let rows = ["-------", "XOO----", "XXX----", "OOX----", "OXOOOX-", "XOOXOXX"];
    let game = game(&format!("board={}", rows.concat()));
    let position = game.position();
    let [yellow, red] = Side::BOTH.map(|side| position.bricks(side));
    let shared = coverdisk_rules::four::Cell::new(Column::ALL[3], 3).unwrap();
    assert_ne!(crate::four::bits::threats(yellow, yellow | red) & shared.bit(), 0);
    assert_eq!(lead(position, false) - lead(position, true), 100);
    let score = |merge_threats| ask(&game, 1, Options { merge_threats, ..Options::default() }).value.score;
    assert!(score(false) - score(true) >= 100, "the search should see it too");
}

#[test]
fn a_four_in_sight_is_a_proof_with_its_distance() {
    let proof = |line, level| ask(&game(line), level, Options::default()).value.proof;
    assert_eq!(proof("434343", 1), Some(Proof::Win { plies: Some(1) }));
    assert_eq!(proof("4455", 3), Some(Proof::Win { plies: Some(3) }));
    assert_eq!(proof("44553", 9), Some(Proof::Loss { plies: Some(2) }));
    assert_eq!(proof("4455", 2), None);
}

#[test]
fn the_depth_grows_as_columns_fill() {
    let deepened = |line| depth(game(line).position(), 5, true);
    assert_eq!(["", "444444", "444444333333", "444444333333555555"].map(deepened), [5, 5, 6, 7]);
    assert_eq!(depth(game("444444333333").position(), 5, false), 5);
    assert_eq!(depth(game("").position(), 10, true), 10);
}

#[test]
fn a_trace_is_short_yet_covers_every_first_move() {
    let traced = |level| ask(&game("44"), level, Options { trace: true, ..Options::default() }).trace;
    for level in [1, 4, 10] {
        let trace = traced(level);
        assert!(trace.len() <= trace::MOST_STEPS);
        assert_eq!(trace.iter().filter(|step| step.line.len() == 1).count(), 7);
    }
    assert!(traced(10).iter().any(|step| step.line.len() > 3));
    assert!(ask(&game("44"), 4, Options::default()).trace.is_empty());
}

#[test]
fn pondering_foresees_each_reply_and_its_value() {
    let mut rng = fastrand::Rng::with_seed(3);
    for bricks in [0, 7, 18, 30, 41] {
        let game = quiet_game(&mut rng, bricks);
        let play = Request { seed: rng.u64(..), ..Request::play(6) };
        let ponder = Request { purpose: Purpose::Ponder, ..play };
        let pondered = FourEngine::default().search(&game, &ponder, &Control::default());
        assert_eq!(pondered.moves.len(), game.position().legal_moves().len());
        for foreseen in pondered.moves {
            let mut game = game.clone();
            game.play(foreseen.mv).unwrap();
            let played = FourEngine::default().search(&game, &play, &Control::default());
            assert_eq!((foreseen.reply, foreseen.value), (played.best(), score::before_move(played.value)));
        }
    }
}
