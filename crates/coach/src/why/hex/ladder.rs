//! Ladders: one side pushes along a row beside its edge, and the other blocks on the row between at each step.

use std::ops::Range;

use coverdisk_rules::{
    Side,
    hex::{Cell, Move},
};

use super::{Choice, Found, cell, shapes::Edge};
use crate::why::{Explanation, Reason, Role};

/// How far a line is followed to see a ladder.
const LADDER_LINE: usize = 7;
/// The most rows between a ladder's stones and its edge.
const HIGHEST: u8 = 3;
/// Two pushes and two blocks.
const FEWEST_STONES: usize = 4;

/// A ladder in a list of moves.
struct Ladder {
    /// The edge of the side that pushes.
    edge: Edge,
    /// Its moves, of which the first is a push.
    plies: Range<usize>,
}

/// The ladders in `stones`, which are placed in turn, starting with one of `first`'s.
fn ladders(stones: &[Cell], first: Side, size: u8) -> impl Iterator<Item = Ladder> {
    let starts = (0..stones.len()).flat_map(move |start| {
        let side = if start % 2 == 0 { first } else { !first };
        Edge::both(side).into_iter().flat_map(move |edge| [(start, edge, 1), (start, edge, -1)])
    });
    starts.filter_map(move |(start, edge, along)| {
        let (push, block) = (stones[start], *stones.get(start + 1)?);
        // A push touches two cells of the next row, and the block takes the one ahead.
        let ahead = edge.step(push, along.min(0), 1, size)?;
        if block != ahead || edge.distance(push, size) > HIGHEST {
            return None;
        }
        let follows = |ply: &usize| edge.step(stones[ply - 2], along, 0, size) == Some(stones[*ply]);
        let end = start + 2 + (start + 2..stones.len()).take_while(follows).count();
        (end - start >= FEWEST_STONES).then_some(Ladder { edge, plies: start..end })
    })
}

/// The stones of the last `recent` moves and of `line`, and the ladders among them.
fn ladders_in(choice: &Choice, recent: usize, line: &[Move]) -> (Vec<Cell>, Vec<Ladder>) {
    let moves = choice.game.moves();
    let stones: Vec<_> = moves[moves.len() - recent..].iter().chain(line).map_while(|&mv| cell(mv)).collect();
    let first = if recent.is_multiple_of(2) { choice.side() } else { !choice.side() };
    let found = ladders(&stones, first, choice.before().size()).collect();
    (stones, found)
}

/// The move is a push or a block in a ladder.
pub fn follows_ladder(choice: &Choice) -> Found {
    let (recent, line) = (choice.game.moves().len().min(3), choice.line(4));
    let (stones, found) = ladders_in(choice, recent, &line);
    let Ladder { edge, plies } = found.into_iter().find(|ladder| ladder.plies.contains(&recent))?;
    let text = if edge.side == choice.side() {
        format!("pushes a ladder along the {} edge. {} must block at each step", edge.name(), choice.other())
    } else {
        format!(
            "blocks {}'s ladder along the {} edge. Each push must be answered",
            choice.other(),
            edge.name()
        )
    };
    let (placed, to_come) = (&stones[plies.start..recent], &stones[recent..plies.end]);
    let found = Explanation::new(Reason::Ladder, text, line).showing(Role::Piece, placed.iter().copied());
    Some(found.showing(Role::Area, to_come.iter().copied()))
}

pub fn allows_ladder(played: &Choice, better: &Choice) -> Found {
    let against = |choice: &Choice| {
        let line = choice.line(LADDER_LINE);
        let (stones, found) = ladders_in(choice, 0, &line);
        Some((found.into_iter().find(|ladder| ladder.edge.side != choice.side())?, stones, line))
    };
    let (Ladder { edge, plies }, stones, line) = against(played).filter(|_| against(better).is_none())?;
    let (other, start, mover) = (played.other(), stones[plies.start], played.mover());
    let text = format!(
        "This lets {other} start a ladder at {start}, along the {} edge, \
         with {mover} blocking each step. Better was {better}.",
        edge.name()
    );
    Some(Explanation::new(Reason::Ladder, text, line).showing(Role::Area, stones[plies].iter().copied()))
}
