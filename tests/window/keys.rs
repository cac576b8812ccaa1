use std::fs;

use coverdisk_abi::keys::Keys;

use crate::{
    desktop::{Desktop, wait_for},
    player::{Player, SCREEN},
};

/// The chords that reach the matrix when keys are pressed by their X11 codes, which go by position.
fn typed_on(layout: &str, presses: &str) -> String {
    let desktop = Desktop::start(SCREEN).unwrap();
    assert!(desktop.command("setxkbmap").arg(layout).status().unwrap().success());
    let mut player = Player::at(desktop, "hex --mute --record play.txt");
    player.when(|_| true);
    player.xdotool(presses);
    player.machine();
    player.leave();
    let recording = fs::read_to_string(player.desktop.path("play.txt")).unwrap();
    recording.lines().filter_map(|line| line.strip_prefix("queue hold ")).collect::<Vec<_>>().join(" ")
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn keys_type_what_is_printed_on_them_on_azerty_and_qwertz() {
    // 50 is Shift and 108 is AltGr.
    assert_eq!(typed_on("fr", "key 24 50+10 47 29 108+19"), "a 1 m y 2+symbol");
    assert_eq!(typed_on("de", "key 38 10 58 52 108+24"), "a 1 m y 2+symbol");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn ctrl_and_cmd_reach_the_machine_with_every_named_key() {
    let keys = "Left=left Right=right Up=up Down=down Home=home End=end Prior=pageup Next=pagedown Insert=insert \
        Delete=delete BackSpace=backspace Tab=tab shift+Tab=caps+tab space=space Return=enter Menu=menu Escape=escape";
    let (mut presses, mut expected) = ("key".to_owned(), Vec::new());
    for (modifier, in_matrix) in [("", ""), ("ctrl+", "ctrl+"), ("super+", "amiga+")] {
        for (key, chord) in keys.split(' ').filter_map(|pair| pair.split_once('=')) {
            presses += &format!(" {modifier}{key}");
            expected.push(Keys::named(&format!("{in_matrix}{chord}")));
        }
    }
    // Shift changes none of them but Tab: with Space it would be BREAK.
    presses += " shift+space shift+Left";
    expected.extend(["space", "left"].map(Keys::named));
    assert_eq!(typed_on("us", &presses).split(' ').map(Keys::named).collect::<Vec<_>>(), expected);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_desktop_s_repeats_are_not_queued() {
    assert_eq!(typed_on("us", "keydown x sleep 1.5 keyup x"), "x");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_monitor_pauses_and_steps_the_game_and_no_key_is_left_down_by_going_to_it() {
    let player = Player::new("monitor hex");
    player.xdotool("keydown x");
    player.when(|machine| machine.keys() == Keys::named("x").unwrap());
    let in_monitor = |words: &str| {
        player.desktop.window("Coverdisk.monitor").unwrap();
        player.xdotool(words);
        player.desktop.window(".-.Coverdisk$").unwrap();
    };
    in_monitor("keyup x");
    player.when(|machine| machine.keys().is_empty());

    in_monitor("key F5");
    let paused = || Some(player.machine()).filter(|machine| machine.cycle() == player.machine().cycle());
    let before = wait_for("a pause", paused).unwrap();
    in_monitor("key F6");
    wait_for("the next frame", || paused().filter(|machine| machine.frame() == before.frame() + 1)).unwrap();
    in_monitor("key F7");
    wait_for("a step", || paused().filter(|machine| machine.is_mid_frame())).unwrap();
}
