//! Bridges, and other links between two groups of stones.

use coverdisk_rules::{
    Side,
    hex::{Cell, Hex},
};

use super::{
    Choice, Found, cell,
    shapes::{Edge, bridges, chain, group, links, spans},
};
use crate::why::{Explanation, Reason, Role, choice::after};

/// A bridge of `side` that has the move in one cell and an intruder in the other: its ends, and the intruder.
fn broken_bridge(choice: &Choice, side: Side) -> Option<([Cell; 2], Cell)> {
    let (hex, gap) = (choice.before(), cell(choice.mv)?);
    gap.neighbours(hex.size()).filter(|&end| hex.stone(end) == Some(side)).find_map(|end| {
        bridges(end, hex.size()).find_map(|(far, between)| {
            let intruder = between.into_iter().find(|&cell| hex.stone(cell) == Some(!side))?;
            let is_broken =
                between.contains(&gap) && hex.stone(far) == Some(side) && !chain(hex, end).contains(&far);
            is_broken.then_some(([end, far], intruder))
        })
    })
}

pub fn leaves_bridge_broken(played: &Choice, better: &Choice) -> Found {
    let ([one, other], intruder) = broken_bridge(better, better.side())?;
    if chain(played.after(), one).contains(&other) {
        return None;
    }
    let name = played.other();
    let text = format!(
        "{name} has stepped into the bridge from {one} to {other}, and can now cut it at {better}. \
         Playing there would have kept it whole."
    );
    let found = Explanation::new(Reason::Bridge, text, played.line_after(&[better.mv], 2));
    Some(found.showing(Role::Piece, [one, other]).showing(Role::Target, [intruder]))
}

pub fn mends_bridge(choice: &Choice) -> Found {
    let ([one, other], intruder) = broken_bridge(choice, choice.side())?;
    let text =
        format!("saves the bridge from {one} to {other}: {} has its other cell, {intruder}", choice.other());
    let found = Explanation::new(Reason::Bridge, text, choice.line(2));
    Some(found.showing(Role::Piece, [one, other]).showing(Role::Target, [intruder]))
}

/// The move takes the second cell of the other side's bridge, whose ends have no other link.
pub fn cuts_bridge(choice: &Choice) -> Found {
    let ([one, other], intruder) = broken_bridge(choice, !choice.side())?;
    (!group(choice.after(), one).contains(&other)).then(|| {
        let text =
            format!("cuts {}'s bridge from {one} to {other}, by taking its second cell", choice.other());
        let found = Explanation::new(Reason::Bridge, text, choice.line(4));
        found.showing(Role::Piece, [one, other]).showing(Role::Target, [intruder])
    })
}

/// Two stones of separate groups on `before` that the `new` stone links on `after`.
fn linked_pair(before: &Hex, after: &Hex, new: Cell) -> Option<[Cell; 2]> {
    let ends = links(after, new);
    let first = group(before, *ends.first()?);
    Some([ends[0], *ends.iter().find(|end| !first.contains(end))?])
}

pub fn links_chains(choice: &Choice) -> Found {
    let new = cell(choice.mv)?;
    let ends = linked_pair(choice.before(), choice.after(), new)?;
    let spans = spans(choice.after(), new, &ends);
    let (reason, how) =
        if spans.is_empty() { (Reason::Connection, "") } else { (Reason::Bridge, ", bridging the gap") };
    let found = Explanation::new(reason, format!("links {} to {}{how}", ends[0], ends[1]), choice.line(4));
    Some(found.showing(Role::Piece, ends).showing(Role::Area, spans))
}

/// The best answer links two groups, which it couldn't after the better move.
pub fn allows_link(played: &Choice, better: &Choice) -> Found {
    let (reply, hex) = (played.reply()?, played.after());
    let (new, linked) = (cell(reply)?, after(hex, reply));
    let ends = linked_pair(hex, &linked, new)?;
    let spans = spans(&linked, new, &ends);
    cell(better.mv).filter(|cell| *cell == new || spans.contains(cell))?;
    let (other, [one, far]) = (played.other(), ends);
    let text = format!(
        "Now {other} can link {one} to {far} by playing {new}. {} would have come between.",
        better.instead_of(played, reply)
    );
    let reason = if spans.is_empty() { Reason::Connection } else { Reason::Bridge };
    let found = Explanation::new(reason, text, played.line(4)).showing(Role::Piece, ends);
    Some(found.showing(Role::Target, [new]).showing(Role::Area, spans))
}

/// The stone is a bridge away from another, and takes its group nearer to an edge.
pub fn makes_bridge(choice: &Choice) -> Found {
    let (hex, new) = (choice.after(), cell(choice.mv)?);
    let end = links(hex, new).into_iter().find(|&end| !chain(hex, new).contains(&end))?;
    let is_nearer = |edge: &Edge| {
        group(choice.before(), end)
            .iter()
            .all(|&cell| edge.distance(new, hex.size()) < edge.distance(cell, hex.size()))
    };
    let (edge, spans) = (Edge::both(choice.side()).into_iter().find(is_nearer)?, spans(hex, new, &[end]));
    let text = format!(
        "makes a bridge from {end} towards the {}: if one cell between is taken, the other joins them",
        edge.name()
    );
    Some(
        Explanation::new(Reason::Bridge, text, choice.line(4))
            .showing(Role::Piece, [end])
            .showing(Role::Area, spans),
    )
}
