//! The coach's pages, its reasons for hints and marks, and what it offers at the end of a game.

use base64::{Engine, prelude::BASE64_STANDARD};
use coverdisk_abi::label::flag;

use super::*;

/// A game that is about to be thrown away.
struct Blunder {
    name: &'static str,
    /// The game up to the bad move, and the moves from that one to the end.
    line: &'static str,
    rest: &'static str,
    /// The bad move's row in the review's list.
    listed: &'static str,
    /// The cell that the hint offers, and the one where the bad move went.
    good: &'static str,
    bad: &'static str,
}

const BLUNDERS: [Blunder; 4] = [
    Blunder {
        name: "turnup",
        line: "game=turnup starter=white board=XOOOOOX--OOOOOXOOOOOOXXOOOXOXXX-OOOXOOXOOOXOOOX-OXOOO-OOXXXXXX-O",
        rest: " h6 a2 h1 f7 h4 g8",
        listed: "H6??",
        good: "h4",
        bad: "h6",
    },
    Blunder {
        name: "hex",
        line: "game=hex size=5 swap=off a1 b1 a2 c2 a3 c3 a4 c4",
        rest: " e1 a5 e2 b5 e3 c5 d1 d5 d2 e5",
        listed: "9. e1?",
        good: "a5",
        bad: "e1",
    },
    Blunder {
        name: "hneftafl",
        line: "game=hneftafl e3-h3 a4-c4 e4-g4 a6-c6 e5-e3 d9-d8",
        rest: " e7-h7 d8-d7 e3-a3",
        listed: "7. e7-h7?",
        good: "a3",
        bad: "h7",
    },
    Blunder {
        name: "fourinarow",
        line: "game=fourinarow 44443512151113",
        rest: "72",
        listed: "15. Yellow",
        good: "column 2 row 2",
        bad: "column 7 row 1",
    },
];

impl Blunder {
    fn ahead(&self) -> Player {
        Game { name: self.name, line: self.line }.under_way()
    }

    fn finished(&self) -> Player {
        let mut player = self.ahead();
        player.open(&[self.line, self.rest].concat());
        player.run("idle");
        player
    }

