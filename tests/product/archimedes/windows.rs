//! Moving, stacking, scrolling and resizing windows.

use super::*;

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
    player.sees("Set up a position");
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
