//! The three buttons: Select, Menu and Adjust.

use coverdisk_sdk::{Button, Point, Rect, clock};
use desktop::Window;

use super::{MenuKind, Pane, SCREEN, Signal, WINDOW_AREA, Wimp};
use crate::{
    Furniture, Look,
    furniture::{Axis, ScrollBar, TOOL, Tool},
    text,
};

/// Frames before a held scroll arrow repeats, and between repeats.
const SCROLL_DELAY: u32 = 16;
const SCROLL_PERIOD: u32 = 2;
/// How far a notch of the wheel scrolls.
const WHEEL_STEP: i32 = 3 * text::HEIGHT;
/// This much of a title bar always stays on the screen.
const HANDLE: i32 = 100;

/// What a held button has hold of.
#[derive(Clone, Copy, Debug)]
pub(super) enum Grab<W, A> {
    /// A title bar, this far from the frame's corner.
    Title(Pane<W>, Point),
    /// A size box, this far from the frame's far corner.
    Size(Pane<W>, Point),
    /// The slider of the scroll bar in an area, this far from its start.
    Slider(Pane<W>, Axis, Rect, i32),
    /// A scroll arrow, with its step and the frame in which it repeats.
    Arrow(Pane<W>, Point, u32),
    Icon(Pane<W>, A),
    Picture(Pane<W>),
}

impl<W: Copy + PartialEq, A: Copy + PartialEq> Wimp<W, A> {
    pub(super) fn button_pressed(&mut self, button: Button, point: Point) -> Option<Signal<W, A>> {
        self.mouse = point;
        let is_adjust = button == Button::Right && self.right_is_adjust;
        let is_menu = button != Button::Left && !is_adjust;
        // Menu works in the margin round the picture too, where a real pointer could never have gone.
        if self.grab.is_some() || !(is_menu || SCREEN.contains(point)) {
            return None;
        }
        self.end_blink();
        self.show_cursor(false);
        let pane = self.stack.at(point).map(|window| window.id);
        if self.focus == Pane::Error && (is_menu || pane != Some(Pane::Error)) {
            return None;
        }
        if let Some(Pane::Menu(_)) = pane {
            // A double click of Menu must not choose whatever has opened under the pointer.
            let is_bounce = is_menu && self.popups.was_opened_at(point);
            return if is_bounce { None } else { self.click_menu(point, is_adjust) };
        }
        if is_menu {
            self.open_menu(if pane == Some(Pane::Bar) { MenuKind::Bar } else { MenuKind::Main }, point);
            return None;
        }
        // A click that only meant to put a menu away must not make a move.
        let spares_picture = is_adjust || self.popups.is_open();
        self.close_menus();
        let window = *self.stack.get(pane?)?;
        let mut tools = self.panel(window.id)?.template.furniture.tools(window.frame);
        match tools.find(|(_, area)| area.contains(point)) {
            Some((tool, area)) => self.press_tool(&window, tool, area, is_adjust),
            None => self.press_icon(&window, spares_picture),
        }
    }

    pub(super) fn pointer_moved(&mut self, point: Point) -> Option<Signal<W, A>> {
        self.mouse = point;
        let Some(grab) = self.grab else {
            self.hover_menu(point);
            return None;
        };
        match grab {
            Grab::Title(pane, offset) => self.move_window(pane, point - offset),
            Grab::Size(pane, offset) => {
                let frame = self.stack.get(pane)?.frame;
                let far = point + offset;
                let size = Point::new(far.x.min(SCREEN.width), far.y.min(SCREEN.height)) - frame.origin();
                self.resize(pane, self.allowed(pane, Rect { width: size.x, height: size.y, ..frame })?);
                self.panel_mut(pane)?.before_toggle = None;
            }
            Grab::Slider(pane, axis, area, offset) => {
                let window = self.stack.get(pane)?;
                let bar = ScrollBar::new(window, axis, area);
                let wanted = bar.track.offset(axis.of(point) - offset - bar.start);
                self.scroll_by(pane, axis.step(wanted - axis.of(window.scroll)));
            }
            Grab::Arrow(..) => {}
            Grab::Icon(pane, action) => return self.slide(pane, action),
            Grab::Picture(pane) => return Some(Signal::Drag(point - self.stack.get(pane)?.origin())),
        }
        None
    }

    pub(super) fn button_released(&mut self, button: Button, point: Point) -> Option<Signal<W, A>> {
        self.mouse = point;
        if button != Button::Left && !(button == Button::Right && self.right_is_adjust) {
            return None;
        }
        self.let_go(self.picture_at(point))
    }

    /// Ends any drag. One on the picture ends at `landing`.
    pub(super) fn let_go(&mut self, landing: Option<Point>) -> Option<Signal<W, A>> {
        match self.grab.take()? {
            Grab::Picture(_) => return Some(Signal::Drop(landing)),
            Grab::Icon(pane, action) => self.damage_icon(pane, Some(action)),
            _ => {}
        }
        None
    }

    /// Where in its work area `point` is, if the picture shows there.
    pub(super) fn picture_at(&self, point: Point) -> Option<Point> {
        let window = self.stack.at(point).filter(|_| SCREEN.contains(point))?;
        let picture = self.panel(window.id)?.find(|look| matches!(look, Look::Picture))?;
        Some(point - window.origin()).filter(|&place| picture.area.contains(place))
    }

    /// Scrolls again while an arrow is held, and says whether there is further to go.
    pub(super) fn repeat_scroll(&mut self) -> bool {
        let Some(Grab::Arrow(pane, step, due)) = self.grab else { return false };
        if clock::frame() >= due {
            self.grab =
                self.scroll_by(pane, step).then(|| Grab::Arrow(pane, step, clock::frame() + SCROLL_PERIOD));
        }
        true
    }

