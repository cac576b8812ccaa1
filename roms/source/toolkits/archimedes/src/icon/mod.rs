//! What windows hold. As in RISC OS, every word, button and picture is an icon.

mod graph;
mod label;
pub(crate) mod menu_item;
mod paint;

use alloc::{borrow::Cow, vec::Vec};

use coverdisk_sdk::Rect;
use desktop::{Field, Item};
pub use graph::Graph;

use crate::{Art, colour::BLACK, text::Align};

/// Text that is usually in the ROM.
pub type Words = Cow<'static, str>;

/// One thing in a window. Clicking it asks for an action `A`.
#[derive(Clone, Debug, PartialEq)]
pub struct Icon<A> {
    /// Its place in the work area.
    pub area: Rect,
    /// What kind of thing it is.
    pub look: Look<A>,
    /// What it says.
    pub text: Words,
    /// What its label says, when that isn't its text. With an empty name it has no label.
    pub name: Option<Words>,
    /// What it does. No two in a window may do the same, as the keyboard's cursor tells them apart by this.
    pub action: Option<A>,
    /// Whether it can be used now.
    pub is_enabled: bool,
    /// Whether the keyboard's cursor stops at it.
    pub takes_cursor: bool,
}

/// The kinds of icon.
#[derive(Clone, Debug, PartialEq)]
pub enum Look<A> {
    /// Plain words in a colour.
    Text(Align, u8),
    /// News, on a white strip.
    Message,
    /// A line of news, with no strip.
    News,
    /// Words at twice the size, in a colour.
    Headline(u8),
    /// A figure made of blocks of one colour, placed in the work area. With text, it is a chart and those are its digits.
    Blocks(Vec<Rect>, u8),
    /// A value in a box.
    Display,
    /// A block of colour with an outline.
    Patch(u8),
    /// An outline round a set of icons, with their heading let into it.
    Group,
    /// An action button.
    Button,
    /// The action button that Enter presses.
    DefaultButton,
    /// A radio button, on or off.
    Radio(bool),
    /// An option box, on or off.
    Switch(bool),
    /// A writable field.
    Field(Field),
    /// A picture, above its text if it has any.
    Sprite(Art),
    /// A line of a list, selected or not.
    Row(bool),
    /// A file's line in a directory viewer, selected or not. The program gets Up, Down and Enter there.
    File(Art, bool),
    /// A line of a menu, highlighted or not.
    Item(Item<A>, bool),
    /// The dashes between groups in a menu.
    Dashes,
    /// A place to click that shows nothing of its own.
    Hotspot,
    /// A chart.
    Graph(Graph),
    /// The part that the program paints for itself: its [`Picture`](crate::Picture).
    Picture,
}

impl<A> Icon<A> {
    /// An icon that does nothing.
    pub fn new(look: Look<A>, text: impl Into<Words>, area: Rect) -> Self {
        Icon { area, look, text: text.into(), name: None, action: None, is_enabled: true, takes_cursor: true }
    }

    /// Black words.
    pub fn text(text: impl Into<Words>, area: Rect, align: Align) -> Self {
        Icon::new(Look::Text(align, BLACK), text, area)
    }

    /// An action button.
    pub fn button(text: &'static str, area: Rect, action: A) -> Self {
        Icon::new(Look::Button, text, area).does(action)
    }

    /// The same, with something to do.
    pub fn does(self, action: A) -> Self {
        Icon { action: Some(action), ..self }
    }

    /// The same, with a label that makes sense to someone who can't see what is beside it.
    pub fn named(self, name: impl Into<Words>) -> Self {
        Icon { name: Some(name.into()), ..self }
    }

    /// The same, usable or greyed.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Icon { is_enabled, ..self }
    }

    /// The same, passed over by the keyboard, which must have another way to do what it does.
    pub fn for_mouse(self) -> Self {
        Icon { takes_cursor: false, ..self }
    }

    /// All the pixels that it may paint, the keyboard's cursor included.
    pub(crate) fn reach(&self) -> Rect {
        if self.action.is_some() { self.area.inset(-3, -3) } else { self.area }
    }
}

/// How the person is touching an icon.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Touch {
    pub has_cursor: bool,
    pub is_pressed: bool,
    /// Its window has the keyboard, so a field shows the caret.
    pub has_keyboard: bool,
}
