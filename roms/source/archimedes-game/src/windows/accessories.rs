//! What is on the desktop besides the game: the icon bar, the disk's directory, the palette and the Info box.

use alloc::{format, vec, vec::Vec};

use coverdisk_sdk::{Rect, abi::header, host};

use crate::{Action, Profile, action::WindowId, applications};
use archimedes::{
    Furniture, Icon, Look, SCREEN, Template,
    art::system,
    boxes::{self, MARGIN},
    text,
};

/// Where a window that the icon bar opens ends, clear of the line under the board.
pub const FOOT: i32 = 412;
const FILE: Rect = Rect::new(MARGIN, MARGIN, 96, 56);
const FILES_IN_A_ROW: i32 = 4;
const SWATCH: i32 = 24;

/// The drive at the left; the game, the palette and the acorn at the right.
pub fn bar(profile: &Profile) -> Vec<Icon<Action>> {
    let slot = |x, width| Rect::new(x, 4, width, 59);
    let width = text::width(profile.name).max(40) + 4;
    vec![
        Icon::new(Look::Sprite(system::DRIVE), ":0", slot(10, 42))
            .named("Drive :0")
            .does(Action::Open(WindowId::Disk)),
        Icon::new(Look::Sprite(profile.icon), profile.name, slot(SCREEN.width - 108 - width, width))
            .does(Action::Open(WindowId::Board)),
        Icon::new(Look::Sprite(system::PALETTE), "", slot(SCREEN.width - 96, 42))
            .named("Palette")
            .does(Action::Open(WindowId::Palette)),
        Icon::new(Look::Sprite(system::ACORN), "", slot(SCREEN.width - 46, 36))
            .named("Acorn")
            .does(Action::Open(WindowId::Tasks)),
    ]
}

/// A directory viewer with an application for each cartridge on the disk.
pub fn disk() -> (Template, Option<Vec<Icon<Action>>>) {
    let files = (0..).zip(host::cartridges()).map(|(index, cartridge)| {
        let (x, y) = (index % FILES_IN_A_ROW * FILE.width, index / FILES_IN_A_ROW * (FILE.height + MARGIN));
        let title = header::text(&cartridge.title);
        let name = format!("!{}", title.replace(' ', ""));
        let area = Rect { x: FILE.x + x, y: FILE.y + y, ..FILE };
        Icon::new(Look::Sprite(applications::sprite_of(title)), name, area).does(Action::Run(index as usize))
    });
    let files: Vec<_> = files.collect();
    let height = files.last().map_or(FILE, |file| file.area).bottom() + MARGIN;
    let view = Rect::new(12, FOOT - height, FILES_IN_A_ROW * FILE.width + 2 * MARGIN, height);
    (Template::new("ADFS::Coverdisk.$", Furniture::Fixed, view), Some(files))
}

/// What the Info box says.
pub fn info(profile: &Profile) -> Vec<Icon<Action>> {
    boxes::info(profile.name, profile.purpose, profile.author, env!("CARGO_PKG_VERSION"))
}

/// The Info box as a window of its own.
pub fn info_window(profile: &Profile) -> (Template, Option<Vec<Icon<Action>>>) {
    let icons = info(profile);
    let size = boxes::extent(&icons);
    (Template::new("About this program", Furniture::Fixed, boxes::centred(size.x, size.y)), Some(icons))
}

/// The sixteen colours.
pub fn palette() -> (Template, Option<Vec<Icon<Action>>>) {
    let swatch = |colour: u8| {
        let (column, row) = (i32::from(colour % 8), i32::from(colour / 8));
        Icon::new(Look::Patch(colour), "", Rect::new(MARGIN + column * SWATCH, MARGIN + row * SWATCH, 25, 25))
    };
    let [width, height] = [8, 2].map(|swatches| swatches * SWATCH + 2 * MARGIN + 1);
    let view = Rect::new(420, FOOT - height, width, height);
    (Template::new("Palette", Furniture::Fixed, view), Some((0..16).map(swatch).collect()))
}
