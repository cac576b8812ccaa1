//! The Task Manager: where the machine's memory has gone, and what can be done with the program that is running.

use alloc::{format, vec, vec::Vec};

use archimedes::{
    Furniture, Icon, Look, Template,
    boxes::{LINE, MARGIN},
    colour::{GREEN, RED, WHITE},
    text::Align,
};
use coverdisk_sdk::{
    Rect,
    abi::{
        header,
        map::{CHARACTERS, HIGH_RAM, POINTER, STORE, VIDEO},
    },
    free_memory, host,
};
use desktop::Menu;

use super::accessories::FOOT;
use crate::{Action, Profile, action::WindowId};

const VIEW: Rect = Rect::new(52, FOOT - 270, 576, 270);
/// The columns of a row.
const NAME: Rect = Rect::new(2 * MARGIN, 0, 152, LINE);
const SIZE: Rect = Rect::new(NAME.right(), 0, 48, LINE);
const BAR: Rect = Rect::new(SIZE.right() + MARGIN, 3, 196, LINE - 6);
/// The running program's own corner.
const PROGRAM: Rect = Rect::new(BAR.right() + 12, MARGIN, 136, VIEW.height - 2 * MARGIN);
const BUTTON: Rect = Rect::new(PROGRAM.x + MARGIN, PROGRAM.y + 72, PROGRAM.width - 2 * MARGIN, 28);
const BUTTON_PITCH: i32 = 40;

/// What a line of the display says.
enum Row {
    Heading(&'static str),
    /// A name, its bytes, and the colour of its bar.
    Memory(&'static str, u32, u8),
    Total(u32),
}

pub fn template() -> Template {
    Template { paper: WHITE, ..Template::new("Tasks", Furniture::Fixed, VIEW) }
}

/// The items of the icon bar's `menu` are here as buttons, for a mouse or a finger that has no Menu button.
pub fn icons(profile: &Profile, menu: &Menu<Action>) -> Vec<Icon<Action>> {
    let mut icons = vec![
        Icon::new(Look::Group, "Running now", PROGRAM),
        Icon::new(Look::Sprite(profile.icon), "", Rect { y: PROGRAM.y + 24, height: 38, ..BUTTON })
            .named(format!("Show {}", profile.name))
            .does(Action::Open(WindowId::Board)),
    ];
    for (index, item) in menu.items.iter().enumerate() {
        let area = Rect { y: BUTTON.y + index as i32 * BUTTON_PITCH, ..BUTTON };
        let button = Icon::new(Look::Button, item.text.clone(), area);
        icons.push(button.does(Action::BarItem(index)).enabled(item.is_enabled));
    }
    let mut y = 0;
    for row in rows(profile) {
        y += if matches!(row, Row::Memory(..)) { 0 } else { MARGIN };
        add_row(&mut icons, row, y);
        y += LINE;
    }
    icons
}

fn rows(profile: &Profile) -> [Row; 12] {
    let free = free_memory() as u32;
    let own = host::cartridges().find(|cartridge| header::text(&cartridge.title) == profile.name);
    let (rom, shapes) = (own.map_or(0, |cartridge| cartridge.length), CHARACTERS.size + POINTER.size);
    [
        Row::Heading("Application tasks:"),
        Row::Memory(profile.name, HIGH_RAM.size - free, RED),
        Row::Memory("Free", free, GREEN),
        Row::Heading("Module tasks:"),
        Row::Memory("Filer", 0, GREEN),
        Row::Memory("Task Manager", 0, GREEN),
        Row::Heading("System memory allocation:"),
        Row::Memory("Screen memory", VIDEO.size, RED),
        Row::Memory("Font and pointer", shapes, GREEN),
        Row::Memory("Battery-backed RAM", STORE.size, GREEN),
        Row::Memory("Cartridge ROM", rom, GREEN),
        Row::Total(HIGH_RAM.size + VIDEO.size + shapes + STORE.size + rom),
    ]
}

fn add_row(icons: &mut Vec<Icon<Action>>, row: Row, y: i32) {
    let (name, bytes) = match row {
        Row::Heading(words) => {
            return icons.push(Icon::text(words, Rect::new(MARGIN, y, BAR.right(), LINE), Align::Left));
        }
        Row::Memory(name, bytes, colour) => {
            let width = (bytes * BAR.width as u32).div_ceil(HIGH_RAM.size) as i32;
            let width = if width == 0 { 0 } else { width.clamp(3, BAR.width) };
            icons.push(Icon::new(Look::Patch(colour), "", Rect { y: y + BAR.y, width, ..BAR }));
            (name, bytes)
        }
        Row::Total(bytes) => ("Total", bytes),
    };
    icons.push(Icon::text(name, Rect { y, ..NAME }, Align::Left));
    icons.push(Icon::text(format!("{}K", (bytes + 512) / 1024), Rect { y, ..SIZE }, Align::Right));
}
