//! The board as a network of resistors between one side's edges, after Shannon and Anshelevich.
//! The current through a cell says how much that side's connection depends on it.

use coverdisk_rules::Side;

use crate::hex::board::{Board, Grid, RING, Spot};

const OWN_STONE: Part = Part { resistance: 0.003, wires: [0.0; 2] };
const OTHER_STONE: Part = Part { resistance: 1e6, wires: [0.0; 2] };

/// A cell's part in a circuit.
#[derive(Clone, Copy, Default)]
pub struct Part {
    /// From its middle to each of its sides.
    pub resistance: f32,
    /// The conductance of a wire straight to each edge.
    pub wires: [f32; 2],
}

/// The current between one side's edges.
pub struct Flow {
    /// How much flows in all, at one volt.
    pub total: f32,
    /// The share of it that goes through each cell.
    pub shares: Grid<f32>,
    /// For each cell, the sum of the squares of the currents through its sides.
    pub squares: Grid<f32>,
    /// Each cell's voltage, from 1 at the first edge to 0 at the second.
    pub volts: Grid<f32>,
}

/// The current for `side`, when the empty cells are these `parts`.
pub fn flow(board: &Board, side: Side, parts: &Grid<Part>) -> Flow {
    // Short rows of a fixed length let the compiler use vector instructions.
    match board.size {
        ..=8 => solve::<8>(board, side, parts),
        9..=12 => solve::<12>(board, side, parts),
        _ => solve::<20>(board, side, parts),
    }
}

/// How much better one circuit conducts than another, from -1 to 1.
pub fn lead(own: f32, other: f32) -> f32 {
    (own - other) / (own + other + f32::MIN_POSITIVE)
}

/// Finds the voltages by eliminating the cells in turn. Each is then wired only to the next `BAND` or fewer.
fn solve<const BAND: usize>(board: &Board, side: Side, empties: &Grid<Part>) -> Flow {
    let size = board.size as usize;
    let mut cells: Vec<(Spot, Part)> = Vec::with_capacity(size * size);
    let part = |spot: Spot| match board.stones[spot] {
        Some(owner) if owner == side => OWN_STONE,
        Some(_) => OTHER_STONE,
        None => empties[spot],
    };
    board.cells().for_each(|spot| cells.push((spot, part(spot))));
    // Each cell's conductance to its neighbours on the right, below left and below, and to the edges that it touches.
    let mut contacts = vec![([0.0; 3], [0.0; 2]); cells.len()];
    let gaps = [1, size - 1, size];
    // `wires[cell][gap]` is the conductance from a cell to the one `gap + 1` further on.
    let mut wires = vec![[0.0; BAND]; cells.len() + BAND];
    let mut to_edges = vec![[0.0; 2]; cells.len() + BAND];
    for (cell, &(spot, part)) in cells.iter().enumerate() {
        let ((column, row), (neighbours, edges)) = (spot.coordinates(), &mut contacts[cell]);
        let (right, below) = (column + 1 < board.size, row + 1 < board.size);
        for (way, exists) in [right, below && column > 0, below].into_iter().enumerate() {
            if exists {
                neighbours[way] = 1.0 / (part.resistance + cells[cell + gaps[way]].1.resistance);
                wires[cell][gaps[way] - 1] = neighbours[way];
            }
        }
        for (edge, line) in [0, board.size - 1].into_iter().enumerate() {
            if spot.seen_by(side).1 == line {
                edges[edge] = 1.0 / part.resistance;
            }
            to_edges[cell][edge] = edges[edge] + part.wires[edge];
        }
    }
    let (volts, zeros) = (voltages(wires, to_edges, size), Grid::filled(0.0));
    let mut flow = Flow { total: f32::MIN_POSITIVE, shares: zeros, squares: zeros, volts: zeros };
    for (cell, (&(spot, part), (neighbours, edges))) in cells.iter().zip(contacts).enumerate() {
        let drops = [1.0 - volts[cell], volts[cell]];
        let (source, sink) = (edges[0] * drops[0], edges[1] * drops[1]);
        flow.total += sink + part.wires[1] * drops[1];
        flow.volts[spot] = volts[cell];
        flow.shares[spot] += source + sink + part.wires[0] * drops[0] + part.wires[1] * drops[1];
        flow.squares[spot] += source * source + sink * sink;
        for (way, step) in [RING[0], RING[2], RING[1]].into_iter().enumerate() {
            let current = neighbours[way] * (volts[cell] - volts[cell + gaps[way]]).abs();
            for end in [spot, spot.offset(step)] {
                flow.shares[end] += current;
                flow.squares[end] += current * current;
            }
        }
    }
    let scale = 0.5 / flow.total;
    cells.iter().for_each(|&(spot, _)| flow.shares[spot] *= scale);
    flow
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
