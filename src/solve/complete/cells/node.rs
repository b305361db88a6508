//! One node of the search: what each gap may still hold, narrowed until nothing more follows.

use crate::budget::{Budget, Halt};
use crate::model::Lists;
use crate::solve::board::Board;
use crate::solve::engine::mask::Mask;
use crate::solve::engine::value_index::ValueIndex;

/// Some gap has no value left.
pub struct Conflict;

#[derive(Clone)]
pub struct Node<const W: usize, R> {
    pub value_index: R,
    /// The gaps of each sum.
    pub members: Vec<Mask<W>>,
    /// The sums of each gap.
    pub sums: Lists,
    /// The same sums, each as its number modulo 64.
    flags: Vec<u64>,
    /// The values that the stock holds more than once.
    pub repeated: Mask<W>,
    /// Each gap's candidates, used values among them.
    pub masks: Vec<Mask<W>>,
    /// What each sum still lacks; then, if values repeat, the copies left of each.
    pub numbers: Vec<i64>,
    /// The value of each gap that is no longer open.
    pub filling: Vec<i64>,
    pub open: Mask<W>,
    pub unused: Mask<W>,
    /// Flags of the sums with a gap that has been narrowed since they were last looked at.
    urgent: u64,
    /// Flags of the sums that have not been looked at since the stock shrank.
    stale: u64,
}

impl<const W: usize, R: ValueIndex<W>> Node<W, R> {
    pub fn new(board: &Board) -> Self {
        let (value_index, gap_count) = (R::new(board.values()), board.gap_count());
        let (mut flags, mut open_sums) = (vec![0; gap_count], Lists::with_capacity(board.sum_count(), 3 * gap_count));
        let room = board.sum_count().min(5 * gap_count + 1);
        let (mut members, mut numbers) = (Vec::with_capacity(room), Vec::with_capacity(room));
        for sum in (0..board.sum_count()).filter(|&sum| !board.gaps(sum).is_empty()) {
            let mut gaps = Mask::EMPTY;
            for &gap in board.gaps(sum) {
                flags[gap as usize] |= 1 << (members.len() % 64);
                gaps |= Mask::single(gap as usize);
            }
            open_sums.push(board.gaps(sum).iter().copied());
            members.push(gaps);
            numbers.push(board.residual(sum));
        }
        let (mut unused, mut repeated) = (Mask::EMPTY, Mask::EMPTY);
        for &value in board.values() {
            let bit = Mask::single(value_index.bits_below(value));
            repeated |= unused & bit;
            unused |= bit;
        }
        if !repeated.is_empty() {
            numbers.resize(members.len() + unused.last() + 1, 0);
            board.values().iter().for_each(|&value| numbers[members.len() + value_index.bits_below(value)] += 1);
        }
        Self {
            value_index,
            urgent: Mask::<1>::below(members.len()).0[0],
            stale: 0,
            members,
            sums: open_sums.transposed(gap_count),
            flags,
            repeated,
            masks: vec![unused; gap_count],
            numbers,
            filling: vec![0; gap_count],
            open: Mask::below(gap_count),
            unused,
        }
    }

    #[inline(always)]
    pub fn candidates(&self, gap: usize) -> Mask<W> {
        self.masks[gap] & self.unused
    }

    /// Forgets the work that a conflict left undone.
    #[inline(always)]
    pub fn clear_queue(&mut self) {
        (self.urgent, self.stale) = (0, 0);
    }

    /// Writes an unused value into an open gap.
    #[inline(always)]
    pub fn place(&mut self, gap: usize, bit: usize) {
        let value = self.value_index.value(bit);
        self.filling[gap] = value;
        self.open = self.open.without(gap);
        for &sum in &self.sums[gap] {
            self.numbers[sum as usize] -= value;
        }
        self.urgent |= self.flags[gap];
        self.stale = Mask::<1>::below(self.members.len()).0[0];
        if self.repeated.contains(bit) {
            let copies = &mut self.numbers[self.members.len() + bit];
            *copies -= 1;
            if *copies > 0 {
                return;
            }
        }
        self.unused = self.unused.without(bit);
    }

    /// Keeps only the `allowed` candidates of an open gap.
    #[inline(always)]
    pub fn narrow(&mut self, gap: usize, allowed: Mask<W>) -> Result<(), Halt<Conflict>> {
        let before = self.candidates(gap);
        let after = before & allowed;
        match after.len() {
            0 => return Err(Halt::Failed(Conflict)),
            1 => self.place(gap, after.first()),
            _ => {
                self.masks[gap] = after;
                self.urgent |= if after == before { 0 } else { self.flags[gap] };
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub fn propagate(&mut self, budget: &mut Budget) -> Result<(), Halt<Conflict>> {
        loop {
            let waiting = if self.urgent != 0 { self.urgent } else { self.stale };
            if waiting == 0 {
                return Ok(());
            }
            let flag = waiting.trailing_zeros() as usize;
            self.urgent &= !(1 << flag);
            self.stale &= !(1 << flag);
            let mut sum = flag;
            while sum < self.members.len() {
                let open = self.open;
                self.revise(sum, budget)?;
                if open == self.open && self.members.len() <= 64 {
                    self.urgent &= !(1 << flag);
                }
                sum += 64;
            }
        }
    }
}
