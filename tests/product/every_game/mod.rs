//! What the flow gives to all four games, tried in each.

mod shortcuts;

use coverdisk_abi::label::Role;
use coverdisk_console::Options;

use crate::player::Player;

/// A cartridge, and a game of six moves in which it is a person's turn.
struct Game {
    name: &'static str,
    line: &'static str,
}

const GAMES: [Game; 4] = [
    Game { name: "turnup", line: "game=turnup starter=white e3 f5 e6 d3 c4 f3" },
    Game { name: "hex", line: "game=hex size=5 swap=off a1 b2 a2 c2 c1 d4" },
    Game { name: "hneftafl", line: "game=hneftafl rules=magazine e3-h3 a4-c4 e4-g4 a6-c6 e5-e3 d9-d8" },
    Game { name: "fourinarow", line: "game=fourinarow 445362" },
];

impl Game {
    /// At level 1, with nothing that flashes or waits.
    fn options() -> Options {
        Options { level: Some("1".into()), flashing: false, pace: false, ..Options::default() }
    }

    fn under_way(&self) -> Player {
        self.opened_by(Player::with(self.name, Game::options()))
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
