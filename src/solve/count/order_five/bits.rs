//! A small set of indices that stays in registers. The solver's `Mask`, with its 64-bit words, is slower here.

use std::ops::{BitAnd, BitOr, Not};

/// A set of indices below 128 × `WORDS`. As an iterator it gives them up, the least first.
#[derive(Clone, Copy)]
pub struct Bits<const WORDS: usize>([u128; WORDS]);

const WORD: usize = u128::BITS as usize;

impl<const WORDS: usize> Bits<WORDS> {
    pub const CAPACITY: usize = WORDS * WORD;
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn only(index: usize) -> Self {
        Self(std::array::from_fn(|word| u128::from(word == index / WORD) << (index % WORD)))
    }
}

impl<const WORDS: usize> Iterator for Bits<WORDS> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let (place, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let index = place * WORD + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(index)
    }
}

impl<const WORDS: usize> BitAnd for Bits<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> BitOr for Bits<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> Not for Bits<WORDS> {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
