//! The three questions about a sudoku: its solutions, how many they are, and what they put in each cell.

use super::Sudoku;
use super::candidates::{Candidates, lowest, ranks};
use super::reason::Cause;
use super::search::Search;
use crate::budget::{Budget, Exhausted, Halt};
use crate::grid::{Grid, Number};
use crate::solve::{Count, Ending, Engine, Goal, Outcome, Reason, Tally, solution_bytes};

/// For each cell, the values that some solution puts there.
pub type Possible = Grid<Vec<Number>>;

/// Finds up to `goal.max_solutions` solutions, or proves that there are no more.
pub fn solve(sudoku: &Sudoku, goal: Goal, budget: &mut Budget) -> Outcome<Cause> {
    let (mut search, mut solutions) = match Search::start(sudoku, goal.seed, budget) {
        Ok(search) => (search, Vec::new()),
        Err(ending) => return Outcome::new(Vec::new(), ending, Engine::Presolve, 0),
    };
    let mut collect = || -> Result<_, Exhausted> {
        while let Some(cells) = search.next(budget)? {
            budget.reserve(solution_bytes(cells.len()))?;
            let number = |(clue, &cell): (&Option<_>, _)| clue.unwrap_or(sudoku.values()[lowest(cell)]);
            solutions.push(Grid::new(sudoku.side(), sudoku.clues().cells().iter().zip(cells).map(number).collect()));
            if solutions.len() == goal.max_solutions {
                return Ok(if search.has_guessed() { Ending::Enough } else { Ending::AllFound });
            }
        }
        Ok(if solutions.is_empty() { Cause::Exhausted.into() } else { Ending::AllFound })
    };
    let ending = collect().unwrap_or(Ending::OutOfBudget);
    Outcome::new(solutions, ending, Engine::Sudoku, search.nodes)
}

/// Counts the solutions by visiting each.
pub fn count(sudoku: &Sudoku, budget: &mut Budget) -> Count<Cause> {
    let mut search = match Search::start(sudoku, None, budget) {
        Ok(search) => search,
        Err(Ending::Unsolvable(reason)) => {
            return Count { tally: Tally::Zero(reason), engine: Engine::Presolve, nodes: 0 };
        }
        Err(_) => return Count { tally: Tally::AtLeast(0), engine: Engine::Presolve, nodes: 0 },
    };
    let mut count = 0;
    let tally = loop {
        match search.next(budget) {
            Ok(Some(_)) => count += 1,
            Ok(None) if count == 0 => break Tally::Zero(Reason::new(Cause::Exhausted)),
            Ok(None) => break Tally::Exactly { count, up_to_symmetry: None },
            Err(Exhausted) => break Tally::AtLeast(count),
        }
    };
    Count { tally, engine: Engine::Sudoku, nodes: search.nodes }
}

/// Every list is empty if there is no solution.
pub fn candidates(sudoku: &Sudoku, budget: &mut Budget) -> Result<Possible, Exhausted> {
    let (side, mut seen) = (sudoku.side(), vec![0; sudoku.side().pow(2)]);
    budget.reserve(side.pow(3) * 3 * size_of::<Number>())?;
    match Search::start(sudoku, None, budget) {
        Ok(mut search) => probe_all(&mut search, &mut seen, budget)?,
        Err(Ending::OutOfBudget) => return Err(Exhausted),
        Err(_) => {}
    }
    Ok(Grid::new(side, seen).map(|&set| ranks(set).map(|rank| sudoku.values()[rank]).collect()))
}

/// Looks for a solution with each candidate that none has shown yet, and strikes it out if there is none.
fn probe_all(search: &mut Search, seen: &mut [Candidates], budget: &mut Budget) -> Result<(), Exhausted> {
    search.strengthen(budget)?;
    loop {
        match search.domains.propagate(budget) {
            Ok(()) => {}
            Err(Halt::Failed(_)) => return Ok(()),
            Err(Halt::OutOfBudget) => return Err(Exhausted),
        }
        let (mark, cells) = (search.domains.state.mark(), search.domains.cells().to_vec());
        let unseen = |cell: usize| cells[cell] & !seen[cell];
        let Some(cell) = (0..cells.len()).find(|&cell| unseen(cell) != 0) else { return Ok(()) };
        // The first search may find any solution. Later ones lean to new values, so that each shows many.
        let value = if seen[cell] == 0 { cells[cell] } else { 1 << lowest(unseen(cell)) };
        if seen[cell] != 0 {
            search.brancher.set_phases((0..cells.len()).map(|cell| unseen(cell) & unseen(cell).wrapping_neg()));
        }
        search.domains.state.narrow(cell, value);
        let solution = budget.scoped(|budget| search.next(budget).map(|found| found.map(<[_]>::to_vec)))?;
        search.reset(mark);
        match solution {
            Some(solution) => seen.iter_mut().zip(solution).for_each(|(seen, value)| *seen |= value),
            None if value == cells[cell] => return Ok(()),
            None => search.domains.state.narrow(cell, cells[cell] & !value),
        }
    }
}
