//! What is on the menus.

use alloc::{vec, vec::Vec};

use amiga::{Item, Menu};
use coverdisk_rules::Side;
use coverdisk_sdk::Stroke::Command;
use coverdisk_table::Player;

use crate::{Table, action::Action, switches::Switch};

/// The levels' names, from 1.
pub const LEVELS: [&str; 11] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Perfect"];

/// The menus while the game's window is open.
pub fn of_game(table: &Table) -> Vec<Menu<Action>> {
    vec![game(), players(table), eval(table), level(table), learn(table)]
}

/// The menu while it is closed.
pub fn of_workbench() -> Vec<Menu<Action>> {
    let items = vec![
        item("Start the game", 'o', Action::Start).ending_group(),
        item("About", 'a', Action::About),
        item("Help", 'h', Action::Help).ending_group(),
        item("Quit", 'q', Action::Quit),
    ];
    vec![Menu { title: "Workbench", items }]
}

fn game() -> Menu<Action> {
    let items = vec![
        item("New", 'n', Action::New),
        item("Undo move", 'u', Action::Undo).ending_group(),
        item("About", 'a', Action::About),
        item("Help", 'h', Action::Help).ending_group(),
        item("Quit", 'q', Action::Quit),
    ];
    Menu { title: "Game", items }
}

fn players(table: &Table) -> Menu<Action> {
    let seat = |text, key, side, player| {
        item(text, key, Action::Seat(side, player)).ticked(table.choices().player(side) == player)
    };
    let items = vec![
        item("Changeside", 'c', Action::ChangeSide).ending_group(),
        seat("Yellow is human", 'y', Side::First, Player::Person),
        seat("Yellow is Amiga", 'j', Side::First, Player::Computer).ending_group(),
        seat("Red is human", 'r', Side::Second, Player::Person),
        seat("Red is Amiga", 'k', Side::Second, Player::Computer).ending_group(),
        toggle("Amiga takes its time", Switch::Pace, table),
    ];
    Menu { title: "Players", items }
}

fn eval(table: &Table) -> Menu<Action> {
    let scoring = |text, key, is_whole| {
        item(text, key, Action::Set(Switch::WholeBoard, is_whole))
            .ticked(Switch::WholeBoard.is_on(table) == is_whole)
    };
    let items = vec![
        scoring("Normal", 'o', true),
        scoring("Differential", 'd', false).ending_group(),
        toggle("Endgame inc searchdepth", Switch::DeepenEndgame, table).shortcut(Command('e')).ending_group(),
        toggle("Trace (numerical)", Switch::TraceNumbers, table).shortcut(Command('t')),
        toggle("Trace (graphically)", Switch::TraceBricks, table).shortcut(Command('g')).ending_group(),
        toggle("Think on your time", Switch::Ponder, table),
        toggle("Count shared threats once", Switch::MergeThreats, table),
    ];
    Menu { title: "Eval", items }
}

fn level(table: &Table) -> Menu<Action> {
    let items = LEVELS.into_iter().zip("1234567890p".chars()).zip(1..).map(|((text, key), level)| {
        let choice = item(text, key, Action::Level(level)).ticked(table.choices().level == level);
        Item { ends_group: level == 10, ..choice }
    });
    Menu { title: "Level", items: items.collect() }
}

fn learn(table: &Table) -> Menu<Action> {
    let mut items = vec![
        item("Take back", 'z', Action::TakeBack).enabled(table.can_undo()),
        item("Redo move", 'f', Action::Redo).enabled(table.can_redo()).ending_group(),
        item("Hint", 'i', Action::Hint).enabled(table.turn() == Some(Player::Person)),
        toggle("Value of every move", Switch::Values, table).shortcut(Command('l')),
        item("Review game", 'w', Action::Review).enabled(!table.game().moves().is_empty()).ending_group(),
        item("Tally", 's', Action::Tally),
        Item::new("Reset tally", Action::AskToResetTally),
    ];
    items.extend(table.can_restore_scores().then(|| Item::new("Restore scores", Action::RestoreTally)));
    Menu { title: "Learn", items }
}

fn item(text: &'static str, key: char, action: Action) -> Item<Action> {
    Item::new(text, action).shortcut(Command(key))
}

fn toggle(text: &'static str, switch: Switch, table: &Table) -> Item<Action> {
    let is_on = switch.is_on(table);
    Item::new(text, Action::Set(switch, !is_on)).ticked(is_on)
}
