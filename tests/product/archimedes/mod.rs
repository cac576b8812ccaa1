//! The desktop that Hex and Hneftafl share, and what a player can do on it.

mod accessories;
mod menus;
mod speed;
mod windows;

use coverdisk_abi::{
    Point, Rect,
    keys::Button,
    label::{Role, flag},
};
use coverdisk_console::{Input, Options};
use coverdisk_machine::Label;

use crate::player::Player;

const TITLE: &str = "The Game of Hex";

impl Player {
    /// The screen once it is still, without the pointer.
    pub fn still(&mut self) -> Vec<u8> {
        self.run("point 900,900; idle");
        self.picture().pixels
    }

    pub fn pixel(&self, at: Point) -> u8 {
        self.picture().pixels[(at.y * 640 + at.x) as usize]
    }

    pub fn has(&self, role: Role) -> bool {
        self.machine().labels().all().iter().any(|label| label.role == role)
    }

    /// The board's label, even when a window covers it.
    pub fn board(&self) -> &Label {
        self.machine()
            .labels()
            .all()
            .iter()
            .find(|label| label.role == Role::Board)
            .expect("the board is open")
    }

    /// The names of the cells that have a flag.
    pub fn cells_with(&self, flag: u16) -> Vec<String> {
        let cells =
            self.machine().labels().all().iter().filter(|label| label.role == Role::Cell && label.has(flag));
        cells.map(|cell| cell.text.clone()).collect()
    }

    /// Whether the board is open, up to date, and not showing an earlier position.
    pub fn shows_the_game(&self) -> bool {
        self.machine().is_waiting()
            && self.has(Role::Board)
            && !self.has(Role::Graph)
            && !self.is_looking_back()
    }

    fn window(&self, title: &str) -> Rect {
        self.label(Role::Window, title).area
    }

    /// Presses `key` until its cursor is on something whose label starts with `text`.
    #[track_caller]
    pub fn keys_to(&mut self, key: &str, text: &str) {
        for _ in 0..30 {
            let labels = self.machine().labels().visible();
            if labels
                .iter()
                .any(|label| !label.is_panel() && label.has(flag::FOCUSED) && label.text.starts_with(text))
            {
                return;
            }
            self.run(&format!("key {key}"));
        }
        panic!("{key} never reaches {text:?} in\n{}", self.text());
    }

    /// Whether the screen is just what repainting all of it gives: if not, something has left a trail.
    pub fn is_clean(&mut self) -> bool {
        let before = self.still();
        self.run("click \"Toggle size\"; idle; click \"Toggle size\"");
        self.still() == before
    }
}

fn hex() -> Player {
    let mut player = Player::at_level("hex", 1);
    player.run("idle");
    player
}

#[test]
fn a_demo_plays_itself_until_a_key_is_pressed() {
    for name in ["hex", "hneftafl"] {
        let mut player =
            Player::with(name, Options { demo: true, level: Some("1".into()), ..Options::default() });
        player.run("wait 120");
        assert!(player.moves().contains(' '));
        player.run("key space; wait 5");
        assert_eq!(player.runner.console.cartridge_name(), "menu");
    }
}

#[test]
fn quit_leads_to_the_disk_menu_and_the_drive_to_another_game() {
    let mut player = hex();
    player.run(r#"click "Drive :0"; click "!Hneftafl"; idle"#);
    assert_eq!(player.runner.console.cartridge_name(), "hneftafl");
    player.run(r#"click "Hneftafl" middle; click "Quit"; wait 20"#);
    assert_eq!(player.runner.console.cartridge_name(), "menu");
}
