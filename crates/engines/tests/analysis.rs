//! What every engine's analysis promises, however little or much time it has.

use std::{collections::HashSet, ops::ControlFlow, sync::mpsc, time::Duration};

use coverdisk_engines::{
    Budget, Control, Engine, MoveOf, Purpose, Report, Request, four::FourEngine, hex::HexEngine,
    othello::OthelloEngine, tafl::TaflEngine,
};
use coverdisk_rules::{History, Position, Setup};

const NO_TIME: Budget = Budget::Time(Duration::ZERO);
const OPEN: Budget = Budget::Time(Duration::MAX);

fn game<E: Engine>(line: &str) -> History<E::Position> {
    History::parse(line, Setup::default()).unwrap()
}

fn analyse<E: Engine>(line: &str, budget: Budget, control: &Control<MoveOf<E>>) -> Report<MoveOf<E>> {
    let request = Request { purpose: Purpose::Analyse, budget, threads: 2, ..Request::play(1) };
    E::default().search(&game::<E>(line), &request, control)
}

fn assert_lists_every_move<E: Engine>(line: &str, report: &Report<MoveOf<E>>) {
    assert_eq!(report.moves.len(), game::<E>(line).position().legal_moves().len(), "{line}");
    assert!(report.moves.is_sorted_by(|one, next| one.value.chance >= next.value.chance), "{line}");
    assert_eq!((report.best(), report.value), (Some(report.moves[0].mv), report.moves[0].value), "{line}");
}

/// An analysis that has run out of time before it starts, as on a very busy machine.
fn late<E: Engine>(line: &str) -> Report<MoveOf<E>> {
    let report = analyse::<E>(line, NO_TIME, &Control::default());
    assert_lists_every_move::<E>(line, &report);
    report
}

#[test]
fn with_no_time_hex_still_works_out_every_move_on_the_largest_board() {
    for line in ["size=19 j10 k11", "size=19 swap=on", "size=19 swap=on b2"] {
        let report = late::<HexEngine>(line);
        let chances: HashSet<u16> = report.moves.iter().map(|entry| entry.value.chance).collect();
        assert!(chances.len() > 20, "{line}: {chances:?}");
        let mut stones = report.moves.iter().filter(|entry| entry.mv.to_string() != "swap");
        assert!(stones.all(|entry| entry.reply.is_some()), "{line}: a move was not searched");
    }
}

#[test]
fn with_no_time_the_other_engines_still_look_ahead() {
    assert!(late::<OthelloEngine>("f5 d6 c3 d3 c4").depth >= 7);
    assert!(late::<FourEngine>("444444112").depth >= 6);
    assert!(late::<TaflEngine>("e3-h3 a4-a3").nodes >= 20_000);
}

#[test]
fn a_hex_analysis_that_is_cancelled_at_once_lists_no_move() {
    let cancelled = Control::default();
    cancelled.cancel();
    for line in ["size=19", "swap=on", "swap=on c3"] {
        let report = analyse::<HexEngine>(line, OPEN, &cancelled);
        assert_eq!((report.moves.len(), report.line.len(), report.depth), (0, 1, 0), "{line}");
    }
}

/// Leaves an analysis open until it has published three different lists of values.
fn assert_keeps_refining<E: Engine>(line: &str) {
    let (sender, published) = mpsc::channel();
    let mut lists = Vec::new();
    let control = Control::with_observer(move |report: &Report<MoveOf<E>>| {
        sender.send(report.clone()).unwrap();
        if !lists.contains(&report.moves) {
            lists.push(report.moves.clone());
        }
        if lists.len() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let last = analyse::<E>(line, OPEN, &control);
    assert!(control.is_cancelled(), "{line}: it stopped by itself");
    let published: Vec<_> = published.try_iter().collect();
    assert!(published.is_sorted_by_key(|report| report.nodes), "{line}");
    assert_eq!(published.last(), Some(&control.progress()));
    published.iter().chain([&last]).for_each(|report| assert_lists_every_move::<E>(line, report));
}

#[test]
fn an_open_analysis_publishes_better_values_until_it_is_cancelled() {
    assert_keeps_refining::<OthelloEngine>("f5 d6 c3 d3 c4");
    assert_keeps_refining::<TaflEngine>("e3-h3 a4-a3");
    assert_keeps_refining::<FourEngine>("41261177");
    assert_keeps_refining::<HexEngine>("size=19 j10 k11");
    assert_keeps_refining::<HexEngine>("swap=on");
}

#[test]
fn an_open_analysis_ends_once_every_move_is_proved() {
    fn is_all_proved<E: Engine>(line: &str) -> bool {
        let report = analyse::<E>(line, OPEN, &Control::default());
        assert_lists_every_move::<E>(line, &report);
        report.moves.iter().all(|entry| entry.value.proof.is_some())
    }
    assert!(is_all_proved::<HexEngine>("size=4 a1") && is_all_proved::<HexEngine>("size=4 swap=on"));
    assert!(is_all_proved::<FourEngine>("4444443322"));
    assert!(is_all_proved::<OthelloEngine>(&format!("board={:X<48}OOOOOOOO--------", "")));
    assert!(is_all_proved::<TaflEngine>(&format!("board={:-<20}K{:-<59}O a1-a2", "X", "")));
}
