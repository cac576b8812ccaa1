//! The network in floating point, as the engine's `hex/resnet` has it, with two more outputs that only help it learn.

use candle_core::{DType, Device, Result, Tensor, Var};
use coverdisk_engines::{
    hex::learn::resnet::{CHANNELS, Layers, POOLS, ResNet},
    network::Layer,
};
use fastrand::Rng;

use crate::{batch::Batch, convolution::convolve};

/// A layer that can be fitted.
pub struct Linear {
    pub weights: Var,
    pub biases: Var,
}

impl Linear {
    fn new(layer: &Layer, device: &Device) -> Result<Linear> {
        let outputs = layer.biases.len();
        Ok(Linear {
            weights: Var::from_slice(&layer.weights, (layer.weights.len() / outputs, outputs), device)?,
            biases: Var::from_slice(&layer.biases, outputs, device)?,
        })
    }

    fn apply(&self, inputs: &Tensor) -> Result<Tensor> {
        inputs.matmul(&self.weights)?.broadcast_add(&self.biases)
    }
}

pub struct Model {
    pub layers: Layers<Linear, Linear>,
    /// From a cell of the trunk to its score as the reply, and to its owner. The engine's file leaves them out.
    pub extras: Var,
}

/// For each board of a batch.
pub struct Outputs {
    pub policy: Tensor,
    pub reply: Tensor,
    pub owners: Tensor,
    pub value: Tensor,
}

/// Layers with no blocks yet, whose heads start by repeating what the patterns say.
pub fn untrained(rng: &mut Rng) -> Layers<Layer, Layer> {
    let mut layers = zeros(0);
    scatter(&mut layers.stem, 0.6, rng);
    scatter(&mut layers.hidden, 1.0, rng);
    (layers.policy.weights[CHANNELS], layers.value.weights[CHANNELS]) = (1.0, 1.0);
    layers
}

/// Adds blocks until there are this many. A new one adds nothing to the trunk, so the network plays as it did.
pub fn deepen(layers: &mut Layers<Layer, Layer>, blocks: usize, rng: &mut Rng) {
    let deeper = zeros(blocks);
    layers.summaries.extend(deeper.summaries.into_iter().skip(layers.summaries.len()));
    for [mut first, second] in deeper.blocks.into_iter().skip(layers.blocks.len()) {
        scatter(&mut first, 0.8, rng);
        layers.blocks.push([first, second]);
    }
}

fn zeros(blocks: usize) -> Layers<Layer, Layer> {
    let zeros = |&(inputs, outputs): &(usize, usize)| Layer::zeros(inputs, outputs);
    Layers::shapes(blocks).map(zeros, zeros)
}

fn scatter(layer: &mut Layer, gain: f32, rng: &mut Rng) {
    let most = gain * (6.0 * layer.biases.len() as f32 / layer.weights.len() as f32).sqrt();
    layer.weights.fill_with(|| most * (2.0 * rng.f32() - 1.0));
}

impl Model {
    pub fn new(layers: &Layers<Layer, Layer>, device: &Device) -> Result<Model> {
        let linear = |layer| Linear::new(layer, device);
        Ok(Model {
            layers: layers.try_map(linear, linear)?,
            extras: Var::zeros((CHANNELS, 2), DType::F32, device)?,
        })
    }

    /// All that is fitted, always in the same order.
    pub fn variables(&self) -> Vec<&Var> {
        let layers = self.layers.convolutions().chain(self.layers.dense());
        layers.flat_map(|layer| [&layer.weights, &layer.biases]).chain([&self.extras]).collect()
    }

    /// The engine's network, with the value that `value_of` gives for each variable.
    pub fn rounded(&self, value_of: impl Fn(&Var) -> Tensor) -> Result<ResNet> {
        let list = |variable: &Var| value_of(variable).flatten_all()?.to_vec1();
        let layer = |linear: &Linear| -> Result<Layer> {
            Ok(Layer { weights: list(&linear.weights)?, biases: list(&linear.biases)? })
        };
        Ok(ResNet::new(&self.layers.try_map(layer, layer)?))
    }

    pub fn forward(&self, batch: &Batch) -> Result<Outputs> {
        let (layers, (boards, cells, _)) = (&self.layers, batch.planes.dims3()?);
        let convolve =
            |layer: &Linear, inputs: &Tensor| convolve(inputs, &layer.weights, &layer.biases, batch.size);
        // Sums and repeats along the cells are matrix products, which are far quicker than candle's own.
        let pool = |trunk: &Tensor| batch.shares.matmul(trunk)?.reshape((boards, POOLS * CHANNELS));
        let each_cell = Tensor::ones((boards, cells, 1), DType::F32, batch.planes.device())?;

        let mut trunk = convolve(&layers.stem, &batch.planes)?;
        for (number, [first, second]) in layers.blocks.iter().enumerate() {
            trunk = (convolve(second, &convolve(first, &trunk)?)? + &trunk)?;
            if let Some(summary) = layers.summary_after(number) {
                trunk = (each_cell.matmul(&summary.apply(&pool(&trunk)?)?.unsqueeze(1)?)? + &trunk)?;
            }
        }
        let trunk = trunk.relu()?;

        let heads = Tensor::cat(&[&layers.policy.weights.narrow(0, 0, CHANNELS)?, &self.extras], 1)?;
        let scores = trunk.reshape((boards * cells, CHANNELS))?.matmul(&heads)?.t()?.contiguous()?;
        let score = |head| scores.get(head)?.reshape((boards, cells));
        let before = batch.policy_before.broadcast_mul(&layers.policy.weights.get(CHANNELS)?)?;
        let hidden = layers.hidden.apply(&pool(&trunk)?)?.relu()?;
        Ok(Outputs {
            policy: (score(0)? + before)?,
            reply: score(1)?,
            owners: score(2)?,
            value: layers.value.apply(&Tensor::cat(&[&hidden, &batch.value_before], 1)?)?,
        })
    }
}
