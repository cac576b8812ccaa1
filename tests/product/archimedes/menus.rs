//! Opening menus, and choosing from them.

use super::*;

#[test]
fn every_menu_can_be_reached_without_a_middle_button() {
    for (opening, item) in [
        ("click f6 right", "Start new game"),
        (r#"click "Menu""#, "Start new game"),
        (r#"click "Hex" right"#, "Save options"),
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
fn a_click_that_puts_a_menu_away_makes_no_move() {
    let mut player = hex();
    player.run("click f6 middle; click a1; idle");
    assert!(!player.has(Role::Menu) && player.moves().is_empty());
}
