//! A network of one hidden layer, applied to every empty cell. Each cell's units say how good a move it is, and
//! all the cells' units together say who is winning.

use super::{
    exp,
    input::{Features, Input, LEADS, POOLS, ROWS},
};
use crate::platform::cpu::Processor;

/// Units in the hidden layer.
pub const HIDDEN: usize = 64;

/// A number for each hidden unit.
pub type Row = [f32; HIDDEN];

/// After the first layer comes the row that scores a move.
pub const MOVE_ROW: usize = ROWS;
/// Then a row for each way of pooling the cells.
pub const POOL_ROWS: usize = MOVE_ROW + 1;
/// Then one that starts with the weights of the circuits' own leads.
pub const LEAD_ROW: usize = POOL_ROWS + POOLS;

/// The weights of the network.
#[derive(Clone)]
pub struct Network {
    pub weights: Vec<f32>,
}

/// What the network makes of a position.
#[derive(Debug, PartialEq)]
pub struct Prediction {
    /// How likely each of the moves is to be the best.
    pub priors: Vec<f32>,
    /// The mover's chance of winning.
    pub chance: f32,
    /// The hidden units, summed over the cells in each way.
    pub pools: [Row; POOLS],
}

impl Network {
    /// How many weights it has.
    pub const SIZE: usize = (LEAD_ROW + 1) * HIDDEN;

    pub fn rows(&self) -> &[Row] {
        self.weights.as_chunks().0
    }

    /// The hidden layer's answer to a cell.
    #[inline(always)]
    pub fn hidden(&self, features: &Features) -> Row {
        let mut sums = [0.0; HIDDEN];
        for &row in features {
            add(&mut sums, 1.0, &self.rows()[usize::from(row)]);
        }
        for sum in &mut sums {
            *sum = if *sum > 0.0 { *sum } else { 0.0 };
        }
        sums
    }

    /// Gives the same bits whichever instructions it runs on, since every sum is made in one fixed order.
    pub fn predict(&self, input: &Input) -> Prediction {
        Processor::fastest().enter(
            #[inline(always)]
            move || self.predict_portably(input),
        )
    }

    #[inline(always)]
    pub fn predict_portably(&self, input: &Input) -> Prediction {
        let (rows, mut priors, mut pools) =
            (self.rows(), Vec::with_capacity(input.moves), [[0.0; HIDDEN]; POOLS]);
        for cell in &input.cells {
            let hidden = self.hidden(&cell.features);
            if priors.len() < input.moves {
                priors.push(exp(dot(&hidden, &rows[MOVE_ROW])));
            }
            for (pool, &share) in pools.iter_mut().zip(&cell.shares) {
                add(pool, share, &hidden);
            }
        }
        let scale = 1.0 / priors.iter().sum::<f32>();
        priors.iter_mut().for_each(|prior| *prior *= scale);
        let pooled: f32 = (0..POOLS).map(|pool| dot(&pools[pool], &rows[POOL_ROWS + pool])).sum();
        let lead: f32 = (0..LEADS).map(|lead| input.leads[lead] * rows[LEAD_ROW][lead]).sum();
        Prediction { priors, chance: 1.0 / (1.0 + exp(-pooled - lead)), pools }
    }
}

/// Adds `factor` times `row` to `sums`.
#[inline(always)]
pub fn add(sums: &mut Row, factor: f32, row: &Row) {
    for unit in 0..HIDDEN {
        sums[unit] += factor * row[unit];
    }
}

#[inline(always)]
fn dot(one: &Row, other: &Row) -> f32 {
    let mut lanes = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += one[lane] * other[lane];
        }
    }
    lanes.iter().sum()
}
