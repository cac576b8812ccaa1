//! Edge templates made, allowed and defended.

use coverdisk_rules::hex::{Cell, Hex};

use super::{
    Choice, Found, cell,
    shapes::{Edge, free_template, group, links, reaches, spans, stones, templates, touches},
};
use crate::why::{Explanation, Reason, Role, choice::after};

fn empty(hex: &Hex, cells: Vec<Cell>) -> impl Iterator<Item = Cell> {
    cells.into_iter().filter(|&cell| hex.stone(cell).is_none())
}

/// The last stone went into one of the mover's edge templates, and the move answers inside it.
pub fn answers_intrusion(choice: &Choice) -> Found {
    let (hex, side, answer) = (choice.before(), choice.side(), cell(choice.mv)?);
    let intruder = cell(*choice.game.moves().last()?)?;
    stones(hex, side).flat_map(|stone| Edge::both(side).map(|edge| (stone, edge))).find_map(
        |(stone, edge)| {
            let template = templates(stone, edge, hex.size()).find(|cells| {
                cells.contains(&answer)
                    && cells.iter().filter(|&&cell| hex.stone(cell) == Some(!side)).eq([&intruder])
            })?;
            (!reaches(hex, stone, edge) && relinks(choice.after(), stone, answer, edge, &template)).then(
                || {
                    let text = format!(
                        "answers {intruder} inside the edge template, \
                         and keeps {stone} linked to the {} edge",
                        edge.name()
                    );
                    let found = Explanation::new(Reason::EdgeTemplate, text, choice.line(2))
                        .showing(Role::Piece, [stone]);
                    found.showing(Role::Target, [intruder]).showing(Role::Area, empty(hex, template))
                },
            )
        },
    )
}

/// Whether `stone` reaches `edge` by way of `answer`, within `room` and with no cell needed twice.
fn relinks(hex: &Hex, stone: Cell, answer: Cell, edge: Edge, room: &[Cell]) -> bool {
    let span = spans(hex, answer, &[stone]);
    let is_free = |cell: &Cell| room.contains(cell) && hex.stone(*cell) != Some(!edge.side);
    let mut onward = templates(answer, edge, hex.size());
    let goes_on = touches(hex, answer, edge)
        || onward.any(|cells| cells.iter().all(|cell| is_free(cell) && !span.contains(cell)));
    links(hex, answer).contains(&stone) && span.iter().all(is_free) && goes_on
}

/// A template from the `new` stone to an edge that its group didn't reach before.
fn new_template(before: &Hex, after: &Hex, new: Cell) -> Option<(Edge, Vec<Cell>)> {
    Edge::both(after.stone(new)?).into_iter().find_map(|edge| {
        let had_it = group(after, new).into_iter().any(|stone| stone != new && reaches(before, stone, edge));
        Some((edge, free_template(after, new, edge).filter(|_| !had_it && !touches(after, new, edge))?))
    })
}

pub fn makes_template(choice: &Choice) -> Found {
    let (edge, template) = new_template(choice.before(), choice.after(), cell(choice.mv)?)?;
    let text =
        format!("makes an edge template: {} can't keep it from the {} edge", choice.other(), edge.name());
    Some(
        Explanation::new(Reason::EdgeTemplate, text, choice.line(4))
            .showing(Role::Area, empty(choice.before(), template)),
    )
}

pub fn allows_template(played: &Choice, better: &Choice) -> Found {
    let (reply, hex) = (played.reply()?, played.after());
    let new = cell(reply)?;
    let (edge, template) = new_template(hex, &after(hex, reply), new)?;
    cell(better.mv).filter(|cell| *cell == new || template.contains(cell))?;
    let (other, edge) = (played.other(), edge.name());
    let text = format!(
        "Now {other} can play {new}, and an edge template then links it to the {edge} for good. \
         {} would have spoilt it.",
        better.instead_of(played, reply)
    );
    let found = Explanation::new(Reason::EdgeTemplate, text, played.line(4)).showing(Role::Target, [new]);
    Some(found.showing(Role::Area, empty(hex, template)))
}
