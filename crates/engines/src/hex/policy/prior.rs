//! Which moves to search first: a network of one hidden layer that scores each cell from its surroundings.

use coverdisk_rules::Side;

use super::{circuit::Flow, exp};
use crate::hex::{
    board::{BRIDGES, Board, RING, Spot, Step, mirrored},
    knowledge::Roles,
};

/// Units in the hidden layer.
pub const HIDDEN: usize = 48;

/// How many values each feature of a cell can take, in the order of [`features`].
const RANGES: [usize; 18] = [729, 27, 27, 27, 27, 27, 27, 72, 51, 51, 24, 24, 144, 28, 28, 26, 82, 8];

/// The rows of the first layer that describe one cell.
pub type Features = [u16; RANGES.len()];

/// Rows in the first layer. The output layer is one more.
pub const ROWS: usize = {
    let (mut rows, mut feature) = (0, 0);
    while feature < RANGES.len() {
        rows += RANGES[feature];
        feature += 1;
    }
    rows
};

/// The last two moves, the latest first.
pub type Recent = [Option<Spot>; 2];

/// The move-scoring network.
#[derive(Clone)]
pub struct Network {
    pub weights: Vec<f32>,
}

impl Network {
    /// How many weights it has.
    pub const SIZE: usize = (ROWS + 1) * HIDDEN;

    /// The weights, a row for each value of each feature and then the output layer.
    pub fn rows(&self) -> &[[f32; HIDDEN]] {
        self.weights.as_chunks().0
    }

    /// The hidden layer's answer to a cell.
    pub fn hidden(&self, features: &Features) -> [f32; HIDDEN] {
        let mut sums = [0.0; HIDDEN];
        for &row in features {
            sums.iter_mut().zip(&self.rows()[usize::from(row)]).for_each(|(sum, weight)| *sum += weight);
        }
        sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }

    /// How likely each of the cells is to be the best move.
    pub fn chances(&self, cells: &[Features]) -> Vec<f32> {
        let odds = |features| {
            let mut lanes = [0.0; 4];
            for (units, weights) in
                self.hidden(features).as_chunks::<4>().0.iter().zip(self.rows()[ROWS].as_chunks::<4>().0)
            {
                (0..4).for_each(|lane| lanes[lane] += units[lane] * weights[lane]);
            }
            exp(lanes.iter().sum())
        };
        let mut chances: Vec<f32> = cells.iter().map(odds).collect();
        let scale = 1.0 / chances.iter().sum::<f32>();
        chances.iter_mut().for_each(|chance| *chance *= scale);
        chances
    }
}

/// Describes each of `moves` as the mover sees it, with the board turned so that its nearer edge is the top.
pub fn features(
    board: &Board,
    recent: Recent,
    roles: Option<&Roles>,
    flows: &[Flow; 2],
    moves: &[Spot],
) -> Vec<Features> {
    let (mover, last_line) = (board.mover, board.size - 1);
    let sides = [mover, !mover];
    let [ring, bridges] =
        if mover == Side::First { [RING, BRIDGES] } else { [mirrored(RING), mirrored(BRIDGES)] };
    let recent = recent.map(|spot| spot.map(|spot| spot.seen_by(mover)));
    let empties = board.empties().count();
    let digits = [[1, 2, 0], [2, 1, 0]][mover.index()];
    let describe = |&spot: &Spot| {
        let (column, row) = spot.seen_by(mover);
        let turned = (2 * row, 2 * column) > (last_line, last_line);
        let sign: Step = if turned { -1 } else { 1 };
        let stone = |step: Step| digits[board.code(spot.offset(sign * step))];
        let near = ring.map(stone);
        let wedge = |turn: usize| near[turn] + 3 * stone(bridges[turn]) + 9 * stone(2 * ring[turn]);
        let [across, down] = [column, row].map(|line| if turned { last_line - line } else { line });
        let across = if 2 * across <= last_line { across.min(5) } else { 11 - (last_line - across).min(5) };
        let [latest, earlier] = recent.map(|recent| match recent {
            None => 49,
            Some((x, y)) if (x - column).abs() > 3 || (y - row).abs() > 3 => 50,
            Some((x, y)) => (7 * (sign * (y - row) + 3) + sign * (x - column) + 3) as usize,
        });
        let [own, other] = [0, 1].map(|side| loudness(flows[side].shares[spot]));
        let [own_role, other_role, cuts, edges] = roles.map_or([27, 27, 25, 81], |roles| {
            let [own, other] = sides.map(|side| roles[side.index()][spot]);
            let edges = [own, other]
                .map(|role| role.to_edges[usize::from(turned)] + 3 * role.to_edges[usize::from(!turned)]);
            [
                edges[0] + 9 * own.joins,
                edges[1] + 9 * other.joins,
                own.cuts + 5 * other.cuts,
                edges[0] + 9 * edges[1],
            ]
            .map(usize::from)
        });
        #[rustfmt::skip]
        let values = [
            near.iter().fold(0, |code, stone| 3 * code + stone),
            wedge(0), wedge(1), wedge(2), wedge(3), wedge(4), wedge(5),
            (12 * down.min(5) + across) as usize,
            latest, earlier,
            own, other, own / 2 * 12 + other / 2,
            own_role, other_role, cuts, edges,
            (empties / 16).min(7),
        ];
        let mut first_row = 0;
        std::array::from_fn(|feature| {
            first_row += RANGES[feature];
            (first_row - RANGES[feature] + values[feature]) as u16
        })
    };
    moves.iter().map(describe).collect()
}

/// A share of the current on a logarithmic scale, from 0 for all of it to 23 for a 3,000th or less.
fn loudness(share: f32) -> usize {
    let half_octaves = |value: f32| value.to_bits() >> 22;
    (half_octaves(1.0).saturating_sub(half_octaves(share.abs())) as usize).min(23)
}
