//! What can be known for certain about a position without searching it.

mod captures;
mod carriers;
mod connections;
mod defence;
mod inferior;
mod layout;
#[cfg(test)]
mod tests;
mod thorough;

use coverdisk_rules::Side;

use self::{
    carriers::common,
    connections::Connections,
    inferior::Graphs,
    layout::{EDGES, Layout},
    thorough::Thorough,
};
pub use self::{
    defence::{Defence, Verdict},
    inferior::{Choices, Filling},
};
use super::{
    bits::Bits,
    board::{Board, Grid, Region},
};

/// Fills the dead and captured cells of `board`. Unless that ends the game, also lists the moves worth trying.
pub fn simplify(board: &mut Board) -> (Filling, Choices) {
    fn fill<const W: usize>(layout: &Layout) -> (Filling, Choices) {
        let mut graphs = Graphs::<W>::new(layout);
        let filling = graphs.fill();
        let choices = if filling.winner.is_none() { graphs.choices() } else { Choices::default() };
        (filling, choices)
    }
    let layout = Layout::new(board);
    let (filling, choices) = match layout.words() {
        1 => fill::<1>(&layout),
        2 => fill::<2>(&layout),
        _ => fill::<6>(&layout),
    };
    filling.stones.iter().for_each(|&(spot, side)| board.stones[spot] = Some(side));
    (filling, choices)
}

/// What the virtual connections say about a position.
pub enum ConnectionResult {
    /// One side has a connection that wins.
    Decided(Verdict),
    /// Neither has.
    Open {
        /// The carriers of the ways in which the other side threatens to win. A move must lie in them all.
        threats: Vec<Region>,
        /// How each cell stands in each side's connections, if both sides were searched.
        roles: Option<Box<Roles>>,
    },
}

/// For each side, the part that each cell plays in its connections.
pub type Roles = [Grid<Role>; 2];

/// The part that a cell plays in one side's connections.
#[derive(Clone, Copy, Debug, Default)]
pub struct Role {
    /// How it is connected to each edge: 0 not, 1 semi, 2 fully.
    pub to_edges: [u8; 2],
    /// What a stone here would connect that is not yet: 0 nothing, 1 two chains, 2 a chain and an edge.
    pub joins: u8,
    /// What the other side's stone here would do: 0 nothing, 1 threaten a connection, 2 threaten one to an
    /// edge, 3 prevent a connection, 4 prevent one to an edge.
    pub cuts: u8,
}

/// Finds virtual connections, and keeps the memory that it needs for that.
#[derive(Default)]
pub struct ConnectionFinder {
    narrow: Connections<1>,
    medium: Connections<2>,
    wide: Connections<6>,
    thorough_narrow: Thorough<1>,
    thorough_medium: Thorough<2>,
}

impl ConnectionFinder {
    /// Finds the connections in a position in which neither side has joined its edges.
    pub fn find(&mut self, board: &Board) -> ConnectionResult {
        let layout = Layout::new(board);
        match layout.words() {
            1 => find(&mut self.narrow, &layout),
            2 => find(&mut self.medium, &layout),
            _ => find(&mut self.wide, &layout),
        }
    }

    /// Looks much harder at the threats of the side that is not to move. With over 126 cells empty that would
    /// take too long, and it finds nothing.
    pub fn find_thoroughly(&mut self, board: &Board) -> ConnectionResult {
        fn search<const W: usize>(thorough: &mut Thorough<W>, layout: &Layout) -> ConnectionResult {
            let edges = thorough.search(layout, !layout.board.mover);
            result_for_mover(layout, &edges.fulls, &edges.semis)
        }
        let layout = Layout::new(board);
        match layout.words() {
            1 => search(&mut self.thorough_narrow, &layout),
            2 => search(&mut self.thorough_medium, &layout),
            _ => ConnectionResult::Open { threats: Vec::new(), roles: None },
        }
    }
}

fn find<const W: usize>(connections: &mut Connections<W>, layout: &Layout) -> ConnectionResult {
    let mover = layout.board.mover;
    connections.search(layout, mover);
    if let Some((carrier, key)) = connections.threat {
        let (carrier, best) = (layout.region(carrier), Some(layout.spots[key]));
        return ConnectionResult::Decided(Verdict { winner: mover, carrier, best });
    }
    let own_roles = roles(connections, layout);
    connections.search(layout, !mover);
    let edges = connections.pair(0, 1);
    let mut result = result_for_mover(layout, &edges.fulls, &edges.semis);
    if let ConnectionResult::Open { roles: both, .. } = &mut result {
        let both = both.insert(Box::new([own_roles, roles(connections, layout)]));
        if mover == Side::Second {
            both.reverse();
        }
    }
    result
}

/// What it means for the mover that the other side has these connections between its edges.
fn result_for_mover<const W: usize>(
    layout: &Layout,
    fulls: &[Bits<W>],
    semis: &[Bits<W>],
) -> ConnectionResult {
    if let Some(&carrier) = fulls.iter().min_by_key(|carrier| carrier.len()) {
        let winner = !layout.board.mover;
        return ConnectionResult::Decided(Verdict { winner, carrier: layout.region(carrier), best: None });
    }
    let (mut semis, mut must_play) = (semis.to_vec(), Bits::ALL);
    semis.sort_by_key(Bits::len);
    semis.retain(|&semi| {
        let narrows = !must_play.is_within(semi);
        must_play = must_play & semi;
        narrows
    });
    ConnectionResult::Open {
        threats: semis.into_iter().map(|semi| layout.region(semi)).collect(),
        roles: None,
    }
}

fn roles<const W: usize>(connections: &Connections<W>, layout: &Layout) -> Grid<Role> {
    let mut roles = Grid::filled(Role::default());
    for (cell, &spot) in layout.spots.iter().enumerate().skip(EDGES) {
        roles[spot].to_edges = [0, 1].map(|edge| {
            let pair = connections.pair(edge, connections.anchors + cell);
            if pair.fulls.is_empty() { u8::from(!pair.semis.is_empty()) } else { 2 }
        });
    }
    for other in EDGES..connections.anchors {
        for anchor in 0..other {
            let (pair, to_edge) = (connections.pair(anchor, other), u8::from(anchor < EDGES));
            let (keys, weak_cells, cuts) = match (&pair.fulls[..], &pair.semis[..]) {
                ([], []) => continue,
                ([], semis) => (pair.keys, common(semis), 3 + to_edge),
                (fulls, _) => (Bits::NONE, common(fulls), 1 + to_edge),
            };
            for spot in keys.iter().map(|cell| layout.spots[cell]) {
                roles[spot].joins = roles[spot].joins.max(1 + to_edge);
            }
            for spot in weak_cells.iter().map(|cell| layout.spots[cell]) {
                roles[spot].cuts = roles[spot].cuts.max(cuts);
            }
        }
    }
    roles
}
