//! The squares with one bottom left corner, m, before repeats are ruled out.

use std::ops::RangeInclusive;

use crate::dated::Top;
use crate::dated::family::Limits;
use crate::dated::polytope::length;

/// Given m, the ten open cells fall into five pairs of known sums. Each pair confines one form in g, f and h.
pub struct Slice {
    pub m: i32,
    pub g: RangeInclusive<i32>,
    pub f: RangeInclusive<i32>,
    pub h: RangeInclusive<i32>,
    pub f_less_g: RangeInclusive<i32>,
    pub f_plus_g_plus_h: RangeInclusive<i32>,
}

impl Slice {
    /// The slices in which every pair has room.
    pub fn all(top: Top, limits: &Limits) -> Vec<Self> {
        let [a, b, c, d] = top.numbers().map(i32::from);
        // The values of a cell that makes `sum` with its partner, moved by `shift`.
        let pair = |letters: &[u8; 2], sum: i32, shift: i32| {
            let [cell, partner] = letters.map(|letter| usize::from(letter - b'a'));
            let low = limits.low[cell].max(sum - limits.high[partner]);
            let high = limits.high[cell].min(sum - limits.low[partner]);
            (low <= high).then_some(low + shift..=high + shift)
        };
        let slice = |m| {
            let p = b + c - m;
            Some(Self {
                m,
                g: pair(b"gj", a + p, 0)?,
                f: pair(b"fk", d + m, 0)?,
                h: pair(b"hl", a + m, 0)?,
                f_less_g: pair(b"on", a + d, c - a - p)?,
                f_plus_g_plus_h: pair(b"ie", d + p, a + m)?,
            })
        };
        pair(b"mp", b + c, 0).into_iter().flatten().filter_map(slice).collect()
    }

    pub fn f_plus_g(&self) -> RangeInclusive<i32> {
        self.f.start() + self.g.start()..=self.f.end() + self.g.end()
    }

    /// The values of h that go with one value of f + g.
    #[inline]
    pub fn h_given(&self, f_plus_g: i32) -> RangeInclusive<i32> {
        let (low, high) = (self.f_plus_g_plus_h.start() - f_plus_g, self.f_plus_g_plus_h.end() - f_plus_g);
        low.max(*self.h.start())..=high.min(*self.h.end())
    }

    /// The number of squares, repeats and all. Once f + g is known, f and h are independent.
    pub fn size(&self) -> u64 {
        let with_sum = |sum: i32| {
            let low = (sum - self.g.end()).max(*self.f.start()).max((sum + self.f_less_g.start() + 1) >> 1);
            let high = (sum - self.g.start()).min(*self.f.end()).min((sum + self.f_less_g.end()) >> 1);
            (length(&(low..=high)) * length(&self.h_given(sum))) as u64
        };
        self.f_plus_g().map(with_sum).sum()
    }
}
