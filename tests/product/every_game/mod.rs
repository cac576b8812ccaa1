//! What the flow gives to all four games, tried in each.

mod analysis;
mod clipboard;
mod clocks;
mod coach;
mod display;
mod editing;
mod even_match;
mod friends;
mod gamepad;
mod library;
mod players;
mod practice;
mod shortcuts;

use std::fs;

use coverdisk_abi::label::Role;
use coverdisk_console::Options;
use coverdisk_rules::{Outcome, Setup, Side};

use crate::player::{Player, in_project};

/// A cartridge, and a game of six moves in which it is a person's turn.
struct Game {
    name: &'static str,
    line: &'static str,
}

const GAMES: [Game; 4] = [
    Game { name: "turnup", line: "game=turnup starter=white e3 f5 e6 d3 c4 f3" },
    Game { name: "hex", line: "game=hex size=5 swap=off a1 b2 a2 c2 c1 d4" },
    Game { name: "hneftafl", line: "game=hneftafl rules=magazine e3-h3 a4-c4 e7-h7 a6-c6 h3-g3 d9-d8" },
    Game { name: "fourinarow", line: "game=fourinarow 441762" },
];

impl Game {
    /// At level 1, with nothing that flashes or waits.
    fn options() -> Options {
        Options { level: Some("1".into()), flashing: false, pace: false, ..Options::default() }
    }

    fn under_way(&self) -> Player {
        self.opened_by(Player::with(self.name, Game::options()))
    }

    /// Script lines that open the `More` menu.
    fn more(&self) -> &'static str {
        if self.name == "fourinarow" { r#"click "More""# } else { r#"key menu; click "More""# }
    }

    fn opened_by(&self, mut player: Player) -> Player {
        player.run("idle");
        player.open(self.line);
        player.run("idle");
        player
    }
}

impl Player {
    fn has_label(&self, role: Role, text: &str) -> bool {
        self.machine().labels().visible().iter().any(|label| label.role == role && label.text == text)
    }
}

/// No cartridge names these: a row of the flow's table is all that puts a command on the four menus.
#[test]
fn every_row_of_the_flows_table_is_on_each_games_more_menu() {
    let source = fs::read_to_string(in_project("roms/source/flow/src/commands.rs")).unwrap();
    let rows: Vec<_> =
        source.lines().filter(|line| line.trim_start().starts_with("Listing::more(")).collect();
    // That one shows only while a game is studied.
    let rows: Vec<_> = rows.into_iter().filter(|row| !row.contains("PlayOn")).collect();
    assert!(!rows.is_empty());
    for game in GAMES {
        let mut player = game.under_way();
        let mut menu = player.run(&format!("{}; idle; text", game.more()));
        if game.name == "turnup" {
            menu += &player.run(r#"click "Next page"; idle; text"#);
        }
        for row in &rows {
            // The Spectrum has the second name, which is shorter.
            let name = row.split('"').nth(if game.name == "turnup" { 3 } else { 1 }).unwrap();
            assert!(menu.contains(name), "{name} is not in\n{menu}");
        }
    }
}
