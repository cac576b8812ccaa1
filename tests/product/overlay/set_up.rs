use std::fs;

use coverdisk_abi::keys::Button as Mouse;
use coverdisk_display::{Size, Style};
use coverdisk_shell::{
    gamepad::{Button::*, Event},
    overlay::setup::Page,
    settings::Settings,
};

use super::at;
use crate::player::in_project;

#[test]
fn each_page_looks_as_it_should() {
    let mut person = at("hex");
    person.keys("Ctrl+, ArrowRight ArrowDown ArrowRight");
    for page in ["picture", "general", "keys", "pad"] {
        person.sees(&format!("set-up-{page}"));
        person.keys("Tab");
    }
    person.keys("Tab");
    person.shell.fingertip = 88;
    for (name, width, height) in [("phone", 780, 1468), ("sideways", 1532, 780)] {
        person.shell.resize(Size { width, height });
        person.sees(&format!("set-up-{name}"));
    }
}

#[test]
fn a_slider_shows_as_it_is_dragged_and_the_page_can_be_put_back() {
    let mut person = at("hex");
    person.keys("Ctrl+,");
    person.clicks(&["Glow, up"]);
    assert_eq!(person.settings(), Settings::default(), "scanlines have no glow");
    person.clicks(&["Display, up", "Bezel"]);
    person.shell.point(Some(person.place_of("Glow")));
    person.shell.button_down(Mouse::Left);
    person.shell.point(Some([9000.0, person.place_of("Glow")[1]]));
    let look = person.settings().look();
    assert_eq!((look.style, look.glow, look.bezel), (Style::Crt, 200, true));
    person.shell.button_up(Mouse::Left);
    person.clicks(&["Back to the defaults"]);
    assert_eq!(person.settings().glow, 200, "it asks first");
    person.clicks(&["Back to the defaults"]);
    assert_eq!(person.settings(), Settings::default());
}

#[test]
fn a_key_that_is_moved_does_its_job_and_notices_name_it() {
    let mut person = at("hex");
    person.keys("Ctrl+, Tab Tab");
    person.clicks(&["Save a snapshot: F5"]);
    person.keys("s");
    assert!(person.words().last().unwrap().starts_with("Use a function key"));
    person.keys("Alt+s Escape F5 F9");
    assert!(person.shell.runtime.notices()[0].text().ends_with("no snapshot yet: Alt+S saves one"));
    person.keys("Alt+s");
    assert_eq!(person.files("snapshots", "hex.snapshot").len(), 1);
}

#[test]
fn a_pad_alone_swaps_its_buttons_and_can_always_get_back() {
    let mut person = at("hex");
    person.push(&[X, Right, A, LeftShoulder, LeftShoulder, A, X]);
    assert_eq!(person.focus(), "Enter: X");
    person.push(&[B, A]);
    assert!(person.shell.overlay().card.is_some(), "the card took Enter's old button");
    person.shell.gamepad(Event::Pressed(Start));
    person.push(&[Select, LeftShoulder, LeftShoulder, Up, Up, A, A]);
    assert_eq!(person.settings(), Settings::default());
}

#[test]
fn slots_have_pictures_and_dates_and_ask_before_anything_is_lost() {
    let mut person = at("hex");
    // An earlier release's cartridge, whose picture never changes.
    let old = fs::read(in_project("tests/fixtures/version-1/hex.snapshot")).unwrap();
    let dated = fs::read(in_project("tests/fixtures/snapshot-dated/hex.2.snapshot")).unwrap();
    for (name, file) in [("hex", &old), ("hex.2", &dated), ("hex.4", &old[..99].to_vec())] {
        person.console().storage().write(&format!("snapshots/{name}.snapshot"), file.clone());
    }
    person.keys("Ctrl+, Shift+Tab ArrowDown");
    person.sees("set-up-snapshots");

    let slot_5 = |verb| format!("{verb} slot 5: 9 Sep 2001, 01:46 UTC");
    person.clicks(&["Save slot 5: Empty", "Load slot 1: Date unknown"]);
    assert!(person.console().machine().moves().starts_with("f6 "));
    person.keys("Ctrl+, Shift+Tab");
    person.clicks(&[&slot_5("Save"), &slot_5("Delete"), &slot_5("Load")]);
    assert_eq!(person.console().machine().moves(), "");
    person.keys("Ctrl+, Shift+Tab");
    person.clicks(&[&slot_5("Delete"), &slot_5("Delete")]);
    assert!(person.offers("Save slot 5: Empty").is_some() && person.files("snapshots", "hex.5").is_empty());
}

#[test]
fn no_fidgeting_at_any_size_panics_or_makes_settings_that_do_not_read_back() {
    let (mut person, mut random) = (at("hex"), fastrand::Rng::with_seed(1));
    let pad = [Up, Down, Left, Right, A, A, B, LeftShoulder, RightShoulder, RightTrigger, X, Y];
    let mut pages = Vec::<Page>::new();
    for step in 0..3000 {
        if person.shell.overlay().setup.is_none() && random.u8(..4) == 0 {
            person.shell.let_go();
            [Start, Select].into_iter().for_each(|button| person.shell.gamepad(Event::Pressed(button)));
            person.shell.let_go();
        }
        let (overlay, shell) = (person.shell.overlay(), &mut person.shell);
        pages.extend(overlay.setup.as_ref().map(|view| view.setup.page).filter(|page| !pages.contains(page)));
        match random.u8(..40) {
            0 => {
                shell.fingertip = [0, 44, 132][random.usize(..3)];
                let [width, height] = [(); 2].map(|()| [0, 3, 300, 700, 1500][random.usize(..5)]);
                shell.resize(Size { width, height });
            }
            1..3 => shell.turn_wheel(random.f64() * 8.0 - 4.0),
            3..8 => shell.button_down(Mouse::Left),
            8..13 => shell.button_up(Mouse::Left),
            13..22 => {
                let label = random.choice(overlay.labels());
                shell.point(label.map(|it| [it.area.centre().x.into(), it.area.centre().y.into()]));
            }
            _ => {
                let button = pad[random.usize(..pad.len())];
                [Event::Pressed(button), Event::Released(button)]
                    .into_iter()
                    .for_each(|it| shell.gamepad(it));
            }
        }
        if step % 20 == 0 {
            shell.follow_pointer();
            shell.overlay().paint();
            assert_eq!(Settings::parse(person.settings().to_string().as_bytes()), Ok(person.settings()));
        }
    }
    assert_eq!(pages.len(), Page::ALL.len());
}
