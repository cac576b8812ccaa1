//! The screen and everything on it.

mod keys;
mod mouse;
mod show;

use alloc::{string::String, vec::Vec};

use coverdisk_sdk::{Event, Labels, Point, Rect, Stroke, fonts, video};
use desktop::{Borders, Menu, Stack, Window};

use self::{mouse::Grab, show::Alarm};
use crate::{
    NewWindow, Part, Picture, Requester, SCREEN, WINDOW_AREA, images,
    menus::{BAR, Reply, Strip},
    pane::{Layer, Pane},
    part::{Effect, Words},
    pen,
};

/// The types that a program brings.
pub trait Program {
    /// What it calls its windows.
    type Window: Copy + PartialEq;
    /// What its menus and gadgets ask for.
    type Action: Copy + PartialEq;
    /// What it draws for itself.
    type Picture: Picture;
}

/// What the person asked of the program.
pub enum Message<P: Program> {
    /// A menu item, a gadget, or yes to a question.
    Chosen(P::Action),
    /// A slider's new stop, or the answer to a number requester.
    Number(P::Action, u32),
    /// The answer to a requester that asks for words.
    Words(P::Action, String),
    /// The pointer moved over a part with this action.
    Pointed(P::Action),
    /// A key that the toolkit has no use for, with the active window.
    Key(P::Window, Stroke),
    /// A close gadget. The window stays open until the program closes it.
    Close(P::Window),
    /// A window has a new size.
    Resized(P::Window),
}

type PaneOf<P> = Pane<<P as Program>::Window, <P as Program>::Action, <P as Program>::Picture>;
type StackOf<P> = Stack<Layer<<P as Program>::Window>>;
type Parts<P> = Vec<Part<<P as Program>::Action, <P as Program>::Picture>>;

/// The screen. Each frame, [`handle`](Self::handle) the events, describe what changed, and
/// [`show`](Self::show), all inside one [`video::unseen`].
pub struct Workbench<P: Program> {
    stack: StackOf<P>,
    panes: Vec<PaneOf<P>>,
    /// Where keys go when there is no requester.
    active: Layer<P::Window>,
    strip: Strip<P::Action>,
    requester: Option<Requester<P::Action>>,
    grab: Option<Grab<P::Window, P::Action>>,
    pointer: Point,
    /// Whether the pointer is the stopwatch, once it has been shown.
    is_busy: Option<bool>,
    /// A complaint in the screen bar.
    notice: Words,
    alarm: Alarm,
    /// Whether the toolkit's own parts may be out of date.
    is_stale: bool,
    labels: Labels,
}

impl<P: Program> Workbench<P> {
    /// Takes over the screen, with the program's `colours` from [`pen::FIRST_FREE`] on.
    pub fn new(colours: &[u32]) -> Self {
        video::set_mode(video::Mode::Amiga);
        video::set_palette(0, &pen::COLOURS);
        video::set_palette(pen::FIRST_FREE, colours);
        video::set_palette(pen::FIRST_POINTER, &pen::POINTER_COLOURS);
        video::define_characters(b' ', &fonts::AMIGA);
        video::define_characters(images::FIRST_SIGN, &images::SIGNS);
        let mut workbench = Workbench {
            stack: Stack::new(SCREEN),
            panes: Vec::new(),
            active: Layer::Backdrop,
            strip: Strip::new(),
            requester: None,
            grab: None,
            pointer: WINDOW_AREA.centre(),
            is_busy: None,
            notice: "".into(),
            alarm: Alarm::default(),
            is_stale: true,
            labels: Labels::default(),
        };
        workbench.add(Layer::Backdrop, WINDOW_AREA, None);
        workbench.add(Layer::Bar, BAR, None);
        workbench
    }

