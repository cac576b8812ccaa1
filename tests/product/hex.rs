//! Hex, on the Archimedes desktop.

use coverdisk_abi::label::{Role, Shape, flag};
use coverdisk_console::Options;
use coverdisk_rules::{History, Position, Setup, hex::Hex};

use crate::player::Player;

const TWO_PEOPLE: &str = r#"key ctrl+o; click "Red player human"; click "OK""#;

fn hex(size: u8) -> Player {
    let mut player =
        Player::with("hex", Options { size: Some(size), level: Some("1".into()), ..Options::default() });
    player.run("idle");
    player
}

fn choose(player: &mut Player, item: &str) {
    player.run(&format!("click b2 middle; click \"{item}\""));
}

/// The game that has been played, which must be legal and be just what the board shows.
fn game_on_show(player: &Player) -> History<Hex> {
    let size = player.board().column;
    let game = player.game::<Hex>(Setup { size, ..Setup::default() });
    for cell in player.machine().labels().all().iter().filter(|label| label.role == Role::Cell) {
        let stone = game.position().stone(cell.text.parse().unwrap());
        let shape = stone.map_or(Shape::Empty, |side| [Shape::Ring, Shape::Cross][side.index()]);
        assert_eq!(cell.shape, shape, "{} after {}", cell.text, player.moves());
    }
    game
}

