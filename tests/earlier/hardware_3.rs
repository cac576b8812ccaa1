//! Hardware 3, which has the coach.

use std::fs;

use coverdisk_console::{
    Cartridge, Console, Disk, Options,
    script::{Camera, Runner},
};
use coverdisk_machine::Rom;

use crate::fixture;

#[test]
fn its_rom_gets_a_reason_a_review_and_a_refusal() {
    let rom = Rom::load(&fs::read(fixture("hardware-3/hardware3.rom")).unwrap()).unwrap();
    let console =
        Console::new(Disk::default(), Cartridge { name: "hardware3".into(), rom }, Options::default());
    let (mut runner, mut printed) = (Runner::new(console, Camera::default()), Vec::new());
    for line in ["type wrx", "idle", "text"] {
        runner.run_line(line, &mut printed).unwrap();
    }
    let text = String::from_utf8(printed).unwrap();
    for start in ["Answered 100% 1 lines: win|", "Answered 100% 6 lines: 1|", "Refused 100% 1 lines: "] {
        assert!(text.lines().any(|line| line.starts_with(start)), "{start} is not in\n{text}");
    }
}
