//! What passes between a program and the Wimp, besides icons and menus.

use coverdisk_sdk::{Labels, Point, Rect, Stroke, blitter::Canvas};

use crate::{Furniture, Words, colour};

/// The part of a window that a program paints and labels for itself.
pub trait Picture {
    /// Paints it over the window's background, with the work area's corner at `origin`.
    fn paint(&self, canvas: Canvas, origin: Point);

    /// Says what it shows.
    fn label(&self, labels: &mut Labels, origin: Point);
}

/// How a window is to look.
#[derive(Clone, Debug)]
pub struct Template {
    /// What its title bar says. A window with no title is a pane of the one behind it, and is labelled with that.
    pub title: Words,
    /// Its tools.
    pub furniture: Furniture,
    /// The colour of its work area.
    pub paper: u8,
    /// Where the work area shows when it opens.
    pub view: Rect,
    /// The smallest that the view can be made.
    pub smallest: Point,
}

impl Template {
    /// A grey window that can't change size.
    pub fn new(title: impl Into<Words>, furniture: Furniture, view: Rect) -> Self {
        let smallest = Point::new(view.width, view.height);
        Template { title: title.into(), furniture, paper: colour::PALE_GREY, view, smallest }
    }
}

/// What the person wants of a program whose windows are `W` and whose actions are `A`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal<W, A> {
    /// An icon, a menu item or a shortcut was chosen.
    Action(A),
    /// The pointer is held on a graph, this far from its left side.
    Slide(A, i32),
    /// A window asks to be closed.
    Close(W),
    /// A key that the Wimp has no use for, or that belongs to a picture or a field.
    Key(W, Stroke),
    /// Select went down on the picture, here in the work area.
    Press(Point),
    /// The pointer moved with Select still down.
    Drag(Point),
    /// Select came up, over the picture or somewhere else.
    Drop(Option<Point>),
}
