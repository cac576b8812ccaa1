//! Loading.

use super::*;

fn loading(flashing: bool) -> Player {
    Player::with("turnup", Options { loading: true, flashing, ..Options::default() })
}

#[test]
fn it_arrives_with_stripes_a_name_and_a_picture() {
    let mut player = loading(true);
    player.run("wait 20");
    assert_eq!(border(&player), [[0xC0, 0, 0], [0, 0xC0, 0xC0]].into());
    player.run("until Program: TURN UP; wait 120");
    assert_eq!(border(&player), [[0, 0, 0xC0], [0xC0, 0xC0, 0]].into());
    player.sees("any key skips");
    while border(&player).len() > 1 {
        player.run("wait 10");
    }
    player.looks_like("turnup-title");
    player.run("idle");
    player.sees("go first");
    assert!(player.machine().frame() < 450);
}

#[test]
fn the_key_that_skips_it_does_nothing_else_however_long_it_is_held() {
    for script in ["key y", "hold y; wait 100; release y", "click 40,210"] {
        let mut player = loading(true);
        player.run(&format!("wait 10; {script}; wait 20"));
        player.sees("go first");
    }
}

#[test]
fn there_are_no_stripes_when_flashing_is_off() {
    let mut player = loading(false);
    player.run("wait 1");
    assert_eq!(border_colours(&mut player, 150), [PLAIN_BORDER].into());
}
