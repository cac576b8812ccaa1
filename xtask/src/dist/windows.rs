//! The zip for Windows.

use std::path::{Path, PathBuf};

use anyhow::Context;

use super::Release;
use crate::project::{load, save};

/// Where a program's file gives the place of its header, and where in that it says whether it has a console.
const HEADER_PLACE: usize = 0x3C;
const SUBSYSTEM: usize = 0x5C;
const CONSOLE_SUBSYSTEM: u8 = 3;

pub fn pack(release: &Release, program: &Path) -> anyhow::Result<PathBuf> {
    let tree = tempfile::tempdir_in(&release.folder)?;
    let mut program = load(program)?;
    save(&tree.path().join("coverdisk.exe"), &program)?;
    // A prompt doesn't wait for a program that has no console. It tries `.com` before `.exe`, so it finds this one.
    *subsystem(&mut program).context("the program is not one for Windows")? = CONSOLE_SUBSYSTEM;
    save(&tree.path().join("coverdisk.com"), &program)?;
    release.add_site(&tree.path().join("site"))?;
    release.add_licences(tree.path())?;
    release.add_manual(tree.path())?;
    release.zip(&release.name(), tree.path())
}

fn subsystem(program: &mut [u8]) -> Option<&mut u8> {
    let place = u32::from_le_bytes(*program.get(HEADER_PLACE..)?.first_chunk()?);
    program.get_mut(place as usize..).filter(|header| header.starts_with(b"PE\0\0"))?.get_mut(SUBSYSTEM)
}
