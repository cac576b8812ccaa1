//! What a newcomer needs to read in the text, and what would mislead them.

use crate::player::{PLAIN_TERMINAL, Player};

fn text(player: &Player) -> String {
    player.rows().join("\n")
}

#[test]
fn hex_shows_whose_edges_are_whose_and_the_values_of_moves() {
    let player = Player::at("hex --terminal", PLAIN_TERMINAL);
    for words in ["o o o o o o o o o o o", "1 x · · · · · · · · · · · x", "Blue noughts join top and bottom"]
    {
        player.sees(words);
    }
    player.types("$");
    let is_valued =
        |row: &String| row.split_whitespace().filter(|word| word.parse::<u8>().is_ok()).count() == 12;
    player.waits_for("a row of values", || player.rows().iter().any(is_valued).then_some(()));
}

#[test]
fn the_disk_menu_offers_only_keys_that_a_terminal_has() {
    let player = Player::at("menu", PLAIN_TERMINAL);
    player.sees("Enter Play  F10 Always back here  Ctrl+C Leave");
    assert!(!text(&player).contains("F11"));
}

#[test]
fn a_menus_shortcut_is_written_as_it_is_typed() {
    for (game, ready, shortcut, key, result) in [
        ("hex --size 5 --terminal", "Blue to play", "Alt+I", "\x1bi", "Blue plays noughts"),
        ("fourinarow", "Yellow to move", "Alt+H", "\x1bh", "Seven columns"),
    ] {
        let player = Player::at(game, PLAIN_TERMINAL);
        player.sees(ready);
        player.types("\x1bOS");
        player.sees(shortcut);
        player.types(key);
        player.sees(result);
    }
}

#[test]
fn a_desktops_icons_show_only_when_they_are_wanted() {
    let player = Player::at("fourinarow", PLAIN_TERMINAL);
    player.sees("Yellow to move");
    assert!(!text(&player).contains("Manual") && !text(&player).contains("point here"));
    let player = Player::at("hneftafl", PLAIN_TERMINAL);
    player.sees("Swedes to move");
    assert!(!text(&player).contains("Drive"));
    // Ctrl+W closes the board.
    player.types("\x17");
    player.sees("Drive :0");
}

#[test]
fn what_is_written_in_the_holes_reads_from_left_to_right_under_the_board() {
    let player = Player::at("fourinarow --level 1", PLAIN_TERMINAL);
    player.sees("Yellow to move");
    player.types("\x1b[200~game=fourinarow 444444\x1b[201~");
    player.sees("for study");
    player.types("$");
    let (_, foot) = player.sees("└───┴");
    let is_in_order = || {
        let rows = player.rows()[foot..].join(" ");
        let places: Option<Vec<_>> =
            ["1: ", "2: ", "3: ", "5: ", "7: "].iter().map(|name| rows.find(name)).collect();
        places.filter(|places| places.is_sorted())
    };
    player.waits_for("values in order", is_in_order);
}

#[test]
fn a_page_keeps_its_columns_and_its_paragraphs() {
    let player = Player::at("fourinarow", PLAIN_TERMINAL);
    player.sees("Yellow to move");
    player.types("?");
    assert_eq!(player.sees("Learnt in a minute").0, player.sees("And two wishes granted").0);
    assert_eq!(player.sees("Seven columns").1, player.sees("F o u r").1 + 2);
}
