//! The look of a menu's title and of its items.

use alloc::{format, string::String};

use coverdisk_sdk::{Labels, Point, Rect, Role, Stroke, blitter::Canvas, flag};
use desktop::Item;

use crate::{
    draw, images,
    pen::{BLACK, BLUE, GREY, WHITE},
};

const TICK_WIDTH: i32 = 18;
const SHORTCUT_WIDTH: i32 = 28;

#[derive(PartialEq)]
pub enum Entry {
    /// What the bar says in place of the titles.
    ScreenName(&'static str),
    Title {
        text: &'static str,
        is_shown: bool,
        is_lit: bool,
    },
    Item {
        item: Item<()>,
        is_lit: bool,
    },
}

impl Entry {
    pub fn item<A>(item: &Item<A>, is_lit: bool) -> Entry {
        let plain = Item::new(item.text.clone(), ()).ticked(item.is_ticked).enabled(item.is_enabled);
        Entry::Item { item: Item { shortcut: item.shortcut, ..plain }, is_lit }
    }

    pub fn item_width<A>(item: &Item<A>) -> i32 {
        TICK_WIDTH + draw::width(&item.text) + 8 + shortcut(item).map_or(0, |_| SHORTCUT_WIDTH + 8)
    }

    pub fn paint(&self, canvas: Canvas, area: Rect) {
        let lit_ink = |area, is_lit| {
            if is_lit {
                canvas.fill(area, WHITE);
            }
            if is_lit { BLUE } else { GREY }
        };
        match self {
            Entry::ScreenName(name) => draw::text(canvas, name, Point::new(area.x + 8, area.y + 2), GREY),
            Entry::Title { is_shown: false, .. } => {}
            Entry::Title { text, is_lit, .. } => {
                draw::centred(canvas, text, area, lit_ink(area.inset(2, 1), *is_lit))
            }
            Entry::Item { item, is_lit } => {
                let ink = lit_ink(area, *is_lit);
                let write = |text, x| draw::text(canvas, text, Point::new(x, area.y + 1), ink);
                write(if item.is_ticked { images::TICK } else { "" }, area.x + 2);
                write(&item.text, area.x + TICK_WIDTH);
                let mut bytes = [0; 4];
                if let Some((has_amiga_key, letter)) = shortcut(item) {
                    write(if has_amiga_key { images::AMIGA_KEY } else { "" }, area.right() - SHORTCUT_WIDTH);
                    write(letter.encode_utf8(&mut bytes), area.right() - 10);
                }
                if !item.is_enabled {
                    draw::chequer(canvas, area, BLACK);
                }
            }
        }
    }

    pub fn label(&self, labels: &mut Labels, area: Rect) {
        match self {
            Entry::ScreenName(_) => {}
            Entry::Title { text, is_lit, .. } => {
                labels.add(Role::MenuTitle, text, area).flag(flag::FOCUSED, *is_lit);
            }
            Entry::Item { item, is_lit } => {
                let shortcut = match shortcut(item) {
                    Some((true, letter)) => format!("Amiga+{letter}"),
                    Some((false, sign)) => sign.into(),
                    None => String::new(),
                };
                item.label(labels, area, &shortcut, *is_lit);
            }
        }
    }
}

/// Whether the Amiga key is held to choose it, and what is typed.
fn shortcut<A>(item: &Item<A>) -> Option<(bool, char)> {
    match item.shortcut? {
        Stroke::Command(letter) => Some((true, letter.to_ascii_uppercase())),
        Stroke::Char(sign) => Some((false, sign)),
        _ => None,
    }
}
