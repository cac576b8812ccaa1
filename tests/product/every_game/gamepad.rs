//! The `More` menu with only the keys that a gamepad has: Start, the arrows, A and B.

use super::*;

impl Game {
    /// Chooses the item that has `name` on the desktops and `short_name` on the Spectrum.
    fn choose(&self, player: &mut Player, name: &str, short_name: &str) {
        player.run("key menu; idle");
        if self.name == "fourinarow" {
            player.run("key left; key right");
        } else {
            player.keys_to("down", "More");
            player.run("key enter; idle");
        }
        if self.name == "turnup" && !player.can_read(short_name) {
            player.keys_to("down", "Next page");
            player.run("key enter; idle");
        }
        player.keys_to("down", if self.name == "turnup" { short_name } else { name });
        player.run("key enter; idle");
    }
}

#[test]
fn each_item_does_its_work() {
    let items = [
        ("Look back", "Look back", "After move 5 of 6."),
        ("Analyse", "Try", "Line 1/1, "),
        ("Change clocks", "Clocks", "Clocks: 1 min each"),
        ("Set up a position", "Set up", "Setting up"),
        ("My games", "My games", "Undo delete"),
    ];
    for game in GAMES {
        for (name, short_name, words) in items {
            let mut player = game.under_way();
            game.choose(&mut player, name, short_name);
            player.sees(words);
        }
    }
}

#[test]
fn the_board_is_numbered_turned_and_listed() {
    for (game, (last, second)) in GAMES.iter().zip(super::display::CELLS) {
        let mut player = game.under_way();
        let before = player.label(Role::Cell, last);
        for (name, short_name) in
            [("Move numbers", "Order"), ("Turn the board", "Rotate"), ("Move list", "List")]
        {
            game.choose(&mut player, name, short_name);
            // The Spectrum's menu stays open after a switch.
            if player.can_read("Next page") {
                player.run("key menu; idle");
            }
        }
        let after = player.label(Role::Cell, last);
        assert!(after.detail.ends_with(", move 6") && after.column != before.column, "{}", game.name);
        player.sees(second);
    }
}

#[test]
fn a_look_back_is_stepped_through_and_left_and_the_game_is_resigned() {
    for game in GAMES {
        let mut player = game.under_way();
        game.choose(&mut player, "Look back", "Look back");
        player.run("key left; idle");
        player.sees("After move 4 of 6.");
        player.run("key escape; idle");
        if game.name == "hex" {
            player.run("key menu; idle");
            player.keys_to("down", "Resign");
            player.run("key enter; idle");
        } else {
            game.choose(&mut player, "Resign", "Resign");
        }
        player.sees("resign");
    }
}
