//! Overlapping windows, and the record of what must be repainted.

use alloc::vec::Vec;
use core::mem;

use coverdisk_sdk::{Point, Rect, blitter::Canvas, video};

use crate::{Region, region::outside};

/// How much of a window its furniture takes at each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "they are named by their sides")]
pub struct Borders {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Borders {
    /// The frame that has `view` inside these borders.
    pub const fn around(self, view: Rect) -> Rect {
        let (width, height) = (view.width + self.left + self.right, view.height + self.top + self.bottom);
        Rect::new(view.x - self.left, view.y - self.top, width, height)
    }

    /// What these borders leave of `frame`.
    pub const fn inside(self, frame: Rect) -> Rect {
        let (width, height) = (frame.width - self.left - self.right, frame.height - self.top - self.bottom);
        Rect::new(frame.x + self.left, frame.y + self.top, width, height)
    }
}

/// An opaque panel that shows part of a work area, which may be larger than it is.
#[derive(Clone, Copy, Debug)]
pub struct Window<Id> {
    /// What its owner knows it by.
    pub id: Id,
    /// All of it, furniture included.
    pub frame: Rect,
    /// The room for furniture.
    pub borders: Borders,
    /// The work area's width and height.
    pub extent: Point,
    /// The point of the work area that shows at the view's corner.
    pub scroll: Point,
}

impl<Id> Window<Id> {
    /// A window whose work area just fills it.
    pub fn new(id: Id, frame: Rect, borders: Borders) -> Self {
        let view = borders.inside(frame);
        Window { id, frame, borders, extent: Point::new(view.width, view.height), scroll: Point::default() }
    }

    /// The pixels that show the work area.
    pub fn view(&self) -> Rect {
        self.borders.inside(self.frame)
    }

    /// Where on the screen the work area's corner is, or would be.
    pub fn origin(&self) -> Point {
        self.view().origin() - self.scroll
    }

    /// The nearest to `scroll` that keeps the view inside the work area.
    fn reachable(&self, scroll: Point) -> Point {
        let view = self.view();
        let (x, y) = (scroll.x.min(self.extent.x - view.width), scroll.y.min(self.extent.y - view.height));
        Point::new(x.max(0), y.max(0))
    }
}

/// The open windows. Asking anything of a window that isn't open does nothing.
///
/// Moving and scrolling copy pixels at once, so do them inside the same [`video::unseen`] as the repaint.
pub struct Stack<Id> {
    screen: Rect,
    /// From the back to the front.
    windows: Vec<Window<Id>>,
    damage: Region,
}

impl<Id: Copy + PartialEq> Stack<Id> {
    /// An empty `screen`, all of which needs painting.
    pub fn new(screen: Rect) -> Self {
        let mut stack = Stack { screen, windows: Vec::new(), damage: Region::default() };
        stack.damage(screen);
        stack
    }

    /// The windows, from the back to the front.
    pub fn windows(&self) -> &[Window<Id>] {
        &self.windows
    }

    /// The window called `id`, if it is open.
    pub fn get(&self, id: Id) -> Option<&Window<Id>> {
        self.windows.iter().find(|window| window.id == id)
    }

    /// The window that shows at `point`.
    pub fn at(&self, point: Point) -> Option<&Window<Id>> {
        self.windows.iter().rfind(|window| window.frame.contains(point))
    }

    /// Puts `window` in front, in place of any other with its name.
    pub fn open(&mut self, window: Window<Id>) {
        self.close(window.id);
        self.damage(window.frame);
        self.windows.push(Window { scroll: window.reachable(window.scroll), ..window });
    }

    /// Takes a window away, and gives it back as it was.
    pub fn close(&mut self, id: Id) -> Option<Window<Id>> {
        let window = self.windows.remove(self.index(id)?);
        self.damage(window.frame);
        Some(window)
    }

    /// Brings a window in front of the others.
    pub fn raise(&mut self, id: Id) {
        if let Some(index) = self.index(id) {
            self.damage_overlaps(index, index + 1..self.windows.len());
            self.windows[index..].rotate_left(1);
        }
    }

    /// Sends a window behind the others.
    pub fn lower(&mut self, id: Id) {
        if let Some(index) = self.index(id) {
            self.damage_overlaps(index, 0..index);
            self.windows[..=index].rotate_right(1);
        }
    }