#[test]
fn it_opens_on_an_empty_board_with_blue_to_play_the_computer() {
    let mut player = Player::of("hex");
    player.still();
    ["Blue: human", "Red: computer, level 2", "Blue to play"]
        .into_iter()
        .for_each(|words| player.sees(words));
    assert_eq!((player.board().column, player.moves().as_str()), (11, ""));
    player.looks_like("hex-desktop");
    player.run("click f6 middle; idle");
    player.looks_like("hex-menu");
    player.run(r#"click "Set game options"; idle"#);
    player.looks_like("hex-options");
}

#[test]
fn a_win_beeps_marks_the_chain_and_is_scored() {
    let mut player = Player::of("hex");
    player.run_file("hex-two-people");
    player.sees("Blue wins!");
    assert_eq!(player.cells_with(flag::MARKED).join(" "), "k1 j2 i3 h4 g5 f6 e7 d8 c9 b10 a11");
    let sound = player.runner.sound();
    assert!(sound[sound.len() - 48_000..].iter().filter(|sample| sample.abs() > 500).count() > 8000);
    player.run("click a1");
    assert_eq!(game_on_show(&player).moves().len(), 21);
    player.sees("Blue wins!");
    player.still();
    player.looks_like("hex-win");
    choose(&mut player, "Show scores");
    player.sees("Blue 1 Red 0");
    choose(&mut player, "Reset scores");
    player.sees("Blue 0 Red 0");
}

#[test]
fn a_whole_game_against_the_computer_is_played_by_mouse_and_tallied() {
    let mut player = hex(7);
    while let Some(cell) = game_on_show(&player).position().legal_moves().first() {
        player.run(&format!("click {cell}; idle"));
    }
    player.sees("Red wins!");
    choose(&mut player, "Show scores");
    player.sees("Level 1: won 0, lost 1, drawn 0");
}

#[test]
fn following_the_hints_beats_level_one() {
    let mut player = hex(4);

    while game_on_show(&player).position().outcome().is_none() {
        player.run(r#"click "Hint"; idle"#);
        player.run(&format!("click {}; idle", player.cells_with(flag::OFFERED)[0]));
    }
    choose(&mut player, "Show scores");
    player.run("key ctrl+n");
    player.sees("Level 1: won 1, lost 0");
}

#[test]
fn a_whole_game_and_its_options_need_only_a_gamepads_keys() {
    let mut player = hex(4);
    player.run("key menu");
    player.keys_to("down", "Set game options");
    player.run("key enter");
    for control in ["Red player human", "Smaller", "OK"] {
        player.keys_to("tab", control);
        player.run("key enter");
    }
    for key in "enter left enter right up enter left enter right down down enter".split(' ') {
        player.run(&format!("key {key}"));
    }
    assert_eq!(player.moves(), "b2 a2 b1 a1 b3");
    player.sees("Blue wins!");
}

#[test]
fn a_move_can_be_typed_and_a_bad_one_is_refused_with_the_reason() {
    let mut player = hex(5);
    player.run(TWO_PEOPLE);
    for (typed, words) in
        [("c3", "Blue played c3"), ("c3", "already taken"), ("k9", "off the board"), ("9", "Expected a cell")]
    {
        player.run(&format!("type {typed}; key enter"));
        player.sees(words);
    }
    assert_eq!(player.moves(), "c3");
}

#[test]
fn the_starter_alternates_unless_the_menu_forces_the_next_one() {
    let mut player = hex(5);
    player.run(TWO_PEOPLE);
    for (forced, starter) in
        [(None, "Red"), (None, "Blue"), (Some("Blue"), "Blue"), (None, "Red"), (Some("Red"), "Red")]
    {
        if let Some(side) = forced {
            choose(&mut player, &format!("{side} to start"));
        }
        choose(&mut player, "Start new game");
        player.sees(&format!("{starter} to play"));
    }
    player.run("click c3");
    assert_eq!(player.moves(), "red c3");
}

#[test]
fn cancel_changes_nothing_and_a_bad_size_gets_an_error_box() {
    let mut player = hex(11);
    player.run(r#"click f6; idle; key ctrl+o; click "Blue player computer"; click "hard"; type 7; click "Cancel"; idle"#);
    ["Blue: human", "level 1"].into_iter().for_each(|words| player.sees(words));
    player.run(r#"key ctrl+o; type 2x5; click "OK"; click a1; idle"#);
    ["Message from Hex", "from 3 to 19, not \"25\""].into_iter().for_each(|words| player.sees(words));
    assert_eq!(game_on_show(&player).moves().len(), 2);
    player.looks_like("hex-error");
    player.run(r#"click "OK"; key backspace; key backspace; type 19; key enter; idle"#);
    assert_eq!(game_on_show(&player).position().size(), 19);
}

#[test]
fn every_cell_of_every_size_is_where_its_label_says() {
    for size in 3..=19 {
        let mut player = hex(size);
        let last = char::from(b'a' + size - 1);
        let corners = format!("a1 {last}1 a{size} {last}{size}");
        player.run(TWO_PEOPLE);
        corners.split(' ').for_each(|cell| _ = player.run(&format!("click {cell}")));
        assert_eq!(player.moves(), corners);
    }
}

#[test]
fn the_second_player_swaps_by_clicking_the_stone() {
    let mut player = hex(5);
    player.run(r#"key ctrl+o; click "Red player human"; click "Swap rule"; click "OK"; click c2; click c2"#);
    assert_eq!(player.moves(), "c2 swap");
    assert_eq!(player.label(Role::Cell, "b3").detail, "red");
    assert!(player.is_clean());
}

#[test]
fn the_computer_plays_itself_until_a_human_takes_over_and_resigns() {
    let mut player = hex(11);
    player.run(r#"key ctrl+o; click "Blue player computer"; click "OK"; wait 150; click b2 middle"#);
    assert!(player.label(Role::MenuItem, "Resign").has(flag::DISABLED));
    player.run(r#"click "Set game options"; click "Red player human"; click "OK"; idle"#);
    choose(&mut player, "Resign");
    player.run("wait 200");
    player.sees("Red resigns. Blue wins!");
    assert!(player.moves().ends_with(" resign") && game_on_show(&player).moves().len() > 4);
}

#[test]
fn no_stale_move_lands_after_an_interruption() {
    for (interruption, left) in [
        (r#"click "Undo""#, ""),
        (r#"click a1 middle; click "Undo""#, ""),
        (r#"click a1 middle; click "Blue to start"; key ctrl+n"#, ""),
        (TWO_PEOPLE, "f6"),
        (r#"key ctrl+o; click "Red player human"; click "OK"; click a1 middle; click "Resign""#, "f6 resign"),
    ] {
        let mut player = hex(11);
        player.run(&format!("click f6; wait 2; {interruption}; wait 200"));
        assert_eq!(player.moves(), left, "{interruption}");
        game_on_show(&player);
    }
}

#[test]
fn the_wait_can_be_switched_off() {
    let mut player = hex(11);
    player.run("click a1; wait 8");
    assert_eq!(player.moves(), "a1");
    player.run(r#"idle; key ctrl+o; click "Pause before each reply"; click "OK"; click k11; wait 8"#);
    assert_eq!(game_on_show(&player).moves().len(), 4);
}

#[test]
fn the_game_is_always_kept_but_the_options_only_when_saved() {
    let folder = tempfile::tempdir().unwrap();
    let start = || {
        let mut player =
            Player::with("hex", Options { data_dir: Some(folder.path().into()), ..Options::default() });
        player.run("idle");
        player
    };
    start().run(&format!("{TWO_PEOPLE}; click f6; click g4; idle"));
    let mut player = start();
    assert_eq!(player.moves(), "f6 g4");
    player.sees("Red: human");
    player.run("key ctrl+n");
    player.sees("Red: computer");
    player.run(&format!(r#"{TWO_PEOPLE}; click "Hex" middle; click "Save options"; idle"#));
    drop(player);
    let mut player = start();
    player.run("key ctrl+n");
    player.sees("Red: human");
}

#[test]
fn the_field_is_drawn_and_wiped() {
    let mut player = hex(11);
    player.run("click f6; idle; click d8; idle");
    let plain = player.still();
    choose(&mut player, "Show field");
    player.still();
    player.looks_like("hex-field");
    choose(&mut player, "Show field");
    assert!(player.still() == plain);
}

#[test]
fn a_hint_and_the_values_find_the_only_win() {
    let mut player = hex(3);
    player.run(TWO_PEOPLE);
    player.open("game=hex size=3 a1 b2 a2 c2");
    player.run(r#"idle; click "Hint"; idle"#);
    player.sees("Try a3.");
    assert_eq!(player.cells_with(flag::OFFERED), ["a3"]);
    choose(&mut player, "Show move values");
    player.run("idle");
    assert_eq!(player.label(Role::Cell, "a3").detail, "empty, worth 99%");
    assert_eq!(player.label(Role::Cell, "c1").detail, "empty, worth 0%");
}

#[test]
fn the_review_finds_the_losing_move_and_plays_on_from_it() {
    let mut player = hex(3);
    player.run(TWO_PEOPLE);
    player.open("game=hex size=3 a1 b2 a2 c2 c1 a3");
    let before = player.still();
    choose(&mut player, "Review game");
    player.run(r#"idle; click "c1??""#);
    ["Move 5 of 6", "Blue: c1??", "Better was a3"].into_iter().for_each(|words| player.sees(words));
    assert_eq!(player.label(Role::Graph, "Who was winning").detail.len(), 7);
    player.run(r#"click "First move"; key right"#);
    player.sees("Move 2 of 6");
    player.run("key escape; click 2,440");
    assert!(player.still() == before);
    player.run(r#"key ctrl+r; idle; click "c1??"; click "Play on from here"; click a3"#);
    assert_eq!(player.moves(), "a1 b2 a2 c2 a3");
    player.run(r#"click "Undo"; click "Undo"; click "Redo""#);
    assert_eq!(player.moves(), "a1 b2 a2 c2");
}

#[test]
fn the_help_tells_the_rules_and_the_history() {
    let mut player = hex(11);
    player.run(r#"click "Hex" middle; click "Help""#);
    player.sees("Piet Hein invented Hex in Denmark in 1942");
    player.sees("can't end in a draw");
}

#[test]
fn random_input_causes_no_fault_and_no_illegal_position() {
    for seed in 0..3 {
        let options =
            Options { size: Some(4), level: Some("1".into()), authentic: seed == 0, ..Options::default() };
        Player::with("hex", options).fidget(seed, 300, |player| {
            if player.shows_the_game() {
                game_on_show(player);
            }
        });
    }
}
