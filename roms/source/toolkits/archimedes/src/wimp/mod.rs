//! The window manager. A program says what each window holds now, and the Wimp repaints what differs.

mod keys;
mod mouse;
mod paint;
mod panel;
mod popup;
mod program;

use alloc::{format, vec::Vec};

use coverdisk_sdk::{
    Event, Labels, Point, Rect, fonts, host,
    video::{self, Mode},
};
use desktop::{Stack, Window};

use self::{
    mouse::Grab,
    panel::{Pane, Panel},
    popup::Popups,
};
pub use self::{
    popup::{MenuKind, info_item},
    program::{Picture, Signal, Template},
};
use crate::{
    Art, Furniture, Icon, Look, boxes, colour,
    pointer::Pointer,
    screen::{BAR, SCREEN, WINDOW_AREA},
};

/// The desktop, with one program running on it.
pub struct Wimp<W, A> {
    stack: Stack<Pane<W>>,
    /// In the order that Tab visits them.
    panels: Vec<Panel<W, A>>,
    popups: Popups<A>,
    pointer: Pointer,
    mouse: Point,
    grab: Option<Grab<W, A>>,
    /// The sprite that is being carried, and its centre.
    carried: Option<(Art, Point)>,
    /// The pane with the keyboard.
    focus: Pane<W>,
    /// Whether the keys were used more recently than the buttons, so that their cursor should show.
    shows_cursor: bool,
    right_is_adjust: bool,
    labels: Labels,
    labels_are_stale: bool,
}

impl<W: Copy + PartialEq, A: Copy + PartialEq> Wimp<W, A> {
    /// Starts the desktop with these icons on the bar, and this `info` behind the [`info_item`].
    pub fn new(bar: Vec<Icon<A>>, info: Vec<Icon<A>>) -> Self {
        video::set_mode(Mode::Archimedes);
        video::set_palette(0, &colour::PALETTE);
        video::define_characters(b' ', &fonts::ARCHIMEDES);
        let mut wimp = Wimp {
            stack: Stack::new(SCREEN),
            panels: Vec::new(),
            popups: Popups::new(info),
            pointer: Pointer::new(),
            mouse: SCREEN.centre(),
            grab: None,
            carried: None,
            focus: Pane::Bar,
            shows_cursor: false,
            right_is_adjust: host::is_on(host::option::AUTHENTIC),
            labels: Labels::default(),
            labels_are_stale: true,
        };
        wimp.open_pane(Pane::Bar, Template::new("Icon bar", Furniture::Bare, BAR.inset(1, 1)));
        wimp.fill_pane(Pane::Bar, bar);
        wimp
    }

    /// Follows one thing that the person did. Call it inside [`video::unseen`], and repaint before leaving.
    pub fn handle(&mut self, event: Event) -> Option<Signal<W, A>> {
        // A carried sprite must not be copied along with a window that moves under it.
        self.damage_carried();
        match event {
            Event::Key(stroke) => self.key(stroke),
            Event::Move(point) => self.pointer_moved(point),
            Event::Press(button, point) => self.button_pressed(button, point),
            Event::Release(button, point) => self.button_released(button, point),
        }
    }

    /// Runs whatever goes on by itself, and says whether anything does. Call it as [`Wimp::handle`].
    pub fn animate(&mut self) -> bool {
        self.blink() | self.repeat_scroll()
    }

    /// Shows the hourglass over the picture during a wait that is `percent` done.
    pub fn hourglass(&mut self, percent: Option<u8>) {
        let is_over_picture = || !self.popups.is_open() && self.picture_at(self.mouse).is_some();
        self.pointer.follow(percent.filter(|_| is_over_picture()));
    }

    /// Opens a window, or brings it to the front if it is open. Either way it gets the keyboard.
    pub fn open(&mut self, id: W, template: Template) {
        if !self.is_open(id) {
            self.open_pane(Pane::Window(id), template);
        }
        self.bring_forward(Pane::Window(id));
    }

    /// Opens a window, or brings it to the front, and leaves the keyboard where it is.
    pub fn show(&mut self, id: W, template: Template) {
        if !self.is_open(id) {
            self.open_pane(Pane::Window(id), template);
        }
        let mut panes = self.stack.windows().iter().map(|window| window.id);
        if panes.rfind(|pane| !matches!(pane, Pane::Menu(_))) != Some(Pane::Window(id)) {
            self.raise(Pane::Window(id));
        }
    }

    /// The window that has the keyboard, unless a menu or a drag has taken it.
    pub fn listener(&self) -> Option<W> {
        let Pane::Window(id) = self.focus else { return None };
        (self.grab.is_none() && !self.popups.is_open()).then_some(id)
    }

    /// Notes that the program has taken a key for itself, so that the keyboard's cursor should show.
    pub fn note_key(&mut self) {
        self.end_blink();
        self.show_cursor(true);
    }

    /// Closes a window.
    pub fn close(&mut self, id: W) {
        self.close_pane(Pane::Window(id));
    }

    /// Whether a window is open.
    pub fn is_open(&self, id: W) -> bool {
        self.view(id).is_some()
    }

    /// Where an open window's work area shows.
    pub fn view(&self, id: W) -> Option<Rect> {
        self.stack.get(Pane::Window(id)).map(Window::view)
    }

    /// Moves and resizes a window so that its work area shows in `view`.
    pub fn place(&mut self, id: W, view: Rect) {
        if let Some(window) = self.stack.get(Pane::Window(id)) {
            self.resize(window.id, window.borders.around(view));
        }
    }

    /// Says what a window holds now.
    pub fn fill(&mut self, id: W, icons: Vec<Icon<A>>) {
        self.fill_pane(Pane::Window(id), icons);
    }

