//! Kingma and Ba's Adam: gradient steps scaled to each weight's own noise.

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
