//! Hex, after the desktop program on the Archimedes World disk of April 1994.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

extern crate alloc;

mod board;
mod edges;
mod layout;
mod profile;
mod rules_panel;
mod sprites;
mod stencils;

use alloc::{vec, vec::Vec};

use archimedes_game::{Action, items};
use coverdisk_flow::{Choices, Command, Config, GameFlow, Keeping, Manner, Switch};
use coverdisk_flow_sdk::menu::{item, named};
use coverdisk_rules::{
    Game, Move as _, Side,
    hex::{Hex, Move},
};
use desktop::Item;

coverdisk_sdk::cartridge!(main, title: "Hex", machine: "Archimedes", origin: "Archimedes World, April 1994", hardware: 3);

fn main() {
    let config = Config {
        manner: Manner::Archimedes,
        usual: Choices::against_computer(Game::Hex, Side::First),
        keeping: Keeping::OnRequest,
        alternates_starter: true,
    };
    archimedes_game::run::<board::HexBoard>(config, menu)
}

/// The original's four groups, then ours.
fn menu(flow: &GameFlow<Hex>) -> Vec<Item<Action>> {
    let starter = |text, side| named(flow, text, Command::Starter(side));
    let swap = Command::Play(Move::Swap.code());
    let mut menu =
        vec![starter("Red to start", Side::Second), starter("Blue to start", Side::First).ending_group()];
    menu.extend(items::scores());
    menu.extend([items::options(), item(flow, Command::NewGame), item(flow, Command::Resign).ending_group()]);
    menu.push(named(flow, "Swap", swap).enabled(flow.position().can_swap() && flow.can_run(swap)));
    menu.extend(items::learning(flow));
    menu.push(named(flow, "Show field", Command::Toggle(Switch::Field)));
    menu.extend([items::level(flow), items::instructions(flow, &profile::PROFILE)]);
    menu
}
