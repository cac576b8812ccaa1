//! Keys and dropped files, as terminals send them.

use std::fs;

use coverdisk_abi::keys::Keys;
use coverdisk_rules::{four::Four, hex::Hex};

use crate::player::{PLAIN_TERMINAL, Player};

fn recorded() -> Player {
    let player = Player::at("hex --record play.txt", PLAIN_TERMINAL);
    player.sees("Hint");
    player
}

#[test]
fn ctrl_and_alt_reach_the_machine_with_every_named_key() {
    let keys = "1A=up 1B=down 1C=right 1D=left 1H=home 1F=end 2~=insert 3~=delete 5~=pageup 6~=pagedown";
    let (player, mut expected) = (recorded(), Vec::new());
    // xterm's numbers for no modifier, Ctrl and Alt.
    for (modifier, in_matrix) in [(1, ""), (5, "ctrl+"), (3, "amiga+")] {
        for (key, chord) in keys.split(' ').filter_map(|pair| pair.split_once('=')) {
            player.types(&format!("\x1b[{};{modifier}{}", &key[..1], &key[1..]));
            expected.push(format!("{in_matrix}{chord}"));
        }
    }
    player.types("\x1b[Z\x1b\r\x1b[21;2~a/\n\x1b");
    expected.extend(["caps+tab", "amiga+enter", "menu", "a", "/", "enter", "escape"].map(String::from));
    // A key with news of its own shows when all the others have been read.
    player.types("\x1bOQ");
    player.sees("can't draw pictures");
    assert_eq!(
        player.chords_played(),
        expected.iter().map(|name| Keys::named(name).unwrap()).collect::<Vec<_>>()
    );
}

#[test]
fn shift_f9_brings_back_the_game_that_a_snapshot_displaced() {
    let player = Player::at("fourinarow --level 1", PLAIN_TERMINAL);
    let has_moves = |count| {
        player.waits_for("moves", || player.stored_game::<Four>().filter(|game| game.moves().len() == count));
        player.sees("Yellow to move");
    };
    player.sees("Yellow to move");
    player.types("4");
    has_moves(2);
    player.types("\x1b[15~4");
    has_moves(4);
    player.types("\x1b[20~");
    has_moves(2);
    player.types("\x1b[20;2~");
    has_moves(4);
}

#[test]
fn a_dropped_file_opens_however_it_is_quoted_and_nothing_is_typed() {
    let player = recorded();
    let home = player.data.path().to_str().unwrap();
    fs::create_dir(format!("{home}/My Games")).unwrap();
    let forms = [
        "HOME/My Games/é's N.sgf",
        r"HOME/My\ Games/é\'s\ N.sgf ",
        r"My\ Games/é\'s\ N.sgf",
        r"~/My\ Games/é\'s\ N.sgf",
        r"'HOME/My Games/é'\''s N.sgf' '/another file' ",
        "\"HOME/My Games/é's N.sgf\"",
        "file://HOME/My%20Games/%C3%A9%27s%20N.sgf\r\n",
        "'file://localhostHOME/My%20Games/%c3%a9%27s%20N.sgf'",
    ];
    let drops = forms.iter().flat_map(|form| [form.to_string(), format!("\x1b[200~{form}\x1b[201~")]);
    for (number, text) in drops.enumerate() {
        fs::write(format!("{home}/My Games/é's {number}.sgf"), "(;FF[4]GM[11]SZ[7];B[c3];W[d4])").unwrap();
        player.types(&text.replace('N', &number.to_string()).replace("HOME", home));
        player.sees(&format!("Opened é's {number}.sgf"));
    }
    player.waits_for("game", || player.stored_game::<Hex>().filter(|game| game.move_list() == "c3 d4"));

    player.types(r"/Users/far/My\ Games/away.sgf ");
    player.sees("can't read /Users/far/My Games/away.sgf");
    assert_eq!(player.chords_played(), []);
}

#[test]
fn ctrl_slash_and_a_digit_stand_for_a_function_key() {
    let player = recorded();
    player.types("\x1f");
    player.sees("5 Save  9 Load");
    player.types("5");
    player.sees("Snapshot saved");
    player.types("5\x1f4\x1f2");
    player.sees("can't draw pictures");
    assert_eq!(player.chords_played(), ["5", "menu"].map(|name| Keys::named(name).unwrap()));
}
