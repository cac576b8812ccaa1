//! Cells that need not be played: dead, captured, permanently inferior, vulnerable and dominated ones.
//!
//! The terms are those of Hayward, Björnsson and others. They are found here without patterns, on each side's
//! graph of the Shannon switching game, where two empty cells are linked if they touch each other or the same
//! chain. A cell whose neighbours are all linked to each other lies on no shortest path, so it is *dead*.

use coverdisk_rules::Side;

use super::layout::{EDGES, Layout};
use crate::hex::{
    bits::Bits,
    board::{Region, Spot},
};

/// Stones that can be added to a position without changing who wins it.
#[derive(Clone, Debug, Default)]
pub struct Filling {
    /// The stones: on dead cells, and on cells that their side has captured.
    pub stones: Vec<(Spot, Side)>,
    /// The cells that each side has captured, with those that it needs in order to answer a move there.
    pub captured: [Region; 2],
    /// The side whose edges the stones have joined.
    pub winner: Option<Side>,
    /// A hash of the game that remains, the same however it is hemmed in by stones.
    pub key: u64,
}

/// The moves worth trying in a filled position: if any move wins, one of these does.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    pub moves: Vec<Spot>,
    /// Each move that was left out because a reply leaves it dead, with that reply.
    pub vulnerable: Vec<(Spot, Spot)>,
}

/// Cells that a side may fill, as long as some others are there for it to answer on.
struct Claim<const W: usize> {
    taken: Bits<W>,
    support: Bits<W>,
}

/// Both sides' graphs.
pub struct Graphs<'a, const W: usize> {
    layout: &'a Layout<'a>,
    /// For each side, what each cell or edge is linked to, itself included.
    links: [Vec<Bits<W>>; 2],
    /// The cells that are still empty, and the edges.
    open: Bits<W>,
    /// For each side and cell, where a stone of that side would leave the cell dead.
    killers: [Vec<Bits<W>>; 2],
}

impl<'a, const W: usize> Graphs<'a, W> {
    pub fn new(layout: &'a Layout<'a>) -> Self {
        let touching =
            |(number, &spot)| if number < EDGES { Bits::NONE } else { layout.around(spot).with(number) };
        let touching: Vec<Bits<W>> = layout.spots.iter().enumerate().map(touching).collect();
        let links = Side::BOTH.map(|side| {
            let mut links = touching.clone();
            layout.chains(side).into_iter().for_each(|chain| link_all(&mut links, chain));
            links
        });
        let killers = Side::BOTH.map(|_| vec![Bits::NONE; touching.len()]);
        Graphs { layout, links, open: layout.cells().with(0).with(1), killers }
    }

    /// Fills dead and captured cells until there are none, or a side has won.
    pub fn fill(&mut self) -> Filling {
        let mut filling = Filling::default();
        let mut stale = self.cells();
        while self.winner().is_none()
            && let Some(cell) = (stale & self.open).first()
        {
            stale = stale - Bits::only(cell);
            if let Some(side) = self.examine(cell) {
                stale = stale | self.put(cell, side, &mut filling);
                continue;
            }
            let claim = |side| {
                Some((side, self.captured_pair(cell, side).or_else(|| self.inferior_cell(cell, side))?))
            };
            if let Some((side, Claim { taken, support })) = Side::BOTH.into_iter().find_map(claim) {
                taken.iter().for_each(|cell| stale = stale | self.put(cell, side, &mut filling));
                let captured = &mut filling.captured[side.index()];
                *captured = *captured | self.layout.region(taken | support);
            }
        }
        Filling { winner: self.winner(), key: self.key(), ..filling }
    }

    /// The mover's choices, once [`Graphs::fill`] has found no winner.
    pub fn choices(&self) -> Choices {
        let (mover, spots) = (self.layout.board.mover, &self.layout.spots);
        let (mut kept, mut vulnerable) = (self.cells(), Vec::new());
        for cell in self.cells().iter() {
            if let Some(reply) = (self.killers[(!mover).index()][cell] & self.cells()).first() {
                vulnerable.push((spots[cell], spots[reply]));
                kept = kept - Bits::only(cell);
            }
        }
        // A move that would leave a cell dead is at least as good as playing that cell.
        for cell in kept.iter() {
            if self.killers[mover.index()][cell].meets(kept) {
                kept = kept - Bits::only(cell);
            }
        }
        Choices { moves: kept.iter().map(|cell| spots[cell]).collect(), vulnerable }
    }

