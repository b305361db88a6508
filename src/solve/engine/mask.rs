//! Small sets as bits.

use std::array;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

/// A set of numbers below `64 * W`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mask<const W: usize>(pub [u64; W]);

impl<const W: usize> Mask<W> {
    pub const EMPTY: Self = Self([0; W]);

    #[inline(always)]
    pub fn single(bit: usize) -> Self {
        Self(array::from_fn(|word| u64::from(W == 1 || word == bit / 64) << (bit % 64)))
    }

    /// The numbers `0..end`.
    #[inline(always)]
    pub fn below(end: usize) -> Self {
        Self(array::from_fn(|word| !u64::MAX.unbounded_shl(end.saturating_sub(64 * word) as u32)))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn contains(&self, bit: usize) -> bool {
        self.0[bit / 64 % W] >> (bit % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The least member of a set that has one.
    #[inline(always)]
    pub fn first(self) -> usize {
        let word = (0..W - 1).find(|&word| self.0[word] != 0).unwrap_or(W - 1);
        64 * word + self.0[word].trailing_zeros() as usize
    }

    /// The greatest member, or 0 if there is none.
    #[inline(always)]
    pub fn last(self) -> usize {
        let word = (1..W).rfind(|&word| self.0[word] != 0).unwrap_or(0);
        64 * word + (self.0[word] | 1).ilog2() as usize
    }

    #[inline(always)]
    pub fn without(self, bit: usize) -> Self {
        self & !Self::single(bit)
    }

    /// The members, ascending.
    #[inline(always)]
    pub fn iter(self) -> Members<W> {
        Members { words: self.0, word: 0, bits: self.0[0] }
    }
}

pub struct Members<const W: usize> {
    words: [u64; W],
    word: usize,
    bits: u64,
}

impl<const W: usize> Iterator for Members<W> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.bits == 0 {
            if W == 1 || self.word + 1 >= W {
                return None;
            }
            self.word += 1;
            self.bits = self.words[self.word];
        }
        let bit = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(64 * self.word + bit)
    }
}

impl<const W: usize> BitAnd for Mask<W> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> BitOr for Mask<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> Not for Mask<W> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(array::from_fn(|word| !self.0[word]))
    }
}

impl<const W: usize> BitAndAssign for Mask<W> {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const W: usize> BitOrAssign for Mask<W> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize> Default for Mask<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}
