//! The runtime, with this computer's files.

use std::{fs, time::Instant};

use coverdisk_abi::keys::Keys;
use coverdisk_console::{
    Console, Options,
    script::{Camera, Runner},
};
use coverdisk_display::Style;
use coverdisk_shell::{Notice, Runtime, command::Action};
use tempfile::TempDir;

use super::{Hurry, MOST_FRAMES, switch_on};

/// Turn Up, after the person's first move and the answer.
fn under_way(arguments: &str, folder: &TempDir) -> Runtime {
    let mut runtime = switch_on(&format!("turnup {arguments}"), folder);
    runtime.settle();
    for chord in ["y", "e", "3", "enter", "y"] {
        runtime.console.tap(Keys::named(chord).unwrap());
        runtime.settle();
    }
    assert_eq!(runtime.moves().split(' ').count(), 2);
    runtime
}

#[test]
fn a_key_s_choice_is_remembered_and_a_flag_s_is_not() {
    let folder = TempDir::new().unwrap();
    switch_on("--fullscreen --authentic", &folder).act(Action::NextDisplay);
    let settings = *switch_on("", &folder).settings();
    assert_eq!((settings.display, settings.fullscreen, settings.authentic), (Style::Crt, false, false));
}

#[test]
fn a_snapshot_comes_back_in_a_later_run_by_its_key_or_its_file() {
    let folder = TempDir::new().unwrap();
    let mut runtime = under_way("", &folder);
    runtime.act(Action::SaveSnapshot);
    let moves = runtime.moves();
    runtime.finish();
    fs::remove_dir_all(folder.path().join("stores")).unwrap();

    let mut runtime = switch_on("turnup", &folder);
    runtime.act(Action::LoadSnapshot);
    assert_eq!(runtime.moves(), moves);
    assert_eq!(switch_on("@/snapshots/turnup.snapshot", &folder).moves(), moves);
}

#[test]
fn rewinding_takes_moves_back_and_play_goes_on() {
    let folder = TempDir::new().unwrap();
    let mut runtime = under_way("", &folder);
    runtime.act(Action::Rewind);
    assert_eq!(runtime.badge(), Some("REWIND"));
    // How far back the move is depends on how long the engine's thread took.
    assert!((0..MOST_FRAMES).any(|_| {
        runtime.hurry(1);
        runtime.moves().is_empty()
    }));
    runtime.act(Action::StopRewinding);
    let frame = runtime.console.machine().frame();
    runtime.hurry(10);
    assert_eq!(runtime.console.machine().frame(), frame + 10);
}

#[test]
fn pictures_are_numbered_and_an_animation_is_finished_at_the_end() {
    let folder = TempDir::new().unwrap();
    let mut runtime = switch_on("", &folder);
    [Action::Screenshot, Action::Screenshot, Action::Gif].into_iter().for_each(|action| runtime.act(action));
    runtime.hurry(10);
    assert_eq!(runtime.finish().iter().filter(|notice| notice.text().starts_with("Saved")).count(), 3);
    let read = |name| fs::read(folder.path().join("pictures").join(name)).unwrap();
    assert!(read("menu-0002.png").starts_with(b"\x89PNG"));
    assert!(matches!(read("menu-0001.gif")[..], [b'G', b'I', b'F', .., b';']));
}

#[test]
fn a_recording_replays_to_the_same_picture() {
    let folder = TempDir::new().unwrap();
    let mut runtime = under_way("--record @/play.txt", &folder);
    let picture = runtime.console.machine().picture();
    assert_eq!(runtime.finish(), []);

    let disk = crate::disk();
    let console = Console::new(disk.clone(), disk.menu.unwrap(), Options::default());
    let mut runner = Runner::new(console, Camera::default());
    for line in fs::read_to_string(folder.path().join("play.txt")).unwrap().lines() {
        runner.run_line(line, &mut Vec::new()).unwrap();
    }
    assert!(runner.console.machine().picture() == picture);
}

#[test]
fn a_dropped_record_opens_and_a_damaged_file_changes_nothing() {
    let folder = TempDir::new().unwrap();
    let mut runtime = switch_on("", &folder);
    let mut drop = |name: &str, bytes: &[u8]| {
        fs::write(folder.path().join(name), bytes).unwrap();
        runtime.open(&folder.path().join(name));
        runtime.settle();
        (runtime.console.cartridge_name().to_owned(), runtime.moves(), runtime.notices().remove(0))
    };
    let opened = Notice::News("Opened game.txt".into());
    assert_eq!(drop("game.txt", b"4453"), ("fourinarow".into(), "4453".into(), opened));
    for (name, bytes) in [("a.rom", &b"COVERDSK"[..]), ("a.snapshot", b"CVDSNAPS"), ("a.txt", b"(;SZ[")] {
        let (_, moves, notice) = drop(name, bytes);
        assert!(
            moves == "4453" && matches!(&notice, Notice::Problem(text) if text.contains(name)),
            "{notice:?}"
        );
    }
}

#[test]
fn a_watched_cartridge_starts_again_when_it_is_built() {
    let (folder, disk) = (TempDir::new().unwrap(), crate::disk());
    let build =
        |name| fs::write(folder.path().join("game.rom"), disk.find(name).unwrap().rom.image()).unwrap();
    build("turnup");
    let mut runtime = switch_on("@/game.rom --watch", &folder);
    build("hex");
    runtime.start_clock(Instant::now());
    runtime.hurry(50);
    assert_eq!(runtime.console.cartridge_name(), "hex");
}
