//! How a cartridge says what is on its screen, for scripts, terminals and screen readers.

use bytemuck::{Pod, Zeroable};

use crate::{Rect, syscall::Text};

/// The most labels on a screen.
pub const MAX_LABELS: u32 = 1024;
/// The most bytes in a label's text or detail.
pub const MAX_TEXT: u32 = 256;

crate::numbered! {
    /// What kind of thing a label is on.
    Role {
        /// A line of words. With a shape and no words, it is an edge of a board: that edge and the one opposite belong
        /// to the pieces of that shape.
        Text = 0,
        /// News, which a screen reader speaks when it changes.
        Message = 1,
        /// An opaque panel. It hides the labels before it, and holds those after it up to the next panel.
        Window = 2,
        /// A panel that is a menu.
        Menu = 3,
        /// A window's or menu's title.
        Title = 4,
        /// A name on a menu bar.
        MenuTitle = 5,
        /// A line of a menu. Its detail is its shortcut.
        MenuItem = 6,
        /// Something to press.
        Button = 7,
        /// A button that is on or off.
        Switch = 8,
        /// One of a set of choices.
        Radio = 9,
        /// Somewhere to type. Its detail is what it holds.
        Field = 10,
        /// A knob on a track. Its detail is its value.
        Slider = 11,
        /// A picture that stands for something.
        Icon = 12,
        /// A way to another page.
        Link = 13,
        /// A button with no words on it, such as a window's close box. Its text is its name.
        Gadget = 14,
        /// A board, whose cells follow. Its column and row say how many there are of each.
        Board = 15,
        /// A place on the board. Its text is its name, and its detail says what stands there.
        Cell = 16,
        /// A whole column of a board that is played by columns. Its text is its name.
        Column = 17,
        /// A chart. Its detail has a digit for each point, from 0 (low) to 9.
        Graph = 18,
    }
}

crate::numbered! {
    /// The outline of what stands on a cell, so that sides differ without colour.
    Shape {
        /// Nothing stands there.
        Empty = 0,
        /// A filled round piece.
        Disc = 1,
        /// A hollow round piece.
        Ring = 2,
        /// A cross.
        Cross = 3,
        /// A four-cornered piece.
        Diamond = 4,
        /// A king.
        Crown = 5,
    }
}

/// The bits of [`Label::flags`].
pub mod flag {
    /// It can't be used now.
    pub const DISABLED: u16 = 1;
    /// It is ticked, or on.
    pub const CHECKED: u16 = 1 << 1;
    /// The keyboard's cursor is on it.
    pub const FOCUSED: u16 = 1 << 2;
    /// It leads to a submenu.
    pub const SUBMENU: u16 = 1 << 3;
    /// A cell that is picked out: the last move, the winning line, the piece in hand.
    pub const MARKED: u16 = 1 << 4;
    /// A cell that is offered: a legal move or a hint.
    pub const OFFERED: u16 = 1 << 5;
    /// A cell with rules of its own, such as a camp.
    pub const SPECIAL: u16 = 1 << 6;
    /// A board on which each row lies half a cell to the right of the one above.
    pub const SLANTED: u16 = 1 << 7;
    /// A board on which a click only offers a move, and a second click makes it.
    pub const CONFIRMS: u16 = 1 << 8;
}

/// One thing on the screen. Labels are listed from the back to the front.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Label {
    /// A [`Role`].
    pub role: u8,
    /// A cell's [`Shape`].
    pub shape: u8,
    /// A cell's column, from 0.
    pub column: u8,
    /// A cell's row, from 0 at the top.
    pub row: u8,
    /// Bits from [`flag`].
    pub flags: u16,
    /// The colour of a board or of the piece on a cell, as `0xRGB`.
    pub colour: u16,
    /// Where it is.
    pub area: Rect,
    /// What it says, or is called.
    pub text: Text,
    /// More about it, as its role says.
    pub detail: Text,
}
