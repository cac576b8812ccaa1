//! What a review makes of particular moves, and how it runs.

use coverdisk_coach::{
    questions,
    review::{Judgement, Options, accuracy, judge, review},
    why::{Coached, Reason},
    work::{Link, Work},
};
use coverdisk_engines::{Control, MoveOf, four::FourEngine, othello::OthelloEngine};
use coverdisk_rules::{Side, Verdict};

use crate::{SHARE, parse};

/// Yellow is lost from move 5, and at move 15 fails to block.
const LOST_EARLY: &str = "4444351215111372";

fn last_move<E: Coached>(line: &str) -> Judgement<MoveOf<E>> {
    let mut game = parse(line);
    let mv = game.undo().unwrap();
    judge::<E>(&game, mv, &Options::default(), &Control::default()).unwrap()
}

fn quick_review(options: &Options, report: impl FnMut(usize)) -> Vec<Judgement<MoveOf<FourEngine>>> {
    let (control, mut report) = (Control::default().for_part(SHARE), report);
    review::<FourEngine>(&parse(LOST_EARLY), options, &control, |progress| report(progress.judgement.number))
}

#[test]
fn a_missed_block_is_marked_in_a_game_that_was_lost_already() {
    let judgement = last_move::<FourEngine>(&LOST_EARLY[..15]);
    assert_eq!((judgement.best_value.chance, judgement.verdict), (0, Verdict::Mistake));
    assert_eq!(judgement.explanation.unwrap().reason, Some(Reason::MissedBlock));
}

#[test]
fn a_corner_given_away_is_marked_in_a_game_that_was_lost_already() {
    let judgement = last_move::<OthelloEngine>("f5f6f7f4c3e6g4c5d6g5h4f8b5c6g8h8c7b6a5a6a7d3e3a4b4");
    assert!(judgement.best_value.chance < 10 && judgement.verdict != Verdict::Fine, "{judgement:?}");
    assert_eq!(judgement.explanation.unwrap().reason, Some(Reason::Corner));
}

#[test]
fn the_side_that_errs_is_less_accurate() {
    let judged = quick_review(&Options::default(), |_| {});
    let [yellow, red] = Side::BOTH.map(|side| accuracy(&judged, side).unwrap());
    assert!(yellow < 85 && red > 95, "{yellow} and {red}");
    assert_eq!(accuracy(&judged[..1], Side::Second), None);
}

#[test]
fn the_persons_moves_come_first_and_threads_change_nothing() {
    let mut order = Vec::new();
    let alone = quick_review(&Options { first: Some(Side::Second), ..Options::default() }, |number| {
        order.push(number)
    });
    assert_eq!(order[..9], [2, 4, 6, 8, 10, 12, 14, 16, 1]);
    assert_eq!(quick_review(&Options { threads: 3, ..Options::default() }, |_| {}), alone);
}

#[test]
fn a_review_can_be_left_at_any_move() {
    let control = Control::default().for_part(SHARE);
    let stop_at_three = |done| (done == 3).then(|| control.cancel());
    let judged = review::<FourEngine>(&parse(LOST_EARLY), &Options::default(), &control, |progress| {
        _ = stop_at_three(progress.done)
    });
    assert_eq!(judged.len(), 3);
}

fn ask(question: &str) -> Result<String, String> {
    let link = Link::default();
    questions::work(question, &mut Work { threads: 1, is_reproducible: true, link: &link, kept: &mut None });
    let found = link.found();
    found.end.unwrap().map(|()| found.text)
}

#[test]
fn a_cartridge_gets_the_reason_marks_and_line_or_else_the_cause() {
    assert_eq!(
        ask("why 1 game=fourinarow 12121").unwrap().split('|').take(3).collect::<Vec<_>>(),
        ["block", "Block", ".a1 .a2 .a3 !a4"]
    );
    let review = ask("review red game=hex size=3 b2 a1 b1 a2 c1 a3").unwrap();
    assert_eq!(review.lines().count(), 6);
    assert!(
        review.lines().any(|line| line.starts_with("5|") && line.contains("|missed-win|Missed win|")),
        "{review}"
    );
    assert_eq!(ask("why 1 game=fourinarow 111111").unwrap_err(), "That move can't be played.");
    assert!(ask("review red game=hex size=3 z9").unwrap_err().starts_with("The game line is wrong"));
    assert!(ask("review red 4453").unwrap_err().starts_with("A game line must start"));
}
