//! Equal products of any positive rational numbers. There is no search: see [`ProductSpace`].

mod space;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use num_rational::BigRational;

use self::space::{ProductSpace, too_large};
use crate::budget::{Budget, Halt};
use crate::grid::{Grid, Number, Scale};
use crate::model::{Problem, Rules, Values};
use crate::solve::engine::Engine;
use crate::solve::outcome::{Count, Ending, Goal, Outcome, Tally, solution_bytes};
use crate::solve::presolve::Obstacle;

/// Where there are many solutions, people like those in small whole numbers. They are looked for with this much work.
const PLEASANT: Values = Values::Range { min: 1, max: 1000 };
const PLEASANT_WORK: u64 = 1_000_000;

type Search = fn(&Problem, Goal, &mut Budget) -> Result<Outcome, Halt<Obstacle>>;

/// `in_range` searches the same grid under a range of values.
pub fn search(problem: &Problem, goal: Goal, in_range: Search, budget: &mut Budget) -> Result<Outcome, Halt<Obstacle>> {
    let space = ProductSpace::of(problem, budget)?;
    let freedom = space.steps.len();
    let (wanted, ending) = if freedom == 0 { (1, Ending::AllFound) } else { (goal.max_solutions, Ending::Enough) };
    let mut solutions = Vec::new();
    let pleasant = Rules { values: PLEASANT, repeats: false, ..problem.rules().clone() };
    if let Some(pleasant) = Problem::new(problem.clues().clone(), pleasant).ok().filter(|_| freedom > 0) {
        let searched = budget.within(PLEASANT_WORK, |budget| in_range(&pleasant, goal, budget))?;
        solutions = searched.map(|outcome| outcome.solutions).unwrap_or_default();
    }
    let ending = match add_members(problem, &space, wanted, &mut solutions, budget) {
        Ok(()) => ending,
        Err(Halt::OutOfBudget) => Ending::OutOfBudget,
        Err(_) if !solutions.is_empty() => Ending::TooLarge,
        Err(halt) => return Err(halt),
    };
    Ok(Outcome { degrees_of_freedom: Some(freedom), ..Outcome::new(solutions, ending, Engine::Rational, 0) })
}

pub fn count(problem: &Problem, budget: &mut Budget) -> Result<Count, Halt<Obstacle>> {
    let tally = match ProductSpace::of(problem, budget)?.steps.len() {
        0 => Tally::Exactly { count: 1, up_to_symmetry: problem.is_blank().then_some(1) },
        degrees_of_freedom => Tally::Infinite { degrees_of_freedom },
    };
    Ok(Count { tally, engine: Engine::Rational, nodes: 0 })
}

/// Adds multiples of one solution along one step, until there are as many as are `wanted`.
fn add_members(
    problem: &Problem,
    space: &ProductSpace,
    wanted: usize,
    solutions: &mut Vec<Grid<Number>>,
    budget: &mut Budget,
) -> Result<(), Halt<Obstacle>> {
    if solutions.len() == wanted {
        return Ok(());
    }
    let (is_distinct, found) = (problem.model().stock.is_distinct(), solutions.len());
    let start = match solutions.first() {
        Some(solution) => solution.cells().iter().map(|number| number.to_ratio()).collect(),
        None if is_distinct => separated(space, budget)?,
        None => space.origin(budget)?,
    };
    for factor in 1.. {
        let cells = space.steps.last().map_or_else(|| Ok(start.clone()), |step| moved(&start, step, factor, budget))?;
        let solution = written_out(problem, &cells)?;
        if (!is_distinct || variety(&cells) == cells.len()) && !solutions[..found].contains(&solution) {
            budget.reserve(solution_bytes(cells.len()))?;
            solutions.push(solution);
        }
        if solutions.len() == wanted {
            break;
        }
    }
    Ok(())
}

/// A solution with no repeat. Each step separates the equal cells that it can, by a factor that joins no others.
fn separated(space: &ProductSpace, budget: &mut Budget) -> Result<Vec<BigRational>, Halt<Obstacle>> {
    let mut cells = space.origin(budget)?;
    for step in space.steps.iter().rev() {
        let (distinct, start) = (BTreeSet::from_iter(cells.iter().zip(step)).len(), cells.clone());
        let mut factor = 1;
        while variety(&cells) < distinct {
            factor += 1;
            cells = moved(&start, step, factor, budget)?;
        }
    }
    Ok(cells)
}

fn variety(cells: &[BigRational]) -> usize {
    BTreeSet::from_iter(cells).len()
}

fn moved(
    cells: &[BigRational],
    step: &[i128],
    factor: u128,
    budget: &mut Budget,
) -> Result<Vec<BigRational>, Halt<Obstacle>> {
    budget.spend(200 * cells.len() as u64)?;
    cells.iter().zip(step).map(|(cell, &exponent)| space::times_power(cell, factor, exponent)).collect()
}

/// The clues as they were written, and the gaps in their style. What is returned can be sent back as a grid.
fn written_out(problem: &Problem, cells: &[BigRational]) -> Result<Grid<Number>, Halt<Obstacle>> {
    let number = |(clue, cell): (&Option<Number>, _)| clue.or(Number::from_ratio(cell, problem.scale().style()));
    let numbers: Vec<_> =
        problem.clues().cells().iter().zip(cells).map(number).collect::<Option<_>>().ok_or_else(too_large)?;
    Scale::common(numbers.iter().copied()).map_err(|_| too_large())?;
    Ok(Grid::new(problem.order(), numbers))
}
