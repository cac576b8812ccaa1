//! The network's input. Besides the stones, it holds what is cheap to work out and slow to learn: which cells are
//! linked to an edge, the circuits' currents, and what the patterns make of each move.

use coverdisk_rules::Side;

use super::{CHANNELS, convolution::quantise};
use crate::hex::{
    board::{BRIDGES, Board, Grid, RING, Spot},
    policy::{
        Weights,
        input::Input,
        ln, log_odds,
        patterns::{Patterns, Recent},
    },
};

/// The cells are pooled by the mover's current, by the other side's, and evenly.
pub const POOLS: usize = 3;

/// The log of the least prior that is told from none.
const LEAST_LOG: f32 = -10.0;

/// How a board is shown to the network: always with the mover joining top and bottom.
#[derive(Clone, Copy)]
pub struct View {
    size: i16,
    mover: Side,
    turned: bool,
}

impl View {
    /// A view of `board`, which may be `turned` half way round.
    pub(in crate::hex) fn new(board: &Board, turned: bool) -> View {
        View { size: board.size, mover: board.mover, turned }
    }

    /// Where a cell comes in the planes.
    pub(in crate::hex) fn index(self, spot: Spot) -> usize {
        let (column, row) = self.coordinates(spot);
        (row * self.size + column) as usize
    }

    fn coordinates(self, spot: Spot) -> (i16, i16) {
        let (column, row) = spot.seen_by(self.mover);
        if self.turned { (self.size - 1 - column, self.size - 1 - row) } else { (column, row) }
    }
}

/// A position, cell by cell along the rows of its [`View`].
pub struct Planes {
    /// Cells along a side.
    pub size: usize,
    /// The inputs of the first convolution.
    pub cells: Vec<[u8; CHANNELS]>,
    /// What each cell counts for in each pool.
    pub shares: Vec<[f32; POOLS]>,
    /// The log of each cell's prior, by the patterns.
    pub policy: Vec<f32>,
    /// The log odds that the mover wins, by the patterns.
    pub value: f32,
}

impl Planes {
    /// Describes a `board` whose dead and captured cells are filled, and where only `moves` are worth trying.
    pub(in crate::hex) fn new(
        board: &Board,
        recent: Recent,
        moves: &[Spot],
        weights: &Weights,
        view: View,
    ) -> Planes {
        let patterns = Patterns::new(board, recent, None, moves);
        let flows = weights.wiring.flows(&patterns);
        let prediction = weights.network.predict(&Input::with_flows(&patterns, &flows));
        let mut priors = Grid::filled(0.0);
        moves.iter().zip(prediction.priors).for_each(|(&spot, prior)| priors[spot] = prior);

        let (size, sides) = (board.size as usize, [board.mover, !board.mover]);
        let links = edge_links(board);
        let [near, far] = if view.turned { [1, 0] } else { [0, 1] };
        let mut planes = Planes {
            size,
            cells: vec![[0; CHANNELS]; size * size],
            shares: vec![[1.0 / (size * size) as f32; POOLS]; size * size],
            policy: vec![0.0; size * size],
            value: log_odds(prediction.chance),
        };
        for spot in board.cells() {
            let (index, (column, row)) = (view.index(spot), view.coordinates(spot));
            let log_prior = ln(priors[spot]).max(LEAST_LOG);
            let mut cell = [0.0; CHANNELS];
            let (of_sides, common) = cell.split_at_mut(2 * 12);
            for (number, own) in of_sides.as_chunks_mut::<12>().0.iter_mut().enumerate() {
                let (side, flow, line) = (sides[number], &flows[number], [row, column][number]);
                let (share, volts) = (flow.shares[spot].abs(), flow.volts[spot]);
                let distances = [line, board.size - 1 - line];
                let is_on_line = |line| f32::from(distances[0].min(distances[1]) == line);
                let is_linked = |edge| f32::from(links[spot] & link_bit(side, edge) != 0);
                *own = [
                    f32::from(board.stones[spot] == Some(side)),
                    is_linked(near),
                    is_linked(far),
                    2.0 * if view.turned { 1.0 - volts } else { volts },
                    2.5 * share.sqrt(),
                    1.5 + 0.2 * ln(share),
                    1.0 - f32::from(distances[0]) / 8.0,
                    1.0 - f32::from(distances[1]) / 8.0,
                    is_on_line(0),
                    is_on_line(1),
                    is_on_line(2),
                    is_on_line(3),
                ];
                planes.shares[index][number] = share.min(1.0) / size as f32;
            }
            common.copy_from_slice(&[
                f32::from(board.stones[spot].is_none()),
                f32::from(priors[spot] > 0.0),
                3.0 * priors[spot].sqrt(),
                0.2 * (log_prior - LEAST_LOG),
                2.0 * prediction.chance,
                f32::from(recent[0] == Some(spot)),
                f32::from(recent[1] == Some(spot)),
                (8.0 / size as f32).min(1.2),
            ]);
            planes.cells[index] = quantise(&cell);
            planes.policy[index] = log_prior;
        }
        planes
    }
}

fn link_bit(side: Side, edge: usize) -> u8 {
    1 << (2 * side.index() + edge)
}

/// The edges that each cell is linked to by chains and bridges, or would be if it had that side's stone.
fn edge_links(board: &Board) -> Grid<u8> {
    // The border counts as seen already.
    let mut links = Grid::filled(u8::MAX);
    board.cells().for_each(|spot| links[spot] = 0);
    let mut stones = Vec::with_capacity(64);
    for (side, edge) in Side::BOTH.into_iter().flat_map(|side| [(side, 0), (side, 1)]) {
        let outwards = RING[[[4, 1], [3, 0]][side.index()][edge]];
        stones.extend(board.edge(side, edge as i16).map(|spot| spot.offset(outwards)));
        let bit = link_bit(side, edge);
        while let Some(stone) = stones.pop() {
            let is_empty = RING.map(|step| board.stones[stone.offset(step)].is_none());
            let bridged = (0..6).filter(|&turn| is_empty[turn] && is_empty[(turn + 1) % 6]);
            for step in RING.into_iter().chain(bridged.map(|turn| BRIDGES[turn])) {
                let spot = stone.offset(step);
                if links[spot] & bit == 0 && board.stones[spot] != Some(!side) {
                    links[spot] |= bit;
                    stones.extend(board.stones[spot].map(|_| spot));
                }
            }
        }
    }
    links
}
