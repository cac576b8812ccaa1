//! Hneftafl, on the Archimedes desktop.

use coverdisk_abi::{
    Point,
    label::{Role, Shape, flag},
};
use coverdisk_console::{Input, Options};
use coverdisk_rules::{
    History, Position, RuleSet, Setup,
    tafl::{Piece, Tafl},
};

use crate::player::Player;

const AGAINST_MUSKOVITS: &str = r#"key ctrl+o; click "Muskovits player computer"; click "OK""#;

fn hneftafl() -> Player {
    let mut player = Player::at_level("hneftafl", 1);
    player.run("idle");
    player
}

/// The game that has been played, which must be legal and be just what the board shows.
fn game_on_show(player: &Player) -> History<Tafl> {
    let is_ashton = player.board().detail.starts_with("ashton");
    let rules = if is_ashton { RuleSet::Ashton } else { RuleSet::Magazine };
    let game = player.game::<Tafl>(Setup { rules, ..Setup::default() });
    for cell in player.machine().labels().all().iter().filter(|label| label.role == Role::Cell) {
        let square = coverdisk_rules::tafl::Square::new(cell.column, cell.row).unwrap();
        let shape = match game.position().piece_at(square) {
            Some(Piece::Swede) => Shape::Disc,
            Some(Piece::Muskovit) => Shape::Diamond,
            Some(Piece::Chief) => Shape::Crown,
            None => Shape::Empty,
        };
        assert_eq!((cell.text.clone(), cell.shape), (square.to_string(), shape), "after {}", player.moves());
    }
    game
}

