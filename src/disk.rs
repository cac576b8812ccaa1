//! The cartridges that are built in.

use coverdisk_console::{Cartridge, Disk};
use coverdisk_machine::Rom;

const ROMS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/roms.rs"));

/// The disk that comes with the program.
pub fn disk() -> Disk {
    let load = |&(name, image): &(&str, &[u8])| Cartridge {
        name: name.into(),
        rom: Rom::load(image).expect("the built-in ROMs are tested"),
    };
    let mut disk = Disk::default();
    ROMS.iter().map(load).for_each(|cartridge| disk.add(cartridge));
    disk
}
