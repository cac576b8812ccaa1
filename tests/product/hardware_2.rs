//! What hardware 2 adds, from a cartridge through the console to the engines.

use std::{thread, time::Duration};

use coverdisk_console::{Options, Thinking};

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