    /// Puts a window's frame at `corner`. What was in sight is copied rather than repainted.
    pub fn move_to(&mut self, id: Id, corner: Point) {
        let Some(index) = self.index(id) else { return };
        let old = self.windows[index].frame;
        let new = old.moved(corner - old.origin());
        if new != old {
            self.windows[index].frame = new;
            self.slide(index, old, new, corner - old.origin());
            outside(old, new).for_each(|bared| self.damage(bared));
        }
    }

    /// Gives a window a new frame, and its work area a new size.
    pub fn reshape(&mut self, id: Id, frame: Rect, extent: Point) {
        let Some(index) = self.index(id) else { return };
        let old = self.windows[index];
        if (old.frame, old.extent) != (frame, extent) {
            let new = Window { frame, extent, ..old };
            self.windows[index] = Window { scroll: new.reachable(new.scroll), ..new };
            self.damage(old.frame);
            self.damage(frame);
        }
    }

    /// Scrolls as near to `scroll` as the work area allows, and has the furniture repainted.
    pub fn scroll_to(&mut self, id: Id, scroll: Point) {
        let Some(index) = self.index(id) else { return };
        let old = self.windows[index];
        let scroll = old.reachable(scroll);
        if scroll != old.scroll {
            self.windows[index].scroll = scroll;
            self.slide(index, old.view(), old.view(), old.scroll - scroll);
            self.damage_furniture(id);
        }
    }

    /// Scrolls just enough to bring `area` of the work area into view.
    pub fn reveal(&mut self, id: Id, area: Rect) {
        let Some(window) = self.get(id) else { return };
        let (view, scroll) = (window.view(), window.scroll);
        let x = scroll.x.max(area.right() - view.width).min(area.x);
        let y = scroll.y.max(area.bottom() - view.height).min(area.y);
        self.scroll_to(id, Point::new(x, y));
    }

    /// Notes that `area` of the screen is out of date.
    pub fn damage(&mut self, area: Rect) {
        self.damage.add(area.intersection(self.screen));
    }

    /// Notes that `area` of a window's work area is out of date.
    pub fn damage_work(&mut self, id: Id, area: Rect) {
        if let Some(window) = self.get(id) {
            self.damage(area.moved(window.origin()).intersection(window.view()));
        }
    }

    /// Notes that a window's furniture is out of date.
    pub fn damage_furniture(&mut self, id: Id) {
        if let Some(&window) = self.get(id) {
            outside(window.frame, window.view()).for_each(|side| self.damage(side));
        }
    }

    /// Whether anything is out of date.
    pub fn is_damaged(&self) -> bool {
        !self.damage.is_empty()
    }

    /// Has each damaged pixel painted once, unseen, by the window that shows there (`None` is the backdrop).
    pub fn repaint(&mut self, mut paint: impl FnMut(Option<&Window<Id>>, Canvas)) {
        let mut left = mem::take(&mut self.damage);
        video::unseen(|| {
            for window in self.windows.iter().rev() {
                let parts = left.blocks().iter().map(|block| block.intersection(window.frame));
                parts.filter(|part| !part.is_empty()).for_each(|clip| paint(Some(window), Canvas { clip }));
                left.remove(window.frame);
            }
            left.blocks().iter().for_each(|&clip| paint(None, Canvas { clip }));
        });
    }

    fn index(&self, id: Id) -> Option<usize> {
        self.windows.iter().position(|window| window.id == id)
    }

    fn damage_overlaps(&mut self, index: usize, others: core::ops::Range<usize>) {
        for other in others {
            self.damage(self.windows[index].frame.intersection(self.windows[other].frame));
        }
    }

    /// Copies what `from` shows, moved `by`, into `to`, and damages whatever that leaves wrong.
    fn slide(&mut self, index: usize, from: Rect, to: Rect, by: Point) {
        let copied = from.intersection(self.screen).moved(by).intersection(to).intersection(self.screen);
        Canvas { clip: copied }.copy(copied.origin() - by, copied);
        for stale in self.damage.clone().blocks() {
            self.damage(stale.moved(by).intersection(copied));
        }
        for in_front in index + 1..self.windows.len() {
            let cover = self.windows[in_front].frame;
            self.damage(cover.intersection(copied));
            self.damage(cover.moved(by).intersection(copied));
        }
        outside(to, copied).for_each(|fresh| self.damage(fresh));
    }
}
