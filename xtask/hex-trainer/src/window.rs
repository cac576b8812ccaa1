//! The latest games, from which batches are drawn.

use std::collections::BTreeMap;

use coverdisk_engines::hex::learn::resnet::{Example, Record};
use fastrand::Rng;

/// About how many cells a batch has. Its tensors then stay in a processor's cache.
const BATCH_CELLS: usize = 2000;

pub struct Window<'a> {
    /// Each position as its game and its number, by the size of the board.
    by_size: BTreeMap<u8, Vec<(&'a Record, usize)>>,
}

impl<'a> Window<'a> {
    pub fn new(records: impl Iterator<Item = &'a Record>) -> Window<'a> {
        let mut by_size = BTreeMap::<u8, Vec<_>>::new();
        for record in records {
            let positions = (0..record.positions()).map(|number| (record, number));
            by_size.entry(record.size()).or_default().extend(positions);
        }
        Window { by_size }
    }

    pub fn positions(&self) -> usize {
        self.by_size.values().map(Vec::len).sum()
    }

    /// The examples of one batch, all of one size. Every position is equally likely to be drawn, in any batch of
    /// `scale` times the usual cells.
    pub fn draw(&self, scale: usize, rng: &mut Rng) -> Vec<Example> {
        let boards = |size: u8| (scale * BATCH_CELLS / usize::from(size).pow(2)).next_multiple_of(2);
        let batches = |(&size, positions): (&u8, &Vec<_>)| positions.len() as f32 / boards(size) as f32;
        let mut draw = rng.f32() * self.by_size.iter().map(batches).sum::<f32>();
        let drawn = self.by_size.iter().find(|&entry| {
            draw -= batches(entry);
            draw < 0.0
        });
        let (&size, positions) = drawn.or(self.by_size.last_key_value()).expect("a game has been played");
        let example = || {
            let (record, number) = positions[rng.usize(..positions.len())];
            record.example(number, rng.bool())
        };
        std::iter::repeat_with(example).take(100 * boards(size)).flatten().take(boards(size)).collect()
    }
}
