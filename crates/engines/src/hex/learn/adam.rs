//! Kingma and Ba's Adam: gradient steps scaled to each weight's own noise.

use fastrand::Rng;

const LESSONS_A_STEP: usize = 128;

/// How to fit a model to a set of lessons.
pub struct Plan {
    /// Times through the lessons.
    pub passes: usize,
    /// The size of the first step. The steps dwindle to nothing.
    pub first_rate: f32,
    /// The pull towards zero, against learning the lessons by heart.
    pub shrinkage: f32,
}

impl Plan {
    /// Moves the `weights` of `model` up the gradient that `add_slopes` finds for each lesson.
    pub fn follow<Model, Lesson>(
        &self,
        model: &mut Model,
        weights: impl Fn(&mut Model) -> &mut [f32],
        lessons: &[Lesson],
        rng: &mut Rng,
        add_slopes: impl Fn(&Model, &Lesson, &mut [f32]),
    ) {
        let (mut adam, mut order) = (Adam::new(weights(model).len()), Vec::from_iter(lessons));
        let (mut step, steps) = (0, self.passes * lessons.len().div_ceil(LESSONS_A_STEP));
        for _ in 0..self.passes {
            rng.shuffle(&mut order);
            for batch in order.chunks(LESSONS_A_STEP) {
                let mut slopes: Vec<f32> =
                    weights(model).iter().map(|weight| -self.shrinkage * weight).collect();
                batch.iter().for_each(|lesson| add_slopes(model, lesson, &mut slopes));
                adam.climb(weights(model), &slopes, self.first_rate * (1.0 - step as f32 / steps as f32));
                step += 1;
            }
        }
    }
}

/// Running means of the slopes and of their squares.
pub struct Adam {
    moments: Vec<[f32; 2]>,
    /// How much of each mean is still its starting zero.
    unfilled: [f32; 2],
}

impl Adam {
    const MEMORY: [f32; 2] = [0.9, 0.995];
    /// Keeps the means from fading into subnormal numbers, which are slow.
    const TRICKLE: f32 = 1e-12;

    pub fn new(weights: usize) -> Adam {
        Adam { moments: vec![[0.0; 2]; weights], unfilled: [1.0; 2] }
    }

    /// Moves each weight up its slope, by about `rate` at most.
    pub fn climb(&mut self, weights: &mut [f32], slopes: &[f32], rate: f32) {
        let [short, long] = Self::MEMORY;
        self.unfilled = [self.unfilled[0] * short, self.unfilled[1] * long];
        let rate = rate * (1.0 - self.unfilled[1]).sqrt() / (1.0 - self.unfilled[0]);
        for ((weight, slope), [mean, square]) in weights.iter_mut().zip(slopes).zip(&mut self.moments) {
            *mean = short * *mean + (1.0 - short) * slope + Self::TRICKLE;
            *square = long * *square + (1.0 - long) * slope * slope + Self::TRICKLE;
            *weight += rate * *mean / square.sqrt();
        }
    }
}
