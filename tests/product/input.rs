//! From a person's hands to the key matrix.

use coverdisk_abi::keys::Keys;
use coverdisk_console::Input;

use crate::player::Player;

fn chord(name: &str) -> Keys {
    Keys::named(name).unwrap()
}

#[test]
fn a_whole_move_typed_within_one_frame_arrives_in_order() {
    let mut player = Player::of("turnup");
    ["y", "e", "3", "enter", "y"].into_iter().for_each(|key| player.runner.console.tap(chord(key)));
    player.run("idle");
    assert!(player.moves().starts_with("e3 "), "{}", player.moves());
}

#[test]
fn keys_pressed_during_a_long_beep_wait_their_turn() {
    let mut player = Player::of("beep");
    player.run("type aab; idle");
    assert!((150..170).contains(&player.machine().frame()), "three beeps of a second");
}

#[test]
fn letting_go_of_left_keeps_the_shift_that_up_shares() {
    let mut player = Player::of("beep");
    player.run("hold left; hold up; release left");
    assert_eq!(player.machine().keys(), chord("up"));
}

#[test]
fn the_shift_of_a_capital_never_turns_the_next_digit_into_a_cursor_key() {
    let mut player = Player::of("beep");
    player.run("hold caps+e; hold 5");
    assert_eq!(player.machine().keys(), chord("5"));
    player.run("release 5; hold caps; hold 5");
    assert_eq!(player.machine().keys(), chord("left"));
}

#[test]
fn losing_the_focus_leaves_nothing_down() {
    let mut player = Player::of("beep");
    player.run("hold a; hold caps; press left");
    player.runner.console.send(Input::ReleaseAll);
    player.run("idle");
    assert_eq!(player.machine().keys(), Keys::NONE);
}

#[test]
fn a_held_key_repeats_and_stops_at_once() {
    let mut player = Player::of("beep");
    player.run("hold a; wait 120; release a; idle");
    assert!((150..170).contains(&player.machine().frame()), "three beeps, and none queued");
}

#[test]
fn f10_leads_to_the_disk_menu_from_every_game() {
    for name in ["turnup", "hex", "hneftafl", "fourinarow"] {
        let mut player = Player::of(name);
        player.run("idle; key f10; idle");
        assert_eq!(player.runner.console.cartridge_name(), "menu");
    }
}
