//! The flow's commands as items on a desktop's menus, whose actions are `A`.

use coverdisk_flow::{Command, GameFlow, MenuItem};
use coverdisk_rules::Position;
use desktop::{Item, Menu};

/// The item for a command that the flow has a name for.
pub fn item<P: Position, A: From<Command>>(flow: &GameFlow<P>, command: Command) -> Item<A> {
    convert(flow.item(command))
}

/// The item for a command that the cartridge names.
pub fn named<P: Position, A: From<Command>>(
    flow: &GameFlow<P>,
    text: &'static str,
    command: Command,
) -> Item<A> {
    convert(MenuItem { text, ..flow.item(command) })
}

/// `Restore scores`, while there are any to restore.
pub fn restore_scores<P: Position, A: From<Command>>(flow: &GameFlow<P>) -> Option<Item<A>> {
    Some(item(flow, Command::RestoreScores)).filter(|item| item.is_enabled)
}

/// The menu of the commands that the originals didn't have.
pub fn more<P: Position, A: From<Command>>(flow: &GameFlow<P>) -> Menu<A> {
    Menu { title: "More", items: flow.more_items().map(convert).collect() }
}

fn convert<A: From<Command>>(item: MenuItem) -> Item<A> {
    let plain = Item::new(item.text, item.command.into());
    Item {
        shortcut: item.shortcut,
        is_enabled: item.is_enabled,
        is_ticked: item.is_on == Some(true),
        ..plain
    }
}
