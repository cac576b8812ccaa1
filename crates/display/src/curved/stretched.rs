//! Rows of the signal or the glow, stretched to the screen's columns through the glass.

use std::array::from_fn;

use wide::f32x4;

use super::geometry::Columns;
use crate::{
    lanes::{between, by_channel, mix, rounded, whole},
    tube::Axis,
};

/// Room for the longest row of samples. It is a power of two, so that no place in it needs checking.
const ROOM: usize = 1024;

/// Red, green and blue for four columns, for each of `N` quantities.
pub type Block<const N: usize> = [[f32x4; 3]; N];

/// The few rows that the screen's current row crosses, each stretched when it is first wanted.
pub struct Stretched<const N: usize> {
    across: Axis,
    height: usize,
    samples: Box<[[f32x4; N]; ROOM]>,
    /// Each row has its place by its number, in turn.
    kept: Vec<(Option<usize>, Vec<Block<N>>)>,
}

impl<const N: usize> Stretched<N> {
    pub fn new(across: Axis, height: usize, curvature: f32) -> Self {
        let most_crossed = (height as f32 * curvature / 2.0) as usize + 3;
        let samples = Box::new([[f32x4::ZERO; N]; ROOM]);
        Stretched { across, height, samples, kept: vec![(None, Vec::new()); most_crossed] }
    }

    /// For when the samples have changed.
    pub fn forget(&mut self) {
        self.kept.iter_mut().for_each(|(row, _)| *row = None);
    }

    /// Row `y` and the one below it. `read` gives a row's samples.
    pub fn pair(
        &mut self,
        y: usize,
        columns: &[Columns],
        read: &impl Fn(usize, &mut [[f32x4; N]]),
    ) -> [&[Block<N>]; 2] {
        let places = [y, (y + 1).min(self.height - 1)].map(|y| {
            let place = y % self.kept.len();
            let (row, blocks) = &mut self.kept[place];
            if row.replace(y) != Some(y) {
                read(y, &mut self.samples[..]);
                blocks.resize(columns.len(), [[f32x4::ZERO; 3]; N]);
                let from_middle = (2 * y + 1) as f32 / self.height as f32 - 1.0;
                stretch(&self.samples, self.across, from_middle, columns, blocks);
            }
            place
        });
        places.map(|place| &self.kept[place].1[..])
    }
}

fn stretch<const N: usize>(
    samples: &[[f32x4; N]; ROOM],
    across: Axis,
    from_middle: f32,
    columns: &[Columns],
    output: &mut [Block<N>],
) {
    let (count, breadth) = (across.samples as f32, across.breadth);
    for (block, columns) in output.iter_mut().zip(columns) {
        let place = columns.place + columns.spread * (from_middle * from_middle);
        let start = between(place * count - breadth / 2.0, count - 1.0);
        let first = rounded(start - 0.5).fast_min(f32x4::splat(count - 2.0));
        let shares = between((start - first + (breadth - 1.0)) * breadth.recip(), 1.0).to_array();
        let first = whole(first).to_array().map(|x| x as usize);
        for (n, quantity) in block.iter_mut().enumerate() {
            *quantity = by_channel(from_fn(|lane| {
                let (left, right) = (samples[first[lane] % ROOM][n], samples[(first[lane] + 1) % ROOM][n]);
                mix(left, right, f32x4::splat(shares[lane]))
            }));
        }
    }
}
