//! The original's prompts.

use super::*;

#[test]
fn it_opens_asking_who_goes_first_inside_a_plain_light_border() {
    let player = steady();
    player.sees("Do you want to go first? (Y/N)");
    assert_eq!(border(&player), [PLAIN_BORDER].into());
    player.looks_like("turnup-opening");
}

#[test]
fn the_level_is_chosen_on_the_opening_screen() {
    let mut player = steady();
    for (script, level) in
        [("key 7", "7"), ("key up; key up; key up", "9"), ("key down", "8"), ("click \"2\"", "2")]
    {
        player.run(&format!("{script}; idle"));
        assert!(player.label(Role::Radio, level).has(flag::CHECKED), "{script}");
    }
    player.run("key n; idle");
    player.sees("Level 2");
    assert!(["d3", "c4", "f5", "e6"].contains(&&*player.moves()));
}

#[test]
fn only_a_letter_and_then_a_digit_can_be_typed() {
    let mut player = started();
    for (script, line) in [
        ("type z93i", ""),
        ("type Ee90", "E"),
        ("type 34", "E3"),
        ("key backspace; key backspace; type m3", "M"),
    ] {
        player.run(&format!("{script}; idle"));
        player.sees(&format!("Your move? \"{line}L\""));
    }
}

#[test]
fn a_refused_move_is_explained_and_asked_for_again() {
    let mut player = started();
    for (typed, reason) in [
        ("a1", "Invalid move: A1 traps nothing"),
        ("d4", "Invalid move: D4 is taken"),
        ("e", "Invalid move"),
        ("m", "You can't miss a turn while you have a valid move"),
    ] {
        player.run(&format!("type {typed}; key enter; idle"));
        player.sees(reason);
        player.sees("Your move? \"L\"");
    }
    assert_eq!(player.moves(), "");
}

#[test]
fn a_valid_move_waits_for_y_and_n_asks_again() {
    let mut player = under_way();
    let moves = player.moves();
    let square = position(&player)
        .playable()
        .max_by_key(|&square| position(&player).turned_by(square).unwrap().len())
        .unwrap();
    player.run(&format!("type {square}; key enter; idle"));
    player
        .sees(&format!("{square} would take {} counter", position(&player).turned_by(square).unwrap().len()));
    player.looks_like("turnup-confirm");
    player.run("key n; idle");
    player.sees("Your move? \"L\"");
    assert_eq!(player.moves(), moves);
}

#[test]
fn keys_typed_ahead_all_arrive() {
    let mut patient = under_way();
    let second = position(&patient).playable().next().unwrap();
    patient.run(&format!("type {second}; key enter; key y; idle"));
    let mut hasty = Player::of("turnup");
    for name in format!("y e 3 enter y {} {} enter y", &second.to_string()[..1], second.row() + 1).split(' ')
    {
        hasty.runner.console.tap(Keys::named(name).unwrap());
    }
    hasty.run("idle");
    assert_eq!((hasty.moves(), hasty.moves().split(' ').count()), (patient.moves(), 4));
}

#[test]
fn a_key_is_on_the_screen_within_three_frames() {
    let mut player = started();
    let before = player.picture().pixels;
    let key = Input::Hold(Keys::named("e").unwrap());
    assert!(player.frames_until(key, |player| player.picture().pixels != before) <= 3);
}

#[test]
fn a_click_offers_a_move_and_another_plays_it() {
    let mut player = steady();
    player.run("click \"Yes\"; idle; click f4; idle; click e3; idle");
    player.sees("E3 would take 1 counter.");
    player.run("click e3; idle");
    assert!(player.moves().starts_with("e3 "));
}

#[test]
fn counters_turn_over_before_the_score_changes() {
    let mut player = started();
    player.run("type e3; key enter; idle");
    player.runner.console.tap(Keys::named("y").unwrap());
    let e4 = player.label(Role::Cell, "e4").area;
    let pictures = watch(&mut player, 30, |player| {
        let picture = player.picture();
        let row = |y| picture.pixels[(y * picture.width() as i32 + e4.x) as usize..][..16].to_vec();
        Vec::from_iter(
            player.can_read("You 2 Me 2").then(|| (e4.y..e4.bottom()).flat_map(row).collect::<Vec<u8>>()),
        )
    });
    assert!(pictures.len() >= 7, "{} pictures", pictures.len());
    player.sees("You 4 Me 1");
}

#[test]
fn a_go_is_missed_by_typing_by_enter_alone_or_by_a_click() {
    for script in ["type m; key enter", "key enter; key enter", "click \"Miss\""] {
        let mut player = steady();
        player.open(&set_up("white", &["XO------"]));
        player.run("idle");
        player.looks_like("turnup-stuck");
        player.run(&format!("{script}; until You miss a turn; idle"));
        player.sees("I win, 3-0");
    }
}

#[test]
fn the_computer_says_when_it_cant_go() {
    let mut player = steady();
    player.open(&set_up("black", &["OX------"]));
    player.run("idle");
    player.sees("I can't go");
    player.looks_like("turnup-cant-go");
    assert_eq!(player.moves(), "");
}

#[test]
fn the_border_flashes_at_the_end_unless_flashing_is_off() {
    for flashing in [true, false] {
        let mut player = switched_on(Options { flashing, ..Options::default() });
        player.open(&set_up("white", &["OX------"]));
        player.run("idle; type c1; key enter; key y; idle");
        assert_eq!(border_colours(&mut player, 60).len() > 1, flashing);
        player.run("wait 200");
        assert_eq!(border(&player), [PLAIN_BORDER].into());
    }
}

#[test]
fn the_cursor_flashes_unless_flashing_is_off() {
    for (flashing, pictures) in [(true, 2), (false, 1)] {
        let mut player = switched_on(Options { flashing, ..Options::default() });
        player.run("key y; idle; wait 2");
        assert_eq!(watch(&mut player, 40, |player| vec![player.picture().pixels]).len(), pictures);
    }
}
