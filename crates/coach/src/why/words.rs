//! The pieces of a sentence.

use std::fmt::Display;

use coverdisk_rules::{Game, Side};

/// "Red", or "the Swedes".
pub fn side_name(game: Game, side: Side) -> String {
    let name = capitalised(game.side_name(side));
    if game == Game::Tafl { format!("the {name}") } else { name }
}

/// `text` as the start of a sentence. The name of a cell keeps its small letter.
pub fn capitalised(text: &str) -> String {
    match text.as_bytes() {
        [first, second, ..] if !second.is_ascii_digit() => {
            format!("{}{}", char::from(first.to_ascii_uppercase()), &text[1..])
        }
        _ => text.into(),
    }
}

/// "1 move", or "3 moves".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "a1, b2 and c3", where `last` is "and".
pub fn listed(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let mut names: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let final_name = names.pop().unwrap_or_default();
    if names.is_empty() { final_name } else { format!("{} {last} {final_name}", names.join(", ")) }
}
