//! The `.deb`, on Debian and its kin.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Context;

use super::{Release, VERSION, files_in, unix::DOCUMENTS};
use crate::project::{gzip, output, save};

/// Debian wants an address, and the project has none. This one is reserved, and reaches nobody.
const MAINTAINER: &str = "The Coverdisk authors <coverdisk@noreply.invalid>";

/// `tree` holds `usr`. Gives nothing where there is no `dpkg`.
pub fn pack(release: &Release, tree: &Path) -> anyhow::Result<Option<PathBuf>> {
    let Ok(own_architecture) = output(Command::new("dpkg").arg("--print-architecture")) else {
        return Ok(None);
    };
    let architecture = match release.architecture() {
        "x86_64" => "amd64",
        "aarch64" => "arm64",
        _ => &own_architecture,
    };
    let tools = if architecture == own_architecture {
        String::new()
    } else {
        release.target.replace("-unknown", "") + "-"
    };
    let program = tree.join("usr/bin/coverdisk");
    output(Command::new(tools.clone() + "strip").arg("--remove-section=.comment").arg(&program))?;
    let libc =
        newest_libc_needed(&output(Command::new(tools + "readelf").arg("--version-info").arg(&program))?)?;

    save(&tree.join("usr").join(DOCUMENTS).join("changelog.gz"), &gzip(changelog()?.as_bytes())?)?;
    let files = files_in(tree)?;
    let bytes =
        files.iter().map(|file| Ok(fs::metadata(tree.join(file))?.len())).sum::<anyhow::Result<u64>>()?;
    let sums = output(Command::new("md5sum").args(&files).current_dir(tree))? + "\n";
    save(&tree.join("DEBIAN/md5sums"), sums.as_bytes())?;
    save(&tree.join("DEBIAN/control"), control(architecture, &libc, bytes).as_bytes())?;
    output(Command::new("chmod").args(["-R", "u=rwX,go=rX"]).arg(tree))?;

    let deb = release.folder.join(format!("coverdisk_{VERSION}_{architecture}.deb"));
    output(
        Command::new("dpkg-deb").args(["--root-owner-group", "-Zgzip", "-z3", "--build"]).args([tree, &deb]),
    )?;
    Ok(Some(deb))
}

/// From what `readelf` prints of the program's symbol versions.
fn newest_libc_needed(versions: &str) -> anyhow::Result<String> {
    let minor = |text: &str| text.split(|it: char| !it.is_ascii_digit()).next()?.parse::<u32>().ok();
    let newest = versions.split("GLIBC_2.").skip(1).filter_map(minor).max();
    Ok(format!("2.{}", newest.context("the program doesn't use the GNU C library")?))
}

fn changelog() -> anyhow::Result<String> {
    let date = output(Command::new("date").arg("--rfc-email"))?;
    Ok(format!(
        "coverdisk ({VERSION}) unstable; urgency=medium\n\n  * Version {VERSION}.\n\n -- {MAINTAINER}  {date}\n"
    ))
}

/// The libraries for the window, sound and gamepads are loaded at run time, so they are only recommended. Where
/// `libasound2t64` exists, `libasound2` is a virtual package that apt may fill with a stand-in, so it comes second. The
/// section is that of emulators, as one in `games` may not put its program in `/usr/bin`.
fn control(architecture: &str, libc: &str, bytes: u64) -> String {
    let kibibytes = bytes.div_ceil(1024);
    format!(
        "Package: coverdisk
Version: {VERSION}
Architecture: {architecture}
Maintainer: {MAINTAINER}
Installed-Size: {kibibytes}
Section: otherosfs
Priority: optional
Depends: libc6 (>= {libc}), libgcc-s1
Recommends: libasound2t64 | libasound2, libudev1, libx11-xcb1, libxcursor1, libxi6, libxkbcommon-x11-0, libwayland-client0, libvulkan1, libegl1
Description: small home computer with four board games from old magazines
 Othello, Hex, Tablut and Connect Four, as cartridges in the manner of the
 ZX Spectrum, the Archimedes and the Amiga, with strong engines behind them.
"
    )
}
