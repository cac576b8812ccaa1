//! The terminal is given back as it was found.

use std::{
    fs,
    io::{Read, Write},
    process::Child,
    thread,
    time::Duration,
};

use coverdisk_rules::four::Four;
use pty_process::blocking::{Pts, Pty};
use rustix::{
    process::{Pid, Signal, kill_process},
    termios::{Action, LocalModes, tcflow, tcgetattr, tcgetpgrp},
};
use tempfile::TempDir;
use vt100::MouseProtocolMode;

use crate::player::{PLAIN_TERMINAL, PROGRAM, Player, USUAL_FLAGS, command};

fn is_taken(player: &Player) -> [bool; 4] {
    let (screen, is_raw) =
        (player.screen(), !tcgetattr(&*player.pty).unwrap().local_modes.contains(LocalModes::ECHO));
    [
        screen.alternate_screen(),
        screen.hide_cursor(),
        screen.mouse_protocol_mode() != MouseProtocolMode::None,
        is_raw,
    ]
}

#[test]
fn after_ctrl_c_and_after_each_signal() {
    for signal in [None, Some(Signal::TERM), Some(Signal::INT), Some(Signal::HUP)] {
        let mut player = Player::at("menu", PLAIN_TERMINAL);
        player.sees("Hneftafl");
        assert_eq!(is_taken(&player), [true; 4]);
        match signal {
            Some(signal) => kill_process(Pid::from_child(&player.child), signal).unwrap(),
            None => player.types("\x03"),
        }
        assert!(player.has_ended().success());
        assert_eq!(is_taken(&player), [false; 4], "after {signal:?}");
    }
}

/// A game with one move made and a problem to report at the end, in a terminal that is no longer being read. `setup` is a shell command.
fn under_way(setup: &str, folder: &TempDir) -> (Pty, Pts, Child) {
    let (mut pty, other_end) = pty_process::blocking::open().unwrap();
    let script = format!("{setup}; exec \"$0\" fourinarow --record play.txt {USUAL_FLAGS}");
    let child = command("sh", folder).args(["-c", &script, PROGRAM]).spawn_borrowed(&other_end).unwrap();
    for (words, keys) in [("Yellow to move", "4"), ("●", "/no/file"), ("can't read", "")] {
        let mut printed = Vec::new();
        while !printed.ends_with(words.as_bytes()) {
            let mut byte = [0];
            pty.read_exact(&mut byte).unwrap();
            printed.extend(byte);
        }
        pty.write_all(keys.as_bytes()).unwrap();
    }
    (pty, other_end, child)
}

#[track_caller]
fn assert_ends_with_its_files_whole(mut child: Child, folder: &TempDir) {
    let status = (0..3000).find_map(|_| {
        thread::sleep(Duration::from_millis(10));
        child.try_wait().unwrap()
    });
    let _ = child.kill().and_then(|()| child.wait());
    assert!(status.expect("it is still running").success());
    assert!(fs::read_to_string(folder.path().join("play.txt")).unwrap().contains("queue hold 4"));
}

#[test]
fn when_the_terminal_is_closed_with_or_without_a_hangup_signal() {
    for setup in [":", "trap '' HUP"] {
        let folder = TempDir::new().unwrap();
        let (pty, other_end, child) = under_way(setup, &folder);
        drop((pty, other_end));
        assert_ends_with_its_files_whole(child, &folder);
    }
}

#[test]
fn a_signal_is_heard_while_the_terminal_takes_no_output() {
    let folder = TempDir::new().unwrap();
    let (pty, other_end, child) = under_way(":", &folder);
    tcflow(&other_end, Action::OOff).unwrap();
    pty.resize(pty_process::Size::new(30, 90)).unwrap();
    thread::sleep(Duration::from_millis(200));
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert_ends_with_its_files_whole(child, &folder);
}

/// A game started from an interactive shell, and its process.
fn in_a_shell() -> (Player, Pid) {
    let player = Player::running("bash", ["--norc", "--noediting", "-i", "-b"], PLAIN_TERMINAL);
    player.types(&format!("'{PROGRAM}' fourinarow {USUAL_FLAGS}\n"));
    player.sees("Yellow to move");
    let game = tcgetpgrp(&*player.pty).unwrap();
    (player, game)
}

#[test]
fn a_stopped_game_comes_back_with_fg_even_after_bg() {
    for signal in [Signal::TSTP, Signal::STOP] {
        let (player, game) = in_a_shell();
        let stops = |times| {
            player.waits_for("stop", || (player.bytes().matches("Stopped").count() >= times).then_some(()))
        };
        kill_process(game, signal).unwrap();
        stops(1);
        if signal == Signal::TSTP {
            assert_eq!(is_taken(&player), [false; 4]);
        }
        player.types("bg\n");
        stops(2);
        player.types("printf '\\033[2J%s\\n' wip''ed\n");
        player.sees("wiped");
        player.types("fg\n");
        player.sees("Yellow to move");
        assert_eq!(is_taken(&player), [true; 4], "after {signal:?}");
        player.types("4");
        player.waits_for("move", || player.stored_game::<Four>().filter(|game| !game.moves().is_empty()));
        player.types("\x03");
        player.waits_for("usual modes", || (is_taken(&player) == [false; 4]).then_some(()));
    }
}

#[test]
fn a_stopped_game_can_be_ended_from_the_shell() {
    for signal in [Signal::TSTP, Signal::STOP] {
        let (player, game) = in_a_shell();
        kill_process(game, signal).unwrap();
        player.sees("Stopped");
        player.types("kill %1\n");
        player.waits_for("end", || player.bytes().contains("Done").then_some(()));
        player.waits_for("usual modes", || (is_taken(&player) == [false; 4]).then_some(()));
    }
}

#[test]
fn a_terminal_of_any_size_is_no_trouble() {
    let player = Player::at("hex --size 19", &[]);
    player.sees("19");
    player.types("\x1bOS");
    player.sees("Start new game");
    for (rows, columns) in [(1, 1), (2, 5), (5, 17), (3, 80), (24, 80)] {
        let before = player.bytes().len();
        player.pty.resize(pty_process::Size::new(rows, columns)).unwrap();
        player.waits_for("redrawing", || (player.bytes().len() > before).then_some(()));
    }
    player.sees("Start new game");
}
