//! A game in a list, in words.

use alloc::{format, string::String};

use coverdisk_abi::{
    header::text,
    library::{Entry, GameId},
};

/// A letter with no accent for each from U+00C0 to U+00FF.
const UNACCENTED: &[u8; 64] = b"AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";

/// What a list says of one game. Its text is as the record has it, and is drawn through [`ascii`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedGame {
    /// Which game it is.
    pub id: GameId,
    /// What the person has called it, which may be nothing.
    pub name: String,
    /// That name, or else who played it.
    pub title: String,
    /// `2026-12-29 05:06`, or nothing.
    pub date: String,
    /// `Black won`, `Drawn` or `Unfinished`.
    pub result: String,
    /// How many moves were made.
    pub moves: u32,
    /// For the starter and then the other: `Black: Computer (level 3), 0:12`.
    pub sides: [String; 2],
}

impl ListedGame {
    /// `number` is its place in a file of many.
    pub(crate) fn new(entry: &Entry, number: Option<usize>) -> Self {
        let has_times = entry.seconds != [0; 2];
        let players = [0, 1].map(|side| match (text(&entry.players[side]), entry.levels[side]) {
            (name, 0) => name.into(),
            (name, level) => format!("{name} (level {level})"),
        });
        let sides = [0, 1].map(|side| {
            let player = if players[side].is_empty() { "not recorded" } else { &players[side] };
            let seconds = entry.seconds[side];
            let time =
                if has_times { format!(", {}:{:02}", seconds / 60, seconds % 60) } else { String::new() };
            format!("{}: {player}{time}", capitalised(text(&entry.sides[side])))
        });
        let title = match (text(&entry.name), &players, number) {
            ("", [first, second], _) if !first.is_empty() && !second.is_empty() => {
                format!("{first} v {second}")
            }
            ("", _, Some(number)) => format!("Game {number}"),
            ("", _, None) => format!("Game of {}", length(entry.moves)),
            (name, ..) => name.into(),
        };
        let result = match text(&entry.result) {
            "draw" => "Drawn".into(),
            "unfinished" => "Unfinished".into(),
            winner => capitalised(winner) + " won",
        };
        let (name, date) = (text(&entry.name).into(), text(&entry.date).into());
        ListedGame { id: entry.id, name, title, date, result, moves: entry.moves, sides }
    }

    /// `25 moves`.
    pub fn length(&self) -> String {
        length(self.moves)
    }

    /// Its row in a desktop's list, of at most 71 characters.
    pub fn row(&self) -> String {
        format!("{:38.38}  {:16}  {}", ascii(&self.title), self.date, self.result)
    }

    /// The same for a label, with nothing cut short.
    pub fn label(&self) -> String {
        let comma = if self.date.is_empty() { "" } else { ", " };
        format!("{}{comma}{}, {}", self.title, self.date, self.result)
    }
}

/// `text` in the characters that the fonts have.
pub fn ascii(text: &str) -> String {
    let plain = |character: char| match character {
        ' '..='~' => character,
        '\u{C0}'..='\u{FF}' => UNACCENTED[character as usize - 0xC0].into(),
        _ => '?',
    };
    text.chars().map(plain).collect()
}

fn length(moves: u32) -> String {
    if moves == 1 { "1 move".into() } else { format!("{moves} moves") }
}

fn capitalised(word: &str) -> String {
    let mut word = String::from(word);
    word.get_mut(..1).map(str::make_ascii_uppercase);
    word
}
