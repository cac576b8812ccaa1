//! Release 1's Rust interface stays. This is a program that uses all of it, so a break stops it compiling.
//!
//! Its parts were generated from release 1's documentation, and are never edited. Each calls every function with
//! the released signature, takes every struct and enum apart, implements every trait with only the methods that
//! were required, and asks for every trait that a type had. `roms/source/interface` does the same for the kit.

#![allow(warnings, clippy::all, reason = "the code is generated, and only compiled")]

macro_rules! released {
    ($($name:ident)*) => {
        $(mod $name {
            use super::crates::*;
            include!(concat!("fixtures/version-1/interface/", stringify!($name), ".rs"));
        })*
    };
}

released!(abi arena console display engines fonts guide machine records rules);

mod crates {
    pub use {
        coverdisk_abi as abi, coverdisk_arena as arena, coverdisk_console as console,
        coverdisk_display as display, coverdisk_engines as engines, coverdisk_fonts as fonts,
        coverdisk_guide as guide, coverdisk_machine as machine, coverdisk_records as records,
        coverdisk_rules as rules,
    };
}

const _: fn() -> std::process::ExitCode = coverdisk::main;
const _: fn() -> coverdisk_console::Disk = coverdisk::disk;

#[test]
fn the_macros_name_each_game_s_types() {
    use coverdisk_engines::Engine;
    use coverdisk_rules::{Game, Position};

    assert_eq!(coverdisk_rules::for_rules!(Game::Hex, P => P::GAME), Game::Hex);
    assert_eq!(coverdisk_engines::for_game!(Game::Tafl, E => <E as Engine>::Position::GAME), Game::Tafl);
    assert_eq!(
        coverdisk_arena::for_solver!(Game::Four, S => <S as Engine>::Position::GAME),
        Some(Game::Four)
    );
}
