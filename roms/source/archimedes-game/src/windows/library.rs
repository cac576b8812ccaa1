//! The person's games as a Filer window with full info, and the box that renames one.

use alloc::{vec, vec::Vec};

use archimedes::{
    Furniture, Icon, Look, Template,
    art::system,
    boxes::{self, MARGIN},
    colour::WHITE,
    text::{self, Align},
};
use coverdisk_flow::{Browse, Command, Library, ascii};
use coverdisk_sdk::{Rect, abi::library::MAX_NAME};
use desktop::Field;

use crate::{Action, action::WindowId};

const VIEW: Rect = Rect::new(4, 46, 632, 394);
const LINE: i32 = 20;
const LIST: Rect = Rect::new(MARGIN, MARGIN + LINE, VIEW.width - 2 * MARGIN, 12 * LINE + 2);
/// The first of a row of buttons.
const BUTTON: Rect = Rect::new(MARGIN, LIST.bottom() + 2 * LINE + 22, 0, 26);
const NAME_BOX: Rect = Rect::new(0, 0, 8 * MAX_NAME as i32 + 4 * MARGIN, 76);

pub fn template() -> Template {
    Template::new("ADFS::Coverdisk.$.Games", Furniture::Fixed, VIEW)
}

pub fn icons(library: &Library) -> Vec<Icon<Action>> {
    let asks = |browse| Action::from(Command::Browse(browse));
    let heading = Rect { y: 4, height: LINE, width: (LIST.width - 80) / 2, ..LIST };
    let mut icons = vec![
        Icon::text(ascii(library.title()), heading, Align::Left),
        Icon::text(library.place(), Rect { x: heading.right(), ..heading }, Align::Right),
        Icon::new(Look::Patch(WHITE), "", LIST),
    ];
    for (row, (game, below)) in (0..).zip(library.page()) {
        let area = Rect { y: LIST.y + 1 + row * LINE, height: LINE, ..LIST.inset(1, 1) };
        let file = Icon::new(Look::File(system::SMALL_FILE, below == 0), game.row(), area);
        let file = file.named(game.label()).does(asks(Browse::Move(below)));
        // The keyboard's cursor stays with the selected game, and Up and Down move the selection.
        icons.push(if below == 0 { file } else { file.for_mouse() });
    }
    let mut area = BUTTON;
    for button in library.buttons() {
        area.width = text::width(button.text) + 22;
        icons.push(Icon::button(button.text, area, asks(button.browse)).enabled(button.is_enabled));
        area.x = area.right() + MARGIN;
    }
    for (x, text, name, pages) in [(-68, "<", "Previous page", -1), (-30, ">", "Next page", 1)] {
        let (area, page) = (Rect::new(LIST.right() + x, 4, 30, LINE), Browse::Page(pages));
        icons.push(Icon::button(text, area, asks(page)).named(name).enabled(library.can(page)).for_mouse());
    }
    let line = |row: i32| Rect { y: LIST.bottom() + 10 + row * LINE, height: LINE, ..LIST };
    if let Some(game) = library.selected() {
        let sides = (0..).zip(&game.sides);
        icons.extend(
            sides.map(|(row, side)| Icon::text(ascii(side), line(row), Align::Left).named(side.clone())),
        );
        icons.push(Icon::text(
            game.length(),
            Rect { x: LIST.right() - 84, width: 84, ..line(0) },
            Align::Right,
        ));
    }
    let strip = Rect::new(0, VIEW.height - 22, VIEW.width, 22);
    icons.push(Icon::new(Look::Message, ascii(&library.message()), strip));
    icons
}

pub fn name_template() -> Template {
    Template::new("Rename game", Furniture::Dialogue, boxes::centred(NAME_BOX.width, NAME_BOX.height))
}

pub fn name_icons(field: &Field) -> Vec<Icon<Action>> {
    let button = |place: i32| Rect::new(NAME_BOX.width - place * (88 + MARGIN), 42, 88, 26);
    vec![
        Icon::new(Look::Field(field.clone()), "Name", Rect { height: 26, ..NAME_BOX.inset(MARGIN, MARGIN) })
            .does(Action::Nothing),
        Icon::button("Cancel", button(2), Action::Close(WindowId::Name)),
        Icon::new(Look::DefaultButton, "OK", button(1)).does(Action::ApplyName),
    ]
}
