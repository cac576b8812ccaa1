//! The board's window: the players and some buttons, the board, and a line of news.

use alloc::{format, string::String, vec, vec::Vec};

use coverdisk_rules::Side;
use coverdisk_sdk::{Point, Rect};

use super::{Action, Profile};
use crate::{
    DESK, Furniture, Icon, Look, Template,
    colour::{BLACK, BLUE, RED, WHITE, YELLOW},
    furniture::TOOL,
    text::Align,
};

/// The height of the strip above the board.
const STRIP: i32 = 42;
const NEWS: i32 = TOOL - 1;
const PLATE: Rect = Rect::new(3, 3, 126, 38);
const BUTTON: Rect = Rect::new(0, 10, 50, 24);
const BUTTON_GAP: i32 = 6;

/// What the window says besides the board.
pub struct Status {
    /// Whose turn it is, until the game is over.
    pub turn: Option<Side>,
    /// Who has won, once somebody has.
    pub winner: Option<Side>,
    /// The level that each side is played at, or nothing for a human.
    pub levels: [Option<u8>; 2],
    pub news: String,
    /// The buttons that may follow `Menu`, and whether each can be used.
    pub buttons: [(&'static str, Action, bool); 3],
}

pub fn template(profile: &Profile) -> Template {
    let view = Rect::new((DESK.width - profile.width) / 2, TOOL + 3, profile.width, DESK.height - TOOL - 8);
    let smallest = profile.smallest_board + Point::new(0, STRIP + NEWS);
    Template { smallest, ..Template::new(profile.title, Furniture::Stretching, view) }
}

/// The board's part of a work area the size of `view`.
pub fn board_area(view: Rect) -> Rect {
    Rect::new(0, STRIP, view.width, view.height - STRIP - NEWS)
}

pub fn icons(profile: &Profile, view: Rect, status: Status) -> Vec<Icon<Action>> {
    let mut icons = vec![
        Icon::new(Look::Picture, "", board_area(view)).does(Action::Nothing),
        Icon::new(Look::Message, status.news, Rect::new(0, view.height - NEWS, view.width, NEWS)),
    ];
    let room = view.width - 2 * PLATE.right() - BUTTON_GAP;
    let count = (room / (BUTTON.width + BUTTON_GAP)).min(4);
    let left = (view.width - count * (BUTTON.width + BUTTON_GAP) + BUTTON_GAP) / 2;
    let buttons = [("Menu", Action::MainMenu, true)].into_iter().chain(status.buttons);
    icons.extend((0..count).zip(buttons).map(|(place, (text, action, is_enabled))| {
        let area = Rect { x: left + place * (BUTTON.width + BUTTON_GAP), ..BUTTON };
        Icon::button(text, area, action).enabled(is_enabled)
    }));
    for (side, x) in Side::BOTH.into_iter().zip([PLATE.x, view.width - PLATE.right()]) {
        let (team, plate) = (profile.team(side), Rect { x, ..PLATE });
        let patch = (status.turn == Some(side)).then_some(team.colour);
        let patch = patch.or((status.winner == Some(side)).then_some(YELLOW));
        let ink = if matches!(patch, Some(BLUE | RED)) { WHITE } else { BLACK };
        let line = |row| Rect::new(x + 40, plate.y + 3 + 16 * row, plate.width - 42, 16);
        let (player, spoken) = match status.levels[side.index()] {
            Some(level) => (format!("Computer {level}"), format!("{}: computer, level {level}", team.name)),
            None => ("Human".into(), format!("{}: human", team.name)),
        };
        // The patch keeps its place in the list when it doesn't show, so that the others stay unchanged.
        icons.extend([
            Icon::new(Look::Patch(patch.unwrap_or(WHITE)), "", patch.map_or(Rect::default(), |_| plate)),
            Icon::new(Look::Sprite(team.emblem), "", Rect { width: 40, ..plate }),
            Icon::new(Look::Text(Align::Left, ink), team.name, line(0)).named(spoken),
            Icon::new(Look::Text(Align::Left, ink), player, line(1)).named(""),
        ]);
    }
    icons
}
