//! Fitting the model. The convolutions follow Muon (Jordan and others, 2024), and all else follows Adam.

use std::{collections::HashMap, path::Path};

use candle_core::{Device, Result, Tensor, Var, bail, safetensors};
use coverdisk_engines::hex::learn::resnet::{CHANNELS, ResNet, TAPS};

use crate::{
    batch::{Batch, LOSS_WEIGHTS},
    model::Model,
};

const MOMENTUM: f64 = 0.9;
/// How slowly Adam's measure of a gradient's size changes.
const SQUARES_MOMENTUM: f64 = 0.99;
/// Adam's rate, beside Muon's.
const ADAM_RATE: f64 = 0.2;
const WEIGHT_DECAY: f64 = 0.04;
/// The engine gets a mean of the weights over about this many steps, which is as good as a lower rate.
const AVERAGED_STEPS: f64 = 150.0;

/// The model, and what is remembered from step to step.
pub struct Learner {
    pub model: Model,
    /// For each variable: its mean gradient, its mean squared gradient, and its own mean.
    memory: Vec<[Tensor; 3]>,
}

/// The losses on a batch, and their weighted sum's gradient for each variable.
pub struct Slopes {
    pub losses: Vec<f32>,
    gradients: Vec<Tensor>,
}

impl Learner {
    pub fn new(model: Model) -> Result<Learner> {
        // Starting the squares high makes Adam's first steps cautious.
        let fresh = |variable: &Var| {
            Ok([variable.zeros_like()?, (variable.ones_like()? * 0.01)?, variable.detach().copy()?])
        };
        Ok(Learner { memory: model.variables().into_iter().map(fresh).collect::<Result<_>>()?, model })
    }

    pub fn slopes(&self, batch: &Batch) -> Result<Slopes> {
        let losses = batch.losses(&self.model.forward(batch)?)?;
        let found = (&losses * Tensor::new(&LOSS_WEIGHTS, losses.device())?)?.sum_all()?.backward()?;
        let gradient =
            |variable: &Var| found.get(variable).map_or_else(|| variable.zeros_like(), |g| Ok(g.detach()));
        let gradients = self.model.variables().into_iter().map(gradient).collect::<Result<_>>()?;
        Ok(Slopes { losses: losses.to_vec1()?, gradients })
    }

    /// Takes one step down the mean of `slopes`.
    pub fn step(&mut self, slopes: &[Slopes], rate: f64) -> Result<()> {
        for (number, (variable, [mean, squares, average])) in
            self.model.variables().into_iter().zip(&mut self.memory).enumerate()
        {
            let total =
                slopes.iter().try_fold(mean.zeros_like()?, |sum, one| sum + &one.gradients[number])?;
            let (gradient, weights) = ((total / slopes.len() as f64)?, variable.detach());
            *mean = blend(mean, &gradient, MOMENTUM)?;
            let moved = if variable.dims()[0] == TAPS.len() * CHANNELS {
                let direction = orthogonalised(&blend(mean, &gradient, MOMENTUM)?)?;
                ((weights * (1.0 - rate * WEIGHT_DECAY))? - (direction * rate)?)?
            } else {
                *squares = blend(squares, &gradient.sqr()?, SQUARES_MOMENTUM)?;
                (weights - ((&*mean / (squares.sqrt()? + 1e-6)?)? * (rate * ADAM_RATE))?)?
            };
            variable.set(&moved)?;
            *average = blend(average, &moved, 1.0 - 1.0 / AVERAGED_STEPS)?;
        }
        Ok(())
    }

    /// The network for the engine.
    pub fn resnet(&self) -> Result<ResNet> {
        let variables = self.model.variables().into_iter().zip(&self.memory);
        let averages: HashMap<_, _> =
            variables.map(|(variable, [.., average])| (variable.id(), average)).collect();
        self.model.rounded(|variable| averages[&variable.id()].clone())
    }

    /// Writes all that [`Learner::restore`] needs to go on exactly as this one would.
    pub fn save(&self, path: &Path) -> Result<()> {
        let mut tensors = HashMap::new();
        for (number, (variable, memory)) in self.model.variables().into_iter().zip(&self.memory).enumerate() {
            for (part, tensor) in [variable.as_tensor()].into_iter().chain(memory).enumerate() {
                tensors.insert(format!("{number}.{part}"), tensor.clone());
            }
        }
        safetensors::save(&tensors, path)
    }

    pub fn restore(&mut self, path: &Path, device: &Device) -> Result<()> {
        let mut tensors = safetensors::load(path, device)?;
        for (number, (variable, memory)) in
            self.model.variables().into_iter().zip(&mut self.memory).enumerate()
        {
            let mut take = |part: usize| match tensors.remove(&format!("{number}.{part}")) {
                Some(tensor) if tensor.shape() == variable.shape() => Ok(tensor),
                _ => bail!("it is for a network of another shape"),
            };
            variable.set(&take(0)?)?;
            *memory = [take(1)?, take(2)?, take(3)?];
        }
        Ok(())
    }
}

fn blend(old: &Tensor, new: &Tensor, kept: f64) -> Result<Tensor> {
    (old * kept)? + (new * (1.0 - kept))?
}

/// A tall `matrix` with its singular values all brought near 1, by Newton and Schulz's iteration.
fn orthogonalised(matrix: &Tensor) -> Result<Tensor> {
    let length = matrix.sqr()?.sum_all()?.sqrt()?.to_scalar::<f32>()?;
    let mut matrix = (matrix / (f64::from(length) + 1e-12))?;
    for _ in 0..5 {
        let gram = matrix.t()?.matmul(&matrix)?;
        let polynomial = ((&gram * -4.775)? + (gram.matmul(&gram)? * 2.0315)?)?;
        matrix = ((&matrix * 3.4445)? + matrix.matmul(&polynomial)?)?;
    }
    Ok(matrix)
}
