//! Everything that the Spectrum says. No line is longer than the screen is wide.

use alloc::{format, string::String};
use core::cmp::Ordering;

use coverdisk_rules::{
    Position,
    othello::{Illegal, Move, Othello},
};
use coverdisk_spectrum::Colour;

use crate::{COMPUTER, LEVELS, PERSON, view::typed};

/// Words, and the ink to print them in.
pub type Remark = (Colour, String);

const SMUG: [&str; 5] = [
    "Beaten by a rubber keyboard!",
    "And I only used 16K of my 48.",
    "Have you tried Snap instead?",
    "Never mind. You're only human.",
    "I wasn't even warmed up.",
];
const GLOATS: [&str; 3] = ["I have seen the end.", "Resistance is useless.", "Do carry on, though."];

/// "1 counter", "2 counters".
pub fn counters(count: usize) -> String {
    format!("{count} counter{}", if count == 1 { "" } else { "s" })
}

/// The news of `mv`, made in the position `before`.
pub fn played(before: &Othello, mv: Move, is_demo: bool) -> String {
    let is_mine = before.to_move() == COMPUTER;
    let who = if is_demo { ["Black", "White"] } else { ["I", "You"] }[before.to_move().index()];
    match mv.square().and_then(|square| before.turned_by(square).ok()) {
        Some(turned) => format!("{who} played {} and took {}.", typed(mv), turned.len()),
        None if is_demo => format!("{who} can't go."),
        None if is_mine => "I can't go. It's you again.".into(),
        None => "You miss a turn.".into(),
    }
}

/// Why `mv` is refused.
pub fn refusal(mv: Move, rule: Illegal) -> Remark {
    let text = match rule {
        Illegal::Occupied => format!("Invalid move: {} is taken.", typed(mv)),
        Illegal::TurnsNothing => format!("Invalid move: {} traps nothing.", typed(mv)),
        Illegal::MustPlay => "You can't miss a turn while\nyou have a valid move.".into(),
        Illegal::GameOver => "The game is over.".into(),
    };
    (Colour::Red, text)
}

/// What the computer says when it has proved that best play ends with it `lead` counters ahead.
pub fn prophecy(lead: i16, variety: usize) -> Remark {
    let (more, fewer) = (32 + lead.abs() / 2, 32 - lead.abs() / 2);
    let text = match lead.cmp(&0) {
        Ordering::Greater => {
            format!("I shall win {more}-{fewer}, at least.\n{}", GLOATS[variety % GLOATS.len()])
        }
        Ordering::Equal => "Play perfectly and it's 32-32.\nBut will you?".into(),
        Ordering::Less => format!("You could win this {more}-{fewer}.\nI shan't tell you how."),
    };
    (Colour::Magenta, text)
}

/// Advice to play `mv`.
pub fn hint(mv: Move) -> Remark {
    (Colour::Blue, format!("If I were you, I'd try {}.", typed(mv)))
}

/// The result of a game that the computer played against itself.
pub fn bare_result(position: &Othello) -> Remark {
    (
        Colour::Blue,
        format!("Black {}, White {}.\nEither way, I win.", position.count(COMPUTER), position.count(PERSON)),
    )
}

/// The result of the game that ended in `position`.
pub fn result(position: &Othello, level: u8, variety: usize) -> Remark {
    let (yours, mine) = (position.count(PERSON), position.count(COMPUTER));
    match yours.cmp(&mine) {
        Ordering::Greater if level < LEVELS => (
            Colour::Blue,
            format!("You win, {yours}-{mine}. Well played!\nDare you try level {}?", level + 1),
        ),
        Ordering::Greater => {
            (Colour::Blue, format!("You win, {yours}-{mine}. Well played!\nMy RAM pack must have wobbled."))
        }
        Ordering::Equal => (Colour::Blue, format!("It's a draw, {yours}-{mine}.\nGreat minds think alike.")),
        Ordering::Less => (Colour::Red, format!("I win, {mine}-{yours}.\n{}", SMUG[variety % SMUG.len()])),
    }
}
