//! Searching a problem one total at a time: for the least, or where the engines need to know the total.
//!
//! A total that is not decided within its allowance waits for the next round, which allows more. So no hard total holds
//! up an easy one.

use crate::budget::{Budget, Exhausted, Halt};
use crate::grid::{Grid, Number};
use crate::model::{Problem, Stock};
use crate::refusal::Refusal;
use crate::solve::engine::Engine;
use crate::solve::outcome::{Count, Ending, Goal, Outcome, Tally};
use crate::solve::presolve::Obstacle;
use crate::solve::reason::Reason;
use crate::solve::tuning::tuning;

tuning! {
    /// The work for each cell that a total gets in the first round. Each round allows four times as much.
    FIRST_ALLOWANCE: u64 = 1000, off 1 << 40;
}

/// Gives every total that may have a solution, once. To find the least, they must ascend.
pub type Totals<'a> = Box<dyn FnMut(&mut Budget) -> Result<Option<Number>, Halt<Obstacle>> + 'a>;
type Searcher = fn(&Problem, Goal, &mut Budget) -> Result<Outcome, Refusal>;

/// The totals in the order in which they are tried.
struct Rounds<'a> {
    problem: &'a Problem,
    search: Searcher,
    fresh: Option<Totals<'a>>,
    /// The totals of this round, descending; and those that it has left undecided.
    waiting: Vec<Number>,
    undecided: Vec<Number>,
    /// Only totals below this are wanted.
    bound: Option<Number>,
    allowance: u64,
    /// Whether some total was too large for every engine.
    has_given_up: bool,
    engine: Engine,
    nodes: u64,
}

impl<'a> Rounds<'a> {
    fn new(problem: &'a Problem, totals: Totals<'a>, search: Searcher) -> Self {
        let allowance = FIRST_ALLOWANCE.get() * problem.clues().cells().len() as u64;
        let (waiting, undecided, engine) = (Vec::new(), Vec::new(), Engine::Presolve);
        Self {
            problem,
            search,
            fresh: Some(totals),
            waiting,
            undecided,
            bound: None,
            allowance,
            has_given_up: false,
            engine,
            nodes: 0,
        }
    }

    /// The next total that has solutions, with as many as `goal` asks for or all that it has.
    fn next_solved(&mut self, goal: Goal, budget: &mut Budget) -> Result<Option<(Number, Outcome)>, Halt<Obstacle>> {
        while let Some(total) = self.next_total(budget)? {
            let listed = if let Stock::List { values, .. } = &self.problem.model().stock { values.len() } else { 0 };
            budget.spend(50 + listed as u64 / 2)?;
            let outcome = budget
                .within(self.allowance, |budget| (self.search)(&self.problem.with_total(total), goal, budget))??;
            self.nodes += outcome.nodes;
            self.engine = if outcome.engine == Engine::Presolve { self.engine } else { outcome.engine };
            match outcome.ending {
                Ending::Enough | Ending::AllFound => return Ok(Some((total, outcome))),
                Ending::Unsolvable(_) => {}
                Ending::OutOfBudget => self.undecided.push(total),
                Ending::TooLarge => self.has_given_up = true,
            }
        }
        Ok(None)
    }

    fn next_total(&mut self, budget: &mut Budget) -> Result<Option<Number>, Halt<Obstacle>> {
        let bound = self.bound;
        let is_wanted = |total: &Number| bound.is_none_or(|bound| *total < bound);
        loop {
            if let Some(total) = self.waiting.pop().filter(is_wanted) {
                return Ok(Some(total));
            }
            self.waiting.clear();
            // A round takes on more totals than the last did, but not all: they may be endless, and each of them hard.
            let has_room = self.undecided.len() < 2 * self.allowance.ilog2() as usize;
            if let Some(fresh) = self.fresh.as_mut().filter(|_| has_room) {
                match fresh(budget)?.filter(is_wanted) {
                    Some(total) => return Ok(Some(total)),
                    None => self.fresh = None,
                }
            }
            if self.undecided.is_empty() {
                return Ok(None);
            }
            self.waiting.extend(self.undecided.drain(..).rev());
            self.allowance = self.allowance.saturating_mul(4);
        }
    }

