use std::{fs, thread, time::Duration};

use clap::Parser;
use coverdisk_abi::{keys::Keys, syscall::Syscall};
use coverdisk_console::{
    Options,
    script::{Camera, Runner},
};
use coverdisk_display::Filter;
use tempfile::TempDir;

use super::*;
use crate::commands::play;

/// While an engine thinks, this is two minutes or more by the clock.
const MOST_FRAMES: u32 = 120_000;

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    play: play::Args,
}

/// Switches on in silence, as the program would with these arguments. `@` stands for the data folder.
pub fn switch_on(arguments: &str, folder: &TempDir) -> Live {
    let arguments = format!("coverdisk --mute --no-wait --seed 1 --data-dir @ {arguments}");
    let arguments =
        arguments.split_whitespace().map(|word| word.replace('@', folder.path().to_str().unwrap()));
    Flags::parse_from(arguments).play.switch_on().unwrap()
}

impl Live {
    /// Runs frames without waiting for the clock.
    pub fn hurry(&mut self, frames: u32) {
        (0..frames).for_each(|_| _ = self.advance(self.next_frame()));
    }

    /// Runs until the cartridge waits for the person.
    pub fn settle(&mut self) {
        for _ in 0..MOST_FRAMES {
            self.hurry(1);
            if self.console.is_idle() {
                return;
            }
            // An engine's thread needs real time.
            let machine = self.console.machine();
            if machine
                .calls()
                .any(|call| call.syscall == Syscall::PollSearch && call.frame + 1 == machine.frame())
            {
                thread::sleep(Duration::from_millis(1));
            }
        }
        panic!("it never waits: {:?}", self.console.machine().labels().text());
    }

    fn tap(&mut self, chords: &str) {
        for chord in chords.split(' ') {
            self.console.tap(Keys::named(chord).unwrap());
            self.settle();
        }
    }

    fn moves(&self) -> String {
        self.console.machine().moves().into()
    }
}

/// Turn Up, after the person's first move and the answer.
fn under_way(arguments: &str, folder: &TempDir) -> Live {
    let mut live = switch_on(&format!("turnup {arguments}"), folder);
    live.settle();
    live.tap("y e 3 enter y");
    assert_eq!(live.moves().split(' ').count(), 2);
    live
}

#[test]
fn a_key_s_choice_is_remembered_and_a_flag_s_is_not() {
    let folder = TempDir::new().unwrap();
    switch_on("--fullscreen --authentic", &folder).act(Action::NextDisplay);
    let settings = *switch_on("", &folder).settings();
    assert_eq!((settings.display, settings.fullscreen, settings.authentic), (Filter::Crt, false, false));
}

#[test]
fn a_snapshot_comes_back_in_a_later_run_by_its_key_or_its_file() {
    let folder = TempDir::new().unwrap();
    let mut live = under_way("", &folder);
    live.act(Action::SaveSnapshot);
    let moves = live.moves();
    live.finish();
    fs::remove_dir_all(folder.path().join("stores")).unwrap();

    let mut live = switch_on("turnup", &folder);
    live.act(Action::LoadSnapshot);
    assert_eq!(live.moves(), moves);
    assert_eq!(switch_on("@/snapshots/turnup.snapshot", &folder).moves(), moves);
}

#[test]
fn rewinding_takes_moves_back_and_play_goes_on() {
    let folder = TempDir::new().unwrap();
    let mut live = under_way("", &folder);
    live.act(Action::Rewind);
    assert_eq!(live.badge(), Some("REWIND"));
    // How far back the move is depends on how long the engine's thread took.
    assert!((0..MOST_FRAMES).any(|_| {
        live.hurry(1);
        live.moves().is_empty()
    }));
    live.act(Action::StopRewinding);
    let frame = live.console.machine().frame();
    live.hurry(10);
    assert_eq!(live.console.machine().frame(), frame + 10);
}

#[test]
fn pictures_are_numbered_and_an_animation_is_finished_at_the_end() {
    let folder = TempDir::new().unwrap();
    let mut live = switch_on("", &folder);
    [Action::Screenshot, Action::Screenshot, Action::Film].into_iter().for_each(|action| live.act(action));
    live.hurry(10);
    assert_eq!(live.finish().iter().filter(|notice| notice.text().starts_with("Saved")).count(), 3);
    let read = |name| fs::read(folder.path().join("pictures").join(name)).unwrap();
    assert!(read("menu-0002.png").starts_with(b"\x89PNG"));
    assert!(matches!(read("menu-0001.gif")[..], [b'G', b'I', b'F', .., b';']));
}

#[test]
fn a_recording_replays_to_the_same_picture() {
    let folder = TempDir::new().unwrap();
    let mut live = under_way("--record @/play.txt", &folder);
    let picture = live.console.machine().picture();
    assert_eq!(live.finish(), []);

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
    let mut live = switch_on("", &folder);
    let mut drop = |name: &str, bytes: &[u8]| {
        fs::write(folder.path().join(name), bytes).unwrap();
        live.open(&folder.path().join(name));
        live.settle();
        (live.console.cartridge_name().to_owned(), live.moves(), live.notices().remove(0))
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
    let mut live = switch_on("@/game.rom --watch", &folder);
    build("hex");
    live.start_clock(Instant::now());
    live.hurry(50);
    assert_eq!(live.console.cartridge_name(), "hex");
}
