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
    let (mut menu, games): (Vec<_>, _) =
        ROMS.iter().map(load).partition(|cartridge| cartridge.name == "menu");
    Disk { menu: menu.pop(), games }
}
