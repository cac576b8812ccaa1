//! A menu in the panel's place, as a 128K Spectrum would draw it.

use alloc::{format, string::String, vec::Vec};

use coverdisk_spectrum::{
    Action, Area, Colour, Spectrum, Stroke,
    sdk::{Role, flag},
};

use super::panel::AREA;
use crate::art::{self, CARD};

/// A line that can be chosen.
#[derive(Clone, PartialEq, Eq)]
pub struct Item {
    /// Its row on the screen.
    pub row: i32,
    /// The key that chooses it, which is shown beside it.
    pub key: char,
    text: String,
    pub is_enabled: bool,
    /// Whether it is on, when it is a switch.
    pub switch: Option<bool>,
}

#[derive(PartialEq, Eq)]
pub struct List {
    title: &'static str,
    /// Lines above the items, from the row under the title.
    heading: Vec<(Colour, String)>,
    items: Vec<Item>,
    /// Which item Enter would choose.
    cursor: usize,
}

/// What an action means to a list. Items go by their keys.
pub enum Reply {
    Moved(char),
    Chosen(char),
    Closed,
    Ignored,
}

impl List {
    /// A list with its cursor on the item with that key, or else on the first.
    pub fn new(title: &'static str, heading: Vec<(Colour, String)>, items: Vec<Item>, cursor: char) -> List {
        let cursor = items.iter().position(|item| item.key == cursor).unwrap_or(0);
        List { title, heading, items, cursor }
    }

    /// The cursor goes round the ends and passes over what can't be chosen.
    pub fn reply(&self, action: Action) -> Reply {
        let count = self.items.len();
        let step = |by: usize| {
            let mut others = (1..=count).map(|steps| &self.items[(self.cursor + steps * by) % count]);
            others.find(|item| item.is_enabled).map_or(Reply::Ignored, |item| Reply::Moved(item.key))
        };
        let choose = |key| {
            let is_offered = self.items.iter().any(|item| item.key == key && item.is_enabled);
            if is_offered { Reply::Chosen(key) } else { Reply::Ignored }
        };
        match action {
            Action::Key(Stroke::Down | Stroke::Tab) => step(1),
            Action::Key(Stroke::Up | Stroke::BackTab) => step(count - 1),
            Action::Key(Stroke::Enter | Stroke::Char(' ')) => choose(self.items[self.cursor].key),
            Action::Key(Stroke::Char(key)) => choose(key),
            Action::Key(Stroke::Escape | Stroke::Menu) => Reply::Closed,
            _ => Reply::Ignored,
        }
    }

    pub fn draw(&self, zx: &mut Spectrum, before: Option<&List>) {
        let rows = |list: &List| list.items.iter().map(|item| item.row).collect::<Vec<_>>();
        let before =
            before.filter(|before| rows(before) == rows(self) && before.heading.len() == self.heading.len());
        if before.is_none() {
            art::card(zx, AREA, self.title);
            zx.begin_panel(Role::Menu, self.title, AREA);
        }
        let width = AREA.columns as usize - 2;
        for (row, (colour, line)) in (AREA.row + 2..).zip(&self.heading) {
            zx.at(row, AREA.column + 1)
                .style(CARD.ink(*colour))
                .role(Role::Message)
                .print(format_args!("{line:width$}"));
        }
        for (index, item) in self.items.iter().enumerate() {
            let is_chosen = index == self.cursor;
            if before
                .is_none_or(|before| before.items[index] != *item || (index == before.cursor) != is_chosen)
            {
                item.draw(zx, is_chosen);
            }
        }
        art::outline(zx, AREA);
    }
}

impl Item {
    pub fn new(row: i32, key: char, text: &str) -> Item {
        Item { row, key, text: text.into(), is_enabled: true, switch: None }
    }

    fn draw(&self, zx: &mut Spectrum, is_chosen: bool) {
        let style = art::item_style(is_chosen, self.is_enabled);
        let (left, key) = (AREA.column + 1, Stroke::Char(self.key));
        zx.clear(Area { row: self.row, rows: 1, ..AREA }, style);
        let shown_key = if self.is_enabled { self.key.to_ascii_uppercase() } else { '-' };
        zx.at(self.row, left)
            .style(if self.is_enabled { style.ink(Colour::Red) } else { style })
            .button(key)
            .role(Role::Text)
            .print(shown_key)
            .print(' ');
        let text = match self.switch {
            Some(is_on) => format!("{:7}{:>3}", self.text, if is_on { "on" } else { "off" }),
            None => self.text.clone(),
        };
        zx.at(self.row, left + 2)
            .style(style)
            .button(key)
            .role(Role::MenuItem)
            .flag(flag::FOCUSED, is_chosen)
            .flag(flag::DISABLED, !self.is_enabled)
            .flag(flag::CHECKED, self.switch == Some(true))
            .print(format_args!("{text:10}"));
    }
}
