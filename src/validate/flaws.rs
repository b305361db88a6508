//! The ways in which a grid is already certain to break its rules.

use super::census::Census;
use super::totals::{self, Target, Total, Totals};
use crate::budget::{Budget, Exhausted};
use crate::grid::{Cell, Grid, Line, MAX_ORDER};
use crate::model::{Kind, Problem, Values};
use crate::words::capitalised;

/// Each check lists this many flaws, and counts the rest.
const MAX_LISTED: usize = 100;
/// A flaw lists this many cells, which is enough for any line.
const MAX_CELLS: usize = MAX_ORDER;

#[derive(Clone, Debug)]
pub struct Flaw {
    pub code: &'static str,
    pub message: String,
    pub cells: Vec<Cell>,
    /// Whether it concerns more cells than are listed.
    pub cells_capped: bool,
}

impl Flaw {
    fn new(code: &'static str, message: String, cells: impl IntoIterator<Item = Cell>) -> Self {
        // A message may open with the name of a line.
        Self { code, message: capitalised(message), cells: cells.into_iter().collect(), cells_capped: false }
    }
}

#[derive(Debug, Default)]
pub struct Flaws {
    pub listed: Vec<Flaw>,
    /// How many there are, listed or not.
    pub count: usize,
}

impl Flaws {
    pub(super) fn find(
        problem: &Problem,
        units: &Grid<i128>,
        totals: &Totals,
        census: &Census,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let mut checker = Checker { problem, units, totals, census, flaws: Self::default() };
        for check in [Checker::full_lines, Checker::numbers, Checker::open_lines, Checker::pairs, Checker::rules] {
            budget.spend(units.cells().len() as u64)?;
            check(&mut checker);
        }
        Ok(checker.flaws)
    }

    /// Counts all of `found`, and gives those that there is room to list.
    fn admit<T>(&mut self, mut found: impl Iterator<Item = T>) -> Vec<T> {
        let first: Vec<T> = found.by_ref().take(MAX_LISTED).collect();
        self.count += first.len() + found.count();
        first
    }

    fn add(&mut self, flaw: Flaw) {
        self.count += 1;
        self.listed.push(flaw);
    }
}

struct Checker<'a> {
    problem: &'a Problem,
    units: &'a Grid<i128>,
    totals: &'a Totals,
    census: &'a Census,
    flaws: Flaws,
}

