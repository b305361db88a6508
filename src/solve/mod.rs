//! Completing and counting squares and other figures. The caller never picks an engine.
//!
//! `sums` takes a problem whose groups add up their values. `presolve` turns that into a `board` or a `pool`, or
//! refutes it at a glance. `strategy` gives that to the `complete` searches and the `heuristic` ones, by turns. `count`
//! uses the complete ones alone, and beside either the `refuter` looks for a `certificate` that there is no
//! solution. A stock of all the rationals needs no search, and goes to `rational`. Products, bimagic squares and the
//! least total reach `sums` by a `reduction`.

// The modules are in layers: each imports only from those after it.
mod advice;

mod reduction;

mod sums;

mod count;

pub mod rational;

mod strategy;

mod refuter;

mod presolve;

mod pool;

mod certificate;

mod symmetry;

mod heuristic;

mod complete;

mod board;

mod multiset;

mod outcome;

mod part;

mod engine;

mod reason;

mod tuning;

#[cfg(test)]
mod ablation;
#[cfg(test)]
mod tests;

use self::advice::misprints;
pub use self::count::Sink;
use self::count::{Lister, Receiver};
pub use self::engine::{Engine, cpu};
pub use self::outcome::{Count, Ending, Goal, Outcome, Tally, solution_bytes};
pub use self::part::Part;
use self::presolve::{Obstacle, Space};
use self::reason::Cause;
pub use self::reason::{Misprint, Reason};
use self::reduction::totals::{self, Totals};
use self::symmetry::Images;
use crate::budget::{Budget, Exhausted, Halt};
use crate::grid::{Grid, Number};
use crate::model::{Operation, Problem};
use crate::refusal::{Code, Refusal};

/// The work for each cell that `minimize` spends on finding any solution, before it looks for the least.
const FIRST_SOLUTION_WORK: u64 = 300_000;

/// As [`search`], and if there is no solution it looks for misprints, and for rules under which there is one.
pub fn solve(problem: &Problem, goal: Goal, budget: &mut Budget) -> Result<Outcome, Refusal> {
    Ok(advised(problem, search(problem, goal, budget)?, budget))
}

/// Finds different completions, as many as `goal` asks for, or proves that there are no more.
pub fn search(problem: &Problem, goal: Goal, budget: &mut Budget) -> Result<Outcome, Refusal> {
    let searched = if problem.is_linear() { sums::search } else { reduction::search };
    checked(problem, searched(problem, goal, budget))
}

/// Finds completions with the least total. They are the least only if the search did not stop short.
pub fn minimize(problem: &Problem, goal: Goal, budget: &mut Budget) -> Result<Outcome, Refusal> {
    let conflict = |detail| Err(Refusal::new(Code::ConflictingOptions, detail));
    if problem.rules().total().is_some() {
        return conflict("`minimize` looks for the least total, so it cannot be given too. Leave one of them out.");
    }
    if problem.model().stock.size().is_none() {
        return conflict("Among all numbers no total is the least. With `minimize`, give `values` a range or a list.");
    }
    let outcome = checked(problem, least(problem, goal, budget))?;
    if outcome.solutions.first().is_some_and(|solution| problem.total_of(solution).is_none()) {
        return Err(Refusal::new(Code::NumberTooLarge, "The total has more than 30 digits. Use smaller numbers."));
    }
    Ok(advised(problem, outcome, budget))
}

fn least(problem: &Problem, goal: Goal, budget: &mut Budget) -> Result<Outcome, Halt<Obstacle>> {
    if problem.rules().operation == Operation::Product {
        return totals::least(problem, reduction::possible_products(problem, budget)?, None, goal, search, budget);
    }
    let Some((map, Space::Pool(pool))) = presolve::prepare(problem, budget)? else {
        return Ok(search(problem, goal, budget)?);
    };
    // Any solution bounds the total, and is something to show if time runs out.
    let allowance = FIRST_SOLUTION_WORK * problem.clues().cells().len() as u64;
    let any = budget.within(allowance, |budget| search(problem, Goal { max_solutions: 1, ..goal }, budget))??;
    if let Ending::Unsolvable(_) = any.ending {
        return Ok(any);
    }
    let mut sums = pool.possible_totals(budget).unwrap_or_else(|_| Box::new(pool.totals()));
    let sums: Totals = Box::new(move |_| Ok(sums.next().map(|sum| map.decode(pool.board().order(), sum))));
    totals::least(problem, sums, Some(any).filter(|any| !any.solutions.is_empty()), goal, search, budget)
}

/// Counts the different completions.
pub fn count(problem: &Problem, budget: &mut Budget) -> Result<Count, Refusal> {
    count_part(problem, Part::WHOLE, budget)
}

/// Counts one part of them. Its classes are those whose least square it has. [`Tally::Zero`] holds of every part.
pub fn count_part(problem: &Problem, part: Part, budget: &mut Budget) -> Result<Count, Refusal> {
    visit(problem, part, None, budget)
}