    /// Follows one thing that the person did.
    pub fn handle(&mut self, event: Event) -> Option<Message<P>> {
        match event {
            Event::Move(at) => {
                let crosses_bar = BAR.contains(at) != BAR.contains(self.pointer);
                self.is_stale |= crosses_bar || self.strip.is_up() || self.grab.is_some();
                self.pointer = at;
            }
            Event::Release(..) => self.is_stale = true,
            Event::Key(_) | Event::Press(..) => (self.notice, self.is_stale) = ("".into(), true),
        }
        // A sign that is a menu's shortcut is only a character in a field.
        let is_typed = matches!(event, Event::Key(Stroke::Char(_)))
            && self.requester.as_ref().is_some_and(|requester| requester.typed_words().is_some());
        let reply = if self.grab.is_some() || is_typed { Reply::Passed } else { self.strip.handle(event) };
        match (reply, event) {
            (Reply::Taken, _) => None,
            (Reply::Chosen(action), _) => {
                self.end_request();
                Some(Message::Chosen(action))
            }
            (Reply::Passed, Event::Key(stroke)) => self.key(stroke),
            (Reply::Passed, _) => self.mouse(event),
        }
    }

    /// Opens a window, unless it is open, and makes it the front and active one.
    pub fn open(&mut self, id: P::Window, style: NewWindow) {
        self.end_request();
        self.active = Layer::Window(id);
        self.is_stale = true;
        if self.is_open(id) {
            self.stack.raise(self.active);
        } else {
            self.add(self.active, style.frame, Some(style));
        }
    }

    /// Closes a window, if it is open.
    pub fn close(&mut self, id: P::Window) {
        self.remove(Layer::Window(id));
        if self.active == Layer::Window(id) {
            self.active = self.front_window().unwrap_or(Layer::Backdrop);
        }
    }

    /// Whether a window is open.
    pub fn is_open(&self, id: P::Window) -> bool {
        self.stack.get(Layer::Window(id)).is_some()
    }

    /// Says what a window holds now, placed from the corner inside its border.
    pub fn fill(&mut self, id: P::Window, parts: Parts<P>) {
        self.set_contents(Layer::Window(id), parts);
    }

    /// The window that has the keyboard, unless a menu, a requester or a drag has taken it.
    pub fn listening_window(&self) -> Option<P::Window> {
        let Layer::Window(id) = self.listener() else { return None };
        (self.grab.is_none() && !self.strip.is_up()).then_some(id)
    }

    /// Puts the keyboard's cursor on the gadget of window `id` that asks for `action`, or on none.
    pub fn put_cursor(&mut self, id: P::Window, action: Option<P::Action>) {
        let Some((pane, stack)) = self.pane_mut(Layer::Window(id)) else { return };
        let index =
            pane.parts().position(|part| part.takes_focus() && part.effect == action.map(Effect::Action));
        pane.focus(stack, index);
    }

    /// Says what lies behind the windows.
    pub fn set_icons(&mut self, parts: Parts<P>) {
        self.set_contents(Layer::Backdrop, parts);
    }

    /// Says what the menus hold now.
    pub fn set_menus(&mut self, menus: Vec<Menu<P::Action>>) {
        self.is_stale |= menus != self.strip.menus;
        self.strip.menus = menus;
    }

    /// Has Left lead from the first menu to this one, and not to the last.
    pub fn wrap_menus_to(&mut self, index: usize) {
        self.strip.before_first = Some(index);
    }

    /// Drops the first menu, for the keyboard to work.
    pub fn open_menus(&mut self) {
        self.strip.open_by_key(0);
        self.is_stale = true;
    }

    /// Puts up a requester. The windows are deaf until it is answered, or a menu item cancels it.
    pub fn request(&mut self, requester: Requester<P::Action>) {
        let style = requester.window();
        self.add(Layer::Requester, style.frame, Some(style));
        self.requester = Some(requester);
    }

    /// Whether a requester is up.
    pub fn is_requesting(&self) -> bool {
        self.requester.is_some()
    }

    /// Says in the screen bar, until the next key or click, why something can't be done.
    pub fn complain(&mut self, notice: impl Into<Words>) {
        (self.notice, self.is_stale) = (notice.into(), true);
        self.alarm.raise();
    }

    /// Readies a scrolling window for new contents of this `height`, and scrolls it to `top`.
    pub(crate) fn turn_page(&mut self, id: P::Window, title: &'static str, height: i32, top: i32) {
        let layer = Layer::Window(id);
        let Some((pane, stack)) = self.pane_mut(layer) else { return };
        pane.style = pane.style.map(|style| NewWindow { title, ..style });
        pane.focused = pane.focused.filter(|&index| pane.part(index).is_some_and(|part| part.is_pinned));
        let Some(&window) = stack.get(layer) else { return };
        stack.reshape(layer, window.frame, Point::new(0, height));
        stack.scroll_to(layer, Point::new(0, top));
        stack.damage(window.frame);
        self.is_stale = true;
    }

