//! Where the strip's titles and a menu's items go.

use alloc::{vec, vec::Vec};
use core::ptr;

use coverdisk_sdk::{Point, Rect, Role};
use desktop::Item;

use super::Strip;
use crate::{
    BAR_HEIGHT, Part, SCREEN, draw,
    furniture::DEPTH_WIDTH,
    images,
    look::{Image, Look},
    menu_entry::Entry,
    part::Words,
    pen::{BLACK, GREY, WHITE},
};

/// The screen bar.
pub const BAR: Rect = Rect { height: BAR_HEIGHT, ..SCREEN };
const ITEM_HEIGHT: i32 = 9;
const DIVIDER_HEIGHT: i32 = 5;
const MARGIN: Point = Point::new(4, 2);
const ADVICE: &str = "Menus: point here, or press Esc";

impl<A: Copy> Strip<A> {
    pub(super) fn title_at(&self, point: Point) -> Option<usize> {
        self.titles().position(|area| area.contains(point))
    }

    fn titles(&self) -> impl Iterator<Item = Rect> {
        self.menus.iter().scan(0, |x, menu| {
            let area = Rect { x: *x, width: draw::width(menu.title) + 16, ..BAR };
            *x = area.right();
            Some(area)
        })
    }

    /// Each item of the menu that has dropped, and its place on the screen.
    pub(super) fn rows(&self) -> impl Iterator<Item = (&Item<A>, Rect)> {
        let items = self.menu().map_or(&[][..], |menu| &menu.items);
        let width = items.iter().map(Entry::item_width).max().unwrap_or(0);
        let x = self.dropped.and_then(|index| self.titles().nth(index)).map_or(0, |title| title.x) + MARGIN.x;
        items.iter().scan(BAR_HEIGHT + MARGIN.y, move |y, item| {
            let row = Rect::new(x, *y, width, ITEM_HEIGHT);
            *y = row.bottom() + if item.ends_group { DIVIDER_HEIGHT } else { 0 };
            Some((item, row))
        })
    }

    /// All of the menu that has dropped.
    pub fn frame(&self) -> Option<Rect> {
        Some(self.rows().map(|(_, row)| row).reduce(Rect::union)?.inset(-MARGIN.x, -MARGIN.y))
    }

    /// The name of the menu that has dropped.
    pub fn name(&self) -> &'static str {
        self.menu().map_or("", |menu| menu.title)
    }

    /// The parts of the menu that fills `frame`.
    pub fn menu_parts<P>(&self, frame: Rect) -> Vec<Part<A, P>> {
        let whole = Rect { x: 0, y: 0, ..frame };
        let mut parts = vec![
            Part::new(whole, Look::Fill(GREY)),
            Part::new(Rect { y: 0, height: whole.height - 1, ..whole.inset(2, 0) }, Look::Fill(BLACK)),
        ];
        let highlighted = self.menu().and_then(|menu| self.cursor.item(menu));
        for (item, row) in self.rows() {
            let row = row.moved(Point::default() - frame.origin());
            let is_lit = highlighted.is_some_and(|lit| ptr::eq(lit, item));
            parts.push(Part::new(row, Look::Menu(Entry::item(item, is_lit))));
            if item.ends_group {
                parts.push(Part::new(Rect { y: row.bottom() + 2, height: 1, ..row }, Look::Chequer(GREY)));
            }
        }
        parts
    }

    /// The parts of the screen bar. Titles that don't show yet are labelled all the same, since pointing at
    /// one is what shows it.
    pub fn bar_parts<P>(&self, name: &'static str, notice: &Words, pointer: Point) -> Vec<Part<A, P>> {
        let is_shown = self.is_up || BAR.contains(pointer);
        let depth = Rect { x: BAR.right() - DEPTH_WIDTH, width: DEPTH_WIDTH, ..BAR };
        let before_depth = |text: &str| Point::new(depth.x - 8 - draw::width(text), 2);
        let mut parts = vec![
            Part::new(BAR, Look::Fill(BLACK)),
            Part::new(depth, Look::Gadget(Image(&images::DEPTH), "Screen depth gadget", GREY)),
            Part::new(
                Rect { width: depth.x, ..BAR },
                Look::Menu(Entry::ScreenName(if is_shown { "" } else { name })),
            ),
        ];
        parts.extend(self.menus.iter().zip(self.titles()).enumerate().map(|(index, (menu, area))| {
            let is_lit = self.dropped == Some(index);
            Part::new(area, Look::Menu(Entry::Title { text: menu.title, is_shown, is_lit }))
        }));
        if !notice.is_empty() {
            parts.push(Part::message(before_depth(notice), notice.clone(), WHITE));
        } else if !is_shown {
            parts.push(Part::words(before_depth(ADVICE), ADVICE.into(), GREY, Role::Text));
        }
        parts
    }
}
