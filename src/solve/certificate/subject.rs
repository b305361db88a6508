//! What the arguments take of a board or a pool, and sums of its groups in exact arithmetic.

use std::borrow::Cow;

use crate::solve::board::Board;

/// A board, and the bounds on the values of its gaps.
pub struct Subject<'a> {
    board: Cow<'a, Board>,
    /// The smallest and the largest unused values, as many of each as there are gaps, ascending.
    extremes: [Vec<i64>; 2],
    is_total_open: bool,
}

impl<'a> Subject<'a> {
    /// A board that has a value for each gap, and perhaps more.
    pub fn listed(board: Cow<'a, Board>) -> Self {
        let (values, gaps) = (board.values(), board.gap_count());
        let extremes = [values[..gaps].to_vec(), values[values.len() - gaps..].to_vec()];
        Self { board, extremes, is_total_open: false }
    }

    /// A board with no stock. If its total is open, that is 0 and the lines may make any other.
    pub fn bounded(board: Cow<'a, Board>, extremes: [Vec<i64>; 2], is_total_open: bool) -> Self {
        Self { board, extremes, is_total_open }
    }

    /// A listed subject, less one copy of a spare value.
    pub fn without(&self, value: i64) -> Subject<'static> {
        let mut values = self.board.values().to_vec();
        values.remove(values.partition_point(|&other| other < value));
        Subject::listed(Cow::Owned(self.board.restocked(self.board.total(), values)))
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn extremes(&self) -> &[Vec<i64>; 2] {
        &self.extremes
    }

    pub fn is_listed(&self) -> bool {
        !self.board.values().is_empty()
    }

    pub fn is_total_open(&self) -> bool {
        self.is_total_open
    }

    /// Whether a group says anything: a full one may still be wrong, or bear on an open total.
    pub fn is_active(&self, group: usize) -> bool {
        self.is_total_open || !self.board.gaps(group).is_empty() || self.board.residual(group) != 0
    }

    /// What the spare values of a listed subject must add up to, if a cover says.
    pub fn surplus(&self) -> Option<i64> {
        Some(self.board.values().iter().sum::<i64>() - self.board.grand_residual(self.board.total())?)
    }

    /// How often the weighted groups count each gap, ascending.
    pub fn counts(&self, weights: &[i64]) -> Vec<i64> {
        let mut counts = vec![0; self.board.gap_count()];
        for (group, &weight) in weights.iter().enumerate().filter(|(_, weight)| **weight != 0) {
            self.board.gaps(group).iter().for_each(|&gap| counts[gap as usize] += weight);
        }
        counts.sort_unstable();
        counts
    }

    /// What the weighted groups ask of their gaps.
    pub fn needed(&self, weights: &[i64]) -> i128 {
        let ask = |(group, &weight): (usize, &i64)| i128::from(weight) * i128::from(self.board.residual(group));
        weights.iter().enumerate().map(ask).sum()
    }

    /// The most that gaps with these ascending counts can make, by the rearrangement inequality.
    pub fn most(&self, counts: &[i64]) -> i128 {
        let best =
            |(rank, &count): (usize, &i64)| i128::from(count) * i128::from(self.extremes[usize::from(count > 0)][rank]);
        counts.iter().enumerate().map(best).sum()
    }

    /// How many parts of an open total the weighted groups make. A certificate has none.
    pub fn open_parts(&self, weights: &[i64]) -> i64 {
        let parts = |(group, weight): (usize, &i64)| weight * self.board.figure().parts(group) as i64;
        if self.is_total_open { weights.iter().enumerate().map(parts).sum() } else { 0 }
    }

    /// The counts of the gaps, if the weights are a certificate by size.
    pub fn overdrawn(&self, weights: &[i64]) -> Option<Vec<i64>> {
        let counts = (self.open_parts(weights) == 0).then(|| self.counts(weights))?;
        (self.needed(weights) > self.most(&counts)).then_some(counts)
    }

    /// The work of one pass over the groups and a sort of the gaps.
    pub fn pass_work(&self) -> u64 {
        (20 + self.board.sum_count() + 2 * self.board.gap_count()) as u64
    }
}
