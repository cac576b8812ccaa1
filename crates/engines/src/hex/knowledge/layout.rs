//! A position reduced to what reasoning needs: its empty cells, numbered, and the chains that they touch.

use coverdisk_rules::Side;

use crate::hex::{
    bits::Bits,
    board::{Board, Grid, RING, Region, Spot},
};

/// A side's two edges take the numbers 0 and 1, and the empty cells follow.
pub const EDGES: usize = 2;

/// The numbered cells of a position. The fewer there are, the fewer words a set of them takes.
pub struct Layout<'a> {
    pub board: &'a Board,
    /// The cell with each number.
    pub spots: Vec<Spot>,
    /// The number of each empty cell, and 0 elsewhere.
    numbers: Grid<u16>,
}

impl<'a> Layout<'a> {
    pub fn new(board: &'a Board) -> Self {
        let mut spots = Vec::with_capacity(EDGES + (board.size * board.size) as usize);
        spots.resize(EDGES, Spot::default());
        let mut numbers = Grid::filled(0);
        board.empties().for_each(|spot| {
            numbers[spot] = spots.len() as u16;
            spots.push(spot);
        });
        Layout { board, spots, numbers }
    }

    /// The words that a set of these numbers needs.
    pub fn words(&self) -> usize {
        self.spots.len().div_ceil(64)
    }

    /// The number of `spot`, if it is an empty cell.
    #[inline]
    pub fn number(&self, spot: Spot) -> Option<usize> {
        Some(usize::from(self.numbers[spot])).filter(|&number| number != 0)
    }

    /// Every empty cell.
    pub fn cells<const W: usize>(&self) -> Bits<W> {
        (EDGES..self.spots.len()).collect()
    }

    /// The empty cells that touch `spot`.
    #[inline]
    pub fn around<const W: usize>(&self, spot: Spot) -> Bits<W> {
        let add = |set: Bits<W>, &step| set.with(usize::from(self.numbers[spot.offset(step)]));
        RING.iter().fold(Bits::NONE, add) - Bits::only(0)
    }

    /// The spots of a set of cells.
    pub fn region<const W: usize>(&self, cells: Bits<W>) -> Region {
        cells.iter().map(|cell| self.spots[cell]).collect()
    }

    /// The empty cells that touch each chain of `side`. The edges come first, each with the chains that it
    /// has joined and with its own number; a chain that has won gives both edges both numbers.
    pub fn chains<const W: usize>(&self, side: Side) -> Vec<Bits<W>> {
        let last = self.board.size - 1;
        let mut chains = Vec::with_capacity(32);
        chains.extend([0, 1].map(|edge| {
            self.board
                .edge(side, edge as i16)
                .filter_map(|spot| self.number(spot))
                .collect::<Bits<W>>()
                .with(edge)
        }));
        let mut unseen = Grid::filled(false);
        let mut stones = Vec::with_capacity(self.spots.capacity());
        self.board.cells().filter(|&spot| self.board.code(spot) == side.index()).for_each(|spot| {
            unseen[spot] = true;
            stones.push(spot);
        });
        while let Some(first) = stones.pop() {
            if !std::mem::take(&mut unseen[first]) {
                continue;
            }
            let (mut chain, others) = (Bits::NONE, stones.len());
            stones.push(first);
            while stones.len() > others
                && let Some(stone) = stones.pop()
            {
                chain = chain | self.around(stone);
                match stone.seen_by(side).1 {
                    0 => chain = chain.with(0),
                    line if line == last => chain = chain.with(1),
                    _ => {}
                }
                let ring = RING.map(|step| stone.offset(step));
                stones.extend(ring.into_iter().filter(|&next| std::mem::take(&mut unseen[next])));
            }
            for edge in (0..EDGES).filter(|&edge| chain.has(edge)) {
                chains[edge] = chains[edge] | chain;
            }
            if !chain.has(0) && !chain.has(1) && chain.len() > 1 {
                chains.push(chain);
            }
        }
        chains
    }
}
