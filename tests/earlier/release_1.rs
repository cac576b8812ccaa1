//! Release 1's ROMs, snapshots, stores and recording, on a disk of release 1's cartridges.

use std::{fs, sync::LazyLock};

use coverdisk_console::{Cartridge, Console, Disk, Options, Snapshot};
use coverdisk_machine::Rom;

use crate::{assert_holds, fixture, read_text};

const GAMES: [&str; 4] = ["turnup", "hex", "hneftafl", "fourinarow"];

/// A snapshot's file. One cartridge's snapshots all start with its ROM, so only the idle one is kept whole. A
/// `.delta` is the file's first 18 bytes, a 32-bit count of the bytes that it then shares, and the rest.
fn snapshot_file(cartridge: &str, moment: &str) -> Vec<u8> {
    let read = |file: &str| fs::read(fixture(&format!("version-1/pins/{cartridge}/{file}"))).unwrap();
    let idle = read("idle.snapshot");
    if moment == "idle" {
        return idle;
    }
    let delta = read(&format!("{moment}.delta"));
    let shared = u32::from_le_bytes(delta[18..22].try_into().unwrap()) as usize;
    [&delta[..18], &idle[18..][..shared], &delta[22..]].concat()
}

/// The ROMs are the ones inside the snapshots.
static DISK: LazyLock<Disk> = LazyLock::new(|| {
    let cartridge = |name: &str| {
        let blank = Cartridge { name: "blank".into(), rom: Rom::bare(&[]).unwrap() };
        let mut console = Console::new(Disk::default(), blank, Options::default());
        console.restore(Snapshot::from_bytes(&snapshot_file(name, "idle")).unwrap());
        Cartridge { name: name.into(), rom: Rom::load(console.machine().rom().image()).unwrap() }
    };
    Disk { menu: Some(cartridge("menu")), games: GAMES.map(cartridge).into() }
});

fn power_on(cartridge: &str, options: Options) -> Console {
    Console::new(DISK.clone(), DISK.find(cartridge).unwrap().clone(), options)
}

pub fn check(console: Console, cartridge: &str, pin: &str) {
    let name = format!("version-1/pins/{cartridge}/{pin}.txt");
    assert_holds(&name, console, &read_text(&name));
}

/// Each cartridge at each moment. The menu never thinks.
fn moments() -> impl Iterator<Item = (&'static str, &'static str)> {
    let of = |cartridge| ["idle", "thinking", "beeping", "faulted"].map(|moment| (cartridge, moment));
    GAMES.into_iter().chain(["menu"]).flat_map(of).filter(|&pair| pair != ("menu", "thinking"))
}

pub fn restored(file: &[u8]) -> Console {
    let mut console = power_on("menu", Options::default());
    console.restore(Snapshot::from_bytes(file).unwrap());
    console
}

#[test]
fn its_roms_run_from_power_on() {
    for cartridge in GAMES.into_iter().chain(["menu"]) {
        check(power_on(cartridge, Options::default()), cartridge, "power-on");
    }
}

#[test]
fn its_snapshots_go_on() {
    for (cartridge, moment) in moments() {
        check(restored(&snapshot_file(cartridge, moment)), cartridge, moment);
    }
}

#[test]
fn its_snapshots_lose_nothing_by_being_saved_again() {
    for (cartridge, moment) in moments() {
        let file = Snapshot::from_bytes(&snapshot_file(cartridge, moment)).unwrap().to_bytes();
        check(restored(&file), cartridge, moment);
    }
}

#[test]
fn its_stores_resume() {
    let data = tempfile::tempdir().unwrap();
    fs::create_dir(data.path().join("stores")).unwrap();
    for game in GAMES {
        let store = format!("stores/{game}.store");
        fs::copy(fixture(&format!("version-1/{store}")), data.path().join(store)).unwrap();
        check(
            power_on(game, Options { data_dir: Some(data.path().into()), ..Options::default() }),
            game,
            "store",
        );
    }
}

#[test]
fn its_recording_replays() {
    let script = read_text("version-1/recording.txt") + &read_text("version-1/pins/recording.txt");
    assert_holds("the recording", power_on("menu", Options::default()), &script);
}
