//! Release 1's kit stays. This cartridge uses all of it, as `tests/interface.rs` does the host's crates.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]
#![allow(warnings, clippy::all, reason = "the code is generated, and only compiled")]

extern crate alloc;

use alloc::{string::String, vec::Vec};

use coverdisk_sdk::{self as sdk, abi, fonts};
use coverdisk_spectrum as spectrum;

include!("../../../../tests/fixtures/version-1/interface/sdk.rs");

mod toolkit {
    use super::{String, abi, fonts, sdk, spectrum};
    include!("../../../../tests/fixtures/version-1/interface/spectrum.rs");
}

spectrum::cartridge!(main, title: "Interface", machine: "Coverdisk", origin: "Release 1",);

const TICK: sdk::Sprite = sdk::sprite!([('#', 7)], ["...#", "#.#.", ".#.."]);

fn main() {}