    fn conclude(
        &self,
        solutions: Vec<Grid<Number>>,
        swept: Result<Ending, Halt<Obstacle>>,
    ) -> Result<Outcome, Halt<Obstacle>> {
        let ending = match swept {
            Ok(ending) => ending,
            Err(Halt::OutOfBudget) => Ending::OutOfBudget,
            Err(Halt::Failed(Obstacle::TooLarge)) => Ending::TooLarge,
            Err(Halt::Failed(obstacle)) => return Err(Halt::Failed(obstacle)),
        };
        Ok(Outcome::new(solutions, ending, self.engine, self.nodes))
    }

    /// How it ends once no total is left.
    fn exhausted(&self, has_solutions: bool) -> Ending {
        match (self.has_given_up, has_solutions) {
            (true, _) => Ending::TooLarge,
            (false, true) => Ending::AllFound,
            (false, false) => Ending::Unsolvable(Reason::exhausted()),
        }
    }
}

/// Solutions with any of the totals.
pub fn any(
    problem: &Problem,
    totals: Totals,
    goal: Goal,
    search: Searcher,
    budget: &mut Budget,
) -> Result<Outcome, Halt<Obstacle>> {
    let (mut rounds, mut solutions) = (Rounds::new(problem, totals, search), Vec::new());
    let mut sweep = || {
        while solutions.len() < goal.max_solutions {
            let rest = Goal { max_solutions: goal.max_solutions - solutions.len(), ..goal };
            let Some((_, outcome)) = rounds.next_solved(rest, budget)? else {
                return Ok(rounds.exhausted(!solutions.is_empty()));
            };
            solutions.extend(outcome.solutions);
        }
        Ok(Ending::Enough)
    };
    let swept = sweep();
    rounds.conclude(solutions, swept)
}

/// Solutions with the least of the totals that has any. `known` has one, if any has been found.
pub fn least(
    problem: &Problem,
    totals: Totals,
    known: Option<Outcome>,
    goal: Goal,
    search: Searcher,
    budget: &mut Budget,
) -> Result<Outcome, Halt<Obstacle>> {
    let (mut rounds, mut solutions) = (Rounds::new(problem, totals, search), Vec::new());
    if let Some(known) = known {
        (rounds.bound, rounds.engine, rounds.nodes) =
            (problem.total_of(&known.solutions[0]), known.engine, known.nodes);
        solutions = known.solutions;
    }
    let mut sweep = || {
        while let Some((total, outcome)) = rounds.next_solved(Goal { max_solutions: 1, ..goal }, budget)? {
            (rounds.bound, solutions) = (Some(total), outcome.solutions);
        }
        match (rounds.exhausted(!solutions.is_empty()), rounds.bound) {
            (Ending::AllFound, Some(total)) if goal.max_solutions > 1 => {
                let all = search(&problem.with_total(total), goal, budget)?;
                solutions = Some(all.solutions).filter(|all| !all.is_empty()).ok_or(Exhausted)?;
                Ok(all.ending)
            }
            (Ending::AllFound, _) => Ok(Ending::Enough),
            (ending, _) => Ok(ending),
        }
    };
    let swept = sweep();
    rounds.conclude(solutions, swept)
}

/// Adds up the counts of every total.
pub fn count(
    mut totals: Totals,
    mut of_total: impl FnMut(Number, &mut Budget) -> Result<Count, Halt<Obstacle>>,
    budget: &mut Budget,
) -> Result<Count, Halt<Obstacle>> {
    let (mut found, mut classes, mut engine, mut nodes) = (0, Some(0), Engine::Presolve, 0);
    let tally = loop {
        let counted = totals(budget).and_then(|total| total.map(|total| of_total(total, budget)).transpose());
        let Some(counted) = counted.transpose() else { break Tally::Exactly { count: found, up_to_symmetry: classes } };
        let count = Obstacle::count(counted)?;
        engine = if count.engine == Engine::Presolve { engine } else { count.engine };
        nodes += count.nodes;
        match count.tally {
            Tally::Exactly { count, up_to_symmetry } => {
                (found, classes) = (found + count, classes.zip(up_to_symmetry).map(|(all, more)| all + more));
            }
            Tally::AtLeast(more) => break Tally::AtLeast(found + more),
            Tally::TooLarge(more) => break Tally::TooLarge(found + more),
            Tally::Zero(_) | Tally::Infinite { .. } => {}
        }
    };
    Ok(Count { tally, engine, nodes })
}
