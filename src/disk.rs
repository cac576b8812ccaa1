//! The cartridges that are built in, and those that come as files.

use std::path::Path;

use anyhow::Context;
use coverdisk_console::{Cartridge, Disk, storage::read_limited};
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

/// Reads a ROM or ELF file.
pub(crate) fn load_cartridge(disk: &Disk, path: &Path) -> anyhow::Result<Cartridge> {
    let file =
        read_limited(path, Rom::MAX_FILE_BYTES).with_context(|| format!("can't read {}", path.display()))?;
    let rom = Rom::load(&file).with_context(|| path.display().to_string())?;
    Ok(disk.guest(&path.file_stem().unwrap_or_default().to_string_lossy(), rom))
}
