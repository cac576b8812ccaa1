//! Turn Up.

mod extras;
mod more;
mod prompts;
mod tape;
mod whole_games;

use std::collections::HashSet;

use coverdisk_abi::{
    keys::Keys,
    label::{Role, Shape, flag},
};
use coverdisk_console::{Input, Options};
use coverdisk_rules::{
    History, Outcome, Position, Setup, Side,
    othello::{Othello, Square},
};

use crate::player::Player;

const BLACK: Side = Side::First;
const WHITE: Side = Side::Second;
const PLAIN_BORDER: [u8; 3] = [0xC0; 3];

/// At the opening screen, with flashing off so that a picture doesn't depend on the frame.
fn steady() -> Player {
    switched_on(Options { flashing: false, ..Options::default() })
}

fn switched_on(options: Options) -> Player {
    let mut player = Player::with("turnup", options);
    player.run("idle");
    player
}

/// Going first, and waiting for the first move.
fn started() -> Player {
    let mut player = steady();
    player.run("key y; idle");
    player
}

/// After e3 and the computer's answer.
fn under_way() -> Player {
    let mut player = started();
    player.run("type e3; key enter; key y; idle");
    player
}

/// The position that the person faces. A move list leaves out the computer's passes.
fn position(player: &Player) -> Othello {
    let mut position = *player.game::<Othello>(Setup { starter: WHITE, ..Setup::default() }).position();
    if let Some(pass) = position.forced_pass().filter(|_| position.to_move() == BLACK) {
        position.play(pass).unwrap();
    }
    position
}

/// The line of a game that starts with these rows at the top of an otherwise empty board.
fn set_up(starter: &str, rows: &[&str]) -> String {
    format!("game=turnup starter={starter} board={:-<64}", rows.concat())
}

/// The colours down the left edge of the border.
fn border(player: &Player) -> HashSet<[u8; 3]> {
    let picture = player.picture();
    picture.pixels.chunks(picture.width()).map(|row| picture.palette[usize::from(row[0])]).collect()
}

/// Each different thing that `look` sees in the next `frames`.
fn watch<T: Eq + std::hash::Hash>(
    player: &mut Player,
    frames: u32,
    look: impl Fn(&Player) -> Vec<T>,
) -> HashSet<T> {
    let mut seen = HashSet::new();
    for _ in 0..frames {
        player.run("wait 1");
        seen.extend(look(player));
    }
    seen
}

fn border_colours(player: &mut Player, frames: u32) -> HashSet<[u8; 3]> {
    watch(player, frames, |player| border(player).into_iter().collect())
}

#[track_caller]
fn assert_cells_show(player: &Player, position: &Othello) {
    for square in Square::all() {
        let cell = player.label(Role::Cell, &square.to_string());
        let expected = position.at(square).map_or((Shape::Empty, "empty"), |side| {
            [(Shape::Disc, "black"), (Shape::Ring, "white")][side.index()]
        });
        assert_eq!(
            (cell.shape, &*cell.detail, cell.column, cell.row),
            (expected.0, expected.1, square.column(), square.row())
        );
    }
}

/// Plays a recorded game to its end, and gives what its script printed on the way.
fn play_whole(player: &mut Player, name: &str, outcome: Outcome) -> String {
    let printed = player.run_file(name);
    let end = position(player);
    assert_eq!(end.outcome(), Some(outcome));
    assert_cells_show(player, &end);
    player.sees(&format!("You {} Me {}", end.count(WHITE), end.count(BLACK)));
    player.sees("Another game? (Y/N)");
    player.looks_like(name);
    printed
}

#[test]
fn both_sides_counters_are_one_shape_on_one_green() {
    let player = started();
    let picture = player.picture();
    let [white, black] = [("d4", [0xFF; 3]), ("d5", [0; 3])].map(|(name, ink)| {
        let area = player.label(Role::Cell, name).area;
        let places = (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| (x, y)));
        let colours = places.map(|(x, y)| {
            picture.palette[usize::from(picture.pixels[y as usize * picture.width() + x as usize])]
        });
        colours.map(|colour| (colour != ink).then_some(colour)).collect::<Vec<_>>()
    });
    assert_eq!(white, black);
    assert!(white.contains(&None) && white.iter().flatten().all(|&paper| paper == [0, 0xFF, 0]));
}

#[test]
fn a_demo_plays_itself_until_a_key_is_pressed() {
    let mut player = Player::with("turnup", Options { demo: true, ..Options::default() });
    player.run("wait 300");
    assert!(player.game::<Othello>(Setup::default()).moves().len() >= 4);
    player.run("key x; wait 10");
    assert_eq!(player.runner.console.cartridge_name(), "menu");
}

#[test]
fn random_input_never_faults_it_or_makes_an_illegal_game() {
    for seed in 0..3 {
        under_way().fidget(seed, 250, |player| drop(player.game::<Othello>(Setup::default())));
    }
}
