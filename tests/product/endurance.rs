//! Faults that `cargo xtask soak` has found.

use coverdisk_console::Options;

use crate::player::Player;

#[test]
fn sounds_that_come_faster_than_they_can_be_played_do_not_fill_the_memory() {
    let options =
        Options { demo: true, pace: false, size: Some(3), level: Some("1".into()), ..Options::default() };
    let mut player = Player::with("hex", options);
    player.run("wait 4000");
    player.sees("The Game of Hex");
}
