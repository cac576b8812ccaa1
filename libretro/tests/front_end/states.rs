use std::{fs, path::Path};

use coverdisk_console::SaveState;
use coverdisk_libretro::api::{device, joypad};

use crate::front_end::{FrontEnd, shared};

fn drop_a_brick(front_end: &FrontEnd) -> String {
    front_end.press(device::JOYPAD, joypad::B);
    front_end.moves()
}

#[test]
fn a_state_has_one_size_and_plays_on_to_the_same_pictures_and_sound() {
    let front_end = FrontEnd::new();
    front_end.set_option("coverdisk_loading", "enabled");
    let size = {
        assert!(front_end.load(None));
        front_end.save_state().len()
    };
    front_end.idle();
    front_end.type_text("1");
    front_end.run(30);
    let state = front_end.save_state();
    assert!(state.len() == size && state == front_end.save_state());
    let play = || {
        let frame = |_| {
            front_end.run(1);
            let shared = shared();
            (shared.pixels.clone(), shared.samples.clone())
        };
        (0..40).map(frame).collect::<Vec<_>>()
    };
    let first = play();
    assert!(
        first[0].0 != first[39].0 && first.iter().any(|(_, sound)| sound.iter().any(|&sample| sample != 0))
    );
    assert!(front_end.load_state(&state) && play() == first);
}

#[test]
fn rewinding_through_the_end_of_a_game_files_and_displaces_nothing() {
    let front_end = FrontEnd::playing("fourinarow");
    let mut states = Vec::new();
    while !front_end.saves.path().join("coverdisk/records").exists() {
        // Only the last move's frames are kept, and each without its padding.
        states.clear();
        let before = front_end.moves();
        front_end.hold(device::JOYPAD, joypad::B, 1);
        for _ in 0..100 {
            let mut state = front_end.save_state();
            state.truncate(4 + u32::from_le_bytes(state[..4].try_into().unwrap()) as usize);
            states.push(state);
            front_end.run(1);
            front_end.hold(device::JOYPAD, joypad::B, 0);
        }
        if front_end.moves() == before {
            front_end.press(device::JOYPAD, joypad::RIGHT);
        }
    }
    for state in states.iter().rev() {
        assert!(front_end.load_state(state));
        front_end.run(1);
    }
    let names: Vec<_> = front_end.files().into_keys().collect();
    assert_eq!(names.iter().filter(|name| name.starts_with("records")).count(), 1, "{names:?}");
    assert!(names.iter().all(|name| !name.to_string_lossy().contains("before-snapshot")), "{names:?}");
}

#[test]
fn a_state_from_an_earlier_run_keeps_the_game_and_scores_that_it_displaces() {
    let front_end = FrontEnd::playing("fourinarow");
    let (moves, state) = (drop_a_brick(&front_end), front_end.save_state());
    let later = drop_a_brick(&front_end);
    front_end.reset();
    front_end.start("fourinarow");
    assert_eq!(front_end.moves(), later);
    assert!(front_end.load_state(&state));
    assert_eq!(front_end.moves(), moves);
    assert!(front_end.files().contains_key(Path::new("stores/fourinarow.store.before-snapshot")));
}

#[test]
fn a_bad_state_is_refused_with_a_message_and_play_goes_on() {
    let front_end = FrontEnd::playing("fourinarow");
    let (state, moves) = (front_end.save_state(), drop_a_brick(&front_end));
    let changed = |at: usize| {
        let mut state = state.clone();
        state[at] ^= 2;
        state
    };
    let bad = [
        (vec![], "first bytes"),
        (vec![0xFF; SaveState::BYTES], "first bytes"),
        (state[..1000].into(), "damaged"),
        (changed(5000), "damaged"),
        (changed(12), "version as 3"),
    ];
    for (state, cause) in bad {
        assert!(!front_end.load_state(&state));
        assert!(shared().messages.pop().unwrap().contains(cause), "{cause}");
    }
    assert!(!front_end.save_state_in(&mut [0; 1000]));
    let after = drop_a_brick(&front_end);
    assert!(after.len() == moves.len() + 2 && after.starts_with(&moves));
}

#[test]
fn a_state_of_version_1_loads() {
    let front_end = FrontEnd::playing("hex");
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures/save-state-1/beep.state");
    assert!(front_end.load_state(&fs::read(fixture).unwrap()));
    assert!(front_end.idle().cartridge_name().starts_with("guest-beep"));
}
