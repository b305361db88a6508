//! The working for a grid with unknowns: compare totals, solve the equation, substitute, and fill what is forced.

mod moves;
mod phrases;
mod writer;

use self::moves::Finder;
use self::writer::Writer;
use super::problem::{Form, Problem};
use crate::budget::{Budget, Exhausted, Halt};
use crate::grid::{Cell, Expression, Grid};
use crate::model;
use crate::puzzle::reasoning::{Detail, Reasoning, fitting, fullest};
use crate::refusal::Refusal;

#[derive(Clone, Debug)]
pub struct Step {
    /// The gap that is filled; or the first cell that changes, where an unknown is found.
    pub cell: Cell,
    pub value: Expression,
    /// The unknown that is found, if one is, and its value.
    pub unknown: Option<(char, Expression)>,
    pub technique: &'static str,
    /// The other cells that the reasoning rests on, in reading order.
    pub because: Vec<Cell>,
    pub reasoning: Reasoning,
}

/// A grid on its way from the problem to a solution.
pub struct Working<'a> {
    problem: &'a Problem,
    cells: Grid<Option<Form>>,
    /// Whether a step has said what the total is, since an unknown was last found.
    has_total: bool,
}

impl<'a> Working<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Self { problem, cells: problem.cells.clone(), has_total: false }
    }

    /// The next step, until the grid is finished or has no letter left. The problem must have a solution.
    ///
    /// Where nothing is forced, a gap is taken from `solution`, which is needed only if letters stay free.
    pub fn step(&mut self, solution: Option<&Grid<Expression>>, budget: &mut Budget) -> Result<Option<Step>, Halt> {
        if self.cells.cells().iter().flatten().all(Form::is_constant) {
            return Ok(None);
        }
        let finder = Finder::new(self, budget)?;
        let found = match finder.equation(budget)?.or_else(|| finder.last_gap()) {
            Some(found) => Some(found),
            None => finder.shared_gap(budget)?.map_or_else(|| finder.combination(budget), |found| Ok(Some(found)))?,
        };
        let step = match found {
            Some(found) => {
                let write = |detail| Writer::new(self, detail).step(&found).expect("the grid has a solution");
                Some(fullest(Detail::ALL.into_iter().map(write), |step| step.reasoning.fits()))
            }
            None => solution.and_then(|solution| self.choice(solution)),
        };
        step.as_ref().map(|step| self.take(step, budget)).transpose()?;
        Ok(step)
    }

    /// The ordinary problem that is left once [`Self::step`] has taken every letter out.
    pub fn rest(&self) -> Result<model::Problem, Refusal> {
        self.problem.with_numbers(&self.cells)
    }

    /// The equations that lead to one that is false. The sums must contradict each other.
    pub(super) fn contradiction(mut self, budget: &mut Budget) -> Result<String, Exhausted> {
        let mut sentences = Vec::new();
        loop {
            let finder = Finder::new(&self, budget)?;
            let found = finder.equation(budget)?.map_or_else(|| finder.combination(budget), |found| Ok(Some(found)))?;
            match Writer::new(&self, Detail::Full)
                .step(&found.expect("sums that contradict each other give an equation"))
            {
                Ok(step) => self.take(&step, budget).map(|()| sentences.push(step.reasoning.to_string()))?,
                Err(falsehood) => return Ok(sentences.into_iter().chain([falsehood]).collect::<Vec<_>>().join(" ")),
            }
        }
    }

    fn take(&mut self, step: &Step, budget: &mut Budget) -> Result<(), Exhausted> {
        let (length, parts) = (step.reasoning.to_string().len(), &step.reasoning.parts);
        budget.spend(10 * length as u64)?;
        budget.reserve(8 * length + 100 * parts.iter().map(|part| part.cells.len()).sum::<usize>() + 4000)?;
        self.cells[step.cell] = Some(step.value.form.clone());
        self.has_total |= step.technique == writer::LAST_IN_LINE;
        if let Some((letter, value)) = &step.unknown {
            self.has_total = false;
            for form in self.cells.cells_mut().iter_mut().flatten() {
                budget.spend(u64::from(form.substitute(*letter, &value.form)) * value.form.work())?;
            }
        }
        Ok(())
    }

    fn choice(&self, solution: &Grid<Expression>) -> Option<Step> {
        let (cell, _) = self.cells.iter().find(|(_, form)| form.is_none())?;
        let value = solution[cell].clone();
        let choice = format!("The totals do not settle {cell}, so this step is a choice.");
        let chosen = fitting([format!("{value:#}"), value.to_string()].map(|it| format!("One answer has {it} there.")));
        let reasoning = Reasoning::about(cell, "where there is a choice", [choice, chosen]);
        Some(Step { cell, value, unknown: None, technique: Step::CHOICE, because: Vec::new(), reasoning })
    }
}

impl Step {
    /// The `technique` of a step that picks one of several answers.
    pub const CHOICE: &str = "choice";
}
