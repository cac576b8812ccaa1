//! The board as a network of resistors between one side's edges, after Shannon and Anshelevich.
//! The current through a cell says how much that side's hopes depend on it.

use coverdisk_rules::Side;

use crate::hex::{
    board::{Board, Grid, RING, Spot},
    knowledge::{Role, Roles},
};

const EMPTY: f32 = 1.0;
/// An empty cell that is one of a bridge's two.
const IN_BRIDGE: f32 = 0.3;
const OWN: f32 = 0.01;
const BLOCKED: f32 = 1e6;
/// The conductance that a full virtual connection to an edge adds.
const VIRTUAL_WIRE: f32 = 0.5;

/// The current between one side's edges.
pub struct Flow {
    /// How much flows in all, at one volt.
    pub total: f32,
    /// The share of it that goes through each cell.
    pub shares: Grid<f32>,
}

/// The mover's current and the other side's. The `roles`, if they are known, add wires to the edges.
pub fn flows(board: &Board, roles: Option<&Roles>) -> [Flow; 2] {
    // Short rows of a fixed length let the compiler use vector instructions.
    let solve = match board.size {
        ..=8 => solve::<8>,
        9..=12 => solve::<12>,
        _ => solve::<20>,
    };
    [board.mover, !board.mover].map(|side| solve(board, side, roles.map(|roles| &roles[side.index()])))
}

/// The mover's chance of winning, by a line fitted to the two currents in games of self-play.
pub fn chance([own, other]: &[Flow; 2]) -> f32 {
    let (own, other) = (own.total * own.total, other.total * other.total);
    0.55 + 0.35 * (own - other) / (own + other + f32::MIN_POSITIVE)
}

fn resistance(board: &Board, side: Side, spot: Spot) -> f32 {
    match board.stones[spot] {
        Some(owner) if owner == side => OWN,
        Some(_) => BLOCKED,
        None => {
            // Two bits a neighbour, own and empty, and more than once round so that any three stand together.
            let bits = [[0b01, 0b00, 0b10], [0b00, 0b01, 0b10]][side.index()];
            let code = |turn: usize| bits[board.code(spot.offset(RING[turn % 6]))] << (2 * turn);
            let ring: u32 = (0..8).map(code).sum();
            if ring & ring >> 3 & ring >> 4 & 0x555 != 0 { IN_BRIDGE } else { EMPTY }
        }
    }
}

/// Finds the voltages by eliminating the cells in turn. Each is then wired only to the next `BAND` or fewer.
fn solve<const BAND: usize>(board: &Board, side: Side, roles: Option<&Grid<Role>>) -> Flow {
    let size = board.size as usize;
    let mut spots = Vec::with_capacity(size * size);
    board.cells().for_each(|spot| spots.push(spot));
    let resistances: Vec<f32> = spots.iter().map(|&spot| resistance(board, side, spot)).collect();
    // `wires[cell][gap]` is the conductance from a cell to the one `gap + 1` further on.
    let mut wires = vec![[0.0; BAND]; spots.len() + BAND];
    let mut to_edges = vec![[0.0; 2]; spots.len() + BAND];
    for (cell, &spot) in spots.iter().enumerate() {
        let (column, row) = spot.coordinates();
        let (right, below) = (column + 1 < board.size, row + 1 < board.size);
        for (gap, exists) in [(1, right), (size - 1, below && column > 0), (size, below)] {
            if exists {
                wires[cell][gap - 1] = 1.0 / (resistances[cell] + resistances[cell + gap]);
            }
        }
        for (edge, line) in [0, board.size - 1].into_iter().enumerate() {
            if spot.seen_by(side).1 == line {
                to_edges[cell][edge] = 1.0 / resistances[cell];
            } else if roles.is_some_and(|roles| roles[spot].to_edges[edge] == 2) {
                to_edges[cell][edge] = VIRTUAL_WIRE;
            }
        }
    }
    let volts = voltages(wires.clone(), to_edges.clone(), size);
    let (mut currents, mut total) = (Grid::filled(0.0), f32::MIN_POSITIVE);
    for (cell, &spot) in spots.iter().enumerate() {
        let [source, sink] = to_edges[cell];
        total += sink * volts[cell];
        currents[spot] += source * (1.0 - volts[cell]) + sink * volts[cell];
        for (gap, step) in [(1, RING[0]), (size - 1, RING[2]), (size, RING[1])] {
            let current = wires[cell][gap - 1] * (volts[cell] - volts[cell + gap]).abs();
            currents[spot] += current;
            currents[spot.offset(step)] += current;
        }
    }
    spots.iter().for_each(|&spot| currents[spot] *= 0.5 / total);
    Flow { total, shares: currents }
}

/// Each cell's voltage, when the first edge is at 1 and the second at 0.
fn voltages<const BAND: usize>(
    mut wires: Vec<[f32; BAND]>,
    mut to_edges: Vec<[f32; 2]>,
    size: usize,
) -> Vec<f32> {
    // Conductances below this would slow the processor down with subnormal products.
    const NEGLIGIBLE: f32 = 1e-12;
    let cells = size * size;
    let mut padded = [[0.0; BAND]; 2];
    for cell in 0..cells {
        let significant = |wire: f32| if wire < NEGLIGIBLE { 0.0 } else { wire };
        let (own, edges) = (wires[cell].map(significant), to_edges[cell].map(significant));
        let scale = 1.0 / (own.iter().sum::<f32>() + edges[0] + edges[1] + NEGLIGIBLE);
        padded[0] = own;
        (wires[cell], to_edges[cell][0]) = (own.map(|wire| wire * scale), edges[0] * scale);
        for gap in 0..size {
            let (share, beyond) = (own[gap] * scale, &padded.as_flattened()[gap + 1..][..BAND]);
            wires[cell + gap + 1].iter_mut().zip(beyond).for_each(|(wire, far)| *wire += share * far);
            to_edges[cell + gap + 1].iter_mut().zip(edges).for_each(|(wire, edge)| *wire += share * edge);
        }
    }
    let mut volts = vec![0.0; cells + BAND];
    for cell in (0..cells).rev() {
        let later = wires[cell].iter().zip(&volts[cell + 1..]).rev().map(|(share, volts)| share * volts);
        volts[cell] = to_edges[cell][0] + later.sum::<f32>();
    }
    volts
}
