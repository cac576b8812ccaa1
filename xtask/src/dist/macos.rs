//! `Coverdisk.app`, in a zip.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use super::{Release, VERSION, icons};
use crate::project::{load, output, save};

pub fn pack(release: &Release, program: &Path) -> anyhow::Result<PathBuf> {
    let tree = tempfile::tempdir_in(&release.folder)?;
    let bundle = tree.path().join("Coverdisk.app");
    let contents = bundle.join("Contents");
    let properties = fs::read_to_string(release.root.join("packaging/Info.plist"))?;
    save(&contents.join("Info.plist"), properties.replace("{version}", VERSION).as_bytes())?;
    save(&contents.join("MacOS/coverdisk"), &load(program)?)?;
    save(&contents.join("Resources/coverdisk.icns"), &icons::icns()?)?;
    release.add_site(&contents.join("Resources/site"))?;
    if cfg!(target_os = "macos") {
        // Without a seal of its own, a downloaded bundle is called damaged. This one names no developer.
        output(Command::new("codesign").args(["--force", "--sign", "-"]).arg(&bundle))?;
    }
    release.add_licences(tree.path())?;
    release.add_manual(tree.path())?;
    release.zip(&release.name(), tree.path())
}
