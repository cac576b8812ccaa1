//! A whole game of each, with a different device for each.

use std::path::Path;

use coverdisk_abi::label::{Role, flag};
use coverdisk_libretro::api::{device, joypad};
use coverdisk_machine::Machine;
use coverdisk_records::Record;
use coverdisk_rules::{Position, Setup, for_rules};

use crate::front_end::{FrontEnd, shared};

/// Has `play` make the first legal move until the game ends, and checks that the game was filed.
fn play_out(front_end: &FrontEnd, play: impl Fn(&Machine, &str)) {
    let mut before = None;
    let game = loop {
        let console = front_end.idle();
        let game = Record::from_line(&console.copy().unwrap_or(format!("game={}", console.cartridge_name())))
            .unwrap();
        if game.outcome().is_some() {
            break game;
        }
        assert_ne!(
            before.replace(game.moves()),
            Some(game.moves()),
            "{:?}",
            console.machine().labels().text()
        );
        let first = for_rules!(game.game(), P => game.history::<P>().position().legal_moves()[0].to_string());
        play(console.machine(), &first);
    };
    let filed = &front_end.files()[Path::new(&format!("records/{}-0001.txt", game.game()))];
    assert_eq!(
        coverdisk_records::read(filed, None, &Setup::default())[0].as_ref().unwrap().line(),
        game.line()
    );
}

#[test]
fn turn_up_is_played_on_the_keyboard() {
    let front_end = FrontEnd::playing("turnup");
    assert_shape([320, 240], 4.0 / 3.0);
    let answers = |_| {
        front_end.type_text("y");
        front_end.idle().machine().labels().text().iter().any(|line| line.contains("Your move"))
    };
    // The first key may only cut the title short.
    assert!((0..2).any(answers));
    play_out(&front_end, |_, mv| front_end.type_text(&format!("{}\ry", if mv == "pass" { "m" } else { mv })));
}

#[test]
fn hex_is_played_by_touch() {
    let front_end = FrontEnd::playing("hex");
    assert_shape([640, 512], 1.25);
    play_out(&front_end, |machine, mv| front_end.touch(machine, mv));
}

#[test]
fn hneftafl_is_played_with_the_mouse() {
    let front_end = FrontEnd::playing("hneftafl");
    play_out(&front_end, |machine, mv| mv.split('-').for_each(|cell| front_end.click(machine, cell)));
}

#[test]
fn four_in_a_row_is_played_with_the_pad() {
    let front_end = FrontEnd::playing("fourinarow");
    assert_shape([640, 256], 1.25);
    play_out(&front_end, |_, mv| {
        let is_there = || {
            let console = front_end.idle();
            let labels = console.machine().labels().all();
            labels
                .iter()
                .any(|label| label.role == Role::Column && label.has(flag::FOCUSED) && label.text == mv)
        };
        let mut steps = [joypad::LEFT; 7].into_iter().chain([joypad::RIGHT; 7]);
        while !is_there() {
            front_end.press(device::JOYPAD, steps.next().unwrap());
        }
        front_end.press(device::JOYPAD, joypad::B);
    });
}

#[track_caller]
fn assert_shape(size: [u32; 2], aspect_ratio: f32) {
    let (shown, geometry) = {
        let shared = shared();
        (shared.size, shared.geometry)
    };
    assert_eq!(
        (shown, [geometry.base_width, geometry.base_height], geometry.aspect_ratio),
        (size, size, aspect_ratio)
    );
}
