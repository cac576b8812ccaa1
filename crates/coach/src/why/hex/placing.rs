//! Stones that do too little where they are, and a first stone that does too much.

use coverdisk_rules::{Side, hex::Move};

use super::{
    Choice, Found, cell,
    shapes::{Edge, is_dead, stones},
};
use crate::why::{Explanation, Reason, Role};

pub fn opens_too_well(played: &Choice, better: &Choice) -> Found {
    (played.reply()? == Move::Swap).then(|| {
        let text = format!(
            "This is so strong a start that {} takes it over by the swap. A fairer one is {better}.",
            played.other()
        );
        Explanation::new(Reason::Swap, text, played.line(2))
    })
}

pub fn swaps(choice: &Choice) -> Found {
    let first = stones(choice.before(), !choice.side()).next().filter(|_| choice.mv == Move::Swap)?;
    let text = format!("takes over {first}, a first stone that is worth more than the next move");
    Some(Explanation::new(Reason::Swap, text, choice.line(2)).showing(Role::Target, [first]))
}

pub fn plays_dead_cell(played: &Choice, better: &Choice) -> Found {
    let hex = played.before();
    let dead = cell(played.mv).filter(|&cell| is_dead(hex, cell))?;
    let text = format!(
        "This is a dead cell: with the stones round it, neither side could ever need it. Better was {better}."
    );
    let around = dead.neighbours(hex.size()).filter(|&cell| hex.stone(cell).is_some());
    Some(Explanation::new(Reason::DeadCell, text, played.line(2)).showing(Role::Piece, around))
}

/// A lone stone on the outermost ring, when the better one is well inside.
pub fn is_on_rim(played: &Choice, better: &Choice) -> Found {
    let (hex, lone) = (played.before(), cell(played.mv)?);
    let ring =
        |cell| Side::BOTH.into_iter().flat_map(Edge::both).map(|edge| edge.distance(cell, hex.size())).min();
    let is_alone = lone.neighbours(hex.size()).all(|next| hex.stone(next).is_none());
    (is_alone && ring(lone)? == 0 && ring(cell(better.mv)?)? >= (hex.size() / 2).min(2)).then(|| {
        let text = format!(
            "A lone stone on the rim is easy to go round. Nearer the middle, {better} has room on every side."
        );
        Explanation::new(Reason::Centre, text, played.line(4))
    })
}
