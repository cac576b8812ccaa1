//! `cargo xtask roms`: builds the cartridges and seals their images.

mod fingerprint;
mod kit;

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
};

use crate::toolchain::{self, MACHINE};
use anyhow::{Context, ensure};
use coverdisk_machine::Rom;
use fingerprint::fingerprint;

use crate::project::{gzip, root, run};

/// Each folder of cartridges, and where their images go.
const SHELVES: [(&str, &str); 2] = [("roms/source/cartridges", "roms"), ("roms/source/checks", "tests/roms")];

/// Which cartridges to build.
#[derive(clap::Args)]
pub struct Args {
    /// Their folders' names [default: all of them]
    names: Vec<String>,
    /// Build them all the same, but write no image
    #[arg(long)]
    check: bool,
}

/// A cargo command to run with a toolchain that can build for the machine.
#[derive(clap::Args)]
pub struct CargoArgs {
    /// Run it here
    #[arg(long, value_name = "DIR", default_value = "roms/source")]
    dir: PathBuf,
    /// Such as `clippy`
    command: String,
    /// Its arguments
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    rest: Vec<OsString>,
}

struct Cartridge {
    name: String,
    source: PathBuf,
    image: PathBuf,
}

fn cartridges(root: &Path) -> anyhow::Result<Vec<Cartridge>> {
    let mut all = Vec::new();
    for (sources, images) in SHELVES {
        for entry in fs::read_dir(root.join(sources))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            all.push(Cartridge {
                image: root.join(images).join(format!("{name}.rom")),
                source: entry.path(),
                name,
            });
        }
    }
    all.retain(|cartridge| cartridge.source.join("Cargo.toml").exists());
    all.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(all)
}

pub fn build(args: Args) -> anyhow::Result<()> {
    let root = root()?;
    let mut wanted = cartridges(&root)?;
    for name in &args.names {
        ensure!(
            wanted.iter().any(|cartridge| cartridge.name == *name),
            "there is no cartridge called {name}"
        );
    }
    wanted.retain(|cartridge| args.names.is_empty() || args.names.contains(&cartridge.name));

    let workspace = root.join("roms/source");
    let mut cargo = toolchain::cargo(&root, MACHINE, "build")?;
    run(cargo
        .current_dir(&workspace)
        .args(wanted.iter().map(|cartridge| format!("--package={}", cartridge.name))))?;
    for Cartridge { name, source, image } in wanted {
        let elf = fs::read(workspace.join("target").join(MACHINE.name).join("release").join(&name))?;
        let sealed = Rom::load(&elf)?.sealed(fingerprint(&root, &source)?).context("it has no header")?;
        if !args.check {
            fs::write(&image, &sealed)?;
        }
        println!("{name}: {} bytes", sealed.len());
    }
    if args.names.is_empty() && !args.check {
        fs::write(root.join(kit::ARCHIVE), gzip(&kit::tar(&root)?)?)?;
    }
    Ok(())
}

pub fn cargo(args: CargoArgs) -> anyhow::Result<()> {
    let root = root()?;
    run(toolchain::cargo(&root, MACHINE, &args.command)?.args(args.rest).current_dir(root.join(args.dir)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_image_is_older_than_its_sources() {
        let root = root().unwrap();
        let all = cartridges(&root).unwrap();
        assert!(!all.is_empty());
        for Cartridge { name, source, image } in all {
            let rom = Rom::load(&fs::read(image).unwrap()).unwrap();
            let expected = fingerprint(&root, &source).unwrap();
            assert_eq!(rom.header().sources, expected, "{name} is stale: run `cargo xtask roms`");
        }
    }

    #[test]
    fn no_image_holds_a_path_of_the_machine_that_built_it() {
        for Cartridge { name, image, .. } in cartridges(&root().unwrap()).unwrap() {
            let text = String::from_utf8_lossy(&fs::read(image).unwrap()).into_owned();
            for path in ["/home/", "/root/", "/Users/", "/.cargo/", "/rustlib/", "/registry/"] {
                assert!(!text.contains(path), "{name} holds {path}");
            }
        }
    }
}
