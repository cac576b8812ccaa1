//! Version 2 of each format.

use std::fs;

use coverdisk_console::{
    Cartridge, Console, Disk, Options,
    script::{Camera, Runner},
};
use coverdisk_machine::Rom;

use crate::{assert_holds, fixture, read_text, release_1};

/// They are three of release 1's saved again, so release 1's pins say what must follow.
#[test]
fn its_snapshots_go_on() {
    for (cartridge, moment) in [("fourinarow", "thinking"), ("menu", "beeping"), ("menu", "faulted")] {
        let file = fs::read(fixture(&format!("version-2/{cartridge}-{moment}.snapshot"))).unwrap();
        assert!(file.starts_with(b"CVDSNAPS\x02\x00"));
        release_1::check(release_1::restored(&file), cartridge, moment);
    }
}

fn hardware_2() -> Runner {
    let rom = Rom::load(&fs::read(fixture("version-2/hardware2.rom")).unwrap()).unwrap();
    let cartridge = Cartridge { name: "hardware2".into(), rom };
    Runner::new(Console::new(Disk::default(), cartridge, Options::default()), Camera::default())
}

#[test]
fn its_rom_has_room_and_faults_when_its_stack_overflows() {
    let (mut runner, mut printed) = (hardware_2(), Vec::new());
    for line in
        ["key m", "until heap 800 KB", "key o", "until open finished", "key t", "until timed finished"]
    {
        runner.run_line(line, &mut printed).unwrap();
    }
    let fault = runner.run_line("key s", &mut printed).unwrap_err().to_string();
    assert!(fault.starts_with("the cartridge faulted: bad write to 0x1fff"), "{fault}");
}

#[test]
fn its_recording_replays() {
    assert_holds("the recording", hardware_2().console, &read_text("version-2/recording.txt"));
}
