//! Menus as data, and the way through them by keyboard.

use alloc::{borrow::Cow, vec::Vec};

use coverdisk_sdk::{Labels, Rect, Role, Stroke, flag};

use crate::focus;

/// A list of things to choose, each of which stands for an action `A`.
#[derive(Clone, Debug, PartialEq)]
pub struct Menu<A> {
    /// What it is called.
    pub title: &'static str,
    /// From the top.
    pub items: Vec<Item<A>>,
}

/// One line of a menu.
#[derive(Clone, Debug, PartialEq)]
pub struct Item<A> {
    /// What it says.
    pub text: Cow<'static, str>,
    /// What choosing it asks for.
    pub action: Option<A>,
    /// Where it leads.
    pub submenu: Option<Menu<A>>,
    /// The key that chooses it without opening the menu.
    pub shortcut: Option<Stroke>,
    /// Whether it has a tick.
    pub is_ticked: bool,
    /// Whether it can be chosen now.
    pub is_enabled: bool,
    /// Whether a dividing line follows it.
    pub ends_group: bool,
}

impl<A> Item<A> {
    /// An item that asks for `action`.
    pub fn new(text: impl Into<Cow<'static, str>>, action: A) -> Self {
        Item::of(text.into(), Some(action), None)
    }

    /// An item that leads to `menu`, and is named after it.
    pub fn leading_to(menu: Menu<A>) -> Self {
        Item::of(menu.title.into(), None, Some(menu))
    }

    fn of(text: Cow<'static, str>, action: Option<A>, submenu: Option<Menu<A>>) -> Self {
        Item { text, action, submenu, shortcut: None, is_ticked: false, is_enabled: true, ends_group: false }
    }

    /// The same, with a tick or without.
    pub fn ticked(self, is_ticked: bool) -> Self {
        Item { is_ticked, ..self }
    }

    /// The same, usable or not.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Item { is_enabled, ..self }
    }

    /// The same, with a key of its own.
    pub fn shortcut(self, stroke: Stroke) -> Self {
        Item { shortcut: Some(stroke), ..self }
    }

    /// The same, with a dividing line after it.
    pub fn ending_group(self) -> Self {
        Item { ends_group: true, ..self }
    }

    /// Says that it is drawn in `area`, with its shortcut written as `shortcut`.
    pub fn label(&self, labels: &mut Labels, area: Rect, shortcut: &str, is_highlighted: bool) {
        labels
            .add(Role::MenuItem, &self.text, area)
            .detail(shortcut)
            .flag(flag::CHECKED, self.is_ticked)
            .flag(flag::DISABLED, !self.is_enabled)
            .flag(flag::SUBMENU, self.submenu.is_some())
            .flag(flag::FOCUSED, is_highlighted);
    }
}

impl<A> Menu<A> {
    /// The item, here or in a submenu, whose shortcut is `stroke`. It may not be enabled.
    pub fn item_for(&self, stroke: Stroke) -> Option<&Item<A>> {
        self.items.iter().find_map(|item| match &item.submenu {
            _ if item.shortcut == Some(stroke) => Some(item),
            submenu => submenu.as_ref()?.item_for(stroke),
        })
    }
}

/// What a key did to a [`MenuCursor`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome<A> {
    /// The highlight may have moved.
    Moved,
    /// An item was chosen.
    Chosen(A),
    /// The person backed out.
    Closed,
    /// The key means nothing here. On a menu bar, that Left or Right leads to the next menu.
    Ignored,
}

/// Which item is highlighted in an open menu, and in each submenu open beside it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MenuCursor {
    /// The items whose submenus are open, outermost first.
    path: Vec<usize>,
    /// The highlight in the innermost menu.
    tip: Option<usize>,
}

impl MenuCursor {
    /// Each open menu, from `root` inwards, with the index of its highlighted item.
    pub fn levels<'a, A>(&'a self, root: &'a Menu<A>) -> impl Iterator<Item = (&'a Menu<A>, Option<usize>)> {
        let mut next = Some(root);
        self.path.iter().copied().map(Some).chain([self.tip]).map_while(move |highlight| {
            let menu = next?;
            next = highlight.and_then(|index| menu.items.get(index)?.submenu.as_ref());
            Some((menu, highlight))
        })
    }

    /// The highlighted item of the innermost menu.
    pub fn item<'a, A>(&'a self, root: &'a Menu<A>) -> Option<&'a Item<A>> {
        let (menu, highlight) = self.levels(root).last()?;
        menu.items.get(highlight?)
    }

    /// Highlights an item, or none, of the menu `depth` submenus in, and closes those beyond it.
    pub fn point_at(&mut self, depth: usize, index: Option<usize>) {
        self.path.truncate(depth);
        self.tip = index;
    }

    /// Opens the highlighted item's submenu, and says whether there was one to open.
    pub fn open_submenu<A>(&mut self, root: &Menu<A>) -> bool {
        let leads_on = self.item(root).is_some_and(|item| item.is_enabled && item.submenu.is_some());
        if leads_on {
            self.path.extend(self.tip.take());
        }
        leads_on
    }

    /// Follows the arrows, Tab, Enter, Space, Escape and the Menu key.
    pub fn key<A: Copy>(&mut self, root: &Menu<A>, stroke: Stroke) -> Outcome<A> {
        match stroke {
            Stroke::Down | Stroke::Tab => self.step(root, self.tip, true),
            Stroke::Up | Stroke::BackTab => self.step(root, self.tip, false),
            Stroke::Home => self.step(root, None, true),
            Stroke::End => self.step(root, None, false),
            Stroke::Right | Stroke::Enter | Stroke::Char(' ') if self.open_submenu(root) => {
                self.step(root, None, true)
            }
            Stroke::Enter | Stroke::Char(' ') => {
                let action = self.item(root).filter(|item| item.is_enabled).and_then(|item| item.action);
                action.map_or(Outcome::Moved, Outcome::Chosen)
            }
            Stroke::Left | Stroke::Escape if !self.path.is_empty() => {
                self.tip = self.path.pop();
                Outcome::Moved
            }
            Stroke::Escape | Stroke::Menu => Outcome::Closed,
            _ => Outcome::Ignored,
        }
    }

    fn step<A>(&mut self, root: &Menu<A>, from: Option<usize>, forwards: bool) -> Outcome<A> {
        let items = self.levels(root).last().map_or(&[][..], |(menu, _)| &menu.items);
        self.tip = focus::next(items.len(), from, forwards, |index| items[index].is_enabled);
        Outcome::Moved
    }
}
