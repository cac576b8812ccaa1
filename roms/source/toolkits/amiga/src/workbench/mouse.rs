//! Pressing gadgets, and dragging windows and knobs.

use coverdisk_sdk::{Button, Event, Point, Rect, clock};

use super::{Message, Program, Workbench};
use crate::{
    REPEAT, WINDOW_AREA,
    furniture::LINE,
    look::{Knob, Look},
    pane::{Layer, Places},
    part::Effect,
};

/// How far a notch of the wheel scrolls.
const WHEEL_STEP: i32 = 3 * LINE;

/// A part that does something: its panel, its place in that panel's list, and what it does.
type Hit<P> = (Layer<<P as Program>::Window>, usize, Effect<<P as Program>::Action>);

/// The gadget that the left button is held on.
#[derive(Clone, Copy)]
pub struct Grab<W, A> {
    pub layer: Layer<W>,
    index: usize,
    effect: Effect<A>,
    /// Where the button went down, and the window's frame then.
    start: Point,
    frame: Rect,
    /// The knob as it was, if that is what is held.
    knob: Option<Knob>,
    /// The frame in which a scroll arrow acts again.
    repeats_at: u32,
}

impl<P: Program> Workbench<P> {
    pub(super) fn mouse(&mut self, event: Event) -> Option<Message<P>> {
        match (event, self.grab) {
            (Event::Press(Button::Left, at), None) => self.press(at),
            (Event::Move(at), Some(grab)) => self.drag(grab, at),
            (Event::Move(at), None) => match self.hit(at)? {
                (_, _, Effect::Action(action)) => Some(Message::Pointed(action)),
                _ => None,
            },
            (Event::Release(Button::Left, at), Some(grab)) => {
                self.grab = None;
                let (pane, stack) = self.pane_mut(grab.layer)?;
                pane.press(stack, None);
                let is_click = grab.knob.is_none() && self.is_over(grab, at);
                if is_click { self.trigger(grab.layer, grab.effect) } else { None }
            }
            _ => None,
        }
    }

    /// Scrolls the window under the pointer by so many notches of the wheel. One that has no scroll bar is named
    /// instead, for the program to answer.
    pub fn wheel(&mut self, notches: i32) -> Option<P::Window> {
        let is_free = notches != 0 && self.grab.is_none() && !self.strip.is_up() && !self.is_requesting();
        let layer = self.stack.at(self.pointer).filter(|_| is_free)?.id;
        let Layer::Window(id) = layer else { return None };
        if self.pane(layer)?.style?.smallest.is_none() {
            return Some(id);
        }
        self.scroll_by(layer, notches * WHEEL_STEP);
        None
    }

    /// Scrolls on while an arrow is held.
    pub(super) fn repeat_arrow(&mut self) {
        if let Some(grab @ Grab { effect: Effect::Scroll(distance), .. }) = self.grab
            && clock::frame() >= grab.repeats_at
            && self.is_over(grab, self.pointer)
        {
            self.grab = Some(Grab { repeats_at: clock::frame() + REPEAT.period, ..grab });
            self.scroll_by(grab.layer, distance);
        }
    }

    fn hit(&self, at: Point) -> Option<Hit<P>> {
        let window =
            self.stack.at(at).filter(|window| !self.is_requesting() || window.id == Layer::Requester)?;
        let pane = self.pane(window.id)?;
        let index = pane.hit(window, at)?;
        Some((window.id, index, pane.part(index)?.effect?))
    }

    fn is_over(&self, grab: Grab<P::Window, P::Action>, at: Point) -> bool {
        self.hit(at) == Some((grab.layer, grab.index, grab.effect))
    }

    fn press(&mut self, at: Point) -> Option<Message<P>> {
        let window = *self.stack.at(at)?;
        if matches!(window.id, Layer::Window(_)) && !self.is_requesting() {
            self.active = window.id;
        }
        let (layer, index, effect) = self.hit(at)?;
        let (pane, stack) = self.pane_mut(layer)?;
        pane.focus(stack, None);
        let part = pane.part(index)?;
        let knob = match part.look {
            Look::Slider { knob, .. } | Look::Scroller(knob, _) => Some(knob),
            _ => None,
        };
        if let Some(knob) = knob {
            let area = knob.area(Places::of(&window).whole(part));
            let (before, beyond) = (knob.along(at - area.origin()), knob.track.knob_length());
            if !(0..beyond).contains(&before) {
                return self.slide(layer, effect, knob, knob.offset + before.signum() * knob.track.shown);
            }
        }
        pane.press(stack, Some(index));
        let repeats_at = clock::frame() + REPEAT.delay / 2;
        self.grab = Some(Grab { layer, index, effect, start: at, frame: window.frame, knob, repeats_at });
        if let Effect::Scroll(distance) = effect {
            self.scroll_by(layer, distance);
        }
        None
    }

    fn drag(&mut self, grab: Grab<P::Window, P::Action>, at: Point) -> Option<Message<P>> {
        let (frame, by) = (grab.frame, at - grab.start);
        match (grab.effect, grab.knob, grab.layer) {
            (_, Some(knob), _) => {
                let offset = knob.track.offset(knob.track.knob_start(knob.offset) + knob.along(by));
                return self.slide(grab.layer, grab.effect, knob, offset);
            }
            (Effect::Drag, ..) => {
                let x = (frame.x + by.x).min(WINDOW_AREA.right() - frame.width).max(WINDOW_AREA.x);
                let y = (frame.y + by.y).min(WINDOW_AREA.bottom() - frame.height).max(WINDOW_AREA.y);
                self.stack.move_to(grab.layer, Point::new(x, y));
            }
            (Effect::Size, _, Layer::Window(id)) => {
                let smallest = self.pane(grab.layer)?.style?.smallest?;
                let (width, height) =
                    ((frame.width + by.x).max(smallest.x), (frame.height + by.y).max(smallest.y));
                return self.resize(id, Rect { width, height, ..frame }.intersection(WINDOW_AREA));
            }
            _ => {
                let pressed = self.is_over(grab, at).then_some(grab.index);
                let (pane, stack) = self.pane_mut(grab.layer)?;
                pane.press(stack, pressed);
            }
        }
        None
    }

    fn slide(
        &mut self,
        layer: Layer<P::Window>,
        effect: Effect<P::Action>,
        knob: Knob,
        offset: i32,
    ) -> Option<Message<P>> {
        let offset = offset.min(knob.track.total - knob.track.shown).max(0);
        if let Effect::Action(action) = effect {
            return Some(Message::Number(action, offset as u32));
        }
        self.stack.scroll_to(layer, Point::new(0, offset));
        None
    }
}
