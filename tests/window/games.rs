use std::fs;

use coverdisk_records::{Format, Record};
use coverdisk_rules::{History, Position, Setup, Side, hex, othello};

use crate::{
    desktop::Desktop,
    player::{Player, SCREEN},
};

const PERSON: Side = Side::Second;

fn person_first() -> Setup {
    Setup { starter: PERSON, ..Setup::default() }
}

/// Plays the first legal move each time, until the game is over.
fn finish_turn_up(mut player: Player) {
    let mut played = None;
    loop {
        let moves = player.when(|machine| played.as_deref() != Some(machine.moves())).moves().to_owned();
        let mut game = History::<othello::Othello>::parse(&moves, person_first()).unwrap();
        // The list leaves out the computer's pass.
        if game.position().to_move() != PERSON
            && let Some(pass) = game.position().forced_pass()
        {
            game.play(pass).unwrap();
        }
        let Some(mv) = game.position().legal_moves().first().copied() else { break };
        match mv.square() {
            Some(square) => player.xdotool(&format!(
                "key {} {} Return y",
                char::from(b'a' + square.column()),
                square.row() + 1
            )),
            None => player.xdotool("key m Return y"),
        }
        played = Some(moves);
    }
    assert!(!player.leave().contains("coverdisk:"));
    assert!(!player.filed("turnup").starts_with("unfinished"));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_whole_game_of_turn_up_is_typed_with_no_graphics_card() {
    let player = Player::new("turnup --picture software");
    player.xdotool("key space");
    player.reads("go first");
    player.xdotool("key y");
    player.when(|machine| !crate::player::says(machine, "go first"));
    finish_turn_up(player);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_game_of_turn_up_is_finished_on_the_graphics_adapter() {
    let mut game = History::<othello::Othello>::new(person_first()).unwrap();
    for _ in 0..50 {
        game.play(game.position().legal_moves()[0]).unwrap();
    }
    let desktop = Desktop::start(SCREEN).unwrap();
    fs::write(
        desktop.path("game.txt"),
        coverdisk_records::write(&[Record::from_line(&game.line()).unwrap()], Format::Plain).unwrap(),
    )
    .unwrap();
    let player = Player::at(desktop, "game.txt --picture gpu --mute");
    player.xdotool("key space");
    player.when(|machine| !machine.moves().is_empty());
    finish_turn_up(player);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_whole_game_of_hex_is_clicked() {
    let mut player = Player::new("hex --size 5 --level 1");
    let mut played = None;
    loop {
        let machine = player.when(|machine| played.as_deref() != Some(machine.moves()));
        let game =
            History::<hex::Hex>::parse(machine.moves(), Setup { size: 5, ..Setup::default() }).unwrap();
        let Some(mv) = game.position().legal_moves().first().copied() else { break };
        player.xdotool(&format!("{} click 1", player.to_cell(&machine, &mv.to_string())));
        played = Some(machine.moves().to_owned());
    }
    assert_eq!(player.leave(), "");
    assert!(!player.filed("hex").starts_with("unfinished"));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_whole_game_of_hneftafl_is_dragged() {
    let mut player = Player::new("hneftafl");
    let mut machine = player.when(|_| true);
    for mv in ["e3-h3", "a4-c4", "e4-g4", "a6-c6", "e5-e3", "d9-d8", "e3-a3"] {
        let (from, to) = (player.to_cell(&machine, &mv[..2]), player.to_cell(&machine, &mv[3..]));
        player.xdotool(&format!("{from} mousedown 1 {to} mouseup 1"));
        machine = player.when(|machine| machine.moves().ends_with(mv));
    }
    assert_eq!(player.leave(), "");
    assert!(player.filed("hneftafl").starts_with("swedes"));
}