    /// Notes that part of a window's picture has changed.
    pub fn damage(&mut self, id: W, area: Rect) {
        self.stack.damage_work(Pane::Window(id), area);
    }

    /// Notes that the picture's labels may have changed, even if its pixels haven't.
    pub fn relabel(&mut self) {
        self.labels_are_stale = true;
    }

    /// Whether the keyboard is in use, and on the icon of window `id` that does `action`.
    pub fn has_cursor(&self, id: W, action: A) -> bool {
        let is_there = self.panel(Pane::Window(id)).is_some_and(|panel| panel.cursor == Some(action));
        self.shows_cursor && self.focus == Pane::Window(id) && is_there
    }

    /// Puts the keyboard's cursor on the icon of window `id` that does `action`.
    pub fn put_cursor(&mut self, id: W, action: A) {
        self.set_cursor(Pane::Window(id), Some(action));
    }

    /// Shows a sprite above everything, around a point of window `id`'s work area, or takes it away.
    pub fn carry(&mut self, id: W, load: Option<(Art, Point)>) {
        let origin = self.stack.get(Pane::Window(id)).map(Window::origin);
        let carried = load.zip(origin).map(|((art, centre), origin)| (art, centre + origin));
        if carried != self.carried {
            self.damage_carried();
            self.carried = carried;
            self.damage_carried();
        }
    }

    /// Opens an error box, which takes all input until it is dismissed by its button, which does `dismiss`.
    pub fn report(&mut self, program: &str, message: &str, dismiss: A) {
        self.close_menus();
        let (view, icons) = boxes::error(message, dismiss);
        self.open_pane(
            Pane::Error,
            Template::new(format!("Message from {program}"), Furniture::Dialogue, view),
        );
        self.fill_pane(Pane::Error, icons);
        self.set_focus(Pane::Error);
    }

    fn panel(&self, pane: Pane<W>) -> Option<&Panel<W, A>> {
        self.panels.iter().find(|panel| panel.pane == pane)
    }

    fn panel_mut(&mut self, pane: Pane<W>) -> Option<&mut Panel<W, A>> {
        self.panels.iter_mut().find(|panel| panel.pane == pane)
    }

    fn open_pane(&mut self, pane: Pane<W>, template: Template) {
        let borders = template.furniture.borders();
        self.stack.open(Window::new(pane, borders.around(template.view), borders));
        self.panels.retain(|panel| panel.pane != pane);
        self.panels.push(Panel { pane, template, icons: Vec::new(), cursor: None, before_toggle: None });
    }

    fn close_pane(&mut self, pane: Pane<W>) {
        self.stack.close(pane);
        self.panels.retain(|panel| panel.pane != pane);
        if self.focus == pane {
            self.focus_front_window();
        }
    }

    fn focus_front_window(&mut self) {
        let is_titled = |pane| self.panel(pane).is_some_and(|panel| !panel.template.title.is_empty());
        let mut panes = self.stack.windows().iter().map(|window| window.id);
        let front = panes.rfind(|&pane| matches!(pane, Pane::Window(_)) && is_titled(pane));
        self.set_focus(front.unwrap_or(Pane::Bar));
    }

    fn fill_pane(&mut self, pane: Pane<W>, icons: Vec<Icon<A>>) {
        let Some(panel) = self.panels.iter_mut().find(|panel| panel.pane == pane) else { return };
        for index in 0..icons.len().max(panel.icons.len()) {
            let (old, new) = (panel.icons.get(index), icons.get(index));
            if old != new {
                old.into_iter().chain(new).for_each(|icon| self.stack.damage_work(pane, icon.reach()));
                self.labels_are_stale = true;
            }
        }
        panel.icons = icons;
        if panel.template.furniture == Furniture::Scrolling
            && let Some(&window) = self.stack.get(pane)
        {
            let extent = boxes::extent(&panel.icons);
            self.stack.reshape(pane, window.frame, Point::new(panel.template.view.width, extent.y));
        }
        if panel.icon_doing(panel.cursor).is_none() {
            let first = panel.find(|look| matches!(look, Look::DefaultButton)).and_then(|icon| icon.action);
            let cursor = first.or(panel.stops().next().map(|(action, _)| action));
            self.set_cursor(pane, cursor);
        }
    }

    fn resize(&mut self, pane: Pane<W>, frame: Rect) {
        if let Some(&window) = self.stack.get(pane) {
            let scrolls =
                self.panel(pane).is_some_and(|panel| panel.template.furniture == Furniture::Scrolling);
            let extent =
                if scrolls { window.extent } else { Window::new(pane, frame, window.borders).extent };
            self.stack.reshape(pane, frame, extent);
        }
    }

    fn bring_forward(&mut self, pane: Pane<W>) {
        self.raise(pane);
        self.set_focus(pane);
    }

    fn raise(&mut self, pane: Pane<W>) {
        self.stack.raise(pane);
        // A menu that is blinking, or that Adjust has kept open, stays on top.
        (0..self.panels.len()).for_each(|depth| self.stack.raise(Pane::Menu(depth)));
        self.labels_are_stale = true;
    }

    fn set_focus(&mut self, pane: Pane<W>) {
        if pane != self.focus {
            self.damage_focus();
            self.focus = pane;
            self.damage_focus();
        }
    }

    fn set_cursor(&mut self, pane: Pane<W>, cursor: Option<A>) {
        self.damage_cursor(pane);
        if let Some(panel) = self.panel_mut(pane) {
            panel.cursor = cursor;
        }
        self.damage_cursor(pane);
    }

    fn show_cursor(&mut self, is_shown: bool) {
        if is_shown != self.shows_cursor {
            self.shows_cursor = is_shown;
            self.damage_cursor(self.focus);
        }
    }
}
