//! The cells that a stone would capture, judged quickly by their six neighbours alone.

use coverdisk_rules::Side;

use super::layout::Layout;
use crate::hex::{
    bits::Bits,
    board::{RING, Spot},
};

/// The pairs of cells beside `spot` that a stone of `side` there would capture.
pub fn captured_by<const W: usize>(layout: &Layout, side: Side, spot: Spot) -> Bits<W> {
    let kills = |killer: Spot, victim: Spot| {
        let stone = |at: Spot| if at == spot || at == killer { Some(side) } else { layout.board.stones[at] };
        is_dead(RING.map(|step| stone(victim.offset(step))))
    };
    let mut captured = Bits::NONE;
    for turn in 0..6 {
        let [one, other] = [turn, (turn + 1) % 6].map(|turn| spot.offset(RING[turn]));
        if let (Some(cell), Some(mate)) = (layout.number(one), layout.number(other))
            && !captured.has(cell)
            && !captured.has(mate)
            && kills(one, other)
            && kills(other, one)
        {
            captured = captured.with(cell).with(mate);
        }
    }
    captured
}

/// Whether a cell has four of a colour in a row round it, or two or three that face the other colour.
fn is_dead(ring: [Option<Side>; 6]) -> bool {
    (0..6).any(|start| {
        let Some(side) = ring[start] else { return false };
        let all = |side, turns: &[usize]| turns.iter().all(|turn| ring[(start + turn) % 6] == Some(side));
        all(side, &[1, 2, 3])
            || all(side, &[1, 2]) && all(!side, &[4])
            || all(side, &[1]) && all(!side, &[3, 4])
    })
}
