//! What earlier releases stored gives the pictures and sound that it gave then.
//!
//! Each fixture was made by its own version's code, and is never made again.

mod hardware_3;
mod pin;
mod recording_3;
mod recording_4;
mod release_1;
mod version_2;

use std::{
    fs,
    path::{Path, PathBuf},
};

use coverdisk_console::{
    Console,
    script::{Camera, Runner},
};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn read_text(name: &str) -> String {
    fs::read_to_string(fixture(name)).unwrap()
}

#[track_caller]
fn assert_holds(name: &str, console: Console, script: &str) {
    let pinned: Vec<&str> = script.lines().filter(|line| line.starts_with(pin::HASHES)).collect();
    assert!(!pinned.is_empty(), "{name} has no hashes");
    assert_eq!(pin::play(&mut Runner::new(console, Camera::default()), script), pinned, "{name}");
}
