//! Examples of one size as tensors, and the loss on them.

use candle_core::{Device, Result, Tensor};
use coverdisk_engines::hex::learn::resnet::{CHANNELS, Example, POOLS, STEP};

use crate::model::Outputs;

/// What each of [`Batch::losses`] counts for.
pub const LOSS_WEIGHTS: [f32; 4] = [1.0, 4.0, 0.2, 1.5];
/// Added to the score of a cell that isn't a move.
const NEVER: f32 = -50.0;

pub struct Batch {
    pub size: usize,
    /// Boards by cells by channels.
    pub planes: Tensor,
    /// Boards by pools by cells.
    pub shares: Tensor,
    pub policy_before: Tensor,
    pub value_before: Tensor,
    handicaps: Tensor,
    targets: Outputs,
}

impl Batch {
    pub fn new(examples: &[Example], device: &Device) -> Result<Batch> {
        let (boards, size) = (examples.len(), examples[0].planes.size);
        let rows = |add: &dyn Fn(&Example, &mut Vec<f32>)| {
            let mut values = Vec::new();
            examples.iter().for_each(|example| add(example, &mut values));
            let length = values.len() / boards;
            Tensor::from_vec(values, (boards, length), device)
        };
        let planes = rows(&|example, row| {
            row.extend(example.planes.cells.as_flattened().iter().map(|&steps| f32::from(steps) * STEP));
        })?;
        let shares = rows(&|example, row| {
            (0..POOLS).for_each(|pool| row.extend(example.planes.shares.iter().map(|shares| shares[pool])));
        })?;
        Ok(Batch {
            size,
            planes: planes.reshape((boards, size * size, CHANNELS))?,
            shares: shares.reshape((boards, POOLS, size * size))?,
            policy_before: rows(&|example, row| row.extend(&example.planes.policy))?,
            value_before: rows(&|example, row| row.push(example.planes.value))?,
            handicaps: rows(&|example, row| {
                row.extend(example.is_move.iter().map(|&is_move| if is_move { 0.0 } else { NEVER }));
            })?,
            targets: Outputs {
                policy: rows(&|example, row| row.extend(&example.policy))?,
                reply: rows(&|example, row| row.extend(&example.reply))?,
                owners: rows(&|example, row| row.extend(&example.owners))?,
                value: rows(&|example, row| row.push(example.value))?,
            },
        })
    }

    /// The means of the cross-entropies of the policy, the value and the reply, and of the owners' squared error.
    pub fn losses(&self, outputs: &Outputs) -> Result<Tensor> {
        let Outputs { policy, reply, owners, value } = &self.targets;
        let chances = Tensor::cat(&[value, &(1.0 - value)?], 1)?;
        let losses = [
            cross_entropy(&(&outputs.policy + &self.handicaps)?, policy)?,
            cross_entropy(&outputs.value.pad_with_zeros(1, 0, 1)?, &chances)?,
            cross_entropy(&outputs.reply, reply)?,
            (&outputs.owners - owners)?.sqr()?.mean_all()?,
        ];
        Tensor::stack(&losses, 0)
    }
}

fn cross_entropy(scores: &Tensor, shares: &Tensor) -> Result<Tensor> {
    let scores = scores.broadcast_sub(&scores.detach().max_keepdim(1)?)?;
    let totals = (scores.exp()?.sum_keepdim(1)?.log()? * shares.sum_keepdim(1)?)?;
    (totals - (scores * shares)?.sum_keepdim(1)?)?.mean_all()
}
