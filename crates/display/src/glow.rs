//! The light that the `crt` filter's glass scatters: the picture, small and blurred.

use coverdisk_machine::Picture;

use crate::light::{GAMMA, Light, mix};

/// Blocks across, which every mode's width divides by, and down.
pub const WIDTH: usize = 80;
pub const HEIGHT: usize = 64;

pub struct Glow(pub Vec<Light>);

impl Glow {
    pub fn of(picture: &Picture) -> Glow {
        let lights = picture.palette.map(|colour| GAMMA.light(colour));
        let block_width = picture.width() / WIDTH;
        let mut blocks = vec![[0.0; 3]; WIDTH * HEIGHT];
        for (row, blocks) in blocks.chunks_mut(WIDTH).enumerate() {
            let lines = row * picture.height() / HEIGHT..(row + 1) * picture.height() / HEIGHT;
            let share = 1.0 / (block_width * lines.len()) as f32;
            for line in picture.pixels.chunks(picture.width()).take(lines.end).skip(lines.start) {
                for (block, pixels) in blocks.iter_mut().zip(line.chunks(block_width)) {
                    for &colour in pixels {
                        *block = std::array::from_fn(|c| block[c] + lights[usize::from(colour)][c] * share);
                    }
                }
            }
        }
        let blur = |blocks: Vec<Light>, step: usize, length: usize| -> Vec<Light> {
            let smooth = |n: usize| {
                let place = n / step % length;
                let (before, after) =
                    (if place > 0 { n - step } else { n }, if place + 1 < length { n + step } else { n });
                mix(blocks[n], mix(blocks[before], blocks[after], 0.5), 0.6)
            };
            (0..blocks.len()).map(smooth).collect()
        };
        Glow(blur(blur(blocks, 1, WIDTH), WIDTH, HEIGHT))
    }

    /// The glow at a place in the picture, from 0 to 1.
    #[inline]
    pub fn at(&self, u: f32, v: f32) -> Light {
        let between = |place: f32, blocks: usize| {
            let place = (place * blocks as f32 - 0.5).clamp(0.0, blocks as f32 - 1.001);
            (place as usize, place - (place as usize) as f32)
        };
        let ((x, right), (y, down)) = (between(u, WIDTH), between(v, HEIGHT));
        let row = |y: usize| mix(self.0[y * WIDTH + x], self.0[y * WIDTH + x + 1], right);
        mix(row(y), row(y + 1), down)
    }
}
