//! FourInaRow, and the Workbench that it runs on.

mod games;
mod learning;
mod manual;
mod menus;
mod workbench;

use coverdisk_abi::label::{Role, flag};
use coverdisk_console::Options;

use crate::player::Player;

const GAME: &str = "fourinarow";

/// Yellow, a person, is to move against level 5.
fn start() -> Player {
    start_with(Options::default())
}

fn start_with(options: Options) -> Player {
    let mut player = Player::with(GAME, options);
    player.run("idle");
    player
}

/// Two people have played these columns.
fn between_people(columns: &str) -> Player {
    let mut player = start();
    player.run("key amiga+r");
    player.open(&format!("game=fourinarow {columns}"));
    player.run("idle");
    player
}

fn choose(player: &mut Player, menu: &str, item: &str) {
    player.run(&format!("click \"{menu}\"; click \"{item}\""));
}

/// The items of a menu whose labels have this flag.
fn items_with(player: &mut Player, menu: &str, flags: u16) -> Vec<String> {
    player.run(&format!("click \"{menu}\""));
    let items = labelled(player, Role::MenuItem, flags);
    player.run("key escape");
    items
}

fn ticked(player: &mut Player, menu: &str) -> Vec<String> {
    items_with(player, menu, flag::CHECKED)
}

/// The texts of the visible labels that have this role and all of these flags.
fn labelled(player: &Player, role: Role, flags: u16) -> Vec<String> {
    let labels = player.machine().labels().visible().into_iter();
    labels
        .filter(|label| label.role == role && label.flags & flags == flags)
        .map(|label| label.text.clone())
        .collect()
}

/// How far the gauge has got, while the Amiga thinks.
fn progress(player: &Player) -> Option<u32> {
    let labels = player.machine().labels().all().iter();
    labels.filter_map(|label| label.text.strip_prefix("Thinking ")?.strip_suffix('%')?.parse().ok()).next()
}

fn think_until(player: &mut Player, percent: u32) {
    let has_got_there = |_| {
        player.run("wait 1");
        progress(player) >= Some(percent)
    };
    assert!((0..1000).any(has_got_there), "the gauge never reached {percent}");
}

/// Moves the pointer off the picture, and compares that with the reference.
fn looks_like(player: &mut Player, name: &str) {
    player.run("point -50,100");
    player.looks_like(&format!("fourinarow-{name}"));
}
