//! `cargo xtask dist`: a tarball, and on Debian and its kin a `.deb`, in `target/dist`.

use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    fs::{self, File},
    path::{Path, PathBuf},
    process::Command,
};

use flate2::{Compression, write::GzEncoder};

use crate::project::{gzip, load, output, program, root, save};

const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "share/bash-completion/completions/coverdisk"),
    ("zsh", "share/zsh/vendor-completions/_coverdisk"),
    ("fish", "share/fish/vendor_completions.d/coverdisk.fish"),
];
const COPIED: [(&str, &str); 4] = [
    ("packaging/coverdisk.desktop", "share/applications/coverdisk.desktop"),
    ("packaging/coverdisk.svg", "share/icons/hicolor/scalable/apps/coverdisk.svg"),
    ("LICENSE", "share/doc/coverdisk/copyright"),
    ("README.md", "share/doc/coverdisk/README.md"),
];

/// What to pack.
#[derive(clap::Args)]
pub struct Args {
    /// A program that is already built [default: build one for release]
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
}

pub fn pack(args: Args) -> anyhow::Result<()> {
    let root = root()?;
    let program = program(&root, args.program)?;
    let name_and_version = output(Command::new(&program).arg("--version"))?;
    let version = name_and_version.rsplit(' ').next().unwrap_or_default();
    let dist = root.join("target/dist");
    let tree = dist.join("tree");
    if dist.exists() {
        fs::remove_dir_all(&dist)?;
    }
    lay_out(&root, &program, &tree.join("usr"))?;

    let name = format!("coverdisk-{version}-{ARCH}-{OS}");
    let tarball = dist.join(format!("{name}.tar.gz"));
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&tarball)?, Compression::fast()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all(&name, tree.join("usr"))?;
    archive.into_inner()?.finish()?;
    println!("{}", tarball.display());

    if let Ok(architecture) = output(Command::new("dpkg").arg("--print-architecture")) {
        let deb = dist.join(format!("coverdisk_{version}_{architecture}.deb"));
        save(&tree.join("DEBIAN/control"), control(version, &architecture)?.as_bytes())?;
        output(
            Command::new("dpkg-deb").args(["--root-owner-group", "-Zgzip", "--build"]).args([&tree, &deb]),
        )?;
        println!("{}", deb.display());
    }
    Ok(fs::remove_dir_all(tree)?)
}

fn lay_out(root: &Path, program: &Path, prefix: &Path) -> anyhow::Result<()> {
    fs::create_dir_all(prefix.join("bin"))?;
    fs::copy(program, prefix.join(format!("bin/coverdisk{EXE_SUFFIX}")))?;
    let printed = |arguments: &[&str]| output(Command::new(program).args(arguments)).map(|text| text + "\n");
    save(&prefix.join("share/man/man1/coverdisk.1.gz"), &gzip(printed(&["manual"])?.as_bytes())?)?;
    for (shell, path) in COMPLETIONS {
        save(&prefix.join(path), printed(&["completions", shell])?.as_bytes())?;
    }
    for (from, to) in COPIED {
        save(&prefix.join(to), &load(&root.join(from))?)?;
    }
    copy_folder(&root.join("docs"), &prefix.join("share/doc/coverdisk/docs"))
}

fn copy_folder(from: &Path, to: &Path) -> anyhow::Result<()> {
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy_folder(&from, &to)? } else { save(&to, &load(&from)?)? }
    }
    Ok(())
}

/// The libraries for the window, sound and gamepads are loaded at run time, so they are only recommended.
fn control(version: &str, architecture: &str) -> anyhow::Result<String> {
    let libc = output(Command::new("getconf").arg("GNU_LIBC_VERSION"))?.replace("glibc ", "");
    Ok(format!(
        "Package: coverdisk
Version: {version}
Architecture: {architecture}
Maintainer: The Coverdisk authors
Section: games
Priority: optional
Depends: libc6 (>= {libc}), libgcc-s1
Recommends: libasound2 | libasound2t64, libudev1, libx11-xcb1, libxcursor1, libxi6, libxkbcommon-x11-0, libwayland-client0, libvulkan1
Description: small home computer with four board games from old magazines
 Othello, Hex, Tablut and Connect Four, as cartridges in the manner of the
 ZX Spectrum, the Archimedes and the Amiga, with strong engines behind them.
"
    ))
}
