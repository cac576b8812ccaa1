//! What windows are made of.

use alloc::borrow::Cow;

use coverdisk_sdk::{Labels, Point, Rect, Role, Sprite, blitter::Canvas};
use desktop::Track;

use crate::{
    draw::{self, Relief},
    look::{Face, Image, Knob, Look},
    pen::BLACK,
};

/// Words that may be in ROM.
pub(crate) type Words = Cow<'static, str>;

/// Something that a program draws for itself. It is repainted when it no longer equals what it was.
pub trait Picture: PartialEq {
    /// Draws it in `area`, over the parts before it.
    fn paint(&self, canvas: Canvas, area: Rect);
    /// Says what it shows.
    fn label(&self, labels: &mut Labels, area: Rect);
}

/// One thing in a window: perhaps a picture `P`, and perhaps asking for an action `A` when it is used.
#[derive(PartialEq)]
pub struct Part<A, P> {
    pub(crate) area: Rect,
    pub(crate) look: Look<P>,
    pub(crate) effect: Option<Effect<A>>,
    /// It is placed from the corner of the window's frame, and doesn't scroll.
    pub(crate) is_pinned: bool,
}

/// What using a part does.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Effect<A> {
    Action(A),
    Drag,
    Close,
    Zoom,
    Depth,
    Size,
    /// Scrolls by this many pixels, again and again while it is held.
    Scroll(i32),
    Scroller,
    /// Ends a requester, with yes or no.
    Answer(bool),
}

impl<A, P> Part<A, P> {
    pub(crate) fn new(area: Rect, look: Look<P>) -> Self {
        Part { area, look, effect: None, is_pinned: false }
    }

    /// One of the program's own pictures.
    pub fn picture(area: Rect, picture: P) -> Self {
        Part::new(area, Look::Picture(picture))
    }

    /// A bevel round the parts that follow.
    pub fn bevel(area: Rect, relief: Relief) -> Self {
        Part::new(area, Look::Bevel(relief))
    }

    /// A sprite that needs no label, with its corner `at`.
    pub fn image(at: Point, sprite: &'static Sprite) -> Self {
        Part::new(sprite.area(at), Look::Image(Image(sprite)))
    }

    /// A line of black text with its corner `at`.
    pub fn text(at: Point, text: impl Into<Words>) -> Self {
        Part::words(at, text.into(), BLACK, Role::Text)
    }

    /// A line of text in another colour.
    pub fn coloured_text(at: Point, text: impl Into<Words>, pen: u8) -> Self {
        Part::words(at, text.into(), pen, Role::Text)
    }

    /// A line of news, which a screen reader speaks.
    pub fn message(at: Point, text: impl Into<Words>, pen: u8) -> Self {
        Part::words(at, text.into(), pen, Role::Message)
    }

    pub(crate) fn words(at: Point, text: Words, pen: u8, role: Role) -> Self {
        Part::new(Rect::new(at.x, at.y, draw::width(&text), 8), Look::Text { text, pen, role })
    }

    /// A button, which is dotted over when it has no action.
    pub fn button(area: Rect, text: impl Into<Words>, action: Option<A>) -> Self {
        Part { effect: action.map(Effect::Action), ..Part::new(area, Look::Button(text.into(), Face::Plain)) }
    }

    /// A button that shows one of several choices, and steps to the next.
    pub fn cycle(area: Rect, choice: impl Into<Words>, action: A) -> Self {
        Part::new(area, Look::Button(choice.into(), Face::Cycle)).acting(action)
    }

    /// A slider with `stops` counted from 0. Moving it sends [`Message::Number`](crate::Message::Number).
    pub fn slider(area: Rect, name: &'static str, value: Words, stop: u8, stops: u8, action: A) -> Self {
        let track = Track { length: area.width - 8, shortest_knob: 8, shown: 1, total: stops.into() };
        let knob = Knob { track, offset: stop.into(), is_upright: false };
        Part::new(area, Look::Slider { name, value, knob }).acting(action)
    }

    /// An icon with its name beneath, hanging from the middle of its `top` edge.
    pub fn icon(top: Point, sprite: &'static Sprite, name: &'static str, action: A) -> Self {
        let width = draw::width(name).max(sprite.width + 12);
        let area = Rect::new(top.x - width / 2, top.y, width, sprite.height() + 16);
        Part::new(area, Look::Icon(Image(sprite), name)).acting(action)
    }

    /// The same, asking for `action` when it is clicked.
    pub fn acting(self, action: A) -> Self {
        self.with(Effect::Action(action))
    }

    pub(crate) fn with(self, effect: Effect<A>) -> Self {
        Part { effect: Some(effect), ..self }
    }

    pub(crate) fn pinned(self) -> Self {
        Part { is_pinned: true, ..self }
    }

    /// Whether Tab stops at it.
    pub(crate) fn takes_focus(&self) -> bool {
        self.effect.is_some() && matches!(self.look, Look::Button(..) | Look::Icon(..) | Look::Slider { .. })
    }
}
