//! Lists of carriers, the sets of empty cells that connections need.

use crate::hex::bits::Bits;

/// The cells that all of `carriers` need.
pub fn common<const W: usize>(carriers: &[Bits<W>]) -> Bits<W> {
    carriers.iter().fold(Bits::ALL, |common, &carrier| common & carrier)
}

/// Whether one of `carriers` makes `whole` needless.
#[inline(always)]
pub fn has_part_of<const W: usize>(carriers: &[Bits<W>], whole: Bits<W>) -> bool {
    carriers.iter().any(|carrier| carrier.is_within(whole))
}

/// Adds `carrier` in place of those that it makes needless. A list that has `most` already takes only a
/// carrier that does without a cell which all the others need.
pub fn admit<const W: usize>(carriers: &mut Vec<Bits<W>>, carrier: Bits<W>, most: usize) -> bool {
    let before = carriers.len();
    carriers.retain(|&known| !carrier.is_within(known));
    let accepted = carriers.len() < most.max(before) || !common(carriers).is_within(carrier);
    if accepted {
        carriers.push(carrier);
    }
    accepted
}

/// Connections whose consequences are still to be drawn. Small ones go first, as they make larger ones needless.
pub struct WorkQueue<T> {
    by_size: Vec<Vec<T>>,
    smallest: usize,
}

impl<T> Default for WorkQueue<T> {
    fn default() -> Self {
        WorkQueue { by_size: Vec::new(), smallest: 0 }
    }
}

impl<T> WorkQueue<T> {
    /// Empties it, for carriers of up to `cells` cells.
    pub fn clear(&mut self, cells: usize) {
        self.by_size.resize_with(self.by_size.len().max(cells + 1), Vec::new);
        self.by_size.iter_mut().for_each(Vec::clear);
    }

    #[inline]
    pub fn push(&mut self, size: usize, connection: T) {
        self.by_size[size].push(connection);
        self.smallest = self.smallest.min(size);
    }

    pub fn pop(&mut self) -> Option<T> {
        loop {
            if let Some(connection) = self.by_size.get_mut(self.smallest)?.pop() {
                return Some(connection);
            }
            self.smallest += 1;
        }
    }
}
