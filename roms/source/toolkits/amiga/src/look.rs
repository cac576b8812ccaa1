//! How each kind of part is painted and labelled.

use alloc::{string::String, vec::Vec};
use core::ptr;

use coverdisk_guide::Span;
use coverdisk_sdk::{Labels, Point, Rect, Role, Sprite, blitter::Canvas, flag};
use desktop::{Field, Track};

use crate::{
    Picture,
    draw::{self, Relief},
    images,
    menu_entry::Entry,
    part::Words,
    pen::{BLACK, BLUE, GREY, WHITE},
};

#[derive(PartialEq)]
pub enum Look<P> {
    Picture(P),
    Fill(u8),
    Chequer(u8),
    /// A grey panel.
    Bevel(Relief),
    /// A thin edge, filled with a pen.
    Border(Relief, u8),
    Image(Image),
    Text {
        text: Words,
        pen: u8,
        role: Role,
    },
    /// Styled text from a guide.
    Spans(Vec<Span<'static>>),
    Button(Words, Face),
    /// One of a window's own gadgets, on a ground of this pen.
    Gadget(Image, &'static str, u8),
    Slider {
        name: &'static str,
        value: Words,
        knob: Knob,
    },
    Scroller(Knob, u8),
    Field(&'static str, Field),
    Icon(Image, &'static str),
    Menu(Entry),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Plain,
    Cycle,
    Link,
}

/// A sprite that is compared by its address, which is quick.
#[derive(Clone, Copy)]
pub struct Image(pub &'static Sprite<'static>);

impl PartialEq for Image {
    fn eq(&self, other: &Image) -> bool {
        ptr::eq(self.0, other.0)
    }
}

/// The moving part of a slider or a scroll bar.
#[derive(Clone, Copy)]
pub struct Knob {
    pub track: Track,
    pub offset: i32,
    pub is_upright: bool,
}

impl PartialEq for Knob {
    fn eq(&self, other: &Knob) -> bool {
        let numbers = |knob: &Knob| (knob.offset, knob.track.shown, knob.track.total);
        numbers(self) == numbers(other)
    }
}

impl Knob {
    /// Where it is when its gadget covers `gadget`.
    pub fn area(self, gadget: Rect) -> Rect {
        let (slot, start, length) =
            (slot(gadget), self.track.knob_start(self.offset), self.track.knob_length());
        if self.is_upright {
            Rect { y: slot.y + start, height: length, ..slot }
        } else {
            Rect { x: slot.x + start, width: length, ..slot }
        }
    }

    /// The part of `distance` that lies along its track.
    pub fn along(self, distance: Point) -> i32 {
        if self.is_upright { distance.y } else { distance.x }
    }
}

/// Where a knob runs.
fn slot(gadget: Rect) -> Rect {
    gadget.inset(4, 2)
}

/// What is being done to a part.
#[derive(Clone, Copy)]
pub struct State {
    pub is_usable: bool,
    pub is_pressed: bool,
    pub is_focused: bool,
}

impl<P: Picture> Look<P> {
    pub fn paint(&self, canvas: Canvas, area: Rect, state: State) {
        let is_lit = state.is_pressed || state.is_focused;
        match self {
            Look::Picture(picture) => picture.paint(canvas, area),
            Look::Fill(pen) => canvas.fill(area, *pen),
            Look::Chequer(pen) => draw::chequer(canvas, area, *pen),
            Look::Bevel(relief) => {
                canvas.fill(area, GREY);
                draw::bevel(canvas, area, *relief);
            }
            Look::Border(relief, pen) => {
                canvas.fill(area, *pen);
                draw::thin_bevel(canvas, area, *relief);
            }
            Look::Image(Image(sprite)) => canvas.sprite(sprite, area.origin()),
            Look::Text { text, pen, .. } => draw::text(canvas, text, area.origin(), *pen),
            Look::Spans(spans) => {
                let mut at = area.origin();
                for span in spans {
                    draw::styled(canvas, span.text, at, span.style);
                    at.x += draw::width(span.text);
                }
            }
            Look::Button(text, face) => paint_button(canvas, area, text, *face, state),
            Look::Gadget(Image(sprite), _, ground) => {
                canvas.fill(area, *ground);
                draw::thin_bevel(canvas, area, Relief::pressed(state.is_pressed));
                canvas.sprite(sprite, sprite.centred_in(area));
            }
            Look::Slider { knob, .. } => {
                draw::bevel(canvas, area, Relief::Raised);
                canvas.fill(knob.area(area), if is_lit { BLUE } else { BLACK });
            }
            Look::Scroller(knob, ground) => {
                draw::chequer(canvas, slot(area), BLACK);
                canvas.fill(knob.area(area), if is_lit { WHITE } else { *ground });
                draw::thin_bevel(canvas, knob.area(area), Relief::Raised);
            }
            Look::Field(_, field) => paint_field(canvas, area, field),
            Look::Icon(Image(sprite), name) => {
                let plate = Rect {
                    height: sprite.height() + 6,
                    ..area.inset((area.width - sprite.width) / 2 - 6, 0)
                };
                canvas.fill(plate, if is_lit { BLUE } else { GREY });
                draw::thin_bevel(canvas, plate, Relief::pressed(is_lit));
                canvas.sprite(sprite, sprite.centred_in(plate));
                draw::centred(canvas, name, Rect { y: area.bottom() - 8, height: 8, ..area }, BLACK);
            }
            Look::Menu(entry) => entry.paint(canvas, area),
        }
    }

    pub fn label(&self, labels: &mut Labels, area: Rect, state: State) {
        let label = match self {
            Look::Picture(picture) => return picture.label(labels, area),
            Look::Menu(entry) => return entry.label(labels, area),
            Look::Text { text, role, .. } if !text.is_empty() => labels.add(*role, text, area),
            Look::Spans(spans) => {
                labels.add(Role::Text, &spans.iter().map(|span| span.text).collect::<String>(), area)
            }
            Look::Button(text, Face::Link) => labels.add(Role::Link, text.trim(), area),
            Look::Button(text, _) => {
                labels.add(Role::Button, text, area).flag(flag::DISABLED, !state.is_usable)
            }
            Look::Gadget(_, name, _) => labels.add(Role::Gadget, name, area),
            Look::Slider { name, value, .. } => labels.add(Role::Slider, name, area).detail(value),
            Look::Scroller(..) => labels.add(Role::Gadget, "Scroll bar", area),
            Look::Field(name, field) => {
                labels.add(Role::Field, name, area).detail(field.text()).flag(flag::FOCUSED, true)
            }
            Look::Icon(_, name) => labels.add(Role::Icon, name, area),
            _ => return,
        };
        label.flag(flag::FOCUSED, state.is_focused);
    }
}

fn paint_button(canvas: Canvas, area: Rect, text: &str, face: Face, state: State) {
    canvas.fill(area, if state.is_pressed || state.is_focused { BLUE } else { GREY });
    let (mut room, relief) = (area, Relief::pressed(state.is_pressed));
    if face == Face::Link {
        draw::thin_bevel(canvas, area, relief);
    } else {
        draw::bevel(canvas, area, relief);
    }
    if face == Face::Cycle {
        canvas.sprite(&images::CYCLE, Point::new(area.x + 6, images::CYCLE.centred_in(area).y));
        room = Rect { x: area.x + 22, width: area.width - 24, ..area };
    }
    draw::centred(canvas, text, room, if state.is_focused { WHITE } else { BLACK });
    if !state.is_usable {
        draw::ghost(canvas, area.inset(2, 1), BLACK);
    }
}

/// A ridge round the text, and a block for the cursor.
fn paint_field(canvas: Canvas, area: Rect, field: &Field) {
    draw::bevel(canvas, area, Relief::Raised);
    draw::bevel(canvas, area.inset(2, 1), Relief::Sunk);
    let corner = area.inset(6, 3).origin();
    let (first, count) =
        if field.is_selected() { (0, field.text().len().max(1)) } else { (field.caret(), 1) };
    canvas.fill(Rect::new(corner.x + 8 * first as i32, corner.y, 8 * count as i32, 8), BLUE);
    draw::text(canvas, field.text(), corner, BLACK);
}
