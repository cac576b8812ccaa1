//! The files that go under a prefix such as `/usr`.

use std::{fs, path::Path, process::Command};

use super::Release;
use crate::project::{gzip, output, save};

pub const DOCUMENTS: &str = "share/doc/coverdisk";

const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "share/bash-completion/completions/coverdisk"),
    ("zsh", "share/zsh/vendor-completions/_coverdisk"),
    ("fish", "share/fish/vendor_completions.d/coverdisk.fish"),
];
const COPIED: [(&str, &str); 4] = [
    ("packaging/coverdisk.desktop", "share/applications/coverdisk.desktop"),
    ("packaging/coverdisk.svg", "share/icons/hicolor/scalable/apps/coverdisk.svg"),
    ("packaging/mime-types.xml", "share/mime/packages/coverdisk.xml"),
    ("LICENSE", "share/doc/coverdisk/copyright"),
];

/// `describer` is a Coverdisk that runs here.
pub fn lay_out(release: &Release, program: &Path, describer: &Path, prefix: &Path) -> anyhow::Result<()> {
    fs::create_dir_all(prefix.join("bin"))?;
    fs::copy(program, prefix.join("bin/coverdisk"))?;
    let printed =
        |arguments: &[&str]| output(Command::new(describer).args(arguments)).map(|text| text + "\n");
    save(&prefix.join("share/man/man1/coverdisk.1.gz"), &gzip(printed(&["manual"])?.as_bytes())?)?;
    for (shell, path) in COMPLETIONS {
        save(&prefix.join(path), printed(&["completions", shell])?.as_bytes())?;
    }
    for (from, to) in COPIED {
        release.copy(from, &prefix.join(to))?;
    }
    save(&prefix.join(DOCUMENTS).join("THIRD-PARTY.txt"), release.licences.as_bytes())?;
    release.add_site(&prefix.join("share/coverdisk/site"))?;
    release.add_manual(&prefix.join(DOCUMENTS))
}
