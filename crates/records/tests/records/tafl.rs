use coverdisk_rules::{Outcome, Side, tafl::Tafl};

use crate::{assert_refused, record};

#[test]
fn opentafls_result_needs_no_final_move() {
    let outcome = |result| record(&format!("[variant:ashton]\n[result:{result}]\n1. e3-h3")).outcome();
    let wins = Side::BOTH.map(|side| Some(Outcome::Win(side)));
    assert_eq!(["-1", "1", "0", "?"].map(outcome), [wins[0], wins[1], Some(Outcome::Draw), None]);
}

#[test]
fn opentafls_side_lines_are_not_the_game() {
    let record = record("[variant:ashton]\n1. e3-h3 a4-a3\n[|]\n1b.1.1a. ..... a6-a7\n1b.1.2a. e4-g4");
    assert_eq!(record.line(), "game=hneftafl rules=ashton e3-h3 a4-a3");
    assert_eq!(
        record.variations::<Tafl>().map(|line| line.move_list()).collect::<Vec<_>>(),
        ["e3-h3 a6-a7 e4-g4"]
    );
}

#[test]
fn stray_words_among_tags_dont_leave_a_game_without_its_result() {
    assert_refused("[result:1] oops\n[variant:ashton]\n1. e3-h3", None, "line 1: move 1");
}

#[test]
fn the_competitions_log_skips_refused_moves() {
    let log = "FINE: Players:\tann\tvs\tbob\nFINE: Turn: W Pawn from e3 to h3\nFINE: Stato:\n\
        FINE: Turn: B Pawn from a4 to a5\nWARNING: no\nFINE: Turn: B Pawn from a4 to a3\nFINE: Stato:\n";
    let record = record(log);
    assert_eq!(record.line(), "game=hneftafl rules=ashton e3-h3 a4-a3");
    assert_eq!(record.notes.players, ["ann", "bob"]);
}

#[test]
fn a_table_gives_the_starter_and_the_result() {
    let record = record("moves,taken,lost,result\n\"a6-a7 e3-h3 i4-i3\",0,0,Black\n");
    assert!(record.line().contains("starter=muskovits"));
    assert_eq!((record.moves(), record.outcome()), (3, Some(Outcome::Win(Side::Second))));
}