impl Checker<'_> {
    fn show(&self, units: i128) -> String {
        self.problem.scale().number(units).to_string()
    }

    fn line_flaw(&mut self, code: &'static str, line: Line, message: String) {
        self.flaws.listed.push(Flaw::new(code, message, line.cells(self.problem.order())));
    }

    fn full_lines(&mut self) {
        let Some(target) = self.totals.target else { return };
        let lines = self.totals.of(self.problem.rules().kind);
        let wrong = lines.filter(|total| total.gaps == 0 && Some(total.units) != target.units);
        for Total { line, units, .. } in self.flaws.admit(wrong) {
            self.line_flaw("wrong-sum", line, format!("{line} adds up to {}, not {}.", self.show(units), target.sum));
        }
    }

    fn numbers(&mut self) {
        let surplus = self.flaws.admit(self.census.surplus());
        if surplus.is_empty() {
            return;
        }
        let mut places = vec![Vec::new(); surplus.len()];
        for (cell, _) in self.problem.clues().iter().filter(|(_, clue)| clue.is_some()) {
            if let Ok(index) = surplus.binary_search(&self.units[cell])
                && places[index].len() < MAX_CELLS
            {
                places[index].push(cell);
            }
        }
        for (number, cells) in surplus.into_iter().zip(places) {
            let (written, uses) = (self.problem.clues()[cells[0]].expect("a clue"), self.census.uses(number));
            let (code, message) = match self.census.allowance(number) {
                0 => ("value-not-allowed", format!("{written} is not one of {}.", self.allowed_numbers())),
                1 => ("repeated-value", format!("{written} appears {uses} times, but may be used only once.")),
                most => {
                    ("repeated-value", format!("{written} appears {uses} times, but may be used only {most} times."))
                }
            };
            self.flaws.listed.push(Flaw { cells_capped: uses > cells.len(), ..Flaw::new(code, message, cells) });
        }
    }

    fn allowed_numbers(&self) -> String {
        match self.problem.rules().values {
            Values::Normal => format!("the whole numbers from 1 to {}", self.units.cells().len()),
            Values::Range { min, max } => format!("the whole numbers from {min} to {max}"),
            _ => "the listed values".into(),
        }
    }

    /// Lines whose gaps cannot make up what is missing.
    fn open_lines(&mut self) {
        let Some(Target { sum, units: Some(target), certain: true }) = self.totals.target else { return };
        let open: Vec<Total> = self.totals.of(self.problem.rules().kind).filter(|total| total.gaps > 0).collect();
        let reach = self.census.reach(open.iter().map(|total| total.gaps).max().unwrap_or(0));
        let obstacle = |&Total { line, units, gaps }: &Total| {
            let missing = target - units;
            let why = if gaps == 1 {
                match self.census.allowance(missing) {
                    0 => {
                        format!("its gap needs {}, which is not one of {}", self.show(missing), self.allowed_numbers())
                    }
                    most if self.census.uses(missing) < most => return None,
                    _ => format!("its gap needs {}, which is already used", self.show(missing)),
                }
            } else {
                match *reach.get(gaps - 1)? {
                    (least, _) if missing < least => {
                        format!("the least unused numbers bring it to {}", self.show(units + least))
                    }
                    (_, most) if missing > most => {
                        format!("the greatest unused numbers bring it only to {}", self.show(units + most))
                    }
                    _ => return None,
                }
            };
            Some((line, format!("{line} cannot make {sum}: {why}.")))
        };
        let stuck: Vec<_> = open.iter().filter_map(obstacle).collect();
        for (line, message) in self.flaws.admit(stuck.into_iter()) {
            self.line_flaw("unreachable-sum", line, message);
        }
    }

    /// Cells opposite through the centre, where the rules ask for an associative square.
    fn pairs(&mut self) {
        let (problem, order) = (self.problem, self.problem.order());
        if problem.rules().kind != Kind::Associative {
            return;
        }
        let half = (0..(order * order).div_ceil(2)).map(|index| Cell::at(index, order));
        let pairs = half.filter_map(|cell| Some((cell, problem.units(cell)? + problem.units(cell.opposite(order))?)));
        let line_sum = self.totals.target.and_then(|target| target.units).filter(|sum| 2 * sum % order as i128 == 0);
        let implied = line_sum.map(|sum| 2 * sum / order as i128);
        let Some(target) = implied.or_else(|| totals::commonest(pairs.clone().map(|(_, sum)| sum))) else { return };
        for (cell, sum) in self.flaws.admit(pairs.filter(|&(_, sum)| sum != target)) {
            let (other, sum, target) = (cell.opposite(order), self.show(sum), self.show(target));
            self.flaws.listed.push(if cell == other {
                Flaw::new(
                    "wrong-pair",
                    format!("Twice the centre is {sum}, but opposite cells must make {target}."),
                    [cell],
                )
            } else {
                let message = format!("The opposite cells at {cell} and at {other} add up to {sum}, not {target}.");
                Flaw::new("wrong-pair", message, [cell, other])
            });
        }
    }

    /// Rules that no grid can meet.
    fn rules(&mut self) {
        let (order, cells) = (self.problem.order(), self.units.cells().len());
        let message = match (totals::implied(self.problem), self.problem.rules().sum, self.census.offered()) {
            (_, _, Some(offered)) if offered < cells as i128 => {
                format!("The range holds {offered} numbers, too few for {cells} cells.")
            }
            (Some(Target { sum, units: None, .. }), ..) => {
                format!("The values would give each of the {order} rows a total of {sum}, which they cannot make.")
            }
            (Some(Target { sum, .. }), Some(given), _) if sum != given => {
                format!("The values give each line a total of {sum}, so `sum` cannot be {given}.")
            }
            _ => return,
        };
        self.flaws.add(Flaw::new("impossible-rules", message, []));
    }
}
