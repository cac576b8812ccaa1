//! ROM and ELF files. Whatever loads must start, and must load again once it is sealed.
#![no_main]

use coverdisk_machine::{Machine, NoServices, Rom};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(rom) = Rom::load(file) else { return };
    if let Some(sealed) = rom.sealed(0) {
        assert_eq!(Rom::load(&sealed).unwrap().title(), rom.title());
    }
    Machine::new(rom, 0).step(&mut NoServices);
});
