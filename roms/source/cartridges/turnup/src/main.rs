//! Turn Up: Othello on a ZX Spectrum, after Adrian George's listing in Your Spectrum issue 9.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

extern crate alloc;

mod art;
mod entry;
mod game;
mod openings;
mod remarks;
mod turning;
mod view;

use coverdisk_flow::{Choices, Config, Keeping, Manner};
use coverdisk_rules::{Game, Side};
use coverdisk_spectrum::{Spectrum, cartridge};

cartridge!(main, title: "Turn Up", machine: "ZX Spectrum", origin: "Your Spectrum issue 9, by Adrian George", hardware: 3);

fn main() {
    let mut zx = Spectrum::new();
    // Before the tape, so that a store that can't be used is found at start-up.
    let flow = coverdisk_flow_sdk::open(Config {
        manner: Manner::Spectrum,
        usual: Choices::against_computer(Game::Othello, Side::Second),
        keeping: Keeping::Always,
        alternates_starter: false,
    });
    if !flow.is_demo() && !flow.is_called() {
        zx.load("TURN UP", art::title::draw);
    }
    let mut game = game::TurnUp::new(zx, flow);
    loop {
        game.run_frame();
    }
}
