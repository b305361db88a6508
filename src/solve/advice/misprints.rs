//! Single clues whose change would give a solution, under any rules.

use std::cmp::Reverse;

use num_bigint::BigInt;
use num_rational::BigRational;

use super::allowance;
use crate::budget::{Budget, Exhausted};
use crate::grid::{Cell, Grid, Line, Number};
use crate::model::{Operation, Problem, Stock, Values, product};
use crate::solve::reason::{Cause, MAX_MISPRINTS, Misprint, Reason};
use crate::validate::{Flaw, FlawCode, flaws};

/// The trials of all the clues share this part of the work that the verdict took.
const MISPRINT_SHARE: u64 = 8;
/// They get that of this many trials besides, if the grid has a flaw or is this small. In any other, nothing points to
/// a slip, and trials seldom end soon.
const MISPRINT_TRIALS: u64 = 2;
const FEW_CELLS: usize = 16;

/// The misprints that `reason` has already, or else those that can soon be proved.
pub fn for_reason(
    problem: &Problem,
    reason: &Reason,
    solution: impl Fn(&Problem, &mut Budget) -> Option<Grid<Number>>,
    budget: &mut Budget,
) -> Vec<Misprint> {
    if is_full(problem) && reason.misprints.is_empty() {
        return in_full_grid(problem, budget).unwrap_or_default();
    }
    // The elimination that finds a conflict finds all its misprints too.
    if matches!(*reason.cause, Cause::Conflict(_)) {
        reason.misprints.clone()
    } else {
        tried(problem, solution, budget)
    }
}

/// The misprints that trials of `solution` soon prove.
pub fn tried(
    problem: &Problem,
    solution: impl Fn(&Problem, &mut Budget) -> Option<Grid<Number>>,
    budget: &mut Budget,
) -> Vec<Misprint> {
    let Some(allowance) = allowance(problem).filter(|_| !problem.is_blank()) else { return Vec::new() };
    let Ok(flaws) = flaws(problem, budget) else { return Vec::new() };
    let is_promising = flaws.count > 0 || problem.cell_count() <= FEW_CELLS;
    let shared = budget.spent() / MISPRINT_SHARE + if is_promising { MISPRINT_TRIALS * allowance } else { 0 };
    if shared < allowance {
        return Vec::new();
    }
    let trial = |changed: &Problem, budget: &mut Budget| budget.within(allowance, |it| solution(changed, it)).ok()?;
    budget.within(shared, |budget| by_trial(problem, &flaws.listed, trial, budget)).unwrap_or_default()
}

/// Whether [`in_full_grid`] applies: it is a square, and a line's total can be told from another line.
pub fn is_full(problem: &Problem) -> bool {
    problem.order() > 1 && !problem.clues().cells().contains(&None)
}

/// All of them. A change moves just one row and one column, so these are the only ones to differ from the rest.
pub fn in_full_grid(problem: &Problem, budget: &mut Budget) -> Result<Vec<Misprint>, Exhausted> {
    let rows = odd_ones_out(problem, Line::Row, budget)?;
    let cols = if rows.is_empty() { Vec::new() } else { odd_ones_out(problem, Line::Column, budget)? };
    let mut misprints = Vec::new();
    for (row, [made, total]) in &rows {
        for (col, _) in cols.iter().filter(|(_, [_, its_total])| its_total == total) {
            let cell = Cell::new(*row, *col);
            let clue = problem.clues()[cell].expect("the grid is full");
            let mended = match problem.rules().operation {
                Operation::Sum => clue.to_ratio() + total - made,
                Operation::Product => clue.to_ratio() * total / made,
            };
            let Some(should_be) = Number::from_ratio(&mended, problem.scale().style()) else { continue };
            budget.spend(copying_work(problem))?;
            let mut square = problem.clues().complete().expect("the grid is full");
            square[cell] = should_be;
            let is_mended = problem.without_clue(cell).is_solved_by(&square);
            misprints.extend(is_mended.then_some(Misprint { cell, clue, should_be }));
        }
    }
    Ok(misprints)
}

