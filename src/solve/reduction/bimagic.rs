//! Bimagic squares: a value's code has the value for its low digit, and its square for the high one.

use super::Reduction;
use crate::budget::{Budget, Halt};
use crate::construct::normal_square;
use crate::grid::{Grid, Number};
use crate::model::{Kind, Problem, Rules};
use crate::refusal::{Code, Refusal};
use crate::solve::board::MAX_VALUE;
use crate::solve::count::Receiver;
use crate::solve::engine::Engine;
use crate::solve::outcome::{Count, Ending, Goal, Outcome};
use crate::solve::part::Part;
use crate::solve::presolve::{self, Obstacle, Space, ValueMap};
use crate::solve::reason::Reason;

/// The most cells that are held to be sifted.
const MOST_SIFTED: usize = 2_000_000;

pub fn search(problem: &Problem, goal: Goal, budget: &mut Budget) -> Result<Outcome, Halt<Obstacle>> {
    let (map, space) = prepare(problem, budget)?;
    if let Some(solutions) = constructed(map, &space, goal) {
        return Ok(Outcome::new(solutions, Ending::Enough, Engine::Construction, 0));
    }
    let reduction = reduce(map)?;
    if is_exact(problem) { reduction.search(goal, budget) } else { sift(&reduction, goal, budget) }
}

pub fn count(
    problem: &Problem,
    part: Part,
    receiver: Option<&mut Receiver>,
    budget: &mut Budget,
) -> Result<Count, Halt<Obstacle>> {
    let reduction = reduce(prepare(problem, budget)?.0)?;
    let count = if is_exact(problem) { Reduction::count } else { Reduction::count_singly };
    count(&reduction, part, receiver, budget)
}

/// What rules out a magic square rules out a bimagic one, and for a plainer reason.
fn prepare<'a>(problem: &'a Problem, budget: &mut Budget) -> Result<(ValueMap<'a>, Space), Halt<Obstacle>> {
    let detail = "A bimagic square is found by a search, so give `values` a range or a list, or make it normal.";
    Ok(presolve::prepare(problem, budget)?.ok_or_else(|| Refusal::new(Code::ConflictingOptions, detail))?)
}

/// A construction's rotations and reflections, if they are all that is asked for.
fn constructed(map: ValueMap, space: &Space, goal: Goal) -> Option<Vec<Grid<Number>>> {
    let Space::Board(board) = space else { return None };
    let order = board.order();
    let suits =
        board.is_blank_normal() && map.problem.rules().groups.is_empty() && order > 1 && goal.max_solutions <= 8;
    let square = suits.then(|| normal_square(Kind::Bimagic, order))??;
    let first = (goal.seed.unwrap_or(0) % 8) as usize;
    let image = |turn: usize| {
        let codes = square.iter().map(|(cell, _)| i64::from(square[cell.images(order)[turn % 8]]) - 1);
        map.grid(board, &Vec::from_iter(codes))
    };
    Some((first..first + goal.max_solutions).map(image).collect())
}

/// Whether the codes can hold every rule. They cannot fix a sum and leave the sum of squares open.
fn is_exact(problem: &Problem) -> bool {
    problem.rules().groups.is_empty() && (problem.rules().sum.is_none() || problem.model().grand_total().is_some())
}

fn reduce(map: ValueMap) -> Result<Reduction, Halt<Obstacle>> {
    let (problem, stock) = (map.problem, &map.problem.model().stock);
    // An outlier has no rank, and is in no square.
    let ranked = stock.values().filter_map(|units| Some((units, map.encode(1, units)?)));
    let top = ranked.clone().next_back().map_or(0, |(_, rank)| rank);
    let base = problem.order() as i128 * top + 1;
    if base.checked_mul(top).and_then(|high| high.checked_mul(top)).is_none_or(|high| high + top > MAX_VALUE.into()) {
        let detail = "For a bimagic square, the order times the cube of the span of `values` may reach 10¹². Use a \
                      smaller grid, or closer numbers.";
        return Err(Refusal::new(Code::NumberTooLarge, detail).into());
    }
    let coded = ranked.map(|(units, rank)| (units, rank * (1 + base * rank))).collect();
    Reduction::new(problem, coded, Rules::default())
}

/// Searches under the rules that the codes hold, for more and more solutions, and keeps those that meet the rest too.
fn sift(reduction: &Reduction, goal: Goal, budget: &mut Budget) -> Result<Outcome, Halt<Obstacle>> {
    let (problem, mut max_solutions) = (reduction.original, 1);
    loop {
        let mut outcome = reduction.search(Goal { max_solutions, ..goal }, budget)?;
        outcome.solutions.retain(|solution| problem.is_solved_by(solution));
        max_solutions *= 8;
        outcome.ending = match outcome.ending {
            _ if outcome.solutions.len() >= goal.max_solutions => Ending::Enough,
            Ending::AllFound if outcome.solutions.is_empty() => Ending::Unsolvable(Reason::exhausted()),
            Ending::Enough if max_solutions * problem.clues().cells().len() > MOST_SIFTED => Ending::TooLarge,
            Ending::Enough => continue,
            ending => ending,
        };
        outcome.solutions.truncate(goal.max_solutions);
        return Ok(outcome);
    }
}
