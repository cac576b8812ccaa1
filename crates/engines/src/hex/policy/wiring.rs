//! How well each empty cell conducts for each side, as learnt from its patterns.

use coverdisk_rules::Side;

use super::{
    circuit::{self, Flow, Part},
    exp,
    patterns::{Cell, PATTERN_ROWS, Patterns},
};
use crate::hex::board::Grid;

/// The distances from an edge that are told apart.
const DISTANCES: usize = 8;
/// No weights make a cell conduct more than e to this times as well as usual, or as badly.
const MOST_LOG: f32 = 5.0;
/// The conductance of a virtual connection to an edge, before its weight.
const USUAL_WIRE: f32 = 0.2;

/// Logarithms in pairs, for the mover's circuit and the other side's. The rows of a cell add up to its
/// resistance, and later rows give the conductance of each kind of virtual connection to an edge.
#[derive(Clone)]
pub struct Wiring {
    pub logs: Vec<f32>,
}

impl Wiring {
    /// How many weights it has.
    pub const SIZE: usize = 2 * (PATTERN_ROWS + 2 * DISTANCES);

    /// The mover's current and the other side's.
    pub fn flows(&self, patterns: &Patterns) -> [Flow; 2] {
        let parts = self.parts(patterns);
        [0, 1].map(|circuit| circuit::flow(&patterns.board, owner(patterns, circuit), &parts[circuit]))
    }

    /// The empty cells of the two circuits.
    pub fn parts(&self, patterns: &Patterns) -> [Grid<Part>; 2] {
        let rows = self.logs.as_chunks::<2>().0;
        // Each is filled where it stands. `[grid; 2]` would copy it twice.
        let mut parts = [Grid::filled(Part::default()), Grid::filled(Part::default())];
        for cell in &patterns.cells {
            let add = |sums: [f32; 2], row: &[f32; 2]| [sums[0] + row[0], sums[1] + row[1]];
            let logs = cell.rows.iter().map(|&row| &rows[usize::from(row)]).fold([0.0; 2], add);
            for circuit in 0..2 {
                let wire = |edge| match wire_row(patterns, cell, circuit, edge) {
                    Some(row) => USUAL_WIRE * exp(rows[row][circuit]),
                    None => 0.0,
                };
                let resistance = exp(logs[circuit].clamp(-MOST_LOG, MOST_LOG));
                parts[circuit][cell.spot] = Part { resistance, wires: [wire(0), wire(1)] };
            }
        }
        parts
    }
}

/// Whose circuit it is: the mover's comes first.
pub fn owner(patterns: &Patterns, circuit: usize) -> Side {
    [patterns.board.mover, !patterns.board.mover][circuit]
}

/// The row for a cell's virtual connection to an edge, if it has one and doesn't touch that edge.
#[inline(always)]
pub fn wire_row(patterns: &Patterns, cell: &Cell, circuit: usize, edge: usize) -> Option<usize> {
    let kind = usize::from(cell.to_edges[circuit][edge]).checked_sub(1)?;
    let line = cell.spot.seen_by(owner(patterns, circuit)).1;
    let distance = [line, patterns.board.size - 1 - line][edge] as usize;
    Some(PATTERN_ROWS + kind * DISTANCES + distance.checked_sub(1)?.min(DISTANCES - 1))
}
