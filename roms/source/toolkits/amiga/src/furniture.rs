//! A window's border, title bar and gadgets.

use alloc::{vec, vec::Vec};

use coverdisk_sdk::{Point, Rect, Role, Sprite};
use desktop::{Borders, Track, Window};

use crate::{
    BAR_HEIGHT, Part,
    draw::Relief,
    images,
    look::{Image, Knob, Look},
    part::Effect,
    pen::{BLACK, BLUE, GREY},
};

const CLOSE_WIDTH: i32 = 20;
pub const DEPTH_WIDTH: i32 = 24;
/// The width of the scroll bar, its arrows and the size gadget.
const SIDE_WIDTH: i32 = 18;
const SIZE_HEIGHT: i32 = 10;
const ARROW_HEIGHT: i32 = 11;
/// How far an arrow scrolls.
pub const LINE: i32 = 10;

/// What a window is like when it opens.
#[derive(Clone, Copy, Debug)]
pub struct NewWindow {
    /// What its title bar says.
    pub title: &'static str,
    /// All of it, border included.
    pub frame: Rect,
    /// The frame that the zoom gadget changes to, if it has one.
    pub zoomed: Option<Rect>,
    /// The least width and height of a window with a scroll bar and a size gadget; otherwise it has neither.
    pub smallest: Option<Point>,
    /// Rows below the title bar that don't scroll.
    pub toolbar: i32,
}

impl NewWindow {
    /// A window with a close and a depth gadget.
    pub const fn plain(title: &'static str, frame: Rect) -> Self {
        NewWindow { title, frame, zoomed: None, smallest: None, toolbar: 0 }
    }

    pub(crate) fn borders(&self) -> Borders {
        let right = if self.smallest.is_some() { SIDE_WIDTH } else { 4 };
        Borders { left: 4, top: BAR_HEIGHT + self.toolbar, right, bottom: 2 }
    }

    /// The parts of its frame, of which there are always as many. A requester has only a drag bar.
    pub(crate) fn furniture<A, P, Id>(
        &self,
        window: &Window<Id>,
        is_active: bool,
        has_gadgets: bool,
    ) -> Vec<Part<A, P>> {
        let (width, height) = (window.frame.width, window.frame.height);
        let ground = if is_active { BLUE } else { GREY };
        let gadget = |area, sprite: &'static Sprite, name, effect| {
            Part::new(area, Look::Gadget(Image(sprite), name, ground)).with(effect)
        };
        let frame = Rect::new(0, 0, width, height);
        let well = Borders { top: BAR_HEIGHT, ..window.borders }.inside(frame).inset(-1, -1);
        let mut parts = vec![
            Part::new(frame, Look::Border(Relief::Raised, ground)),
            Part::new(well, Look::Border(Relief::Sunk, GREY)),
        ];

        let mut bar = Rect::new(0, 0, width, BAR_HEIGHT);
        let mut take_right = || {
            bar.width -= DEPTH_WIDTH;
            Rect { x: bar.right(), width: DEPTH_WIDTH, ..bar }
        };
        if has_gadgets {
            parts.push(gadget(take_right(), &images::DEPTH, "Depth gadget", Effect::Depth));
            parts.extend(self.zoomed.map(|_| gadget(take_right(), &images::ZOOM, "Zoom", Effect::Zoom)));
            parts.push(gadget(Rect { width: CLOSE_WIDTH, ..bar }, &images::CLOSE, "Close", Effect::Close));
            bar = Rect { x: CLOSE_WIDTH, width: bar.width - CLOSE_WIDTH, ..bar };
            parts.push(Part::new(bar, Look::Border(Relief::Raised, ground)));
        }
        parts.push(Part::new(bar.inset(1, 1), Look::Fill(ground)).with(Effect::Drag));
        let title = &self.title[..self.title.floor_char_boundary(((bar.width - 10) / 8).max(0) as usize)];
        parts.push(Part::words(Point::new(bar.x + 8, 2), title.into(), BLACK, Role::Title));

        if self.smallest.is_some() {
            let side = |y, height| Rect::new(width - SIDE_WIDTH, y, SIDE_WIDTH, height);
            let size = side(height - SIZE_HEIGHT, SIZE_HEIGHT);
            let down = side(size.y - ARROW_HEIGHT, ARROW_HEIGHT);
            let up = side(down.y - ARROW_HEIGHT, ARROW_HEIGHT);
            let scroller = side(BAR_HEIGHT, up.y - BAR_HEIGHT);
            let shown = window.view().height;
            let total = window.extent.y.max(shown);
            let track = Track { length: scroller.height - 4, shortest_knob: 6, shown, total };
            let knob = Knob { track, offset: window.scroll.y, is_upright: true };
            parts.extend([
                Part::new(scroller, Look::Scroller(knob, ground)).with(Effect::Scroller),
                gadget(up, &images::UP, "Scroll up", Effect::Scroll(-LINE)),
                gadget(down, &images::DOWN, "Scroll down", Effect::Scroll(LINE)),
                gadget(size, &images::SIZE, "Size", Effect::Size),
            ]);
        }
        parts.into_iter().map(Part::pinned).collect()
    }
}
