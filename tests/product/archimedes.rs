//! The desktop that Hex and Hneftafl share: windows, menus, the keyboard and how quickly they answer.

use coverdisk_abi::{
    Point, Rect,
    keys::Button,
    label::{Role, flag},
};
use coverdisk_console::{Input, Options};
use coverdisk_machine::Label;

use crate::player::Player;

const TITLE: &str = "The Game of Hex";
const BACKDROP: u8 = 4;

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

    /// Whether the board is open, up to date, and not showing an earlier position in a review.
    pub fn shows_the_game(&self) -> bool {
        self.machine().is_waiting() && self.has(Role::Board) && !self.has(Role::Graph)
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

/// The largest board, with the computer playing itself on it.
fn busy_hex() -> Player {
    let mut player =
        Player::with("hex", Options { size: Some(19), level: Some("2".into()), ..Options::default() });
    player.run(r#"idle; key ctrl+o; click "Blue player computer"; click "OK"; wait 10"#);
    assert!(!player.machine().is_waiting());
    player
}

/// The most that there can be to draw: the largest board, with a stone or a value on every cell.
fn crowded_hex() -> Player {
    let mut player = hex();
    let cells = (1..=6).flat_map(|row| ('a'..='s').map(move |column| format!(" {column}{row}")));
    player.open(&format!("game=hex size=19{}", cells.collect::<String>()));
    player.run("idle; key ctrl+v; idle");
    assert!(player.label(Role::Cell, "s19").detail.contains("worth"));
    player
}

#[test]
fn menus_and_windows_answer_within_two_frames() {
    for mut player in [busy_hex(), crowded_hex()] {
        drag_the_window_briskly(&mut player);
        open_a_menu_briskly(&mut player);
    }
}

fn open_a_menu_briskly(player: &mut Player) {
    player.run("point 630,200");
    let corner = Point::new(636, 260);
    assert_eq!(player.pixel(corner), BACKDROP);
    let is_open = |player: &Player| player.has(Role::Menu) && player.pixel(corner) != BACKDROP;
    let frames = player.frames_until(Input::Press(Button::Middle), is_open);
    assert!(frames <= 2, "{frames}");
}

fn drag_the_window_briskly(player: &mut Player) {
    let (home, grip) = (player.window(TITLE).origin(), player.label(Role::Title, TITLE).area.centre());
    player.run(&format!("point \"{TITLE}\"; press left"));
    // The long way back from the corner has the most to repaint.
    for by in [Point::new(10, 9), Point::new(280, 400), Point::new(0, 0), Point::new(-15, 60)] {
        let title_bar = home + by + Point::new(44, 3);
        let has_followed =
            |player: &Player| player.window(TITLE).origin() == home + by && player.pixel(title_bar) == 12;
        let frames = player.frames_until(Input::Point(grip + by), has_followed);
        assert!(frames <= 2, "{frames} frames to move by {by:?}");
    }
    player.run("lift left");
}

#[test]
fn a_waiting_desktop_sleeps_and_changes_nothing() {
    for name in ["hex", "hneftafl"] {
        let mut player = Player::of(name);
        let before = player.still();
        let mut instructions = 0;
        let last = player.machine().frame() + 50;
        while player.machine().frame() < last {
            player.runner.console.step();
            instructions += 1;
        }

        assert!(instructions / 50 < 2000, "{name} runs {} instructions a frame", instructions / 50);
        assert!(player.still() == before);
    }
}

#[test]
fn windows_and_menus_leave_no_trails() {
    let mut player = hex();
    let first = player.still();
    for script in [
        "point 300,12; press left; point 500,300; point -90,40; point 320,700; point 300,12; lift left",
        r#"click f6 middle; point "Level"; click "Level"; point "Show scores"; click 2,440"#,
        r#"click f6 middle; click "Set game options"; drag "Game options" 120,170; click "Cancel""#,
        r#"key ctrl+i; click "Scroll down"; drag "Instructions for Hex" 420,90; click "Close""#,
        r#"click f6 middle; click "Show scores"; click "Close""#,
        r#"click "Palette"; click "Drive :0"; click "Close"; click "Close""#,
        r#"click "Toggle size"; idle; click "Toggle size""#,
        r#"click "Close"; idle; click "Hex""#,
        "key ctrl+i; key ctrl+down; key ctrl+t; key end; key ctrl+b; key ctrl+left; key ctrl+w; click 2,440",
    ] {
        player.run(script);
        assert!(player.still() == first, "after {script}");
    }
}

#[test]
fn windows_stack_and_the_hidden_part_comes_back() {
    let mut player = hex();
    player.run(r#"key ctrl+i; idle"#);
    let in_front = player.still();
    player.run(r#"click "Send to back"; idle"#);
    assert!(!player.can_read("Blue plays noughts"));
    player.run("key ctrl+i; click \"Instructions for Hex\"");
    assert!(player.still() == in_front);
}

#[test]
fn the_instructions_scroll_by_arrow_bar_slider_and_key() {
    let mut player = hex();
    player.run("key ctrl+i");
    let top = player.still();
    let arrow = player.label(Role::Gadget, "Scroll up").area.centre();
    let (slider, bottom) = (format!("{},{}", arrow.x, arrow.y + 25), format!("{},{}", arrow.x, 500));
    player.run(r#"point "Scroll down"; press left; idle; lift left"#);
    player.sees("Ctrl+Z");
    let end = player.still();
    player.run(&format!("click {slider}; click {slider}; click {slider}; click {slider}"));
    assert!(player.still() == top);
    player.run(&format!("drag {slider} {bottom}"));
    assert!(player.still() == end);
    player.run("key home");
    assert!(player.still() == top);
}

#[test]
fn the_keys_move_enlarge_close_and_reopen_a_window() {
    let mut player = hex();
    let home = player.window(TITLE);
    player.run("key ctrl+down; key ctrl+down; key ctrl+up; idle");
    assert_eq!(player.window(TITLE), home.moved(Point::new(0, 32)));
    player.run("key ctrl+t; idle");
    assert_eq!(player.window(TITLE), Rect::new(0, 0, 640, 512));
    player.run("key ctrl+w; idle");
    assert!(!player.has(Role::Board));
    player.keys_to("right", "Hex");
    player.run("key enter; idle");
    assert_eq!(player.window(TITLE), home);
}

#[test]
fn the_board_is_redrawn_to_fit_its_window() {
    let mut player = hex();
    let cell = player.label(Role::Cell, "a1").area;
    player.run(r#"drag "Adjust size" 10,10; idle"#);
    assert!(player.label(Role::Cell, "a1").area.width < cell.width);
    player.run("click k11; idle");
    assert!(player.moves().starts_with("k11 "));
}

#[test]
fn the_scores_hide_none_of_the_board() {
    let mut player = hex();
    player.run(r#"click f6 middle; click "Show scores"; click k4; idle"#);
    assert!(player.moves().starts_with("k4 "));
    player.still();
    player.looks_like("archimedes-scores");
}

#[test]
fn a_new_game_comes_out_from_behind_the_instructions() {
    let mut player = hex();
    player.run("key ctrl+i; key ctrl+n; idle; click c3");
    assert!(player.moves().ends_with(" c3"));
}

#[test]
fn every_menu_can_be_reached_without_a_middle_button() {
    for (opening, item) in [
        ("click f6 right", "Start new game"),
        (r#"click "Menu""#, "Start new game"),
        (r#"click "Hex" right"#, "Save options"),
        (r#"click "Acorn""#, "Save options"),
        ("click -40,-40 middle", "Red to start"),
        ("key menu", "Start new game"),
        ("key menu; key menu", "Save options"),
        ("key tab; key enter; key right", "Save options"),
    ] {
        let mut player = hex();
        player.run(opening);
        player.label(Role::MenuItem, item);
    }
}

#[test]
fn adjust_chooses_and_leaves_the_menu_open() {
    let mut player = Player::with("hex", Options { authentic: true, ..Options::default() });
    player.run("idle; click f6 right; idle");
    assert!(!player.has(Role::Menu) && player.moves().is_empty());
    player.run(r#"click f6 middle; click "Red to start" right; idle"#);
    assert!(player.label(Role::MenuItem, "Red to start").has(flag::CHECKED));
}

#[test]
fn sliding_over_the_arrow_opens_the_info_box() {
    let mut player = hex();
    player.run(r#"click "Hex" middle; point "Info""#);
    assert!(!player.can_read("Purpose"));
    let item = player.label(Role::MenuItem, "Info").area;
    player.run(&format!("point {},{}", item.right() - 4, item.centre().y));
    ["Name: Hex", "Purpose:", "Author:", "Version:"].into_iter().for_each(|words| player.sees(words));
    player.looks_like("archimedes-info");
}

#[test]
fn a_chosen_item_blinks_unless_flashing_is_off() {
    for flashing in [true, false] {
        let mut player = Player::with("hex", Options { flashing, ..Options::default() });
        player.run(r#"idle; click f6 middle; point "Reset scores"; idle"#);
        let spot = player.label(Role::MenuItem, "Reset scores").area.origin() + Point::new(13, 1);
        player.runner.console.send(Input::Press(Button::Left));
        let mut colours = vec![player.pixel(spot)];
        for _ in 0..20 {
            player.run("wait 1");
            colours.push(player.pixel(spot));
        }
        colours.dedup();
        assert_eq!(colours.len() > 2, flashing, "{colours:?}");
    }
}

#[test]
fn the_hourglass_shows_after_a_third_of_a_second_of_thought() {
    let mut player = Player::at_level("hex", 2);
    let pointer_reaches_left = |player: &Player| player.pixel(Point::new(495, 150)) >= 16;
    player.run("idle; click a1; point 500,160; wait 4");
    assert!(!pointer_reaches_left(&player));
    player.run("wait 12");
    assert!(pointer_reaches_left(&player));
    player.run("idle");
    assert!(!pointer_reaches_left(&player));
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
fn a_click_that_puts_a_menu_away_makes_no_move() {
    let mut player = hex();
    player.run("click f6 middle; click a1; idle");
    assert!(!player.has(Role::Menu) && player.moves().is_empty());
}

#[test]
fn a_press_and_release_within_one_frame_is_a_click() {
    let mut player = hex();
    let cell = player.label(Role::Cell, "c3").area.centre();
    for input in [Input::Point(cell), Input::Press(Button::Left), Input::Lift(Button::Left)] {
        player.runner.console.send(input);
    }
    player.run("idle");
    assert!(player.moves().starts_with("c3 "));
}

#[test]
fn quit_leads_to_the_disk_menu_and_the_drive_to_another_game() {
    let mut player = hex();
    player.run(r#"click "Drive :0"; click "!Hneftafl"; idle"#);
    assert_eq!(player.runner.console.cartridge_name(), "hneftafl");
    player.run(r#"click "Hneftafl" middle; click "Quit"; wait 20"#);
    assert_eq!(player.runner.console.cartridge_name(), "menu");
}
