use std::fs;

use coverdisk_machine::SAMPLE_RATE;

use crate::{
    desktop::{Desktop, wait_for},
    player::{Player, SCREEN},
};

const MIDDLE_C: f64 = 261.63;
const LOUD: f32 = 0.05;

fn beeper(desktop: Desktop) -> Player {
    fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/roms/beep.rom"), desktop.path("beep.rom")).unwrap();
    let player = Player::at(desktop, "beep.rom");
    player.reads("beep");
    player
}

/// The samples at which the left channel swings from low to high.
fn rises(raw: &[u8]) -> Vec<usize> {
    let left = raw.as_chunks().0.iter().step_by(2).map(|&bytes| f32::from_le_bytes(bytes));
    let mut is_high = false;
    let loud = left.enumerate().filter(|(_, sample)| sample.abs() > LOUD);
    loud.filter(|&(_, sample)| !std::mem::replace(&mut is_high, sample > 0.0) && sample > 0.0)
        .map(|(n, _)| n)
        .collect()
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn beep_1_0_reaches_the_device_as_a_second_of_middle_c() {
    let desktop = Desktop::start(SCREEN).unwrap();
    desktop.record_sound().unwrap();
    let mut player = beeper(desktop);
    let heard = |player: &Player| rises(&fs::read(player.desktop.path("sound.raw")).unwrap_or_default());
    wait_for("the device", || {
        fs::metadata(player.desktop.path("sound.raw")).ok().filter(|it| it.len() > 1 << 20)
    })
    .unwrap();
    let start = player.machine().frame();
    player.xdotool("key a sleep 1");
    player.when(|machine| machine.frame() > start + 80);
    assert_eq!(player.leave(), "");

    let rises = heard(&player);
    let seconds = (rises[rises.len() - 1] - rises[0]) as f64 / f64::from(SAMPLE_RATE);
    let hertz = (rises.len() - 1) as f64 / seconds;
    println!("{hertz:.2} Hz for {seconds:.3} s");
    assert!((hertz / MIDDLE_C - 1.0).abs() < 0.005 && (seconds - 1.0).abs() < 0.02);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn with_no_device_play_goes_on_after_one_line() {
    let desktop = Desktop::start(SCREEN).unwrap();
    fs::write(desktop.path(".asoundrc"), "pcm.!default { type hw; card NoSuchCard }").unwrap();
    let mut player = beeper(desktop);
    player.xdotool("key a F3 F3");
    player.when(|machine| machine.frame() > 60);
    assert_eq!(player.leave(), "coverdisk: there is no sound device, so play is silent\n");
}
