//! The network's shape, which inference, the weights file and the trainer each fill with layers of their own kind.

use super::{CHANNELS, POOLS, TAPS};

/// All the layers of a network: convolutions of type `C`, and dense layers of type `D`.
#[derive(Clone, Debug, PartialEq)]
pub struct Layers<C, D> {
    /// From the planes to the trunk.
    pub stem: C,
    /// Each adds to the trunk.
    pub blocks: Vec<[C; 2]>,
    /// From the pooled trunk to what is added at every cell.
    pub summaries: Vec<D>,
    /// From a cell of the trunk and the patterns' score for it, to its score as a move.
    pub policy: D,
    /// From the pooled trunk to the value's hidden units.
    pub hidden: D,
    /// From those and the patterns' value, to the value.
    pub value: D,
}

/// A layer's inputs and outputs.
type Shape = (usize, usize);

impl Layers<Shape, Shape> {
    /// The shapes in a network of this many blocks.
    pub fn shapes(blocks: usize) -> Self {
        let (convolution, pooled) = ((TAPS.len() * CHANNELS, CHANNELS), (POOLS * CHANNELS, CHANNELS));
        Layers {
            stem: convolution,
            blocks: vec![[convolution; 2]; blocks],
            summaries: vec![pooled; blocks / 2],
            policy: (CHANNELS + 1, 1),
            hidden: pooled,
            value: (CHANNELS + 1, 1),
        }
    }
}

impl<C, D> Layers<C, D> {
    /// The summary that follows the block with this number, if one does.
    pub fn summary_after(&self, block: usize) -> Option<&D> {
        self.summaries.get(block / 2).filter(|_| block % 2 == 1)
    }

    /// Converts each layer in the order of the fields, up to the first error.
    pub fn try_map<'a, C2, D2, E>(
        &'a self,
        convolution: impl Fn(&'a C) -> Result<C2, E>,
        dense: impl Fn(&'a D) -> Result<D2, E>,
    ) -> Result<Layers<C2, D2>, E> {
        let block = |[first, second]: &'a [C; 2]| Ok([convolution(first)?, convolution(second)?]);
        Ok(Layers {
            stem: convolution(&self.stem)?,
            blocks: self.blocks.iter().map(block).collect::<Result<_, E>>()?,
            summaries: self.summaries.iter().map(&dense).collect::<Result<_, E>>()?,
            policy: dense(&self.policy)?,
            hidden: dense(&self.hidden)?,
            value: dense(&self.value)?,
        })
    }

    /// Converts each layer.
    pub fn map<C2, D2>(&self, convolution: impl Fn(&C) -> C2, dense: impl Fn(&D) -> D2) -> Layers<C2, D2> {
        let Ok(layers) = self.try_map::<_, _, std::convert::Infallible>(
            |layer| Ok(convolution(layer)),
            |layer| Ok(dense(layer)),
        );
        layers
    }

    /// The convolutions, in order.
    pub fn convolutions(&self) -> impl Iterator<Item = &C> {
        [&self.stem].into_iter().chain(self.blocks.as_flattened())
    }

    /// The dense layers, in order.
    pub fn dense(&self) -> impl Iterator<Item = &D> {
        self.summaries.iter().chain([&self.policy, &self.hidden, &self.value])
    }
}
