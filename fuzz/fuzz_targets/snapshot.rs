//! Snapshots. Random bytes would never get past the checksum, so the input is a list of changes to the inside of
//! a real one, which is then wrapped up again. Whatever loads must run.
#![no_main]

use std::sync::LazyLock;

use coverdisk_console::{Cartridge, Console, Disk, Input, Options, Snapshot};
use coverdisk_machine::Rom;

const ENVELOPE_BYTES: usize = 14;
const VERSION_AT: usize = 8;

fn console() -> Console {
    // `wfi`, and a jump back to it.
    let rom = Rom::bare(&[0x73, 0x00, 0x50, 0x10, 0x6F, 0xF0, 0xDF, 0xFF]).unwrap();
    Console::new(Disk::default(), Cartridge { name: "fuzz".into(), rom }, Options::default())
}

static INTACT: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut console = console();
    console.run_frame();
    console.send(Input::ReleaseAll);
    console.snapshot().to_bytes()
});
static INSIDE: LazyLock<Vec<u8>> =
    LazyLock::new(|| lz4_flex::decompress_size_prepended(&INTACT[ENVELOPE_BYTES..]).unwrap());

fn wrapped(contents: &[u8]) -> Vec<u8> {
    [&INTACT[..ENVELOPE_BYTES - 4], &crc32fast::hash(contents).to_le_bytes(), contents].concat()
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for version in [1, 2] {
        let mut file = wrapped(input);
        file[VERSION_AT] = version;
        let _ = Snapshot::from_bytes(&file);
    }
    let mut inside = INSIDE.clone();
    for &[low, high, byte] in input.as_chunks().0 {
        let at = usize::from(u16::from_le_bytes([low, high])) % inside.len();
        inside[at] = byte;
    }
    if let Ok(snapshot) = Snapshot::from_bytes(&wrapped(&lz4_flex::compress_prepend_size(&inside))) {
        let mut console = console();
        console.restore(snapshot);
        (0..4).for_each(|_| _ = console.step());
        assert_eq!(console.machine().picture().mode, console.machine().mode());
        console.machine().labels().text();
    }
});
