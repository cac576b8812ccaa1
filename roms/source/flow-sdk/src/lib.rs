//! Joins the game flow, which builds for any computer, to this one: its syscalls and the desktops' menus.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod menu;
pub mod tones;

mod host;

use alloc::boxed::Box;

use coverdisk_flow::{Config, GameFlow, Pause};
use coverdisk_rules::Position;
use coverdisk_sdk::Activity;

/// Resumes this cartridge's game, or starts one.
pub fn open<P: Position>(config: Config) -> GameFlow<P> {
    GameFlow::open(Box::new(host::SdkHost), config)
}

/// What to tell the machine of a flow, before sleeping.
pub fn activity<P: Position>(flow: &GameFlow<P>, pause: Pause) -> Activity {
    if flow.is_busy(pause) { Activity::Busy } else { Activity::Waiting }
}
