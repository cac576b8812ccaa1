//! `coverdisk new`: a small working cartridge to start from.

use std::{
    fs,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use flate2::read::GzDecoder;

const KIT: &[u8] = include_bytes!("../../roms/kit.tar.gz");
/// The files in which `NAME` stands for the project's name.
const TEMPLATES: [&str; 2] = ["Cargo.toml", "README.md"];
/// Names that cargo or the kit already has a use for.
const TAKEN: [&str; 9] =
    ["alloc", "build", "bytemuck", "core", "deps", "examples", "incremental", "std", "test"];

#[derive(clap::Args)]
pub struct Args {
    /// The folder to make, whose name is the cartridge's
    #[arg(value_name = "NAME")]
    folder: PathBuf,
}

pub fn run(Args { folder }: Args) -> anyhow::Result<()> {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let is_well_formed = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
    ensure!(
        is_well_formed && name.len() <= 32,
        "{name:?} won't do as a name: use up to 32 letters, digits, - and _, starting with a letter"
    );
    ensure!(
        !TAKEN.contains(&&*name) && !name.starts_with("coverdisk-"),
        "{name:?} is the name of something that cartridges are built with"
    );
    let is_free = !folder.exists() || fs::read_dir(&folder).is_ok_and(|mut entries| entries.next().is_none());
    ensure!(is_free, "{} is already there, and is left as it is", folder.display());

    unpack(&folder, &name).with_context(|| format!("can't write in {}", folder.display()))?;
    let steps = format!(
        "rustup target add riscv32im-unknown-none-elf\n  cd {}\n  cargo run --release",
        folder.display()
    );
    Ok(writeln!(io::stdout(), "Made {name}. To play it:\n  {steps}")?)
}

fn unpack(folder: &Path, name: &str) -> io::Result<()> {
    for entry in tar::Archive::new(GzDecoder::new(KIT)).entries()? {
        let (mut entry, mut text) = (entry?, String::new());
        entry.read_to_string(&mut text)?;
        let inside = entry.path()?;
        if TEMPLATES.iter().any(|template| inside == Path::new(template)) {
            text = text.replace("NAME", name);
        }
        let path = folder.join(inside);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text)?;
    }
    Ok(())
}
