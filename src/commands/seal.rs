//! `coverdisk seal`: from what a linker makes to a ROM that shows any damage.

use std::{fs, path::PathBuf};

use anyhow::Context;
use coverdisk_machine::Rom;

use coverdisk_shell::opened;

#[derive(clap::Args)]
pub struct Args {
    /// An ELF file, or a bare image
    program: PathBuf,
    /// The ROM file to write
    rom: PathBuf,
}

pub fn run(Args { program, rom }: Args) -> anyhow::Result<()> {
    let sealed =
        Rom::load(&opened::read(&program)?).with_context(|| program.display().to_string())?.sealed(0);
    let sealed = sealed.with_context(|| {
        format!("{} doesn't start with a header and then its first instruction", program.display())
    })?;
    fs::write(&rom, sealed).with_context(|| format!("can't write {}", rom.display()))
}
