//! Kingma and Ba's Adam: gradient steps scaled to each weight's own noise.

use fastrand::Rng;

const BATCH_SIZE: usize = 128;

/// How to fit a model to a set of examples.
pub struct Schedule {
    /// Times through the examples.
    pub passes: usize,
    /// The size of the first step. The steps dwindle to nothing.
    pub first_rate: f32,
    /// The pull towards zero, against overfitting.
    pub weight_decay: f32,
}

impl Schedule {
    /// Moves the `weights` of `model` up the gradient that `add_gradient` finds for each example.
    pub fn fit<Model, Example>(
        &self,
        model: &mut Model,
        weights: impl Fn(&mut Model) -> &mut [f32],
        examples: &[Example],
        rng: &mut Rng,
        add_gradient: impl Fn(&Model, &Example, &mut [f32]),
    ) {
        let (mut adam, mut order) = (Adam::new(weights(model).len()), Vec::from_iter(examples));
        let (mut step, steps) = (0, self.passes * examples.len().div_ceil(BATCH_SIZE));
        for _ in 0..self.passes {
            rng.shuffle(&mut order);
            for batch in order.chunks(BATCH_SIZE) {
                let mut gradient: Vec<f32> =
                    weights(model).iter().map(|weight| -self.weight_decay * weight).collect();
                batch.iter().for_each(|example| add_gradient(model, example, &mut gradient));
                adam.ascend(weights(model), &gradient, self.first_rate * (1.0 - step as f32 / steps as f32));
                step += 1;
            }
        }
    }
}

/// Running means of the slopes and of their squares.
pub struct Adam {
    moments: Vec<[f32; 2]>,
    /// How much of each mean is still its starting zero.
    bias: [f32; 2],
}

impl Adam {
    const BETAS: [f32; 2] = [0.9, 0.995];
    /// Keeps the means from fading into subnormal numbers, which are slow.
    const EPSILON: f32 = 1e-12;

    pub fn new(weights: usize) -> Adam {
        Adam { moments: vec![[0.0; 2]; weights], bias: [1.0; 2] }
    }

    /// Moves each weight up its slope, by about `rate` at most.
    pub fn ascend(&mut self, weights: &mut [f32], gradient: &[f32], rate: f32) {
        let [short, long] = Self::BETAS;
        self.bias = [self.bias[0] * short, self.bias[1] * long];
        let rate = rate * (1.0 - self.bias[1]).sqrt() / (1.0 - self.bias[0]);
        for ((weight, slope), [mean, square]) in weights.iter_mut().zip(gradient).zip(&mut self.moments) {
            *mean = short * *mean + (1.0 - short) * slope + Self::EPSILON;
            *square = long * *square + (1.0 - long) * slope * slope + Self::EPSILON;
            *weight += rate * *mean / square.sqrt();
        }
    }
}
