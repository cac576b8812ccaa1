//! The Spectrum toolkit, through the cartridges that check it.

use coverdisk_console::Options;
use coverdisk_machine::SAMPLE_RATE;

use crate::player::Player;

#[test]
fn beep_1_0_is_a_second_of_middle_c() {
    let mut player = Player::of("beep");
    player.run("idle; key space; idle; wait 5");
    let sound = player.runner.sound();
    let rises: Vec<usize> =
        (1..sound.len()).filter(|&at| sound[at - 1] < 2000 && sound[at] >= 2000).collect();
    let seconds = (rises[rises.len() - 2] - rises[2]) as f64 / f64::from(SAMPLE_RATE);
    let hertz = (rises.len() - 4) as f64 / seconds;
    assert!((hertz - 261.63).abs() < 0.2 && (seconds - 1.0).abs() < 0.03, "{hertz} Hz for {seconds} s");
}

fn basic() -> Player {
    Player::with("basic", Options { flashing: false, ..Options::default() })
}

#[test]
fn it_prints_plots_and_leaves_out_what_falls_off_the_screen() {
    let mut player = basic();
    player.run("idle");
    player.looks_like("spectrum-basic");
    player.sees("£5 Tall");
    player.sees("POINT true false");
    player.sees("SCREEN$ T true");
}

#[test]
fn input_takes_a_line_and_then_only_a_number() {
    let mut player = basic();
    player.run("type Clivx; key backspace; type e!; key enter; type 4x; key enter; idle");
    player.sees("Number? 4xL");
    player.run("key backspace; type 8; key enter; idle");
    player.sees("Clive! has 48K");
}

#[test]
fn a_held_key_repeats_after_35_frames_and_then_every_5() {
    let mut player = basic();
    player.run("idle; hold a; wait 30");
    player.sees("\"aL\"");
    player.run("wait 17; release a; wait 50");
    player.sees("\"aaaaL\"");
}

#[test]
fn a_line_stops_growing_when_its_two_rows_are_full() {
    let mut player = basic();
    player.run("idle");
    let in_the_alphabet = player.text().matches('z').count();
    player.run(&format!("type {}; idle", "z".repeat(70)));
    assert_eq!(player.text().matches('z').count() - in_the_alphabet, 64 - "Name? \"L\"".len());
}

#[test]
fn keys_click() {
    let mut player = basic();
    let is_heard = |player: &Player| player.runner.sound().iter().any(|&sample| sample != 0);
    player.run("idle; wait 5");
    assert!(!is_heard(&player));
    player.run("key a; idle; wait 2");
    assert!(is_heard(&player));
}
