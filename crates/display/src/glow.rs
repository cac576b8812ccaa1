//! The light that a tube's glass scatters: the picture, small and blurred.

use wide::f32x4;

use crate::{lanes::widened, light::GAMMA, signal::Signal, tube::Axis};

/// Blocks across and down.
pub const WIDTH: usize = 80;
pub const HEIGHT: usize = 64;
/// To blend two blocks by distance is to cover them with a pixel as broad as they are.
pub const ACROSS: Axis = Axis { samples: WIDTH, breadth: 1.0 };
pub const DOWN: Axis = Axis { samples: HEIGHT, breadth: 1.0 };

/// Each block's red, green and blue, a row at a time.
pub struct Glow(pub Vec<f32x4>);

impl Glow {
    pub fn of(signal: &Signal) -> Glow {
        let gamma = &*GAMMA;
        let add = signal.folder(|colour| widened(gamma.light(colour)), |sum, light| *sum += light);
        let mut sums = vec![f32x4::ZERO; signal.width];
        let mut blocks = Vec::with_capacity(WIDTH * HEIGHT);
        for row in 0..HEIGHT {
            let lines = row * signal.height / HEIGHT..(row + 1) * signal.height / HEIGHT;
            sums.fill(f32x4::ZERO);
            lines.clone().for_each(|y| add(y, &mut sums));
            blocks.extend((0..WIDTH).map(|column| {
                let sums = &sums[column * signal.width / WIDTH..(column + 1) * signal.width / WIDTH];
                sums.iter().sum::<f32x4>() / (sums.len() * lines.len()) as f32
            }));
        }
        Glow(blurred(&blurred(&blocks, 1, WIDTH), WIDTH, HEIGHT))
    }

    /// The glow at a place in the picture, from 0 to 1.
    #[cfg(test)]
    pub fn at(&self, u: f32, v: f32) -> crate::light::Light {
        let (columns, rows) = (ACROSS.cover(u), DOWN.cover(v));
        let row = |y: usize| {
            let blocks = &self.0[y * WIDTH..];
            mix(blocks[columns.first], blocks[columns.second], columns.share_of_second)
        };
        let [red, green, blue, _] = mix(row(rows.first), row(rows.second), rows.share_of_second).to_array();
        [red, green, blue]
    }
}

/// Along the axis that has `length` blocks, `step` apart.
#[inline(always)]
fn blurred(blocks: &[f32x4], step: usize, length: usize) -> Vec<f32x4> {
    let smooth = |n: usize| {
        let place = n / step % length;
        let (before, after) =
            (if place > 0 { n - step } else { n }, if place + 1 < length { n + step } else { n });
        mix(blocks[n], (blocks[before] + blocks[after]) * 0.5, 0.6)
    };
    (0..blocks.len()).map(smooth).collect()
}

#[inline(always)]
fn mix(a: f32x4, b: f32x4, share_of_b: f32) -> f32x4 {
    a + (b - a) * share_of_b
}
