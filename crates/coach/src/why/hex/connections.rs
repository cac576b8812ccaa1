//! Links from edge to edge that can't be cut, and the cells that might still stop one.

use coverdisk_engines::hex::sure_connection;
use coverdisk_rules::{
    Position, Side,
    hex::{Cell, Hex, Move},
};

use super::{Choice, Found, cell, shapes::Edge};
use crate::why::{Explanation, Reason, Role, any_game::USUAL_LINE, choice::after, words::listed};

/// The most cells that a sentence names one by one.
const FEW_CELLS: usize = 4;

/// The cells within which `side` is sure to win if `mover` goes next.
fn sure_win(hex: &Hex, side: Side, mover: Side) -> Option<Vec<Cell>> {
    let is_plain = hex.outcome().is_none() && !hex.can_swap() && !hex.swap_follows();
    is_plain.then(|| sure_connection(hex, side, mover))?
}

/// The cells outside which every move is sure to lose, if the other side threatens to win.
fn must_play(choice: &Choice) -> Option<Vec<Cell>> {
    let (hex, other) = (choice.before(), !choice.side());
    let mut region = sure_win(hex, other, other)?;
    // A win after one defence also refutes every defence that stays out of its way.
    for defence in region.clone() {
        if region.contains(&defence)
            && let Some(needed) = sure_win(&after(hex, Move::Place(defence)), other, other)
        {
            region.retain(|cell| needed.contains(cell));
        }
    }
    cell(choice.mv).is_some_and(|cell| region.contains(&cell)).then_some(region)
}

/// The mistake and its answer, then the better move tried too late. A lost side's own choice of move would teach less.
fn too_late(played: &Choice, better: &Choice) -> Vec<Move> {
    let line = played.line(2);
    match line[..] {
        [_, reply] if played.after_line(&line).legal_moves().contains(&better.mv) => {
            played.line_after(&[reply, better.mv], 4)
        }
        _ => line,
    }
}

pub fn misses_must_play(played: &Choice, better: &Choice) -> Found {
    let region = must_play(better)?;
    cell(played.mv).filter(|cell| !region.contains(cell))?;
    let defence = match region.len() {
        ..=FEW_CELLS => format!("Only {} had a chance of stopping it", listed(&region, "or")),
        count => format!("This is outside the {count} cells that might stop it, such as {better}"),
    };
    let text = format!("{} was about to make a link that can't be cut. {defence}.", played.other());
    Some(Explanation::new(Reason::MustPlay, text, too_late(played, better)).showing(Role::Area, region))
}

pub fn defends_must_play(choice: &Choice) -> Found {
    let region = must_play(choice)?;
    let which = match region.len() {
        1 => "the only cell".into(),
        count => format!("one of only {count} cells"),
    };
    let text = format!("is {which} that might stop {} from making a link that can't be cut", choice.other());
    Some(Explanation::new(Reason::MustPlay, text, choice.line(USUAL_LINE)).showing(Role::Area, region))
}

fn across(side: Side) -> String {
    listed(Edge::both(side).map(Edge::name), "to")
}

pub fn connects(choice: &Choice) -> Found {
    let needed = sure_win(choice.after(), choice.side(), !choice.side())?;
    let text = format!(
        "makes a link from {} that can't be cut: every try by {} has an answer",
        across(choice.side()),
        choice.other()
    );
    Some(Explanation::new(Reason::Connection, text, choice.line(3)).showing(Role::Area, needed))
}

pub fn allows_connection(played: &Choice, better: &Choice) -> Found {
    let (other, reply) = (!played.side(), played.reply()?);
    let needed =
        sure_win(&after(played.after(), reply), other, !other).filter(|_| better.value.chance > 0)?;
    let text = format!(
        "Now {reply} gives {} a link from {} that can't be cut. Better was {better}.",
        played.other(),
        across(other)
    );
    let found = Explanation::new(Reason::Connection, text, too_late(played, better));
    Some(found.showing(Role::Target, cell(reply)).showing(Role::Area, needed))
}
