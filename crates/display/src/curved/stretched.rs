//! Rows of the signal or the glow, stretched to the screen's columns through the glass.

use super::geometry::Columns;
use crate::{
    lanes::{Eight, LANES, Lanes},
    tube::Axis,
};

/// Room for the longest row of samples. It is a power of two, so that no place in it needs checking.
const ROOM: usize = 1024;

/// Red, green and blue for each eight columns, for each of the two quantities in a sample.
pub type Colours = [Vec<[Eight; 3]>; 2];

/// The few rows that the screen's current row crosses, each stretched when it is first wanted.
pub struct Stretched {
    across: Axis,
    height: usize,
    /// Each is a [`paired`](crate::lanes::paired) two colours.
    samples: Box<[Eight; ROOM + 1]>,
    /// For each column, the first sample that it covers, and the share of the next.
    covers: Vec<([u32; LANES], Eight)>,
    /// Each row has its place by its number, in turn.
    kept: Vec<(Option<usize>, Colours)>,
}

impl Stretched {
    pub fn new(across: Axis, height: usize, curvature: f32, blocks: usize) -> Self {
        let most_crossed = ((height as f32 * curvature / 2.0) as usize + 3).next_power_of_two();
        Stretched {
            across,
            height,
            samples: Box::new([Eight::ZERO; ROOM + 1]),
            covers: vec![Default::default(); blocks],
            kept: vec![(None, [0; 2].map(|_| vec![[Eight::ZERO; 3]; blocks])); most_crossed],
        }
    }

    /// For when the samples have changed.
    pub fn forget(&mut self) {
        self.kept.iter_mut().for_each(|(row, _)| *row = None);
    }

    /// A row that has been [stretched](Stretched::stretch).
    pub fn row(&self, y: usize) -> &Colours {
        &self.kept[y & (self.kept.len() - 1)].1
    }

    /// Stretches row `y`, unless that has been done. `read` gives a row's samples.
    #[inline(always)]
    pub fn stretch<V: Lanes>(&mut self, y: usize, columns: &Columns, read: &impl Fn(usize, &mut [Eight])) {
        let place = y & (self.kept.len() - 1);
        if self.kept[place].0.replace(y) == Some(y) {
            return;
        }
        read(y, &mut self.samples[..]);
        self.find_covers::<V>(y, columns);
        let (samples, [ones, others]) = (&*self.samples, &mut self.kept[place].1);
        for ((one, other), (firsts, shares)) in ones.iter_mut().zip(others).zip(&self.covers) {
            let mut pairs = [V::splat(0.0); LANES];
            for n in 0..LANES {
                let (x, share) = (firsts[n] as usize % ROOM, V::splat(shares.as_array_ref()[n]));
                pairs[n] = V::of(samples[x]).mix(V::of(samples[x + 1]), share);
            }
            [*one, *other] = V::by_channel(pairs);
        }
    }

    /// As [`Axis::cover`], for the places that the glass gives row `y`.
    #[inline(always)]
    fn find_covers<V: Lanes>(&mut self, y: usize, columns: &Columns) {
        let (count, breadth) = (self.across.samples as f32, self.across.breadth);
        let from_middle = (2 * y + 1) as f32 / self.height as f32 - 1.0;
        for (cover, &[place, spread]) in self.covers.iter_mut().zip(&columns.places) {
            let place = V::of(spread).mul_add(V::splat(from_middle.powi(2)), V::of(place));
            let start = place.scaled(count, -breadth / 2.0).between_zero_and(count - 1.0);
            let first = (start - V::splat(0.5)).rounded().min(V::splat(count - 2.0));
            let shares = (start - first).scaled(breadth.recip(), 1.0 - breadth.recip());
            *cover = (first.whole(), shares.between_zero_and(1.0).numbers());
        }
    }
}
