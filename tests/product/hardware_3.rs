//! The coach's syscalls, from a cartridge through the console to the coach.

use std::{fs, thread, time::Duration};

use coverdisk_console::{Options, Thinking};

use crate::player::Player;

fn live() -> Player {
    let thinking = Thinking::Live { threads: 1, time: None };
    Player::with("hardware3", Options { thinking, ..Options::default() })
}

fn play_until(player: &mut Player, words: &str) {
    for _ in 0..15_000 {
        player.run("wait 1");
        if player.can_read(words) {
            return;
        }
        thread::sleep(Duration::from_millis(20));
    }
    player.sees(words);
}

#[test]
fn questions_are_answered_or_refused_and_only_four_are_open_at_once() {
    let mut player = Player::of("hardware3");
    player.run("type wrxww; idle");
    player.sees("Answered 100% 1 lines: win|");
    player.sees("Answered 100% 6 lines");
    player.sees(r#"Refused 100% 1 lines: The coach knows no question "weather"."#);
    player.sees("too many questions");
    player.run("type ew; idle");
    assert!(player.can_read("win|") && !player.can_read("Refused"));
}

#[test]
fn a_snapshot_in_the_middle_of_an_answer_gets_all_of_it_once() {
    let (folder, mut player) = (tempfile::tempdir().unwrap(), live());
    let file = folder.path().join("asking.snapshot");
    player.run("wait 2; queue hold r");
    while !player.can_read("lines") {
        player.run("wait 1");
    }
    player.sees("Working");
    player.run(&format!("queue release r; save {}", file.display()));
    let mut later = Player::of("hardware3");
    later.run(&format!("load {}; idle", file.display()));
    later.sees("Answered 100% 6 lines");
}

#[test]
fn a_recording_holds_the_coachs_replies() {
    let (folder, mut player) = (tempfile::tempdir().unwrap(), live());
    let file = folder.path().join("recording.txt");
    player.runner.console.record(fs::File::create(&file).unwrap());
    player.run("wait 2; type r");
    play_until(&mut player, "Answered");
    player.runner.console.finish_recording().unwrap();

    let recording = fs::read_to_string(file).unwrap();
    assert!(recording.starts_with("# Coverdisk recording 4.") && recording.contains("\ncoach reply\n"));
    let mut replay = Player::of("menu");
    replay.run(&recording);
    assert_eq!(replay.text(), player.text());
}