/// Gives `sink` each completion in one part, and counts those. It gives none if they are infinitely many.
///
/// `up_to_symmetry` keeps just the least of each class, under the rotations and reflections that keep the clues.
pub fn list(
    problem: &Problem,
    part: Part,
    up_to_symmetry: bool,
    sink: &mut dyn Sink,
    budget: &mut Budget,
) -> Result<Tally, Refusal> {
    let mut lister = Lister::new(problem, up_to_symmetry, sink);
    let mut receiver = |found: Vec<_>, images: &Images, budget: &mut Budget| lister.receive(&found, images, budget);
    let mut tally = visit(problem, part, Some(&mut receiver), budget)?.tally;
    // Over the rationals, a count visits nothing.
    if let (Tally::Exactly { count: 1, .. }, None) = (&tally, problem.model().stock.size()) {
        let only = search(problem, Goal::up_to(1), budget)?.solutions;
        if only.is_empty() || receiver(only, &Images::default(), budget).is_err() {
            tally = Tally::AtLeast(0);
        }
    }
    Ok(match tally {
        Tally::Exactly { .. } => Tally::Exactly { count: lister.listed, up_to_symmetry: None },
        Tally::AtLeast(_) => Tally::AtLeast(lister.listed),
        Tally::TooLarge(_) => Tally::TooLarge(lister.listed),
        Tally::Zero(_) | Tally::Infinite { .. } => tally,
    })
}

fn visit(
    problem: &Problem,
    part: Part,
    receiver: Option<&mut Receiver>,
    budget: &mut Budget,
) -> Result<Count, Refusal> {
    let counted = if problem.is_linear() { sums::count } else { reduction::count };
    let mut count = Obstacle::count(counted(problem, part, receiver, budget))?;
    match &mut count.tally {
        Tally::Exactly { count: 0, .. } if part.is_whole() => count.tally = Tally::Zero(Reason::exhausted()),
        // The one solution over the rationals is a single case.
        Tally::Exactly { count, up_to_symmetry } if problem.model().stock.size().is_none() && !part.has(0) => {
            (*count, *up_to_symmetry) = (0, up_to_symmetry.and(Some(0)));
        }
        _ => {}
    }
    if let Tally::Zero(reason) = &mut count.tally {
        advise(problem, reason, budget);
    }
    Ok(count)
}

/// The misprints that [`solve`] would give, if the grid is full or is soon refuted.
pub fn misprints(problem: &Problem, budget: &mut Budget) -> Result<Vec<Misprint>, Exhausted> {
    /// The verdict gets the work of this many trials.
    const TRIALS: u64 = 10;
    if misprints::is_full(problem) {
        return misprints::in_full_grid(problem, budget);
    }
    let Some(allowance) = advice::allowance(problem).filter(|_| !problem.is_blank()) else { return Ok(Vec::new()) };
    Ok(match budget.within(TRIALS * allowance, |budget| search(problem, Goal::up_to(1), budget))? {
        Ok(Outcome { ending: Ending::Unsolvable(reason), .. }) => {
            misprints::for_reason(problem, &reason, first_solution, budget)
        }
        Ok(_) => Vec::new(),
        // No search takes these rules, but the clues may force every gap.
        Err(_) => misprints::tried(problem, misprints::forced_solution, budget),
    })
}

fn checked(problem: &Problem, searched: Result<Outcome, Halt<Obstacle>>) -> Result<Outcome, Refusal> {
    let outcome = Obstacle::outcome(searched)?;
    // A fault in an engine must never become a wrong answer.
    assert!(
        outcome.solutions.iter().all(|square| problem.is_solved_by(square)),
        "{:?} broke the rules",
        outcome.engine
    );
    Ok(outcome)
}

fn advised(problem: &Problem, mut outcome: Outcome, budget: &mut Budget) -> Outcome {
    if let Ending::Unsolvable(reason) = &mut outcome.ending {
        advise(problem, reason, budget);
    }
    outcome
}

fn advise(problem: &Problem, reason: &mut Reason, budget: &mut Budget) {
    if *reason.cause == Cause::Exhausted
        && let Some(better) = refuter::explain(problem, budget)
    {
        *reason = better;
    }
    reason.misprints = misprints::for_reason(problem, reason, first_solution, budget);
    reason.remedies = advice::remedies(problem, &reason.cause, is_solvable, budget);
}

fn first_solution(problem: &Problem, budget: &mut Budget) -> Option<Grid<Number>> {
    search(problem, Goal::up_to(1), budget).ok()?.solutions.pop()
}

/// Whether a solution is found within the budget.
fn is_solvable(problem: &Problem, budget: &mut Budget) -> bool {
    match problem.model().stock.size() {
        None if problem.is_linear() => rational::is_solvable(problem, budget),
        _ => first_solution(problem, budget).is_some(),
    }
}
