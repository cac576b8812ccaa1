//! Hneftafl, after the desktop program in Acorn User, May 1996.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

extern crate alloc;

mod board;
mod grid;
mod hand;
mod motion;
mod profile;
mod roads;
mod rules_panel;
mod sprites;

use alloc::{vec, vec::Vec};

use archimedes_game::{Action, items};
use coverdisk_flow::{Choices, Command, Config, DisplaySwitch, GameFlow, Keeping, Manner};
use coverdisk_flow_sdk::menu::{item, named};
use coverdisk_rules::{Game, tafl::Tafl};
use desktop::Item;

coverdisk_sdk::cartridge!(main, title: "Hneftafl", machine: "Archimedes", origin: "Acorn User, May 1996", hardware: 3);

fn main() {
    let config = Config {
        manner: Manner::Archimedes,
        usual: Choices::between_people(Game::Tafl),
        keeping: Keeping::Always,
        alternates_starter: false,
    };
    archimedes_game::run::<board::TaflBoard>(config, menu)
}

fn menu(flow: &GameFlow<Tafl>) -> Vec<Item<Action>> {
    // The pointer starts on the first item, so that one is harmless.
    let mut menu = vec![items::instructions(flow, &profile::PROFILE).ending_group()];
    menu.extend(items::scores());
    menu.extend([items::options(), item(flow, Command::NewGame).ending_group()]);
    menu.extend(items::learning(flow));
    menu.push(items::level(flow));
    menu.push(named(flow, "Warn of open roads", Command::toggle(DisplaySwitch::Warnings)));
    menu
}
