//! Depth-first search with restarts. Each run leaves nogoods, so the search stays exhaustive and repeats nothing.

use super::Sudoku;
use super::branch::Brancher;
use super::candidates::Candidates;
use super::constraint::Constraints;
use super::domains::{DeadEnd, Domains};
use super::reason::{self, Cause};
use crate::budget::{Budget, Exhausted, Halt};
use crate::solve::Ending;

/// The conflicts that end the first run. Each run after it is allowed a quarter more.
const FIRST_CONFLICT_LIMIT: u64 = 30;
/// The runs that build on each other's values before the saved phases are replaced.
const RUNS_PER_REPHASE: usize = 16;

/// One step down the search tree.
#[derive(Clone, Copy)]
enum Step {
    /// The cell is given the value, in domains that `mark` restores.
    Guess { cell: usize, value: Candidates, mark: usize },
    /// Under the guesses before it, the cell with this value has been searched to the end.
    Done { cell: usize, value: Candidates },
}

pub struct Search<'a> {
    sudoku: &'a Sudoku,
    pub domains: Domains,
    pub brancher: Brancher,
    path: Vec<Step>,
    /// The path at which each earlier run stopped.
    nogoods: Vec<Vec<Step>>,
    /// The conflicts that this run may have, and those that it has had.
    conflict_limit: u64,
    conflicts: u64,
    /// Whether the domains hold the solution that was given last.
    is_at_solution: bool,
    pub nodes: u64,
}

impl<'a> Search<'a> {
    /// Draws what follows from the clues, or says how that ends the search.
    pub fn start(sudoku: &'a Sudoku, seed: Option<u64>, budget: &mut Budget) -> Result<Self, Ending<Cause>> {
        let constraints = Constraints::of(sudoku, budget).map_err(|Exhausted| Ending::OutOfBudget)?;
        let clues = reason::check_clues(sudoku, &constraints, budget)?;
        let mut domains = Domains::new(constraints, budget).map_err(|Exhausted| Ending::OutOfBudget)?;
        clues.into_iter().enumerate().for_each(|(cell, kept)| domains.state.narrow(cell, kept));
        domains.propagate(budget).map_err(|halt| match halt {
            Halt::OutOfBudget => Ending::OutOfBudget,
            Halt::Failed(dead_end) => reason::deduced(dead_end, domains.constraints()).into(),
        })?;
        let (brancher, (path, nogoods)) =
            (Brancher::new(sudoku.side(), domains.constraints(), seed), Default::default());
        let conflict_limit = FIRST_CONFLICT_LIMIT;
        Ok(Self {
            sudoku,
            domains,
            brancher,
            path,
            nogoods,
            conflict_limit,
            conflicts: 0,
            is_at_solution: false,
            nodes: 0,
        })
    }

    /// The next solution, unless there is no other.
    pub fn next(&mut self, budget: &mut Budget) -> Result<Option<&[Candidates]>, Exhausted> {
        let mut is_done_with = std::mem::take(&mut self.is_at_solution);
        while !is_done_with || self.backtrack() {
            is_done_with = match self.propagate(budget) {
                Err(Halt::OutOfBudget) => return Err(Exhausted),
                Err(Halt::Failed(dead_end)) => {
                    let last = self.path.last().map(|&(Step::Guess { cell, .. } | Step::Done { cell, .. })| cell);
                    self.brancher.bump(dead_end, last, self.domains.constraints());
                    self.conflicts += u64::from(!matches!(dead_end, DeadEnd::Covered));
                    true
                }
                Ok(()) if self.conflicts > self.conflict_limit => self.restart(budget).map(|()| false)?,
                Ok(()) if self.guess() => false,
                Ok(()) => {
                    self.is_at_solution = true;
                    return Ok(Some(self.domains.cells()));
                }
            };
        }
        Ok(None)
    }

    /// Whether a guess stands. With none, the solution that was given last is the last of all.
    pub fn has_guessed(&self) -> bool {
        self.first_mark().is_some()
    }

    /// Forgets all runs, and goes back to domains that were propagated and strengthened.
    pub fn reset(&mut self, mark: usize) {
        self.domains.state.rewind(mark);
        (self.path, self.nogoods, self.conflicts, self.is_at_solution) = Default::default();
        self.conflict_limit = FIRST_CONFLICT_LIMIT;
    }

    /// Narrows the domains by the constraints and by what earlier runs covered, until neither has more to say.
    fn propagate(&mut self, budget: &mut Budget) -> Result<(), Halt<DeadEnd>> {
        budget.spend((self.domains.cells().len() / 4 + self.nogoods.len()) as u64)?;
        loop {
            self.domains.propagate(budget)?;
            let changes = self.domains.state.changes;
            self.nogoods.iter().try_for_each(|path| apply_nogoods(path, &mut self.domains))?;
            if self.domains.state.changes == changes {
                return Ok(());
            }
        }
    }

    /// Tries a value in a cell, unless the grid is full.
    fn guess(&mut self) -> bool {
        let Some((cell, value)) = self.brancher.choose(self.domains.cells()) else { return false };
        self.nodes += 1;
        self.path.push(Step::Guess { cell, value, mark: self.domains.state.mark() });
        self.domains.state.narrow(cell, value);
        true
    }

    /// Takes back the last guess and rules it out, unless none is left.
    fn backtrack(&mut self) -> bool {
        while let Some(step) = self.path.pop() {
            if let Step::Guess { cell, value, mark } = step {
                self.domains.state.rewind(mark);
                self.domains.state.narrow(cell, self.domains.cells()[cell] & !value);
                self.path.push(Step::Done { cell, value });
                return true;
            }
        }
        false
    }

    fn restart(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        (self.conflict_limit, self.conflicts) = (self.conflict_limit + self.conflict_limit / 4, 0);
        if let Some(mark) = self.first_mark() {
            self.domains.state.rewind(mark);
            budget.reserve(2 * size_of_val(&self.path[..]))?;
            self.nogoods.push(std::mem::take(&mut self.path));
            if self.nogoods.len().is_multiple_of(RUNS_PER_REPHASE) {
                self.brancher.rephase();
            }
        }
        self.strengthen(budget)
    }

    /// Takes in what follows from several rules together. No guess may stand.
    pub fn strengthen(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        self.brancher.boost(self.domains.strengthen(self.sudoku, budget)?);
        Ok(())
    }

    /// The domains before the first guess that still stands.
    fn first_mark(&self) -> Option<usize> {
        self.path.iter().find_map(|step| match *step {
            Step::Guess { mark, .. } => Some(mark),
            Step::Done { .. } => None,
        })
    }
}

/// Keeps the search out of the branches that the run which stopped at `path` finished.
fn apply_nogoods(path: &[Step], domains: &mut Domains) -> Result<(), Halt<DeadEnd>> {
    for &step in path {
        match step {
            Step::Guess { cell, value, .. } if domains.cells()[cell] != value => break,
            Step::Guess { .. } => {}
            Step::Done { cell, value } if domains.cells()[cell] == value => return Err(Halt::Failed(DeadEnd::Covered)),
            Step::Done { cell, value } => domains.state.narrow(cell, domains.cells()[cell] & !value),
        }
    }
    Ok(())
}
