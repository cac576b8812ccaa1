//! What is on the menus.

use alloc::{vec, vec::Vec};

use amiga::{Item, Menu};
use coverdisk_flow::{Command, EVEN_MATCH, Player, Switch};
use coverdisk_flow_sdk::menu::{self, item, named};
use coverdisk_rules::Side;
use coverdisk_sdk::{Stroke, search::switch};

use crate::{Flow, action::Action, trace::TraceStyle};

/// The levels' names, from 1.
pub const LEVELS: [&str; 11] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Perfect"];

/// The place of `Learn`. Left from `Game` leads there and not to `More`, since scripts count on that.
pub const LEARN: usize = 4;

/// The menus while the game's window is open.
pub fn of_game(flow: &Flow) -> Vec<Menu<Action>> {
    vec![game(flow), players(flow), eval(flow), level(flow), learn(flow), menu::more(flow)]
}

/// The menu while it is closed.
pub fn of_workbench(flow: &Flow) -> Vec<Menu<Action>> {
    let items = vec![
        own("Start the game", 'o', Action::Start).ending_group(),
        own("About", 'a', Action::About),
        item(flow, Command::Help).ending_group(),
        item(flow, Command::Quit),
    ];
    vec![Menu { title: "Workbench", items }]
}

fn game(flow: &Flow) -> Menu<Action> {
    let items = vec![
        item(flow, Command::NewGame),
        own("Undo move", 'u', Action::UndoMoves).ending_group(),
        own("About", 'a', Action::About),
        item(flow, Command::Help).ending_group(),
        item(flow, Command::Quit),
    ];
    Menu { title: "Game", items }
}

fn players(flow: &Flow) -> Menu<Action> {
    let player = |text, key, side, player| keyed(flow, text, key, Command::SetPlayer(side, player));
    let items = vec![
        keyed(flow, "Changeside", 'c', Command::SwapPlayers).ending_group(),
        player("Yellow is human", 'y', Side::First, Player::Person),
        player("Yellow is Amiga", 'j', Side::First, Player::Computer).ending_group(),
        player("Red is human", 'r', Side::Second, Player::Person),
        player("Red is Amiga", 'k', Side::Second, Player::Computer).ending_group(),
        item(flow, Command::Toggle(Switch::Pace)).ending_group(),
        item(flow, Command::Friend),
    ];
    Menu { title: "Players", items }
}

fn eval(flow: &Flow) -> Menu<Action> {
    let whole_board = |is_on| Command::Set(Switch::Engine(switch::WHOLE_BOARD), is_on);
    let toggle = |bit| Command::Toggle(Switch::Engine(bit));
    let trace = |text, key, style| own(text, key, Action::ToggleTrace(style)).ticked(style.is_on(flow));
    let items = vec![
        keyed(flow, "Normal", 'o', whole_board(true)),
        keyed(flow, "Differential", 'd', whole_board(false)).ending_group(),
        keyed(flow, "Endgame inc searchdepth", 'e', toggle(switch::DEEPEN_ENDGAME)).ending_group(),
        trace("Trace (numerical)", 't', TraceStyle::Numbers),
        trace("Trace (graphically)", 'g', TraceStyle::Bricks).ending_group(),
        named(flow, "Think on your time", Command::Toggle(Switch::Ponder)),
        named(flow, "Count shared threats once", toggle(switch::MERGE_THREATS)),
    ];
    Menu { title: "Eval", items }
}

fn level(flow: &Flow) -> Menu<Action> {
    let items = LEVELS.into_iter().zip("1234567890p".chars()).zip(1..).map(|((text, key), level)| Item {
        ends_group: level >= 10,
        ..keyed(flow, text, key, Command::LevelAfterThinking(level))
    });
    let even_match = named(flow, "Even match", Command::LevelAfterThinking(EVEN_MATCH));
    Menu { title: "Level", items: items.chain([even_match]).collect() }
}

fn learn(flow: &Flow) -> Menu<Action> {
    let mut items = vec![
        item(flow, Command::Undo),
        item(flow, Command::Redo).ending_group(),
        item(flow, Command::Hint),
        item(flow, Command::Toggle(Switch::Values)),
        item(flow, Command::Review).ending_group(),
        own("Tally", 's', Action::Tally),
        Item::new("Reset tally", Action::AskToResetTally).ending_group(),
        item(flow, Command::Coach),
    ];
    items.extend(menu::restore_scores(flow));
    Menu { title: "Learn", items }
}

/// An item for one of the flow's commands, with this cartridge's name and key.
fn keyed(flow: &Flow, text: &'static str, key: char, command: Command) -> Item<Action> {
    named(flow, text, command).shortcut(Stroke::Command(key))
}

/// An item for something that only this cartridge does.
fn own(text: &'static str, key: char, action: Action) -> Item<Action> {
    Item::new(text, action).shortcut(Stroke::Command(key))
}
