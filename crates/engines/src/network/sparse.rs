//! A small network for an alpha-beta search, after Nasu's NNUE.
//!
//! A position has a few of many *features*, and each adds its row to the first layer's sums. These are clipped and
//! multiplied in pairs. One of several *heads*, such as one for each side to move, takes the products through a hidden
//! layer to the output.

use super::{ByteLayer, Dot, Layer, RUN, Reader, rectify};

/// Units in a head's hidden layer.
pub const HIDDEN: usize = 16;
/// The sum that stands for 1, above which sums are clipped.
const ONE: i16 = 1023;
/// What a product of 1 stands for.
const STEP: f32 = (1 << 13) as f32 / (ONE as f32 * ONE as f32);

/// A number for each unit of the first layer.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row<const WIDTH: usize>([i16; WIDTH]);

/// A network whose first layer is `WIDTH` units wide, a multiple of 64.
#[derive(Clone)]
pub struct SparseNetwork<const WIDTH: usize> {
    biases: Row<WIDTH>,
    /// One for each feature.
    rows: Vec<Row<WIDTH>>,
    heads: Vec<(ByteLayer<HIDDEN>, Layer)>,
}

impl<const WIDTH: usize> SparseNetwork<WIDTH> {
    /// Rounds the `first` layer, and the hidden layer of each of the `heads`.
    pub fn new(first: &Layer, heads: &[[Layer; 2]]) -> Self {
        let round =
            |row: &[f32]| Row(std::array::from_fn(|unit| (row[unit] * f32::from(ONE)).round() as i16));
        SparseNetwork {
            biases: round(&first.biases),
            rows: first.weights.chunks(WIDTH).map(round).collect(),
            heads: heads.iter().map(|[hidden, last]| (ByteLayer::new(hidden), last.clone())).collect(),
        }
    }

    /// Adds `amount` to every output.
    pub fn shift(&mut self, amount: f32) {
        self.heads.iter_mut().for_each(|(_, last)| last.biases[0] += amount);
    }

    /// In a file it is the biases and the rows as little-endian 16-bit numbers, and then each head's two layers.
    pub(crate) fn read(reader: &Reader, features: usize, heads: usize) -> Option<Self> {
        let row = |_| Some(Row(reader.words(WIDTH)?.try_into().ok()?));
        let head = |_| Some((ByteLayer::read(reader, WIDTH / 2)?, Layer::read(reader, HIDDEN, 1)?));
        Some(SparseNetwork {
            biases: row(0)?,
            rows: (0..features).map(row).collect::<Option<_>>()?,
            heads: (0..heads).map(head).collect::<Option<_>>()?,
        })
    }

    pub(crate) fn write(&self, file: &mut Vec<u8>) {
        file.extend(
            [&self.biases].into_iter().chain(&self.rows).flat_map(|row| row.0).flat_map(i16::to_le_bytes),
        );
        for (hidden, last) in &self.heads {
            hidden.write(file);
            last.write(file);
        }
    }

    /// What one `head` makes of a position with these `features`.
    #[inline(always)]
    pub(crate) fn output(&self, dot: impl Dot, features: &[u16], head: usize) -> f32 {
        let mut sums = self.biases.0;
        for &feature in features {
            let row = &self.rows[usize::from(feature)].0;
            for unit in 0..WIDTH {
                sums[unit] = sums[unit].wrapping_add(row[unit]);
            }
        }
        let mut products = [0; WIDTH];
        for unit in 0..WIDTH / 2 {
            let (one, other) = (sums[unit].clamp(0, ONE) << 3, sums[WIDTH / 2 + unit].clamp(0, ONE));
            products[unit] = ((u32::from(one as u16) * u32::from(other as u16)) >> 16) as u8;
        }
        let ((hidden, last), runs) = (&self.heads[head], products.as_chunks::<RUN>().0);
        let [mut units] = hidden.apply(
            dot,
            STEP,
            #[inline(always)]
            |run| [&runs[run]],
        );
        rectify(&mut units);
        for (unit, weight) in units.iter_mut().zip(&last.weights[..HIDDEN]) {
            *unit *= weight;
        }
        total(units) + last.biases[0]
    }
}

/// Adds up by halves, which vectors can do without changing the result.
#[inline(always)]
pub fn total(mut terms: [f32; 16]) -> f32 {
    for half in [8, 4, 2, 1] {
        for place in 0..half {
            terms[place] += terms[half + place];
        }
    }
    terms[0]
}
