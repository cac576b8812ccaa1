//! Ladders: one side pushes along a row beside its edge, and the other blocks on the row between at each step.

use std::ops::Range;

use coverdisk_rules::{Side, hex::Cell};

use super::shapes::Edge;

/// The most rows between a ladder's stones and its edge.
const HIGHEST: u8 = 3;
/// Two pushes and two blocks.
const FEWEST_STONES: usize = 4;

/// A ladder in a list of moves.
pub struct Ladder {
    /// The edge of the side that pushes.
    pub edge: Edge,
    /// Its moves, of which the first is a push.
    pub plies: Range<usize>,
}

/// The ladders in `stones`, which are placed in turn, starting with one of `first`'s.
pub fn ladders(stones: &[Cell], first: Side, size: u8) -> impl Iterator<Item = Ladder> {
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