#[test]
fn it_opens_on_the_start_with_two_humans() {
    let mut player = Player::of("hneftafl");
    player.still();
    player.sees("Swedes: human Muskovits: human");
    assert!(game_on_show(&player).moves().is_empty());
    assert_eq!(player.cells_with(flag::SPECIAL).len(), 16);
    player.looks_like("hneftafl-desktop");
    player.run("click g3 middle; idle");
    player.looks_like("hneftafl-menu");
    player.run(r#"click "Set game options"; idle"#);
    player.looks_like("hneftafl-options");
}

#[test]
fn the_instructions_have_the_three_sprites_in_their_text() {
    let mut player = hneftafl();
    player.run(r#"click e5 middle; click "Instructions""#);
    player.still();
    player.sees("the Swedes win. Eight Swedes guard him");
    player.sees("two pieces and two camp squares can do it");
    player.looks_like("hneftafl-instructions");
}

#[test]
fn the_chief_escapes_in_a_game_of_drags() {
    let mut player = hneftafl();
    player.run_file("hneftafl-escape");
    player.sees("The Swedes win: the chief has escaped");
    assert_eq!(game_on_show(&player).moves().len(), 7);
    assert!(player.is_clean());
    player.looks_like("hneftafl-win");
}

#[test]
fn the_chief_is_taken_in_a_game_of_clicks() {
    let mut player = hneftafl();
    player.run_file("hneftafl-chief-taken");
    player.run("drag d5 d4; idle");
    player.sees("The Muskovits win: the chief is taken");
    assert_eq!(game_on_show(&player).moves().len(), 10);
    assert!(player.is_clean());
}

#[test]
fn a_whole_game_needs_only_a_gamepads_keys() {
    let mut player = hneftafl();
    let game = "e3-h3 a4-c4 e4-g4 a6-c6 e5-e3 d9-d8 e3-a3";
    player.run("key escape");
    for square in game.split([' ', '-']) {
        let goal = player.label(Role::Cell, square);
        while let cursor = player.label(Role::Cell, &player.cells_with(flag::FOCUSED)[0])
            && cursor.text != square
        {
            player.run(match () {
                () if cursor.column < goal.column => "key right",
                () if cursor.column > goal.column => "key left",
                () if cursor.row < goal.row => "key down",
                () => "key up",
            });
        }
        player.run("key enter");
    }
    assert_eq!(player.moves(), game);
}

#[test]
fn the_computer_plays_either_side_to_the_end() {
    for (side, rules) in [("Swedes", "Magazine"), ("Muskovits", "Ashton")] {
        let mut player = hneftafl();
        player.run(&format!(
            r#"key ctrl+o; click "{side} player computer"; click "{rules}"; click "OK"; idle"#
        ));
        let mut random = fastrand::Rng::with_seed(1);
        while let Some(mv) = random.choice(game_on_show(&player).position().legal_moves()) {
            player.run(&format!("drag {} {}; idle", mv.from, mv.to));
        }
        player.sees(&format!("The {side} win"));
    }
}

#[test]
fn legal_squares_show_while_a_piece_is_held() {
    let mut player = hneftafl();
    player.run("drag c5 c3; drag a4 b4; drag e7 b7; drag d1 d3; point e4; press left; point 250,196; idle");
    assert_eq!(player.cells_with(flag::OFFERED).join(" "), "c4 d4 f4 g4 h4");
    player.run("lift left; key ctrl+z; drag d1 d4; drag d5 d7; drag d4 d3; idle");
    assert!(player.is_clean());
}

#[test]
fn a_capture_is_offered_seen_and_heard() {
    let mut player = hneftafl();
    player.run("drag e3 h3; drag a4 c4; drag e4 g4; idle; point a6; press left; point 236,300; idle");
    player.looks_like("hneftafl-drag");
    let (victim, heard) = (player.label(Role::Cell, "c5").area.centre(), player.runner.sound().len());
    player.run("point c6; lift left; wait 2");
    assert_eq!(player.pixel(victim), 0, "the burst is white in the middle");
    player.run("idle");
    assert_eq!(player.label(Role::Cell, "c5").detail, "empty");
    assert!(player.runner.sound()[heard..].iter().filter(|sample| sample.abs() > 500).count() > 1500);
}

#[test]
fn an_illegal_drop_goes_back_and_says_why() {
    let mut player = hneftafl();
    for (drag, why) in [
        ("e3 f2", "only along a row or column"),
        ("e4 e3", "already a piece on e3"),
        ("d5 d1", "already a piece on d1"),
        ("e6 e9", "is in the way"),
        ("a4 a3", "the Swedes' turn"),
    ] {
        player.run(&format!("drag {drag}; idle"));
        player.sees(why);
        assert!(game_on_show(&player).moves().is_empty() && player.is_clean());
    }
    player.run("drag e3 h3; drag d1 c1; drag d5 d1; idle");
    player.sees("enter or cross the camp at d1");
}

#[test]
fn a_piece_let_go_off_the_board_goes_back_and_leaves_no_trail() {
    let mut player = hneftafl();
    let first = player.still();
    for ending in [
        "point -40,-40; lift left",
        "point 320,490; lift left",
        "point 90,200; lift left",
        "point h3; key escape; lift left",
    ] {
        player.run(&format!("point e3; press left; point h3; point 630,5; {ending}"));
        assert!(player.still() == first && player.moves().is_empty(), "{ending}");
    }
    player.run("point e3; press left; point h3");
    player.runner.console.send(Input::Point(Point::new(-1, -1)));
    player.runner.console.send(Input::ReleaseAll);
    assert!(player.still() == first && player.moves().is_empty());
}

#[test]
fn a_dragged_piece_follows_within_two_frames() {
    let mut player = hneftafl();
    player.run("point e3; press left");
    // Just above and left of the pointer is the Swede's blue helmet.
    for at in [Point::new(30, 100), Point::new(600, 400), Point::new(300, 480), Point::new(400, 150)] {
        let frames =
            player.frames_until(Input::Point(at), |player| player.pixel(at - Point::new(3, 8)) == 15);
        assert!(frames <= 2, "{frames}");
    }
}

#[test]
fn a_second_click_chooses_another_piece_or_puts_the_first_down() {
    let mut player = hneftafl();
    player.run("click e3; click e4");
    assert_eq!(player.cells_with(flag::MARKED), ["e4"]);
    player.run("click e4; click h4; idle");
    assert!(player.cells_with(flag::OFFERED).is_empty() && player.moves().is_empty());
}

#[test]
fn no_stale_move_lands_after_an_interruption() {
    for (interruption, left) in [
        (r#"click "Undo""#, ""),
        (r#"click a1 middle; click "Start new game""#, ""),
        (r#"key ctrl+o; click "Muskovits player human"; click "OK""#, "e3-h3"),
        (r#"key ctrl+o; click "Ashton"; click "OK""#, ""),
    ] {
        let mut player = hneftafl();
        player.run(&format!("{AGAINST_MUSKOVITS}; drag e3 h3; wait 2; {interruption}; wait 200"));
        assert_eq!(player.moves(), left, "{interruption}");
        assert!(player.is_clean());
    }
}

#[test]
fn undo_brings_back_a_taken_piece_and_redo_takes_it_again() {
    let mut player = hneftafl();
    player.run("drag e3 h3; drag a4 c4; drag e4 g4");
    let before = player.still();
    player.run("drag a6 c6");
    let after = player.still();
    player.run(r#"click e5 middle; click "Undo""#);
    assert_eq!(player.label(Role::Cell, "c5").detail, "Swede");
    player.run(r#"click "Redo""#);
    assert!(player.still() == after && after != before);
}

#[test]
fn a_hint_and_the_values_find_the_escape() {
    let mut player = hneftafl();
    player.open("game=hneftafl e3-h3 a4-c4 e4-g4 a6-c6 e5-e3 d9-d8");
    player.run("idle; key ctrl+v; key ctrl+h; idle");
    player.sees("Try e3-a3.");
    assert_eq!(player.label(Role::Cell, "e3").detail, "chief, worth 99%");
    player.run("click e3");
    assert_eq!(player.label(Role::Cell, "a3").detail, "empty, worth 99%");
}

#[test]
fn random_input_causes_no_fault_and_no_illegal_position() {
    for seed in 0..2 {
        let options = Options { level: Some("1".into()), authentic: seed == 0, ..Options::default() };
        Player::with("hneftafl", options).fidget(seed, 300, |player| {
            if player.shows_the_game() {
                game_on_show(player);
            }
        });
    }
}
