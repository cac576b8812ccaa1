//! The board's window: the players and some buttons, the board, and a status line.

use alloc::{format, string::String, vec, vec::Vec};

use coverdisk_flow::{Command, EVEN_MATCH, GameFlow};
use coverdisk_rules::{Position, Side};
use coverdisk_sdk::{Point, Rect};

use crate::{Action, Profile};
use archimedes::{
    Furniture, Icon, Look, TOOL, Template, WINDOW_AREA,
    colour::{BLACK, BLUE, RED, WHITE, YELLOW},
    text::Align,
};

/// The height of the strip above the board.
const STRIP: i32 = 42;
const STATUS: i32 = TOOL - 1;
const PLATE: Rect = Rect::new(3, 3, 126, 38);
const BUTTON: Rect = Rect::new(0, 10, 50, 24);
const BUTTON_GAP: i32 = 6;

pub fn template(profile: &Profile) -> Template {
    let view = Rect::new(
        (WINDOW_AREA.width - profile.width) / 2,
        TOOL + 3,
        profile.width,
        WINDOW_AREA.height - TOOL - 8,
    );
    let smallest = profile.smallest_board + Point::new(0, STRIP + STATUS);
    Template { smallest, ..Template::new(profile.title, Furniture::Stretching, view) }
}

/// The board's part of a work area the size of `view`.
pub fn board_area(view: Rect) -> Rect {
    Rect::new(0, STRIP, view.width, view.height - STRIP - STATUS)
}

pub fn icons<P: Position>(
    profile: &Profile,
    view: Rect,
    flow: &GameFlow<P>,
    status: String,
) -> Vec<Icon<Action>> {
    let mut icons = vec![
        Icon::new(Look::Picture, "", board_area(view)).does(Action::Nothing),
        Icon::new(Look::Message, status, Rect::new(0, view.height - STATUS, view.width, STATUS)),
    ];
    let room = view.width - 2 * PLATE.right() - BUTTON_GAP;
    let count = (room / (BUTTON.width + BUTTON_GAP)).min(4);
    let left = (view.width - count * (BUTTON.width + BUTTON_GAP) + BUTTON_GAP) / 2;
    let items = [Command::Undo, Command::Redo, Command::Hint].map(|command| flow.item(command));
    let buttons = items.map(|item| (item.text, item.command.into(), item.is_enabled));
    let buttons = [("Menu", Action::MainMenu, true)].into_iter().chain(buttons);
    icons.extend((0..count).zip(buttons).map(|(place, (text, action, is_enabled))| {
        let area = Rect { x: left + place * (BUTTON.width + BUTTON_GAP), ..BUTTON };
        Icon::button(text, area, action).enabled(is_enabled)
    }));
    for (side, x) in Side::BOTH.into_iter().zip([PLATE.x, view.width - PLATE.right()]) {
        let (style, badge, plate) = (profile.side(side), flow.side(side), Rect { x, ..PLATE });
        let patch = badge.is_to_move.then_some(style.colour);
        let patch = patch.or(badge.has_won.then_some(YELLOW));
        let ink = if matches!(patch, Some(BLUE | RED)) { WHITE } else { BLACK };
        let line = |row| Rect::new(x + 40, plate.y + 3 + 16 * row, plate.width - 42, 16);
        let (player, spoken) = match badge.level {
            Some(EVEN_MATCH) => ("Even match".into(), format!("{}: computer, Even match", style.name)),
            Some(level) => (format!("Computer {level}"), format!("{}: computer, level {level}", style.name)),
            None if let Some(name) = flow.player_name(side) => {
                (format!("{name:.10}"), format!("{}: {name}", style.name))
            }
            None => ("Human".into(), format!("{}: human", style.name)),
        };
        let (player, spoken) = match (badge.time_left(), badge.level) {
            (None, _) => (player, spoken),
            (Some(time), Some(EVEN_MATCH)) => (format!("{time} Even"), format!("{spoken}, {time}")),
            (Some(time), Some(level)) => (format!("{time} (L{level})"), format!("{spoken}, {time}")),
            (Some(time), None) => (time.clone(), format!("{spoken}, {time}")),
        };
        // The time has taken the place of a friend's name, and the emblem shows the side.
        let named = flow.player_name(side).filter(|_| badge.seconds_left.is_some());
        let heading = format!("{:.10}", named.unwrap_or(style.name));
        // The patch keeps its place in the list when it doesn't show, so that the others stay unchanged.
        icons.extend([
            Icon::new(Look::Patch(patch.unwrap_or(WHITE)), "", patch.map_or(Rect::default(), |_| plate)),
            Icon::new(Look::Sprite(style.emblem), "", Rect { width: 40, ..plate }),
            Icon::new(Look::Text(Align::Left, ink), heading, line(0)).named(spoken),
            Icon::new(Look::Text(Align::Left, ink), player, line(1)).named(""),
            Icon::new(Look::Hotspot, format!("{} badge", style.name), plate)
                .does(Command::TogglePlayer(side).into())
                .for_mouse(),
        ]);
    }
    icons
}
