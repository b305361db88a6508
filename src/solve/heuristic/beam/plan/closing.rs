//! Making one line exactly right, with values as near as may be to those of the plan: branch and bound.

use crate::budget::{Budget, Exhausted};
use crate::solve::board::Board;
use crate::solve::heuristic::beam::centred::CentredBoard;
use crate::solve::heuristic::ranking::Ranking;

/// The nodes that are spent on a line before giving up, and on bettering a way that has been found.
const NODES_TO_FIND: u64 = 50_000;
const NODES_TO_IMPROVE: u64 = 400;

/// The most gaps that closing one line may fill, those that it forces included. It bounds the recursion.
const MOST_FILLS: usize = 80;

/// The gaps filled so far. Values and residuals are measured from the middle.
pub struct Closing<'a> {
    board: &'a Board,
    centred: &'a CentredBoard,
    contents: Vec<Option<i64>>,
    /// What each sum still needs, and from how many gaps.
    sums: Vec<(i64, i64)>,
}

/// The search for one line.
struct Attempt<'a> {
    line: usize,
    values: &'a [i64],
    planned: Vec<i64>,
    /// Gaps with the ranks of their values.
    trail: Vec<(usize, usize)>,
    /// The trail that has come nearest to the plan, with its squared distance.
    best: Option<(i64, Vec<(usize, usize)>)>,
    nodes: u64,
}

impl Attempt<'_> {
    fn is_hopeless(&self, distance: i64) -> bool {
        match self.best {
            Some((least, _)) => distance >= least || self.nodes > NODES_TO_IMPROVE,
            None => self.nodes > NODES_TO_FIND,
        }
    }
}

impl<'a> Closing<'a> {
    pub fn new(board: &'a Board, centred: &'a CentredBoard) -> Self {
        let sums = (0..board.sum_count()).map(|sum| (board.residual(sum), board.gaps(sum).len() as i64));
        let sums = sums.map(|(residual, gaps)| (residual - centred.centre.middle * gaps, gaps)).collect();
        Self { board, centred, contents: vec![None; board.gap_count()], sums }
    }

    pub fn is_open(&self, gap: usize) -> bool {
        self.contents[gap].is_none()
    }

    /// Each sum's residual, and how many of its gaps are empty.
    pub fn open_sums(&self) -> impl Iterator<Item = (i64, i64)> {
        self.sums.iter().copied()
    }

    /// The filled gaps, ascending, with the board's numbers for their values.
    pub fn filled(&self) -> Vec<(usize, i64)> {
        let restore = |(gap, value): (usize, &Option<i64>)| Some((gap, (*value)? + self.centred.centre.middle));
        self.contents.iter().enumerate().filter_map(restore).collect()
    }

    /// Fills the gaps of `line` and those that they force, if it can, and gives the ranks of their values in `plan`.
    pub fn close(&mut self, line: usize, plan: &Ranking, budget: &mut Budget) -> Result<Option<Vec<usize>>, Exhausted> {
        let mut planned = vec![0; self.contents.len()];
        plan.holders().iter().zip(plan.values()).for_each(|(holder, &value)| planned[holder.gap as usize] = value);
        let mut attempt = Attempt { line, values: plan.values(), planned, trail: Vec::new(), best: None, nodes: 0 };
        self.extend(&mut attempt, 0);
        budget.spend(5 * attempt.nodes)?;
        let Some((_, trail)) = attempt.best else { return Ok(None) };
        trail.iter().for_each(|&(gap, rank)| self.set(gap, Some(plan.values()[rank])));
        Ok(Some(trail.into_iter().map(|(_, rank)| rank).collect()))
    }

    fn set(&mut self, gap: usize, content: Option<i64>) {
        let before = std::mem::replace(&mut self.contents[gap], content);
        for sum in self.centred.sums_of[gap].iter().map(|&sum| sum as usize) {
            self.sums[sum].0 += before.unwrap_or(0) - content.unwrap_or(0);
            self.sums[sum].1 += i64::from(before.is_some()) - i64::from(content.is_some());
        }
    }

    fn extend(&mut self, attempt: &mut Attempt, distance: i64) {
        attempt.nodes += 1;
        let touched = || attempt.trail.iter().flat_map(|&(gap, _)| &self.centred.sums_of[gap]).map(|&sum| sum as usize);
        if attempt.is_hopeless(distance) || touched().any(|sum| self.sums[sum].1 == 0 && self.sums[sum].0 != 0) {
            return;
        }
        let sum = touched().find(|&sum| self.sums[sum].1 == 1).unwrap_or(attempt.line);
        let (residual, count) = self.sums[sum];
        let open = || self.board.gaps(sum).iter().map(|&gap| gap as usize).filter(|&gap| self.is_open(gap));
        let Some(gap) = open().next() else {
            attempt.best = Some((distance, attempt.trail.clone()));
            return;
        };
        // The open gaps share what the plan lacks.
        let aim = attempt.planned[gap] + (residual - open().map(|gap| attempt.planned[gap]).sum::<i64>()) / count;
        for rank in nearest_first(attempt.values, aim) {
            let value = attempt.values[rank];
            let is_too_far = count == 1 && value != aim || attempt.is_hopeless(distance + (value - aim).pow(2));
            if is_too_far || attempt.trail.len() == MOST_FILLS {
                return;
            }
            if attempt.trail.iter().all(|&(_, taken)| taken != rank) {
                self.set(gap, Some(value));
                attempt.trail.push((gap, rank));
                self.extend(attempt, distance + (value - attempt.planned[gap]).pow(2));
                attempt.trail.pop();
                self.set(gap, None);
            }
        }
    }
}

/// The places of the ascending `values`, by their distance from `aim`.
fn nearest_first(values: &[i64], aim: i64) -> impl Iterator<Item = usize> {
    let middle = values.partition_point(|&value| value < aim);
    let (mut below, mut above) = ((0..middle).rev().peekable(), (middle..values.len()).peekable());
    std::iter::from_fn(move || {
        let is_nearer = |&low: &usize| above.peek().is_none_or(|&high| aim - values[low] < values[high] - aim);
        below.next_if(is_nearer).or_else(|| above.next())
    })
}
