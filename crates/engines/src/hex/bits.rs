//! Small sets of numbers, as wide as the position needs.

use std::ops::{BitAnd, BitOr, Sub};

/// A set of numbers below `64 * W`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits<const W: usize>([u64; W]);

impl<const W: usize> Bits<W> {
    /// The empty set.
    pub const NONE: Self = Bits([0; W]);
    /// Every number that fits.
    pub const ALL: Self = Bits([u64::MAX; W]);

    /// The set of just `index`.
    #[inline(always)]
    pub fn only(index: usize) -> Self {
        Bits(std::array::from_fn(|word| u64::from(W == 1 || word == index / 64) << (index % 64)))
    }

    /// The set with `index` added.
    #[inline(always)]
    pub fn with(self, index: usize) -> Self {
        self | Self::only(index)
    }

    /// Whether `index` is in the set.
    #[inline(always)]
    pub fn has(&self, index: usize) -> bool {
        self.0[index / 64 % W] >> (index % 64) & 1 != 0
    }

    /// Whether the set is empty.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether the sets have a number in common.
    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether `other` has all of these numbers.
    #[inline(always)]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// How many numbers it has.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The lowest number.
    #[inline(always)]
    pub fn first(self) -> Option<usize> {
        self.iter().next()
    }

    /// The numbers, lowest first.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let (mut place, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                place += 1;
                word = *self.0.get(place)?;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(place * 64 + bit)
        })
    }

    #[inline(always)]
    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Bits(std::array::from_fn(|word| operation(self.0[word], other.0[word])))
    }
}

impl<const W: usize> Default for Bits<W> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<const W: usize> BitOr for Bits<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |one, other| one | other)
    }
}

impl<const W: usize> BitAnd for Bits<W> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |one, other| one & other)
    }
}

impl<const W: usize> Sub for Bits<W> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |one, other| one & !other)
    }
}

impl<const W: usize> FromIterator<usize> for Bits<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        let mut set = Self::NONE;
        indices.into_iter().for_each(|index| set.0[index / 64] |= 1 << (index % 64));
        set
    }
}
