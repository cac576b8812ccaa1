//! What a menu's layout and its items' pictures agree on.

use alloc::{format, string::String};

use coverdisk_sdk::Stroke;
use desktop::Item;

/// The width of the columns for a tick and for a submenu's arrow.
pub const MARK_COLUMN: i32 = 12;

/// How an item's shortcut is written beside it.
pub fn shortcut<A>(item: &Item<A>) -> String {
    match item.shortcut {
        Some(Stroke::Command(letter)) => ['^', letter.to_ascii_uppercase()].into_iter().collect(),
        Some(Stroke::Char(sign)) => sign.into(),
        Some(Stroke::Function(number)) => format!("F{number}"),
        _ => String::new(),
    }
}
