//! What surrounds a work area: the title bar, its buttons, the scroll bars and the size box.

use coverdisk_sdk::{Labels, Point, Rect, Role, blitter::Canvas, fonts::Glyph};
use desktop::{Borders, Track, Window};

use crate::{
    Art, SCREEN,
    art::tools,
    colour::*,
    text::{self, Align},
};

/// A tool's width and height. Neighbours share an outline.
pub const TOOL: i32 = 21;
const PITCH: i32 = TOOL - 1;
/// The gap between a scroll bar's outline and its slider.
const WELL: i32 = 3;
const STIPPLE: Glyph = [0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55];

/// The sets of furniture that a window can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Furniture {
    /// Only an outline, as on the icon bar.
    Bare,
    /// Only a title bar, as on a menu or a dialogue box. Tab stays inside it.
    Dialogue,
    /// Back, close and the title.
    Fixed,
    /// Those, with toggle size and a size box. The work area grows and shrinks with the window.
    Stretching,
    /// Everything, scroll bars included.
    Scrolling,
}

/// The direction that a scroll bar runs in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Across,
    Down,
}

impl Axis {
    pub fn of(self, point: Point) -> i32 {
        if self == Axis::Across { point.x } else { point.y }
    }

    pub fn step(self, distance: i32) -> Point {
        if self == Axis::Across { Point::new(distance, 0) } else { Point::new(0, distance) }
    }
}

/// One piece of furniture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Back,
    Close,
    Title,
    ToggleSize,
    Size,
    /// Scrolls backwards (-1) or forwards (1).
    Arrow(Axis, i32),
    Bar(Axis),
}

impl Tool {
    fn face(self) -> Option<(Art, &'static str)> {
        Some(match self {
            Tool::Back => (tools::BACK, "Send to back"),
            Tool::Close => (tools::CLOSE, "Close"),
            Tool::ToggleSize => (tools::TOGGLE_SIZE, "Toggle size"),
            Tool::Size => (tools::SIZE, "Adjust size"),
            Tool::Arrow(Axis::Down, ..0) => (tools::UP, "Scroll up"),
            Tool::Arrow(Axis::Down, _) => (tools::DOWN, "Scroll down"),
            Tool::Arrow(Axis::Across, ..0) => (tools::LEFT, "Scroll left"),
            Tool::Arrow(Axis::Across, _) => (tools::RIGHT, "Scroll right"),
            Tool::Title | Tool::Bar(_) => return None,
        })
    }
}

impl Furniture {
    /// The room that it takes.
    pub const fn borders(self) -> Borders {
        let top = if matches!(self, Furniture::Bare) { 1 } else { TOOL };
        let far = if matches!(self, Furniture::Scrolling) { TOOL } else { 1 };
        Borders { left: 1, top, right: far, bottom: far }
    }

    /// Each tool, and its place on a window with this `frame`.
    pub(crate) fn tools(self, frame: Rect) -> impl Iterator<Item = (Tool, Rect)> {
        let (left, top, right, bottom) = (frame.x, frame.y, frame.right() - TOOL, frame.bottom() - TOOL);
        let square = |x, y| Rect::new(x, y, TOOL, TOOL);
        let (count, before_title, after_title) = match self {
            Furniture::Bare => (0, 0, 0),
            Furniture::Dialogue => (1, 0, 0),
            Furniture::Fixed => (3, 2 * PITCH, 0),
            Furniture::Stretching => (5, 2 * PITCH, PITCH),
            Furniture::Scrolling => (11, 2 * PITCH, PITCH),
        };
        [
            (
                Tool::Title,
                Rect::new(left + before_title, top, frame.width - before_title - after_title, TOOL),
            ),
            (Tool::Back, square(left, top)),
            (Tool::Close, square(left + PITCH, top)),
            (Tool::ToggleSize, square(right, top)),
            (Tool::Size, square(right, bottom)),
            (Tool::Arrow(Axis::Down, -1), square(right, top + PITCH)),
            (Tool::Arrow(Axis::Down, 1), square(right, bottom - PITCH)),
            (Tool::Arrow(Axis::Across, -1), square(left, bottom)),
            (Tool::Arrow(Axis::Across, 1), square(right - PITCH, bottom)),
            (Tool::Bar(Axis::Down), Rect::new(right, top + 2 * PITCH, TOOL, frame.height - 4 * PITCH)),
            (Tool::Bar(Axis::Across), Rect::new(left + PITCH, bottom, frame.width - 3 * PITCH, TOOL)),
        ]
        .into_iter()
        .take(count)
    }

    pub(crate) fn paint<Id>(self, canvas: Canvas, window: &Window<Id>, title: &str, has_keyboard: bool) {
        canvas.outline(window.frame, BLACK);
        let face = if has_keyboard { CREAM } else { LIGHT_GREY };
        for (tool, area) in self.tools(window.frame).filter(|&(_, area)| canvas.touches(area)) {
            canvas.fill(area, BLACK);
            canvas.fill(area.inset(1, 1), face);
            match (tool, tool.face()) {
                (_, Some((art, _))) => art.draw(canvas, area.centre()),
                (Tool::Bar(axis), _) => {
                    canvas.fill(area.inset(1, 1), LIGHT_GREY);
                    canvas.pattern(area.inset(1, 1), &STIPPLE, GREY);
                    let slider = ScrollBar::new(window, axis, area).slider;
                    canvas.fill(slider, BLACK);
                    canvas.fill(slider.inset(1, 1), if has_keyboard { CREAM } else { PALE_GREY });
                }
                _ => text::write(canvas, title, area.inset(2, 1), Align::Centre, BLACK),
            }
        }
    }

    pub(crate) fn label(self, labels: &mut Labels, frame: Rect, title: &str) {
        let on_screen = self.tools(frame).map(|(tool, area)| (tool, area.intersection(SCREEN)));
        for (tool, area) in on_screen.filter(|(_, area)| !area.is_empty()) {
            match (tool, tool.face()) {
                (_, Some((_, name))) => _ = labels.add(Role::Gadget, name, area),
                (Tool::Title, _) => _ = labels.add(Role::Title, title, area),
                _ => {}
            }
        }
    }
}

/// Where a scroll bar's slider is, and how it maps to the work area.
pub(crate) struct ScrollBar {
    pub track: Track,
    /// The screen coordinate at which the track starts.
    pub start: i32,
    pub slider: Rect,
}

impl ScrollBar {
    pub fn new<Id>(window: &Window<Id>, axis: Axis, area: Rect) -> Self {
        let (well, view) = (area.inset(WELL, WELL), window.view());
        let track = Track {
            length: axis.of(Point::new(well.width, well.height)),
            shortest_knob: TOOL - 2 * WELL,
            shown: axis.of(Point::new(view.width, view.height)),
            total: axis.of(window.extent),
        };
        let slider = match axis {
            Axis::Across => Rect { width: track.knob_length(), ..well },
            Axis::Down => Rect { height: track.knob_length(), ..well },
        };
        let slider = slider.moved(axis.step(track.knob_start(axis.of(window.scroll))));
        ScrollBar { track, start: axis.of(well.origin()), slider }
    }
}
