//! A board with its residuals measured from a middle value.

use crate::model::Lists;
use crate::solve::board::Board;

/// Where the values lie. A core keeps that of its whole board, as a few stray values would mislead.
#[derive(Clone, Copy)]
pub struct Centre {
    /// The mean, rounded down.
    pub middle: i64,
    /// The mean distance from one value to the next.
    pub spacing: f32,
}

impl Centre {
    /// Takes ascending values.
    pub fn of(values: &[i64]) -> Self {
        let (count, width) = (values.len(), values[values.len() - 1] - values[0] + 1);
        Self { middle: values.iter().sum::<i64>() / count as i64, spacing: width as f32 / count as f32 }
    }
}

pub struct CentredBoard {
    pub centre: Centre,
    /// What each sum needs beyond the middle value in all its gaps.
    pub residuals: Vec<f32>,
    /// The sums that each gap is in.
    pub sums_of: Lists,
    /// The sums with gaps, but for pairs, whose second gap follows from the first. The rows cover every gap.
    pub lines: Vec<usize>,
}

impl CentredBoard {
    pub fn new(board: &Board, centre: Centre) -> Self {
        let residual = |sum| (board.residual(sum) - centre.middle * board.gaps(sum).len() as i64) as f32;
        let is_line = |&sum: &usize| sum < board.order() || board.figure().cells(sum).len() > 2;
        let lines = (0..board.sum_count()).filter(|&sum| !board.gaps(sum).is_empty()).filter(is_line).collect();
        Self { centre, residuals: (0..board.sum_count()).map(residual).collect(), sums_of: board.sums_of_gaps(), lines }
    }
}
