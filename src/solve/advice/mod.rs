//! The changes to a clue or to the rules that are worth trying on a problem with no solution, and the work they get.

pub mod misprints;

use super::reason::{Cause, Mismatch};
use crate::budget::Budget;
use crate::model::{Kind, Problem, Remedy};

/// A trial cannot be interrupted, and copies the problem, so a larger grid gets none.
const MAX_ADVISED_CELLS: usize = 10_000;
/// The work that one trial may do: this much, and some for each cell. A quick verdict must stay quick.
const TRIAL_WORK: u64 = 8000;
const TRIAL_WORK_PER_CELL: u64 = 50;

/// The work of one trial, if the problem gets any.
pub fn allowance(problem: &Problem) -> Option<u64> {
    let cells = problem.cell_count();
    (cells <= MAX_ADVISED_CELLS).then_some(TRIAL_WORK + TRIAL_WORK_PER_CELL * cells as u64)
}

/// The remedies under which `is_solvable` finds a solution. They end early if the budget does.
pub fn remedies(
    problem: &Problem,
    cause: &Cause,
    is_solvable: impl Fn(&Problem, &mut Budget) -> bool,
    budget: &mut Budget,
) -> Vec<Remedy> {
    let Some(allowance) = allowance(problem) else { return Vec::new() };
    Remedy::that_help(problem, candidates(problem, cause), |changed| {
        budget.within(allowance, |budget| is_solvable(changed, budget)) == Ok(true)
    })
}

/// The smaller changes come first.
fn candidates(problem: &Problem, cause: &Cause) -> Vec<Remedy> {
    let clues = problem.clues().cells();
    let zeros = clues.iter().flatten().filter(|clue| clue.is_zero()).count();
    // A lone 0 among gaps that are written otherwise is surely a number.
    let suspects_zeros = zeros > 1 || zeros == 1 && !clues.contains(&None);
    let mut candidates = Vec::from_iter(suspects_zeros.then_some(Remedy::ZerosAreEmpty));
    let rules = problem.rules();
    candidates.push(Remedy::NoTotal(rules.operation));
    let looser = problem.model().figure.kind().map(Kind::looser).unwrap_or_default();
    candidates.extend(looser.into_iter().map(|kind| Remedy::looser(rules.kind, kind)));
    let lacks_copies = matches!(
        cause,
        Cause::TooFewValues { .. }
            | Cause::RepeatedClue { .. }
            | Cause::OverlappingPairs { .. }
            | Cause::ForcedRepeat { .. }
    );
    candidates.extend(lacks_copies.then_some(Remedy::Repeats));
    // Free values solve nearly any grid, so they are tried only where the values are plainly at fault.
    let free_values = [false, true].map(|repeats| Remedy::free_values(problem, repeats));
    match cause {
        Cause::TooFewValues { .. } | Cause::BrokenDiagonalParity { .. } | Cause::OppositePairParity { .. } => {
            candidates.push(Remedy::WiderRange);
        }
        Cause::Unreachable { forced, mismatch: Mismatch::Makes(_), .. } if forced.first.is_empty() => {
            candidates.extend(free_values);
        }
        Cause::Exhausted
        | Cause::Factors(_)
        | Cause::UnevenShares { .. }
        | Cause::Unreachable { .. }
        | Cause::Conflict(_)
        | Cause::Refuted(_)
        | Cause::EachTotalRefuted(_) => {}
        Cause::ForeignClue { .. }
        | Cause::RepeatedClue { .. }
        | Cause::WrongTotal { .. }
        | Cause::FractionalTotal { .. }
        | Cause::TotalOutsideRange { .. }
        | Cause::IndivisibleTotal { .. }
        | Cause::Unmakeable { .. }
        | Cause::OverlappingPairs { .. }
        | Cause::ForcedRepeat { .. } => candidates.extend(free_values),
    }
    candidates
}