    /// The review, at the bad move.
    fn reviewed(&self) -> Player {
        let mut player = self.finished();
        player.run(&format!(r#"click "Review"; idle; click "{}"; idle"#, self.listed));
        player
    }
}

impl Player {
    /// What stands on each cell, without the marks.
    fn pieces(&self) -> Vec<String> {
        let cells = self.machine().labels().all().iter().filter(|label| label.role == Role::Cell);
        cells.map(|cell| cell.detail.split(',').next().unwrap().into()).collect()
    }
}

#[test]
fn a_hint_says_why_and_steps_through_its_line_without_touching_the_game() {
    for blunder in BLUNDERS {
        let mut player = blunder.ahead();
        let (moves, pieces) = (player.moves(), player.pieces());
        player.run("type !; idle");
        assert!(player.label(Role::Cell, blunder.good).has(flag::OFFERED));
        player.looks_like(&format!("{}-hint", blunder.name));
        player.run(r#"click "Show me"; idle; key right; idle"#);
        player.sees("1/");
        assert_ne!(player.pieces(), pieces);
        player.run("key left; idle");
        assert_eq!(player.pieces(), pieces);
        player.run("key enter; idle; key escape; idle");
        assert_eq!((player.moves(), player.pieces()), (moves, pieces));
        assert!(player.has_label(Role::Button, "Show me") && !player.can_read("Previous"));
    }
}

#[test]
fn a_review_marks_the_bad_move_on_the_board_and_comes_back_after_its_line() {
    for blunder in BLUNDERS {
        let mut player = blunder.reviewed();
        assert!(player.label(Role::Cell, blunder.bad).detail.ends_with("bad move"), "{}", blunder.name);
        player.looks_like(&format!("{}-reason", blunder.name));
        let pieces = player.pieces();
        player.run(r#"click "Show me"; idle"#);
        player.looks_like(&format!("{}-line", blunder.name));
        player.run(r#"click "Next"; idle"#);
        assert_ne!(player.pieces(), pieces);
        player.run(r#"click "Back"; idle"#);
        assert_eq!(player.pieces(), pieces);
        player.run("key end; idle");
        player.sees("accura");
        player.run("key escape; idle");
        player.sees("Rematch");
    }
}

/// Recorded replies stand in for a coach who has judged the first two moves, and is still at work.
#[test]
fn a_review_shows_its_first_verdicts_with_a_bar_and_can_be_left_meanwhile() {
    let reply = |bytes: &[u8]| format!("data {}; coach reply;", BASE64_STANDARD.encode(bytes));
    for game in GAMES.into_iter().filter(|game| game.name != "hneftafl") {
        let mut player = game.under_way();
        let best = if game.name == "fourinarow" { "3" } else { "d3" };
        let verdicts = format!(
            "\x00\x00\x01\x001|2|40|0 300 0 0|{best}|0 500 0 0|\n2|0|99|0 700 0 0|{best}|0 700 0 0|\n"
        );
        player.run(&(reply(verdicts.as_bytes()) + &reply(&[0; 4]).repeat(200)));
        player.run("type =; wait 30");
        player.sees(if game.name == "turnup" { "Working 33%" } else { "Judging move 3 of 6" });
        player.sees("?");
        player.looks_like(&format!("{}-judging", game.name));
        player.run("key escape; idle");
        assert!(!player.can_read("Play on"));
    }
}

#[test]
fn the_end_of_a_game_offers_what_may_follow_and_a_rematch_asks_nothing() {
    for blunder in BLUNDERS {
        let mut player = blunder.finished();
        ["Review", "Retry my mistakes", "Rematch"].into_iter().for_each(|offer| player.sees(offer));
        player.run(r#"click "Rematch"; idle"#);
        assert!(player.moves().len() <= "red f6".len() && !player.can_read("Rematch"), "{}", player.text());
    }
}

#[test]
fn the_offers_need_only_the_keyboard() {
    for blunder in BLUNDERS {
        let mut player = blunder.finished();
        let (first, next) = if blunder.name == "turnup" { ("up", "right") } else { ("tab", "tab") };
        player.run(&format!("key {first}; idle"));
        for _ in 0..12 {
            if !player.label(Role::Button, "Rematch").has(flag::FOCUSED) {
                player.run(&format!("key {next}; idle"));
            }
        }
        player.run("key enter; idle");
        assert!(player.moves().len() <= "red f6".len() && !player.can_read("Rematch"), "{}", player.text());
    }
}

#[test]
fn the_coach_is_on_a_menu_and_its_contents_lead_to_the_review() {
    for game in GAMES {
        let mut player = game.under_way();
        let menu = if game.name == "fourinarow" { r#"click "Learn""# } else { "key menu" };
        let pieces = player.pieces();
        player.run(&format!(r#"{menu}; click "Coach"; idle"#));
        player.sees("Inside this issue");
        player.looks_like(&format!("{}-contents", game.name));
        player.run("key escape; idle");
        assert!(!player.can_read("Inside this issue") && player.pieces() == pieces);
        let open = ["type \"#\"", "idle", r#"click "Review this game""#, "idle"];
        player.run(&open.join(";"));
        player.sees("Play on");
    }
}

#[test]
fn hneftafl_warns_of_an_open_road_once_it_is_asked_to() {
    let mut player =
        Game { name: "hneftafl", line: "game=hneftafl e3-h3 a4-c4 e4-g4 a6-c6 e5-e3" }.under_way();
    assert!(!player.can_read("Open road"));
    player.run(r#"key menu; click "Warn of open roads"; idle"#);
    player.sees("Muskovits to move. Open road to a3!");
    assert_eq!(player.label(Role::Cell, "a3").detail, "empty, at stake");
    player.looks_like("hneftafl-warning");
    player.run("click c4; click c3; idle");
    assert!(!player.can_read("Open road") && player.label(Role::Cell, "a3").detail == "empty");
}