    /// Scrolls the window under the pointer by so many notches of the wheel. One that has no scroll bars is named
    /// instead, for the program to answer. Call it as [`Wimp::handle`].
    pub fn wheel(&mut self, notches: i32) -> Option<W> {
        let is_free =
            notches != 0 && self.grab.is_none() && !self.popups.is_open() && self.focus != Pane::Error;
        let pane = self.stack.at(self.mouse).filter(|_| is_free)?.id;
        let Pane::Window(id) = pane else { return None };
        if self.panel(pane)?.template.furniture != Furniture::Scrolling {
            return Some(id);
        }
        self.damage_carried();
        self.scroll_by(pane, Point::new(0, notches * WHEEL_STEP));
        None
    }

    /// Says whether the window scrolled at all.
    pub(super) fn scroll_by(&mut self, pane: Pane<W>, step: Point) -> bool {
        let scroll = |wimp: &Self| wimp.stack.get(pane).map(|window| window.scroll);
        let Some(before) = scroll(self) else { return false };
        self.stack.scroll_to(pane, before + step);
        scroll(self) != Some(before)
    }

    /// Puts a window as near to `corner` as leaves its title bar within reach.
    pub(super) fn move_window(&mut self, pane: Pane<W>, corner: Point) {
        if let Some(window) = self.stack.get(pane) {
            let x = corner.x.clamp(HANDLE - window.frame.width, SCREEN.width - HANDLE);
            self.stack.move_to(pane, Point::new(x, corner.y.clamp(0, WINDOW_AREA.height - TOOL)));
        }
    }

    /// Adjust drags without raising, and scrolls the other way.
    pub(super) fn press_tool(
        &mut self,
        window: &Window<Pane<W>>,
        tool: Tool,
        area: Rect,
        is_adjust: bool,
    ) -> Option<Signal<W, A>> {
        let (pane, frame, sense) = (window.id, window.frame, if is_adjust { -1 } else { 1 });
        if !is_adjust && matches!(tool, Tool::Title | Tool::Size | Tool::ToggleSize) {
            self.bring_forward(pane);
        }
        match tool {
            Tool::Back => {
                self.stack.lower(pane);
                self.stack.lower(Pane::Bar);
                self.labels_are_stale = true;
            }
            Tool::Close => return self.ask_to_close(pane),
            Tool::Title => self.grab = Some(Grab::Title(pane, self.mouse - frame.origin())),
            Tool::Size => {
                self.grab = Some(Grab::Size(pane, Point::new(frame.right(), frame.bottom()) - self.mouse))
            }
            Tool::ToggleSize => self.toggle_size(pane, frame)?,
            Tool::Arrow(axis, direction) => {
                let step = axis.step(sense * direction * text::HEIGHT);
                self.scroll_by(pane, step);
                self.grab = Some(Grab::Arrow(pane, step, clock::frame() + SCROLL_DELAY));
            }
            Tool::Bar(axis) => {
                let bar = ScrollBar::new(window, axis, area);
                match axis.of(self.mouse - bar.slider.origin()) {
                    ..0 => _ = self.scroll_by(pane, axis.step(-sense * bar.track.shown)),
                    along if along < bar.track.knob_length() => {
                        self.grab = Some(Grab::Slider(pane, axis, area, along))
                    }
                    _ => _ = self.scroll_by(pane, axis.step(sense * bar.track.shown)),
                }
            }
        }
        None
    }

    fn press_icon(&mut self, window: &Window<Pane<W>>, spares_picture: bool) -> Option<Signal<W, A>> {
        let (pane, place) = (window.id, self.mouse - window.origin());
        if pane != Pane::Bar {
            self.set_focus(pane);
        }
        let (action, icon) = self.panel(pane)?.usable().rfind(|(_, icon)| icon.area.contains(place))?;
        match icon.look {
            Look::Picture if spares_picture => None,
            Look::Picture => {
                self.set_cursor(pane, Some(action));
                self.grab = Some(Grab::Picture(pane));
                Some(Signal::Press(place))
            }
            _ => {
                self.grab = Some(Grab::Icon(pane, action));
                self.damage_icon(pane, Some(action));
                self.slide(pane, action).or_else(|| self.activate(pane, action))
            }
        }
    }

    fn slide(&self, pane: Pane<W>, action: A) -> Option<Signal<W, A>> {
        let icon =
            self.panel(pane)?.icon_doing(Some(action)).filter(|icon| matches!(icon.look, Look::Graph(_)))?;
        Some(Signal::Slide(action, self.mouse.x - self.stack.get(pane)?.origin().x - icon.area.x))
    }

    fn toggle_size(&mut self, pane: Pane<W>, frame: Rect) -> Option<()> {
        let full = self.allowed(pane, SCREEN)?;
        let full = Rect { x: frame.x.clamp(0, SCREEN.width - full.width), ..full };
        let panel = self.panel_mut(pane)?;
        let restored = panel.before_toggle.take();
        panel.before_toggle = restored.is_none().then_some(frame);
        self.resize(pane, restored.unwrap_or(full));
        Some(())
    }

    /// The nearest to `frame` that the window may be.
    fn allowed(&self, pane: Pane<W>, frame: Rect) -> Option<Rect> {
        let (window, template) = (self.stack.get(pane)?, &self.panel(pane)?.template);
        let (view, screen) = (window.borders.inside(frame), window.borders.inside(SCREEN));
        let scrolls = template.furniture == Furniture::Scrolling;
        let largest = if scrolls { window.extent } else { Point::new(screen.width, screen.height) };
        let width = view.width.min(largest.x).max(template.smallest.x);
        let height = view.height.min(largest.y).max(template.smallest.y);
        Some(window.borders.around(Rect { width, height, ..view }))
    }
}
