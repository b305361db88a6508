//! From a member of the solution space to numbers that a user can read.

use super::space::Member;
use crate::budget::{Budget, Halt};
use crate::grid::{Grid, Number, Scale};
use crate::model::Problem;
use crate::refusal::{Code, Refusal};

/// The clues as they were written, and the gaps in their style. What is returned can be sent back as a grid.
pub fn written_out(problem: &Problem, member: &Member, budget: &mut Budget) -> Result<Grid<Number>, Halt> {
    let mut numbers = Vec::with_capacity(member.numers.cells().len());
    for (cell, clue) in problem.clues().iter() {
        budget.spend(5)?;
        numbers.push(clue.or_else(|| number(problem, member.numers[cell], member.denom)).ok_or_else(too_large)?);
    }
    Scale::common(numbers.iter().copied()).map_err(|refusal| Halt::Failed(refusal.at("In the answer")))?;
    Ok(problem.clues().with_cells(numbers))
}

/// `numer / denom` units in the style of the clues, if a [`Number`] can hold it.
pub fn number(problem: &Problem, numer: i128, denom: i128) -> Option<Number> {
    let scale = problem.scale();
    if denom == 1 {
        return Some(scale.number(numer));
    }
    Some(Number::ratio(numer, u64::try_from(denom).ok()?.checked_mul(scale.denominator())?, scale.style()))
}

pub fn too_large() -> Halt {
    let detail = "The answer needs a number with more than 30 digits or a denominator above 10^18. Use simpler clues.";
    Halt::Failed(Refusal::new(Code::NumberTooLarge, detail))
}
