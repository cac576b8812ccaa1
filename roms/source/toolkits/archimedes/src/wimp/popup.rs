//! Pop-up menus. Each open one is a window of icons, rebuilt whenever the highlight moves.

use alloc::{vec, vec::Vec};

use coverdisk_sdk::{Point, Rect, Stroke, host};
use desktop::{Item, Menu, MenuCursor, Outcome};

use super::{Pane, SCREEN, Signal, Template, WINDOW_AREA, Wimp};
use crate::{Furniture, Icon, Look, boxes, colour, furniture::TOOL, icon::menu_item::MARK_COLUMN, text};

const ITEM_HEIGHT: i32 = 22;
const DASHES_HEIGHT: i32 = 7;
/// A menu opens with the pointer this far into its first item.
const POINTER_INSET: Point = Point::new(32, ITEM_HEIGHT / 2);
/// A chosen item blinks for this many frames, changing every other one.
const BLINK_FRAMES: u8 = 8;

/// A program's two menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuKind {
    /// The one over its windows and the backdrop.
    Main,
    /// The one on the icon bar.
    Bar,
}

/// The item that leads to the Info box, which opens in place of its empty submenu.
pub fn info_item<A>() -> Item<A> {
    Item { text: "Info".into(), ..Item::leading_to(Menu { title: "About this program", items: Vec::new() }) }
}

pub(super) struct Popups<A> {
    /// In the order of [`MenuKind`].
    menus: [Menu<A>; 2],
    info: Vec<Icon<A>>,
    /// The menu that shows, and the point that it was opened at.
    shown: Option<(MenuKind, Point)>,
    cursor: MenuCursor,
    /// Frames until a menu closes whose item has been chosen.
    blink: u8,
    may_blink: bool,
}

impl<A: Copy> Popups<A> {
    pub fn new(info: Vec<Icon<A>>) -> Self {
        let menus = [(); 2].map(|()| Menu { title: "", items: Vec::new() });
        let may_blink = !host::is_off(host::option::FLASHING);
        Popups { menus, info, shown: None, cursor: MenuCursor::default(), blink: 0, may_blink }
    }

    pub fn is_open(&self) -> bool {
        self.shown.is_some() && !self.is_blinking()
    }

    pub fn is_blinking(&self) -> bool {
        self.blink > 0
    }

    pub fn was_opened_at(&self, point: Point) -> bool {
        self.shown.is_some_and(|(_, anchor)| anchor == point)
    }

    /// If `stroke` is a shortcut, what it asks for, which is nothing while its item is greyed.
    pub fn shortcut_for(&self, stroke: Stroke) -> Option<Option<A>> {
        let item = self.menus.iter().find_map(|menu| menu.item_for(stroke))?;
        Some(item.action.filter(|_| item.is_enabled))
    }

    /// The root of the menu that shows, and the way through it.
    fn parts(&mut self) -> Option<(&Menu<A>, &mut MenuCursor)> {
        Some((&self.menus[self.shown?.0 as usize], &mut self.cursor))
    }

    /// Each open menu as a window, from the root inwards.
    fn windows(&self) -> Vec<(Template, Vec<Icon<A>>)> {
        let Some((kind, anchor)) = self.shown else { return Vec::new() };
        let mut parent_item: Option<Rect> = None;
        let mut windows = vec![];
        for (menu, highlight) in self.cursor.levels(&self.menus[kind as usize]) {
            let is_info = menu.items.is_empty();
            let icons =
                if is_info { self.info.clone() } else { lay_out(menu, highlight, self.blink % 4 < 2) };
            let size = if is_info { boxes::extent(&icons) } else { far_corner(&icons) };
            let corner = match (parent_item, kind) {
                (Some(item), _) if item.right() + size.x + 2 <= SCREEN.width => {
                    Point::new(item.right() + 1, item.y)
                }
                (Some(item), _) => Point::new(item.x - size.x - 1, item.y),
                (None, MenuKind::Main) => anchor - POINTER_INSET,
                (None, MenuKind::Bar) => Point::new(anchor.x - POINTER_INSET.x, WINDOW_AREA.height - size.y),
            };
            let x = corner.x.min(SCREEN.width - size.x - 1).max(1);
            let view = Rect::new(x, corner.y.min(SCREEN.height - size.y - 1).max(TOOL), size.x, size.y);
            let lit = highlight.and_then(|index| items(&icons).nth(index));
            parent_item = lit.map(|icon| icon.area.moved(view.origin()));
            let paper = if is_info { colour::PALE_GREY } else { colour::WHITE };
            windows.push((Template { paper, ..Template::new(menu.title, Furniture::Dialogue, view) }, icons));
        }
        windows
    }
}

fn items<A>(icons: &[Icon<A>]) -> impl Iterator<Item = &Icon<A>> {
    icons.iter().filter(|icon| matches!(icon.look, Look::Item(..)))
}

fn far_corner<A>(icons: &[Icon<A>]) -> Point {
    icons.last().map(|icon| Point::new(icon.area.right(), icon.area.bottom())).unwrap_or_default()
}

fn lay_out<A: Copy>(menu: &Menu<A>, highlight: Option<usize>, is_lit: bool) -> Vec<Icon<A>> {
    let needed =
        |item: &Item<A>| text::width(&item.text) + if item.shortcut.is_some() { 4 * text::WIDTH } else { 0 };
    let width = menu.items.iter().map(needed).fold(text::width(menu.title), i32::max) + 2 * MARK_COLUMN + 4;
    let mut icons: Vec<Icon<A>> = Vec::with_capacity(2 * menu.items.len());
    let mut add =
        |look, height| icons.push(Icon::new(look, "", Rect::new(0, far_corner(&icons).y, width, height)));
    for (index, item) in menu.items.iter().enumerate() {
        add(Look::Item(item.clone(), is_lit && item.is_enabled && highlight == Some(index)), ITEM_HEIGHT);
        if item.ends_group {
            add(Look::Dashes, DASHES_HEIGHT);
        }
    }
    icons
}

