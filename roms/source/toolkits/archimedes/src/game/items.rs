//! The menu items that both games have, for each to arrange among its own.

use alloc::{vec, vec::Vec};

use coverdisk_rules::{Position, Side};
use coverdisk_sdk::Stroke::Command;
use coverdisk_table::{Keeping, Player, Table};
use desktop::{Item, Menu};

use super::{Action, Profile, Sheet, options::LEVELS};
use crate::info_item;

/// The table's note of who must start the next game.
pub(super) const STARTER: &str = "starter";

/// The side that the menu has chosen to start the next game.
pub fn forced_starter<P: Position>(table: &Table<P>) -> Option<Side> {
    P::GAME.side_named(table.note(STARTER)?)
}

/// `Show scores` and `Reset scores`, as a group.
pub fn scores() -> [Item<Action>; 2] {
    [
        Item::new("Show scores", Action::Open(Sheet::Scores)),
        Item::new("Reset scores", Action::ResetScores).ending_group(),
    ]
}

/// `Set game options`, as a group.
pub fn options() -> Item<Action> {
    Item::new("Set game options", Action::Open(Sheet::Options)).shortcut(Command('o')).ending_group()
}

/// `Start new game`.
pub fn new_game() -> Item<Action> {
    Item::new("Start new game", Action::NewGame).shortcut(Command('n'))
}

/// `Undo`, `Redo`, `Hint`, `Review game` and `Show move values`.
pub fn learning<P: Position>(table: &Table<P>) -> [Item<Action>; 5] {
    let item = |text, action, letter| Item::new(text, action).shortcut(Command(letter));
    [
        item("Undo", Action::Undo, 'z').enabled(table.can_undo()),
        item("Redo", Action::Redo, 'y').enabled(table.can_redo()),
        item("Hint", Action::Hint, 'h').enabled(table.turn() == Some(Player::Person)),
        item("Review game", Action::Open(Sheet::Review), 'r')
            .enabled(!table.game().moves().is_empty())
            .ending_group(),
        item("Show move values", Action::ToggleValues, 'v').ticked(table.choices().values),
    ]
}

/// `Level`, which leads to the five of them.
pub fn level<P: Position>(table: &Table<P>) -> Item<Action> {
    let item = |(level, text)| Item::new(text, Action::Level(level)).ticked(level == table.choices().level);
    Item::leading_to(Menu { title: "Level", items: (1..).zip(LEVELS).map(item).collect() })
}

/// The way to the instructions.
pub fn instructions(profile: &Profile) -> Item<Action> {
    Item::new(profile.instructions_item, Action::Open(Sheet::Instructions)).shortcut(Command('i'))
}

pub(super) fn bar_menu(profile: &Profile, keeping: Keeping) -> Menu<Action> {
    let mut items: Vec<_> = vec![info_item(), Item { shortcut: None, ..instructions(profile) }];
    items.extend((keeping == Keeping::OnRequest).then(|| Item::new("Save options", Action::SaveOptions)));
    items.push(Item::new("Quit", Action::Quit));
    Menu { title: profile.name, items }
}
