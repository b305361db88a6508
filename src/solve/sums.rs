//! Completing and counting where each group adds up its values. Every other problem is reduced to these.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::complete::Proof;
use super::count::{Listing, Receiver, of_board, of_pool};
use super::engine::{Engine, Search, Turn};
use super::outcome::{Count, Ending, Goal, Outcome, solution_bytes};
use super::part::Part;
use super::presolve::{self, Obstacle, Space, ValueMap};
use super::reason::Reason;
use super::refuter::Refuter;
use super::{rational, strategy};
use crate::budget::{Budget, Halt};
use crate::model::Problem;

pub fn search(problem: &Problem, goal: Goal, budget: &mut Budget) -> Result<Outcome, Halt<Obstacle>> {
    let Some((map, space)) = presolve::prepare(problem, budget)? else {
        return Ok(rational::solve(problem, goal, budget)?);
    };
    Ok(match &space {
        Space::Board(board) if board.gap_count() == 0 => {
            let ending = if goal.max_solutions == 1 { Ending::Enough } else { Ending::AllFound };
            Outcome::new(vec![map.grid(board, &[])], ending, Engine::Presolve, 0)
        }
        Space::Board(board) => collect(&mut strategy::for_board(board, goal.seed), map, &space, goal, budget),
        Space::Pool(pool) => collect(&mut strategy::for_pool(pool, goal), map, &space, goal, budget),
    })
}

/// Counts one part of the solutions, and sends them to `receiver` if there is one.
pub fn count(
    problem: &Problem,
    part: Part,
    receiver: Option<&mut Receiver>,
    budget: &mut Budget,
) -> Result<Count, Halt<Obstacle>> {
    let Some((map, space)) = presolve::prepare(problem, budget)? else { return Ok(rational::count(problem, budget)?) };
    if let Some(reason) = Refuter::new(map, &space, budget).before_count(budget)? {
        return Err(reason.into());
    }
    let listing = receiver.map(|receiver| Listing { map, receiver });
    Ok(match space {
        Space::Board(board) => of_board(Arc::unwrap_or_clone(board), problem.is_blank(), part, listing, budget),
        Space::Pool(pool) => of_pool(&pool, part, listing, budget),
    })
}

/// Runs a search until it has found enough different solutions, or all, or can do no more.
fn collect(
    search: &mut dyn Search<Proof = Proof>,
    map: ValueMap,
    space: &Space,
    goal: Goal,
    budget: &mut Budget,
) -> Outcome {
    let (board, mut refuter) = (space.board(), Refuter::new(map, space, budget));
    let (mut solutions, mut seen) = (Vec::new(), BTreeSet::new());
    let refuted = |reason, nodes| Outcome::new(Vec::new(), Ending::Unsolvable(reason), Engine::Presolve, nodes);
    let ending = loop {
        let before = solutions.len();
        match if before == 0 { refuter.poll(budget) } else { Ok(None) } {
            Ok(None) => {}
            Ok(Some(reason)) => return refuted(reason, search.nodes()),
            Err(_) => break Ending::OutOfBudget,
        }
        let turn = search.run(u64::MAX, budget, &mut |filling| {
            if solutions.len() < goal.max_solutions && !seen.contains(filling) {
                solutions.push(map.grid(board, filling));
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
        let (found, cells) = (solutions.len() - before, board.figure().cell_count());
        let for_the_next = budget.reserve(found * solution_bytes(cells));
        match (turn, for_the_next.and(budget.spend((2 * found * cells) as u64))) {
            (Ok(Turn::Finished(_)), _) if solutions.is_empty() => {
                break Ending::Unsolvable(Reason::exhausted());
            }
            (Ok(Turn::Finished(_)), _) => break Ending::AllFound,
            (Ok(Turn::Retired), _) => match solutions.is_empty().then(|| refuter.alone(budget)) {
                Some(Ok(Some(reason))) => return refuted(reason, search.nodes()),
                _ => break Ending::TooLarge,
            },
            (Ok(Turn::Paused), Ok(())) => {}
            (Err(_), _) | (_, Err(_)) => break Ending::OutOfBudget,
        }
    };
    Outcome::new(solutions, ending, search.engine(), search.nodes())
}
