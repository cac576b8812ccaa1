//! How quickly the desktop answers, and how little it does while it waits.

use super::*;

const BACKDROP: u8 = 4;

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
fn a_press_and_release_within_one_frame_is_a_click() {
    let mut player = hex();
    let cell = player.label(Role::Cell, "c3").area.centre();
    for input in [Input::Point(cell), Input::Press(Button::Left), Input::Lift(Button::Left)] {
        player.runner.console.send(input);
    }
    player.run("idle");
    assert!(player.moves().starts_with("c3 "));
}
