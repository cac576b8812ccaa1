//! Finding a way to compile for the machine, or for a browser.
//!
//! Most people have the target from rustup. Where rustup can't add it, the standard library is built from
//! its sources instead.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::bail;

use crate::project::{self, output};

#[derive(Clone, Copy)]
pub struct Target {
    pub name: &'static str,
    profile: &'static str,
    /// The parts of the standard library that it uses.
    libraries: &'static str,
}

pub const MACHINE: Target =
    Target { name: "riscv32im-unknown-none-elf", profile: "release", libraries: "core,alloc" };
pub const BROWSER: Target =
    Target { name: "wasm32-unknown-unknown", profile: "browser", libraries: "std,panic_abort" };

/// `cargo COMMAND`, set up for a target, with no path of this computer left in what it builds.
pub fn cargo(root: &Path, target: Target, command: &str) -> anyhow::Result<Command> {
    let sysroot = PathBuf::from(output(Command::new("rustc").args(["--print", "sysroot"]))?);
    let mut cargo = project::cargo();
    cargo.args([command, "--profile", target.profile]).env_remove("CARGO_TARGET_DIR").env_remove("RUSTFLAGS");

    let mut hidden = vec![(root.to_owned(), "coverdisk")];
    let cargo_home =
        env::var_os("CARGO_HOME").map(PathBuf::from).or(env::home_dir().map(|home| home.join(".cargo")));
    let registries = cargo_home.and_then(|home| fs::read_dir(home.join("registry/src")).ok());
    hidden.extend(registries.into_iter().flatten().flatten().map(|registry| (registry.path(), "crates")));
    if !sysroot.join("lib/rustlib").join(target.name).join("lib").exists() {
        let library = library_sources(&sysroot, target.name)?;
        cargo
            .arg(format!("-Zbuild-std={}", target.libraries))
            .env("RUSTC_BOOTSTRAP", "1")
            .env("__CARGO_TESTS_ONLY_SRC_ROOT", &library);
        hidden.push((library, "library"));
    }
    let remap =
        |(path, name): &(PathBuf, &str)| format!("--remap-path-prefix={}={name}", path.display()).into();
    let flags = toml::Value::Array(hidden.iter().map(remap).collect());
    cargo.arg("--config").arg(format!("target.{}.rustflags={flags}", target.name));
    Ok(cargo)
}

fn library_sources(sysroot: &Path, target: &str) -> anyhow::Result<PathBuf> {
    let prefixes = env::var_os("RUST_SRC_PREFIX").map(PathBuf::from).into_iter().chain([sysroot.to_owned()]);
    match prefixes.map(|prefix| prefix.join("lib/rustlib/src/rust/library")).find(|library| library.exists())
    {
        Some(library) => Ok(library),
        None => bail!(
            "can't compile for {target}: run `rustup target add {target}`, or set RUST_SRC_PREFIX to where \
             the rust-src package of the same version as rustc is installed"
        ),
    }
}
