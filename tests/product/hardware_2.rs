//! What hardware 2 adds, from a cartridge through the console to the engines.

use std::{fs, thread, time::Duration};

use coverdisk_console::{Options, Snapshot, Thinking};

use crate::player::Player;

fn live() -> Player {
    Player::with(
        "hardware2",
        Options { thinking: Thinking::Live { threads: 1, time: None }, ..Options::default() },
    )
}

/// The count of nodes on the line that starts so.
fn nodes(player: &Player, start: &str) -> Option<u32> {
    player.text().lines().find(|line| line.starts_with(start))?.rsplit(' ').nth(1)?.parse().ok()
}

/// Runs frames at their real speed.
fn play_until(player: &mut Player, mut is_done: impl FnMut(&Player) -> bool) {
    for _ in 0..15_000 {
        player.run("wait 1");
        if is_done(player) {
            return;
        }
        thread::sleep(Duration::from_millis(20));
    }
    panic!("it never happened:\n{}", player.text());
}

#[test]
fn in_a_script_a_time_limit_changes_nothing() {
    let mut player = Player::of("hardware2");
    player.run("key o; until open finished; key t; until timed finished");
    assert!(nodes(&player, "open") > Some(0));
    assert_eq!(nodes(&player, "open"), nodes(&player, "timed"));
}

#[test]
fn an_open_analysis_gives_way_to_a_timed_one_and_then_goes_on_refining() {
    let mut player = live();
    player.run("key o");
    play_until(&mut player, |player| nodes(player, "open running") > Some(0));
    let mut most = 0;
    player.run("key t");
    play_until(&mut player, |player| {
        let now = nodes(player, "open running").expect("it is open");
        assert!(now >= std::mem::replace(&mut most, now), "what it had found was lost");
        nodes(player, "timed finished").is_some()
    });
    play_until(&mut player, |player| nodes(player, "open running") > Some(most));
    player.run("key e; until open none");
}

#[test]
fn the_wheel_turns_both_ways_and_a_snapshot_keeps_its_queued_turns() {
    let mut player = Player::of("hardware2");
    assert!(player.run("idle; wheel 3; wheel -5; text").starts_with("wheel -2\n"));
    player.run("queue wheel 10; queue wheel 20; queue press left; queue wheel 100");
    let file = player.runner.console.snapshot().to_bytes();
    let mut other = Player::of("menu");
    other.runner.console.restore(Snapshot::from_bytes(&file).unwrap());
    assert!(other.run("idle; text").starts_with("wheel 128\n"));
}

#[test]
fn the_wheel_holds_nothing_up_in_a_cartridge_that_has_none() {
    let mut player = Player::of("beep");
    player.run("idle");
    let frame = player.machine().frame();
    player.run("wheel 1");
    assert_eq!(player.machine().frame(), frame + 1);
}

#[test]
fn a_recording_has_the_wheel_and_each_answer_of_an_open_analysis() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("recording.txt");
    let mut player = live();
    player.runner.console.record(fs::File::create(&path).unwrap());
    player.run("idle; wheel 5; key o");
    play_until(&mut player, |player| nodes(player, "open running") > Some(0));
    player.runner.console.finish_recording().unwrap();

    let mut replay = Player::of("menu");
    replay.run(&fs::read_to_string(path).unwrap());
    assert!(replay.text().starts_with("wheel 5\n"));
    assert_eq!((replay.text(), replay.machine().cycle()), (player.text(), player.machine().cycle()));
}
