//! The set-up screen and the keyboards, with real keys and a real pointer.

use std::fs;

use coverdisk_abi::{Rect, video::Mode};
use coverdisk_shell::{
    overlay::{
        Grid,
        keyboard::Plan,
        setup::{Page, Part, Setup, SetupView, SlotButton},
    },
    settings::Settings,
};

use crate::{
    desktop::{Desktop, wait_for},
    player::{Player, SCREEN},
};

/// The words that send the pointer to the middle of a block of the overlay.
fn to(player: &Player, area: Rect) -> String {
    let place = Grid::new(player.size()).in_window(area).centre() + player.area.origin();
    format!("mousemove {} {}", place.x, place.y)
}

fn to_part(player: &Player, page: Page, part: Part) -> String {
    let view = SetupView::new(&Setup::new(page), &Settings::default(), &[], Grid::new(player.size()));
    to(player, view.frame.area_of(part))
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn keys_and_the_mouse_change_an_old_settings_file_in_place_and_fill_a_slot() {
    let desktop = Desktop::start(SCREEN).unwrap();
    let file = desktop.path("data/settings.toml");
    fs::create_dir(desktop.path("data")).unwrap();
    fs::write(&file, "version = 1\n# Mine\ndisplay = \"sharp\" # for now\n").unwrap();
    let mut player = Player::at(desktop, "hex --mute --picture software");
    player.when(|_| true);
    let has = |text: &str| wait_for(text, || fs::read_to_string(&file).ok().filter(|it| it.contains(text)));

    player.xdotool("key ctrl+comma Right");
    has("version = 1\n# Mine\ndisplay = \"scanlines\" # for now\n").unwrap();
    let [knob, end] = [Part::Track(1), Part::Step(1, true)].map(|part| to_part(&player, Page::Picture, part));
    player.xdotool(&format!("{knob} mousedown 1 {end} mouseup 1"));
    assert!(has("scanlines = 200").unwrap().starts_with("version = 2\n# Mine\n"));

    player.xdotool("key Tab Tab Return alt+k");
    has("keys.card = \"Alt+K\"").unwrap();
    for part in [Part::Tab(Page::Snapshots), Part::Button(2, SlotButton::Save)] {
        player.xdotool(&format!("{} click 1", to_part(&player, Page::Snapshots, part)));
    }
    let slot = player.desktop.path("data/snapshots/hex.3.snapshot");
    wait_for("the third slot", || slot.exists().then_some(())).unwrap();
    assert_eq!(player.leave(), "");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn with_no_function_key_the_card_brings_the_archimedes_keyboard_and_clicks_play_a_move() {
    let player = Player::new("hex --level 1 --picture software");
    player.when(|_| true);
    player.xdotool("mousemove 0 0 key ctrl+slash Down Down Down Return");
    let plan = Plan::new(Mode::Archimedes, Grid::new(player.size()));
    for name in ["c", "4", "return"] {
        let cap = plan.caps().find(|cap| cap.name == name).unwrap();
        player.xdotool(&format!("{} click 1", to(&player, plan.cell(cap))));
    }
    player.when(|machine| machine.moves().starts_with("c4 "));
}