/// Each row, or column, without which the rest agree: its place, what it makes, and the other total that they make.
fn odd_ones_out(
    problem: &Problem,
    line: fn(usize) -> Line,
    budget: &mut Budget,
) -> Result<Vec<(usize, [BigRational; 2])>, Exhausted> {
    let (order, scale) = (problem.order(), problem.scale());
    budget.spend((order * (order + 30)) as u64)?;
    let total = |place| {
        let numbers = line(place).cells(order).filter_map(|cell| problem.clues()[cell]);
        match problem.rules().operation {
            Operation::Sum => {
                let units: i128 = numbers.map(|number| scale.units(number)).sum();
                BigRational::new(units.into(), BigInt::from(scale.denominator()))
            }
            Operation::Product => product(numbers),
        }
    };
    let totals = Vec::from_iter((0..order).map(total));
    let odd_one = |place: usize| {
        let rest = &totals[usize::from(place == 0)];
        let is_odd = totals[place] != *rest && (0..order).all(|other| other == place || totals[other] == *rest);
        is_odd.then(|| (place, [totals[place].clone(), rest.clone()]))
    };
    Ok((0..order).filter_map(odd_one).collect())
}

/// Those for which `solution` fills the grid with another number in their place, before the budget ends.
fn by_trial(
    problem: &Problem,
    flaws: &[Flaw],
    mut solution: impl FnMut(&Problem, &mut Budget) -> Option<Grid<Number>>,
    budget: &mut Budget,
) -> Vec<Misprint> {
    let mut misprints = Vec::new();
    for (cell, clue) in suspects(problem, flaws) {
        if misprints.len() == MAX_MISPRINTS || budget.spend(copying_work(problem)).is_err() {
            break;
        }
        let mended = solution(&problem.without_clue(cell), budget);
        let should_be = mended.map(|square| square[cell]).filter(|&number| number != clue);
        misprints.extend(should_be.map(|should_be| Misprint { cell, clue, should_be }));
    }
    misprints.sort_by_key(|misprint| misprint.cell);
    misprints
}

/// The clues that may be to blame, those in the most flaws first.
fn suspects(problem: &Problem, flaws: &[Flaw]) -> Vec<(Cell, Number)> {
    let mut suspects = Vec::from_iter(problem.clues().iter().filter_map(|(cell, &clue)| Some((cell, clue?))));
    let mut blame = problem.clues().map(|_| 0);
    for flaw in flaws {
        // No change to another cell mends these.
        if matches!(flaw.code, FlawCode::RepeatedValue | FlawCode::ValueNotAllowed | FlawCode::ImpossibleRules) {
            suspects.retain(|(cell, _)| flaw.cells.contains(cell));
        }
        flaw.cells.iter().for_each(|&cell| blame[cell] += 1);
    }
    suspects.sort_by_key(|&(cell, _)| Reverse(blame[cell]));
    suspects
}

/// The solution, and so the only one, if the last gap of one line after another gives it. It needs no stock to search.
pub fn forced_solution(problem: &Problem, budget: &mut Budget) -> Option<Grid<Number>> {
    let (mut square, figure, operation) = (problem.clues().clone(), &problem.model().figure, problem.rules().operation);
    let mut total = problem.rules().total().map(Number::to_ratio);
    loop {
        let mut is_stuck = true;
        for line in (0..figure.line_count()).map(|line| figure.places(line)) {
            budget.spend(10 * line.len() as u64).ok()?;
            let made = || match operation {
                Operation::Sum => line.clone().filter_map(|cell| square[cell]).map(Number::to_ratio).sum(),
                Operation::Product => product(line.clone().filter_map(|cell| square[cell])),
            };
            match (&Vec::from_iter(line.clone().filter(|&cell| square[cell].is_none()))[..], &total) {
                ([], None) => total = Some(made()),
                (&[gap], Some(total)) => {
                    let needed = if operation.is_sum() { total - made() } else { total / made() };
                    square[gap] = Some(Number::from_ratio(&needed, problem.scale().style())?);
                }
                _ => continue,
            }
            is_stuck = false;
        }
        if is_stuck {
            return square.complete().filter(|square| problem.is_solved_by(square));
        }
    }
}

/// The work of copying a problem and setting up its groups.
fn copying_work(problem: &Problem) -> u64 {
    let listed = if let Values::List(numbers) = &problem.rules().values { numbers.len() } else { 0 };
    let kept = if let Stock::List { values, .. } = &problem.model().stock { values.len() } else { 0 };
    (200 + 2 * problem.model().figure.membership_count() + listed + kept) as u64
}
