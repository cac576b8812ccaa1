//! The menu items that both games have, for each to arrange among its own.

use alloc::{vec, vec::Vec};

use archimedes::info_item;
use coverdisk_flow::{Command, EVEN_MATCH, GameFlow, Keeping, Switch};
use coverdisk_flow_sdk::menu::{item, named};
use coverdisk_rules::Position;
use coverdisk_sdk::Stroke;
use desktop::{Item, Menu};

use crate::{Action, Profile, action::WindowId};

/// The names of the levels.
pub(crate) const LEVELS: [&str; 5] = ["1 (easy)", "2", "3", "4", "5 (hard)"];

/// `Show scores` and `Reset scores`, as a group.
pub fn scores() -> [Item<Action>; 2] {
    [
        Item::new("Show scores", Action::Open(WindowId::Scores)),
        Item::new("Reset scores", Command::ResetScores.into()).ending_group(),
    ]
}

/// `Set game options`, as a group.
pub fn options() -> Item<Action> {
    Item::new("Set game options", Action::Open(WindowId::Options))
        .shortcut(Stroke::Command('o'))
        .ending_group()
}

/// `Undo`, `Redo`, `Hint`, `Review game` and `Show move values`.
pub fn learning<P: Position>(flow: &GameFlow<P>) -> [Item<Action>; 5] {
    [
        item(flow, Command::Undo),
        item(flow, Command::Redo),
        item(flow, Command::Hint),
        item(flow, Command::Review).ending_group(),
        item(flow, Command::Toggle(Switch::Values)),
    ]
}

/// `Level`, which leads to the five of them and Even match.
pub fn level<P: Position>(flow: &GameFlow<P>) -> Item<Action> {
    let levels = (1..).zip(LEVELS).chain([(EVEN_MATCH, "Even match")]);
    let items = levels.map(|(level, text)| Item {
        ends_group: level == P::GAME.top_level(),
        ..named(flow, text, Command::Level(level))
    });
    Item::leading_to(Menu { title: "Level", items: items.collect() })
}

/// The way to the instructions.
pub fn instructions<P: Position>(flow: &GameFlow<P>, profile: &Profile) -> Item<Action> {
    named(flow, profile.instructions_item, Command::Help)
}

pub(crate) fn bar_menu<P: Position>(flow: &GameFlow<P>, profile: &Profile, keeping: Keeping) -> Menu<Action> {
    let mut items: Vec<_> = vec![info_item(), Item { shortcut: None, ..instructions(flow, profile) }];
    items.extend((keeping == Keeping::OnRequest).then(|| named(flow, "Save options", Command::KeepChoices)));
    items.push(item(flow, Command::Quit));
    Menu { title: profile.name, items }
}
