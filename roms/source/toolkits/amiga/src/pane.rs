//! The parts that one panel of the screen holds, and keeping its pixels in step with them.

use alloc::vec::Vec;

use coverdisk_sdk::{Labels, Point, Rect, blitter::Canvas};
use desktop::{Stack, Window, focus};

use crate::{
    NewWindow, Part, Picture,
    look::{Look, State},
    pen::GREY,
};

/// The panels of the screen, from the back to the front.
#[derive(Clone, Copy, PartialEq)]
pub enum Layer<W> {
    Backdrop,
    Bar,
    Window(W),
    Requester,
    Menu,
}

pub struct Pane<W, A, P> {
    pub layer: Layer<W>,
    /// What its furniture is made from, if it has any.
    pub style: Option<NewWindow>,
    pub furniture: Vec<Part<A, P>>,
    pub contents: Vec<Part<A, P>>,
    /// These count through the furniture and then the contents.
    pub pressed: Option<usize>,
    pub focused: Option<usize>,
}

impl<W: Copy + PartialEq, A: PartialEq, P: Picture> Pane<W, A, P> {
    pub fn new(layer: Layer<W>, style: Option<NewWindow>) -> Self {
        Pane { layer, style, furniture: Vec::new(), contents: Vec::new(), pressed: None, focused: None }
    }

    pub fn parts(&self) -> impl Iterator<Item = &Part<A, P>> {
        self.furniture.iter().chain(&self.contents)
    }

    pub fn part(&self, index: usize) -> Option<&Part<A, P>> {
        self.furniture.get(index).or_else(|| self.contents.get(index - self.furniture.len()))
    }

    /// The frontmost part at `point` that does anything.
    pub fn hit(&self, window: &Window<Layer<W>>, point: Point) -> Option<usize> {
        let places = Places::of(window);
        let hits =
            |(_, part): &(usize, &Part<A, P>)| part.effect.is_some() && places.shown(part).contains(point);
        self.parts().enumerate().filter(hits).last().map(|(index, _)| index)
    }

    pub fn set_furniture(&mut self, stack: &mut Stack<Layer<W>>, parts: Vec<Part<A, P>>) {
        damage_changes(stack, self.layer, &self.furniture, &parts);
        self.furniture = parts;
    }

    pub fn set_contents(&mut self, stack: &mut Stack<Layer<W>>, parts: Vec<Part<A, P>>) {
        damage_changes(stack, self.layer, &self.contents, &parts);
        self.contents = parts;
        if !self.focused.and_then(|index| self.part(index)).is_some_and(Part::takes_focus) {
            self.focused = None;
        }
    }

    /// Moves the image that covers just `area`.
    pub fn shift(&mut self, stack: &mut Stack<Layer<W>>, area: Rect, by: Point) {
        let is_it = |part: &&mut Part<A, P>| part.area == area && matches!(part.look, Look::Image(_));
        if let Some(image) = self.contents.iter_mut().find(is_it) {
            image.area = area.moved(by);
            stack.damage_work(self.layer, area.union(image.area));
        }
    }

    pub fn press(&mut self, stack: &mut Stack<Layer<W>>, index: Option<usize>) {
        self.damage_both(stack, self.pressed, index);
        self.pressed = index;
    }

    pub fn focus(&mut self, stack: &mut Stack<Layer<W>>, index: Option<usize>) {
        self.damage_both(stack, self.focused, index);
        self.focused = index;
        if let Some(part) = index.and_then(|index| self.part(index)).filter(|part| !part.is_pinned) {
            stack.reveal(self.layer, part.area);
        }
    }

    /// Moves the keyboard's cursor to the next gadget, or the one before.
    pub fn step_focus(&mut self, stack: &mut Stack<Layer<W>>, forwards: bool) {
        let usable = |index| self.part(index).is_some_and(Part::takes_focus);
        self.focus(stack, focus::next(self.parts().count(), self.focused, forwards, usable));
    }

    pub fn paint(&self, window: &Window<Layer<W>>, canvas: Canvas) {
        canvas.fill(window.frame, GREY);
        let places = Places::of(window);
        for (index, part) in self.parts().enumerate() {
            let whole = places.whole(part);
            if canvas.touches(whole) {
                part.look.paint(canvas.within(places.shown(part)), whole, self.state(index, part));
            }
        }
    }

    pub fn label(&self, window: &Window<Layer<W>>, labels: &mut Labels) {
        let places = Places::of(window);
        for (index, part) in self.parts().enumerate() {
            let area = places.shown(part);
            // A line of which only a sliver is in sight can't be read.
            if !area.is_empty() && 2 * area.height > part.area.height {
                part.look.label(labels, area, self.state(index, part));
            }
        }
    }

    fn state(&self, index: usize, part: &Part<A, P>) -> State {
        let (is_pressed, is_focused) = (self.pressed == Some(index), self.focused == Some(index));
        State { is_usable: part.effect.is_some(), is_pressed, is_focused }
    }

    fn damage_both(&self, stack: &mut Stack<Layer<W>>, old: Option<usize>, new: Option<usize>) {
        let Some(places) = stack.get(self.layer).map(Places::of).filter(|_| old != new) else { return };
        for part in [old, new].into_iter().filter_map(|index| self.part(index?)) {
            stack.damage(places.shown(part));
        }
    }
}

fn damage_changes<Id: Copy + PartialEq, A: PartialEq, P: PartialEq>(
    stack: &mut Stack<Id>,
    id: Id,
    old: &[Part<A, P>],
    new: &[Part<A, P>],
) {
    let Some(places) = stack.get(id).map(Places::of) else { return };
    for index in 0..old.len().max(new.len()) {
        let (was, is) = (old.get(index), new.get(index));
        if was != is {
            was.into_iter().chain(is).for_each(|part| stack.damage(places.shown(part)));
        }
    }
}

/// Where on the screen a window's parts are.
pub struct Places {
    frame: Rect,
    view: Rect,
    origin: Point,
}

impl Places {
    pub fn of<Id>(window: &Window<Id>) -> Self {
        Places { frame: window.frame, view: window.view(), origin: window.origin() }
    }

    pub fn whole<A, P>(&self, part: &Part<A, P>) -> Rect {
        part.area.moved(if part.is_pinned { self.frame.origin() } else { self.origin })
    }

    fn shown<A, P>(&self, part: &Part<A, P>) -> Rect {
        self.whole(part).intersection(if part.is_pinned { self.frame } else { self.view })
    }
}
