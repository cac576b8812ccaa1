//! Warning of the chief's open roads.

use alloc::{format, string::String, vec::Vec};
use core::iter::successors;

use coverdisk_flow::{Ink, Mark};
use coverdisk_rules::tafl::{Board, EDGE, Square};

/// Says where the chief could reach the edge in one move, and marks the way there.
pub fn warning(board: &Board) -> Option<(String, Vec<Mark>)> {
    let chief = board.chief()?;
    let exits: Vec<Square> = (board.reach(chief) & EDGE).collect();
    let sentence = match exits[..] {
        [] => return None,
        [exit] => format!("Open road to {exit}!"),
        [one, other] => format!("Open roads to {one} and {other}!"),
        _ => format!("{} open roads!", exits.len()),
    };
    let road =
        |exit: Square| successors(Some(chief), move |square| square.step(square.direction_to(exit)?)).skip(1);
    let mark = |square: Square| {
        let ink = if square.is_edge() { Ink::Target } else { Ink::Note };
        Mark { column: square.column(), row: square.row(), ink }
    };
    Some((sentence, exits.into_iter().flat_map(road).map(mark).collect()))
}