    /// The part of a window's contents that is in sight.
    pub(crate) fn in_sight(&self, id: P::Window) -> Rect {
        let window = self.stack.get(Layer::Window(id));
        window.map_or(Rect::default(), |window| Rect { x: 0, y: window.scroll.y, ..window.view() })
    }

    /// Does what a gadget is for, once it has been let go or had Enter.
    fn trigger(&mut self, layer: Layer<P::Window>, effect: Effect<P::Action>) -> Option<Message<P>> {
        match (effect, layer) {
            (Effect::Action(action), _) => return Some(Message::Chosen(action)),
            (Effect::Answer(yes), _) => return self.answer(yes),
            (Effect::Close, Layer::Window(id)) => return Some(Message::Close(id)),
            (Effect::Zoom, Layer::Window(id)) => {
                let frame = self.stack.get(layer)?.frame;
                let other = self.pane_mut(layer)?.0.style.as_mut()?.zoomed.replace(frame)?;
                return self.resize(id, other);
            }
            (Effect::Depth, _) if self.front_window() == Some(layer) => {
                [layer, Layer::Bar, Layer::Backdrop].into_iter().for_each(|layer| self.stack.lower(layer));
            }
            (Effect::Depth, _) => self.stack.raise(layer),
            _ => {}
        }
        None
    }

    fn answer(&mut self, yes: bool) -> Option<Message<P>> {
        let requester = self.requester.as_mut()?;
        let action = requester.action.filter(|_| yes);
        let Some(number) = (if yes { requester.answer() } else { Some(None) }) else {
            self.alarm.raise();
            return None;
        };
        let words = requester.typed_words().map(String::from);
        self.end_request();
        action.map(|action| match (words, number) {
            (Some(words), _) => Message::Words(action, words),
            (None, Some(number)) => Message::Number(action, number),
            (None, None) => Message::Chosen(action),
        })
    }

    fn end_request(&mut self) {
        self.requester = None;
        self.remove(Layer::Requester);
    }

    fn resize(&mut self, id: P::Window, frame: Rect) -> Option<Message<P>> {
        let window = *self.stack.get(Layer::Window(id)).filter(|window| window.frame != frame)?;
        self.stack.reshape(window.id, frame, window.extent);
        Some(Message::Resized(id))
    }

    fn scroll_by(&mut self, layer: Layer<P::Window>, distance: i32) {
        let Some(window) = self.stack.get(layer) else { return };
        self.stack.scroll_to(layer, window.scroll + Point::new(0, distance));
        self.is_stale = true;
    }

    fn add(&mut self, layer: Layer<P::Window>, frame: Rect, style: Option<NewWindow>) {
        self.remove(layer);
        self.stack.open(Window::new(layer, frame, style.map_or(Borders::default(), |style| style.borders())));
        self.panes.push(Pane::new(layer, style));
        self.is_stale = true;
    }

    fn remove(&mut self, layer: Layer<P::Window>) {
        self.is_stale |= self.stack.close(layer).is_some();
        self.panes.retain(|pane| pane.layer != layer);
        self.grab.take_if(|grab| grab.layer == layer);
    }

    fn set_contents(&mut self, layer: Layer<P::Window>, parts: Parts<P>) {
        if let Some((pane, stack)) = self.pane_mut(layer) {
            pane.set_contents(stack, parts);
        }
    }

    fn pane(&self, layer: Layer<P::Window>) -> Option<&PaneOf<P>> {
        self.panes.iter().find(|pane| pane.layer == layer)
    }

    /// A pane, with the stack that must hear of changes to it.
    fn pane_mut(&mut self, layer: Layer<P::Window>) -> Option<(&mut PaneOf<P>, &mut StackOf<P>)> {
        Some((self.panes.iter_mut().find(|pane| pane.layer == layer)?, &mut self.stack))
    }

    fn front_window(&self) -> Option<Layer<P::Window>> {
        self.stack.windows().iter().map(|window| window.id).rfind(|layer| matches!(layer, Layer::Window(_)))
    }

    /// Where keys go.
    fn listener(&self) -> Layer<P::Window> {
        if self.is_requesting() { Layer::Requester } else { self.active }
    }
}
