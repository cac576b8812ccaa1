//! Hex, after the desktop program on the Archimedes World disk of April 1994.

#![no_std]
#![no_main]

extern crate alloc;

mod board;
mod edges;
mod layout;
mod profile;
mod sprites;
mod stencils;

use alloc::{vec, vec::Vec};

use archimedes::game::{self, Action, items};
use coverdisk_rules::{
    Game, Move as _, Side,
    hex::{Hex, Move},
};
use coverdisk_table::{Choices, Keeping, Player, Table};
use desktop::Item;

coverdisk_sdk::cartridge!(main, title: "Hex", machine: "Archimedes", origin: "Archimedes World, April 1994", hardware: 2);

fn main() {
    game::run::<board::HexBoard>(Choices::against_computer(Game::Hex, Side::First), Keeping::OnRequest, menu)
}

/// The original's four groups, then ours.
fn menu(table: &Table<Hex>) -> Vec<Item<Action>> {
    let starter = |text, side| {
        Item::new(text, Action::Starter(side)).ticked(items::forced_starter(table) == Some(side))
    };
    let play = |text, mv: Move, is_legal: bool| {
        Item::new(text, Action::Play(mv.code())).enabled(is_legal && table.turn() == Some(Player::Person))
    };
    let mut menu =
        vec![starter("Red to start", Side::Second), starter("Blue to start", Side::First).ending_group()];
    menu.extend(items::scores());
    menu.extend([items::options(), items::new_game(), play("Resign", Move::Resign, true).ending_group()]);
    menu.push(play("Swap", Move::Swap, table.position().can_swap()));
    menu.extend(items::learning(table));
    menu.push(Item::new("Show field", Action::ToggleField).ticked(table.choices().field));
    menu.extend([items::level(table), items::instructions(&profile::PROFILE)]);
    menu
}