    /// Where a stone of `side` would leave `cell` dead. Killers that were found earlier still hold, as a dead
    /// cell stays dead whatever is added.
    fn killers(&self, side: Side, cell: usize) -> Bits<W> {
        self.killers[side.index()][cell] & self.cells()
    }

    /// Two cells of which each kills the other: `side` answers a move on either with its mate.
    fn captured_pair(&self, cell: usize, side: Side) -> Option<Claim<W>> {
        let mate = self.killers(side, cell).iter().find(|&mate| self.killers(side, mate).has(cell))?;
        Some(Claim { taken: Bits::only(cell).with(mate), support: Bits::NONE })
    }

    /// A *permanently inferior* cell (Henderson and Hayward). The other side's stone on a key would kill it,
    /// while a stone of `side` there would capture it and two flanks, even after one of the three is lost.
    fn inferior_cell(&self, cell: usize, side: Side) -> Option<Claim<W>> {
        let links = &self.links[side.index()];
        (self.killers(!side, cell) & links[cell]).iter().find_map(|key| {
            let bypassed = |&flank: &usize| {
                flank != key && (links[flank] & self.open).is_within(links[cell] | links[key])
            };
            let mut flanks = self.killers(side, cell).iter().filter(bypassed);
            let support = Bits::only(key).with(flanks.next()?).with(flanks.next()?);
            Some(Claim { taken: Bits::only(cell), support })
        })
    }

    fn cells(&self) -> Bits<W> {
        self.open - Bits::only(0).with(1)
    }

    fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.links[side.index()][0].has(1))
    }

    /// Notes the killers of `cell`. If it is dead, names a side whose stone there would link nothing.
    fn examine(&mut self, cell: usize) -> Option<Side> {
        for side in Side::BOTH {
            let links = &self.links[side.index()];
            let neighbours = links[cell] & self.open;
            let (mut bypasses, mut blocks) = (Bits::ALL, Bits::ALL);
            for neighbour in neighbours.iter() {
                let unlinked = neighbours - links[neighbour];
                let Some(first) = unlinked.first() else { continue };
                // An own stone can make the missing links, or the other side's can end the need for them.
                bypasses = bypasses & links[neighbour];
                blocks = blocks
                    & if unlinked == Bits::only(first) { unlinked } else { Bits::NONE }.with(neighbour);
            }
            if blocks == Bits::ALL {
                return Some(side);
            }
            for (killer, cells) in [(side, bypasses - Bits::only(cell)), (!side, blocks)] {
                let known = &mut self.killers[killer.index()][cell];
                *known = *known | cells;
            }
        }
        None
    }

    /// Adds a stone, and returns the cells that should be examined again.
    fn put(&mut self, cell: usize, side: Side, filling: &mut Filling) -> Bits<W> {
        filling.stones.push((self.layout.spots[cell], side));
        self.open = self.open - Bits::only(cell);
        let links = &mut self.links[side.index()];
        let beside = links[cell] & self.open;
        let edges = (0..EDGES).filter(|&edge| beside.has(edge));
        let chain = edges.fold(beside, |chain, edge| chain | links[edge]) & self.open;
        link_all(links, chain);
        let near = beside.iter().fold(chain, |near, neighbour| near | links[neighbour]);
        (near | self.links[(!side).index()][cell]) & self.cells()
    }

    /// Blue's graph alone decides the game, so nothing else but the turn is hashed.
    fn key(&self) -> u64 {
        let name = |number: usize| {
            scramble((self.layout.spots[number].index() + usize::from(number == 1)) as u64 + 1)
        };
        let names: Vec<u64> = (0..self.layout.spots.len()).map(name).collect();
        let hash = |cell: usize| {
            let linked = (self.links[0][cell] & self.open).iter();
            scramble(linked.fold(names[cell].rotate_left(17), |sum, other| sum.wrapping_add(names[other])))
        };
        self.open.iter().map(hash).fold(self.layout.board.mover.index() as u64, u64::wrapping_add)
    }
}

fn link_all<const W: usize>(links: &mut [Bits<W>], chain: Bits<W>) {
    chain.iter().for_each(|member| links[member] = links[member] | chain);
}

/// The finishing step of the SplitMix64 generator.
fn scramble(value: u64) -> u64 {
    let value = (value ^ value >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ value >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ value >> 31
}
