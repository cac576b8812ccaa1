//! FourInaRow: Connect Four as a Workbench 2.0 program, after Ola Lundkvist's.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

extern crate alloc;

mod action;
mod art;
mod game;
mod menus;
mod requesters;
mod sounds;
mod trace;
mod view;

use coverdisk_sdk::{Devices, cartridge, video};

type Flow = coverdisk_flow::GameFlow<coverdisk_rules::four::Four>;

cartridge!(main, title: "FourInaRow", machine: "Amiga", origin: "Workbench 2, version 3.0, by Ola Lundkvist", hardware: 3);

fn main() {
    let mut devices = Devices::new(amiga::REPEAT);
    let mut game = video::unseen(game::FourInaRow::start);
    loop {
        let activity = video::unseen(|| game.run_frame(&mut devices));
        game.sampler.next_frame(&mut devices, activity);
    }
}
