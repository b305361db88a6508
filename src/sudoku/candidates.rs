//! Sets of values as bit masks. Bit 0 stands for the smallest value, whatever its size.

pub type Candidates = u32;

/// The longest side, and so the most values.
pub const MAX_SIDE: usize = 25;

/// Every one of `side` values.
pub const fn all(side: usize) -> Candidates {
    (1 << side) - 1
}

/// Whether a set that is not empty has one member.
pub const fn is_single(set: Candidates) -> bool {
    set & set.wrapping_sub(1) == 0
}

/// The rank of the smallest member.
pub const fn lowest(set: Candidates) -> usize {
    set.trailing_zeros() as usize
}

/// The rank of each member, rising.
pub fn ranks(mut set: Candidates) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let rank = (set != 0).then(|| lowest(set))?;
        set &= set - 1;
        Some(rank)
    })
}
