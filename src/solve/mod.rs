//! Completing and counting squares. The caller never picks an engine.

mod board;
mod census;
mod coding;
mod constructed;
mod count;
mod cover;
pub mod cpu;
mod engine;
mod exact;
mod forced;
mod lattice;
pub mod linear;
mod lineup;
mod mask;
mod outcome;
mod portfolio;
mod range;
mod reason;
mod repair;
mod restarts;
mod ruler;
mod setup;
mod share;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::sync::Arc;

use self::board::Board;
use self::coding::Coding;
use self::count::Counter;
use self::engine::{Engine, Turn};
pub use self::outcome::{Count, Ending, Goal, Misprint, Outcome, Tally};
use self::setup::{Obstacle, Setup};
use crate::budget::{Budget, Exhausted};
use crate::model::{Kind, Problem, Values};
use crate::refusal::Refusal;

/// Finds different completions, as many as `goal` asks for, or proves that there are no more.
pub fn solve(problem: &Problem, goal: Goal, budget: &mut Budget) -> Result<Outcome, Refusal> {
    if matches!(problem.rules().values, Values::Any | Values::Distinct) {
        return linear::solve(problem, goal, budget);
    }
    let unsolvable = |reason| Ending::Unsolvable(reason::with_advice_on_zeros(problem, reason));
    let mut outcome = match setup::prepare(problem, budget) {
        Ok((coding, Setup::Board(board))) => {
            let board = Arc::new(board);
            collect(&mut lineup::for_board(&board, goal.seed), coding, &board, goal, budget)
        }
        Ok((coding, Setup::Range(range))) => collect(&mut range.engine(goal.seed), coding, range.board(), goal, budget),
        Err(Obstacle::Unsolvable(reason)) => return Ok(Outcome::new(Vec::new(), unsolvable(reason), 0)),
        Err(Obstacle::OutOfBudget) => Outcome::new(Vec::new(), Ending::OutOfBudget, 0),
        Err(Obstacle::Refused(refusal)) => return Err(refusal),
    };
    if outcome.ending == Ending::AllFound && outcome.solutions.is_empty() {
        outcome.ending = unsolvable(reason::exhaustive(problem.rules().kind));
    }
    Ok(outcome)
}

/// Runs a search until it has found enough different solutions, or all, or can do no more.
fn collect(engine: &mut dyn Engine, coding: Coding, board: &Board, goal: Goal, budget: &mut Budget) -> Outcome {
    let (mut solutions, mut seen) = (Vec::new(), std::collections::BTreeSet::new());
    let ending = loop {
        let before = solutions.len();
        let turn = engine.run(u64::MAX, budget, &mut |filling| {
            if solutions.len() < goal.max_solutions && !seen.contains(filling) {
                solutions.push(coding.grid(board, filling));
                if solutions.len() < goal.max_solutions {
                    seen.insert(filling.to_vec());
                }
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
        if solutions.len() >= goal.max_solutions {
            break Ending::Enough;
        }
        let copying = 2 * (solutions.len() - before) * board.order().pow(2);
        match (turn, budget.spend(copying as u64)) {
            (Ok(Turn::Finished), _) => break Ending::AllFound,
            (Ok(Turn::Paused), Ok(())) => {}
            _ => break Ending::OutOfBudget,
        }
    };
    Outcome::new(solutions, ending, engine.nodes())
}

/// Counts the different completions.
pub fn count(problem: &Problem, budget: &mut Budget) -> Result<Count, Refusal> {
    if matches!(problem.rules().values, Values::Any | Values::Distinct) {
        return linear::count(problem, budget);
    }
    let zero = |reason| Tally::Zero(reason::with_advice_on_zeros(problem, reason));
    let mut counter = Counter::default();
    let counted = match setup::prepare(problem, budget) {
        Ok((_, Setup::Board(board)))
            if board.order() == 5
                && board.is_blank_normal()
                && matches!(board.kind(), Kind::Magic | Kind::SemiMagic) =>
        {
            return Ok(census::count(board.kind(), budget));
        }
        Ok((_, Setup::Board(board))) => counter.add_board(board, budget),
        Ok((_, Setup::Range(range))) => counter.add_range(&range, budget),
        Err(Obstacle::Unsolvable(reason)) => return Ok(Count { tally: zero(reason), nodes: 0 }),
        Err(Obstacle::OutOfBudget) => Err(Exhausted),
        Err(Obstacle::Refused(refusal)) => return Err(refusal),
    };
    let tally = match (counted, counter.solutions) {
        (Err(Exhausted), found) => Tally::AtLeast(found),
        (Ok(()), 0) => zero(reason::exhaustive(problem.rules().kind)),
        (Ok(()), count) => Tally::Exactly {
            count,
            up_to_symmetry: problem.is_blank().then(|| counter.up_to_symmetry(problem.order())),
        },
    };
    Ok(Count { tally, nodes: counter.nodes })
}
