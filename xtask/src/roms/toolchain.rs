//! Finding a way to compile for the machine.
//!
//! Most people have the target from rustup. Where rustup can't add it, `core` and `alloc` are built from
//! the standard library's sources instead.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::bail;

use crate::project::{self, output};

pub const TARGET: &str = "riscv32im-unknown-none-elf";

/// `cargo COMMAND --release`, set up for the machine, with no path of this computer left in what it builds.
pub fn cargo(root: &Path, command: &str) -> anyhow::Result<Command> {
    let sysroot = PathBuf::from(output(Command::new("rustc").args(["--print", "sysroot"]))?);
    let mut cargo = project::cargo();
    cargo.args([command, "--release"]).env_remove("CARGO_TARGET_DIR").env_remove("RUSTFLAGS");

    let mut hidden = vec![(root.to_owned(), "coverdisk")];
    let cargo_home =
        env::var_os("CARGO_HOME").map(PathBuf::from).or(env::home_dir().map(|home| home.join(".cargo")));
    let registries = cargo_home.and_then(|home| fs::read_dir(home.join("registry/src")).ok());
    hidden.extend(registries.into_iter().flatten().flatten().map(|registry| (registry.path(), "crates")));
    if !sysroot.join("lib/rustlib").join(TARGET).join("lib").exists() {
        let library = library_sources(&sysroot)?;
        cargo
            .arg("-Zbuild-std=core,alloc")
            .env("RUSTC_BOOTSTRAP", "1")
            .env("__CARGO_TESTS_ONLY_SRC_ROOT", &library);
        hidden.push((library, "library"));
    }
    let remap =
        |(path, name): &(PathBuf, &str)| format!("--remap-path-prefix={}={name}", path.display()).into();
    let flags = toml::Value::Array(hidden.iter().map(remap).collect());
    cargo.arg("--config").arg(format!("target.{TARGET}.rustflags={flags}"));
    Ok(cargo)
}

fn library_sources(sysroot: &Path) -> anyhow::Result<PathBuf> {
    let prefixes = env::var_os("RUST_SRC_PREFIX").map(PathBuf::from).into_iter().chain([sysroot.to_owned()]);
    match prefixes.map(|prefix| prefix.join("lib/rustlib/src/rust/library")).find(|library| library.exists())
    {
        Some(library) => Ok(library),
        None => bail!(
            "can't compile for the machine: run `rustup target add {TARGET}`, or set RUST_SRC_PREFIX to where \
             the rust-src package of the same version as rustc is installed"
        ),
    }
}