impl<W: Copy + PartialEq, A: Copy + PartialEq> Wimp<W, A> {
    /// Says what the two menus hold now. An open one changes at once.
    pub fn set_menus(&mut self, main: Menu<A>, bar: Menu<A>) {
        let menus = [main, bar];
        if menus != self.popups.menus {
            self.popups.menus = menus;
            self.rebuild_menus();
        }
    }

    /// Opens a menu without the Menu button: at the pointer after a click, or else ready for the keys.
    pub fn show_menu(&mut self, kind: MenuKind) {
        self.let_go(None);
        if !self.shows_cursor {
            return self.open_menu(kind, self.mouse);
        }
        self.open_menu(kind, Point::new(if kind == MenuKind::Bar { 480 } else { 240 }, 56));
        self.key_menu(Stroke::Home);
    }

    pub(super) fn open_menu(&mut self, kind: MenuKind, anchor: Point) {
        self.close_menus();
        self.popups.shown = Some((kind, anchor));
        self.rebuild_menus();
        if !self.shows_cursor {
            self.hover_menu(self.mouse);
        }
    }

    pub(super) fn close_menus(&mut self) {
        (self.popups.shown, self.popups.cursor, self.popups.blink) = (None, MenuCursor::default(), 0);
        self.rebuild_menus();
    }

    /// Highlights the item at `point`, and opens its submenu if that is on its arrow.
    pub(super) fn hover_menu(&mut self, point: Point) {
        if !self.popups.is_open() {
            return;
        }
        let Some((depth, index, is_on_arrow)) = self.item_at(point) else { return };
        let Some((root, cursor)) = self.popups.parts() else { return };
        let before = cursor.clone();
        if cursor.levels(root).nth(depth).is_some_and(|(_, highlight)| highlight != index) {
            cursor.point_at(depth, index);
        }
        if is_on_arrow && cursor.levels(root).count() == depth + 1 {
            cursor.open_submenu(root);
        }
        if *cursor != before {
            self.rebuild_menus();
        }
    }

    pub(super) fn click_menu(&mut self, point: Point, stays_open: bool) -> Option<Signal<W, A>> {
        let (depth, index, _) = self.item_at(point)?;
        let (root, cursor) = self.popups.parts()?;
        cursor.point_at(depth, index);
        cursor.open_submenu(root);
        let is_greyed = cursor.item(root).is_some_and(|item| !item.is_enabled);
        let action = cursor.item(root).filter(|_| !is_greyed).and_then(|item| item.action);
        if is_greyed && !stays_open {
            self.close_menus()
        } else {
            self.rebuild_menus()
        }
        if stays_open { action.map(Signal::Action) } else { self.choose(action?) }
    }

    /// The Menu key, and Left or Right with nowhere to go, lead to the other menu.
    pub(super) fn key_menu(&mut self, stroke: Stroke) -> Option<Signal<W, A>> {
        let (kind, _) = self.popups.shown?;
        let (root, cursor) = self.popups.parts()?;
        match (cursor.key(root, stroke), stroke, kind) {
            (Outcome::Chosen(action), ..) => return self.choose(action),
            (Outcome::Moved, ..) => self.rebuild_menus(),
            (_, Stroke::Menu | Stroke::Right | Stroke::Left, MenuKind::Main) => self.show_menu(MenuKind::Bar),
            (_, Stroke::Right | Stroke::Left, MenuKind::Bar) => self.show_menu(MenuKind::Main),
            (Outcome::Closed, ..) => self.close_menus(),
            (Outcome::Ignored, ..) => {}
        }
        None
    }

    /// Moves a chosen item's blink on, and says whether there is more of it.
    pub(super) fn blink(&mut self) -> bool {
        match self.popups.blink {
            0 => {}
            1 => self.close_menus(),
            _ => {
                self.popups.blink -= 1;
                self.rebuild_menus();
            }
        }
        self.popups.is_blinking()
    }

    pub(super) fn end_blink(&mut self) {
        if self.popups.is_blinking() {
            self.close_menus();
        }
    }

    /// The program hears of the choice before the blink, so that the computer can't move in between.
    fn choose(&mut self, action: A) -> Option<Signal<W, A>> {
        if self.popups.may_blink {
            self.popups.blink = BLINK_FRAMES;
            self.labels_are_stale = true;
        } else {
            self.close_menus();
        }
        Some(Signal::Action(action))
    }

    /// The depth of the menu at `point`, the item there, and whether the point is on its arrow.
    fn item_at(&self, point: Point) -> Option<(usize, Option<usize>, bool)> {
        let window = self.stack.at(point)?;
        let Pane::Menu(depth) = window.id else { return None };
        let index =
            items(&self.panel(window.id)?.icons).position(|icon| icon.area.contains(point - window.origin()));
        Some((depth, index, point.x >= window.view().right() - MARK_COLUMN))
    }

    fn rebuild_menus(&mut self) {
        let windows = self.popups.windows();
        (windows.len()..self.panels.len()).for_each(|depth| self.close_pane(Pane::Menu(depth)));
        for (depth, (template, icons)) in windows.into_iter().enumerate() {
            let pane = Pane::Menu(depth);
            if self.panel(pane).is_none_or(|panel| panel.template.view != template.view) {
                self.open_pane(pane, template);
            }
            self.fill_pane(pane, icons);
        }
    }
}
