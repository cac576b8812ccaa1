//! Hneftafl, after the desktop program in Acorn User, May 1996.

#![no_std]
#![no_main]

extern crate alloc;

mod board;
mod grid;
mod hand;
mod motion;
mod profile;
mod sprites;

use alloc::{vec, vec::Vec};

use archimedes::game::{self, Action, items};
use coverdisk_rules::{Game, tafl::Tafl};
use coverdisk_table::{Choices, Keeping, Table};
use desktop::Item;

coverdisk_sdk::cartridge!(main, title: "Hneftafl", machine: "Archimedes", origin: "Acorn User, May 1996", hardware: 2);

fn main() {
    game::run::<board::TaflBoard>(Choices::between_people(Game::Tafl), Keeping::Always, menu)
}

fn menu(table: &Table<Tafl>) -> Vec<Item<Action>> {
    // The pointer starts on the first item, so that one is harmless.
    let mut menu = vec![items::instructions(&profile::PROFILE).ending_group()];
    menu.extend(items::scores());
    menu.extend([items::options(), items::new_game().ending_group()]);
    menu.extend(items::learning(table));
    menu.push(items::level(table));
    menu
}
