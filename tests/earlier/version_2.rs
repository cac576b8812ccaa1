//! Version 2 of each format.

use std::fs;

use crate::{fixture, release_1};

/// They are three of release 1's saved again, so release 1's pins say what must follow.
#[test]
fn its_snapshots_go_on() {
    for (cartridge, moment) in [("fourinarow", "thinking"), ("menu", "beeping"), ("menu", "faulted")] {
        let file = fs::read(fixture(&format!("version-2/{cartridge}-{moment}.snapshot"))).unwrap();
        assert!(file.starts_with(b"CVDSNAPS\x02\x00"));
        release_1::check(release_1::restored(&file), cartridge, moment);
    }
}
