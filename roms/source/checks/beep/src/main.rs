//! `BEEP 1,0` at each key press: one second of 261.63 Hz, and no other sound.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

use coverdisk_spectrum::{Spectrum, cartridge};

cartridge!(main, title: "Beep", machine: "ZX Spectrum", origin: "A check of the sound path");

fn main() {
    let mut zx = Spectrum::new();
    zx.set_key_click(false);
    zx.at(0, 0).print("10 PAUSE 0\n20 BEEP 1,0\n30 GO TO 10");
    loop {
        zx.key();
        zx.beep(1.0, 0);
    }
}
