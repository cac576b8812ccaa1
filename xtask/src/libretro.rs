//! `cargo xtask libretro`: the core and its `.info` file, in `target/libretro`.

use std::{
    env::consts::{DLL_PREFIX, DLL_SUFFIX},
    path::{Path, PathBuf},
};

use crate::project::{cargo, load, root, run, save, target_folder};

const NAME: &str = "coverdisk_libretro";

/// Which core to build.
#[derive(clap::Args)]
pub struct Args {
    /// The system to build for, such as aarch64-unknown-linux-gnu [default: this one]
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
}

pub fn build(Args { target }: Args) -> anyhow::Result<()> {
    let root = root()?;
    let mut cargo = cargo();
    cargo.args(["build", "--release", "--locked", "--package=coverdisk-libretro"]).current_dir(&root);
    run(cargo.args(target.iter().map(|target| format!("--target={target}"))))?;
    let (prefix, suffix) = match &target {
        None => (DLL_PREFIX, DLL_SUFFIX),
        Some(target) if target.contains("windows") => ("", ".dll"),
        Some(target) if target.contains("apple") => ("lib", ".dylib"),
        Some(_) => ("lib", ".so"),
    };
    let target = target.unwrap_or_default();
    let built = target_folder(&root).join(&target).join(format!("release/{prefix}{NAME}{suffix}"));
    println!("{}", install(&root, &built, &root.join("target/libretro").join(target))?.display());
    Ok(())
}

/// Puts a core in `folder` under the name that front ends look for, with its `.info` file.
pub fn install(root: &Path, built: &Path, folder: &Path) -> anyhow::Result<PathBuf> {
    let info = Path::new(NAME).with_extension("info");
    save(&folder.join(&info), &load(&root.join("libretro").join(&info))?)?;
    let core = folder.join(NAME).with_extension(built.extension().unwrap_or_default());
    save(&core, &load(built)?)?;
    Ok(core)
}
