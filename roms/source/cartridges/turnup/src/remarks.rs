//! Everything that the Spectrum says. No line is longer than the screen is wide.

use alloc::{format, string::String};
use core::cmp::Ordering;

use coverdisk_flow::{EVEN_MATCH, Player};
use coverdisk_rules::{
    Game, Position, Side,
    othello::{Illegal, Move, Othello},
};
use coverdisk_spectrum::Colour;

use crate::view::typed;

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

/// What `side` is called. The `person` is the side that one person plays against the Spectrum, if that is who plays.
pub fn name(side: Side, person: Option<Side>) -> &'static str {
    match person {
        None => ["Black", "White"][side.index()],
        Some(person) if person == side => "You",
        Some(_) => "Me",
    }
}

/// Who plays what.
pub fn sides(players: [Player; 2]) -> &'static str {
    match players {
        [Player::Computer, Player::Person] => "You are white and I am black.",
        [Player::Person, Player::Computer] => "You are black and I am white.",
        [Player::Computer, Player::Computer] => "I play both sides.",
        _ => "Two of you play, and I watch.",
    }
}

/// The news of `mv`, made in the position `before`.
pub fn played(before: &Othello, mv: Move, person: Option<Side>) -> String {
    let is_mine = person == Some(!before.to_move());
    let who = if is_mine { "I" } else { name(before.to_move(), person) };
    match mv.square().and_then(|square| before.turned_by(square).ok()) {
        Some(turned) => format!("{who} played {} and took {}.", typed(mv), turned.len()),
        None if person.is_none() => format!("{who} can't go."),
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

/// The result of a game between two people, or one that the computer played against itself.
pub fn bare_result(position: &Othello, player: Player) -> Remark {
    let [black, white] = Side::BOTH.map(|side| position.count(side));
    let comment = match black.cmp(&white) {
        _ if player == Player::Computer => "Either way, I win.",
        Ordering::Greater => "Black wins!",
        Ordering::Equal => "It's a draw.",
        Ordering::Less => "White wins!",
    };
    (Colour::Blue, format!("Black {black}, White {white}.\n{comment}"))
}

/// What to say when `side` has run out of time.
pub fn time_out(side: Side, person: Option<Side>) -> Remark {
    if person == Some(side) {
        return (Colour::Red, "Your time is up, so I win.".into());
    }
    (Colour::Blue, format!("{} is out of time.\n{} wins!", name(side, None), name(!side, None)))
}

/// What to say when `side` has given up.
pub fn resignation(side: Side, person: Option<Side>, variety: usize) -> Remark {
    if person == Some(side) {
        return (Colour::Red, format!("You resign, so I win.\n{}", SMUG[variety % SMUG.len()]));
    }
    (Colour::Blue, format!("{} resigns. {} wins!", name(side, None), name(!side, None)))
}

/// The result of the game that ended in `position`.
pub fn result(position: &Othello, person: Side, level: u8, variety: usize) -> Remark {
    let (yours, mine) = (position.count(person), position.count(!person));
    match yours.cmp(&mine) {
        Ordering::Greater if level == EVEN_MATCH => {
            (Colour::Blue, format!("You win, {yours}-{mine}. Well played!\nI shall try harder next time."))
        }
        Ordering::Greater if level < Game::Othello.top_level() => (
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
