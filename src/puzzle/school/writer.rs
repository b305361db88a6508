//! Makes each move on the grid, and says how in a pupil's terms.

use std::collections::BTreeSet;

use super::arithmetic::Calculation;
use super::group::Group;
use super::moves::{Move, Rule, Source};
use crate::budget::{Budget, Exhausted};
use crate::grid::{Cell, Clues, Notation, Number};
use crate::model::{Equation, Problem, Rules};
use crate::puzzle::Step;
use crate::solve::rational::{Derivation, derivation};
use crate::words::{capitalised, listed};

pub struct Writer<'a> {
    rules: &'a Rules,
    notation: Notation,
    grid: Clues,
    /// Once it has been given or worked out.
    total: Option<Calculation>,
    /// The step being written: its sentences so far, and the cells that they have read.
    sentences: Vec<String>,
    read: BTreeSet<Cell>,
}

impl<'a> Writer<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let (rules, notation) = (problem.rules(), problem.scale().notation());
        let total = rules.sum.map(|sum| Calculation::of(sum, notation));
        Self { rules, notation, grid: problem.clues().clone(), total, sentences: Vec::new(), read: BTreeSet::new() }
    }

    /// Gives no step if its value is too long for a number.
    pub fn named_move(&mut self, &Move { gap, rule }: &Move) -> Option<Step> {
        let (technique, value) = match rule {
            Rule::Last(group, source) => self.last_gap(group, source),
            Rule::Centre(source) => ("centre", self.centre(source)),
            Rule::Opposite(trio) => {
                self.say("Two cells opposite through the centre add up to twice the centre.");
                ("opposite-cells", self.halfway(trio, gap))
            }
            Rule::Corner(trio) => {
                self.say("In a 3×3 magic square, twice a corner equals the sum of the two edge cells far from it.");
                ("corner", self.halfway(trio, gap))
            }
            Rule::Shared(groups) => ("shared-gap", self.shared_gap(groups)),
            Rule::Triangle(lines, source) => ("three-lines", self.triangle(lines, source)),
        };
        self.conclude(gap, technique, &value)
    }

    /// The last resort: whichever lines, added and taken away, leave one gap.
    pub fn compared_lines(&mut self, source: Option<Source>, budget: &mut Budget) -> Result<Option<Step>, Exhausted> {
        let total = source.map(|source| self.total(source));
        let rules = Rules { sum: total.as_ref().and_then(Calculation::number), ..self.rules.clone() };
        let Ok(problem) = Problem::new(self.grid.clone(), rules) else { return Ok(None) };
        let Some(Derivation { gap, times, sides }) = derivation(&problem, budget)? else { return Ok(None) };

        let names = sides
            .each_ref()
            .map(|side| Vec::from_iter(side.iter().map(|&(what, count)| what.times(count))).join(" and "));
        let [first, second] = sides.map(|side| {
            let terms = side.into_iter().map(|(equation, count)| match equation {
                Equation::Total => total.clone().expect("the rules were given this total").times(count as usize),
                Equation::Group(group) => self.known(group.cells(problem.order())).result().times(count as usize),
            });
            terms.reduce(|sum, term| sum.plus(&term)).expect("the sides balance, so neither is empty")
        });
        let extra = if times == 1 { "once more".to_owned() } else { format!("{times} more times") };
        self.say(format!("On one side take {}; on the other, {}.", names[0], names[1]));
        self.say(format!(
            "Both sides must make the same amount. They have the same gaps, except that {gap} is counted {extra} on the \
             first side."
        ));
        self.say(format!("The numbers already there come to {first} on the first side and {second} on the other."));
        Ok(self.conclude(gap, "compare-lines", &second.result().minus(&first.result()).over(times as usize)))
    }

    fn last_gap(&mut self, group: Group, source: Source) -> (&'static str, Calculation) {
        let from_centre = self.total.is_none() && matches!(source, Source::Centre(_));
        let (total, known) = (self.total(source), self.known_in(group));
        let technique = if group.is_line() {
            self.say(format!("{} must add up to {total}. It has {known} so far, and one gap.", capitalised(group)));
            if from_centre { "total-from-centre" } else { "last-in-line" }
        } else {
            self.say(format!("In every 4×4 magic square, {group} add up to the total, here {total}."));
            self.say(format!("Three of them make {known}."));
            "sums-of-four"
        };
        (technique, total.minus(&known.result()))
    }

    fn centre(&mut self, source: Source) -> Calculation {
        let (total, order) = (self.total(source), self.grid.order());
        self.say(format!("The centre is always the total divided by {order}."));
        total.over(order)
    }

    /// The gap among three cells whose middle one is half the sum of the others.
    fn halfway(&mut self, trio @ [_, middle, _]: [Cell; 3], gap: Cell) -> Calculation {
        let ends = self.known(trio.into_iter().filter(|&cell| cell != middle));
        if gap == middle { ends.over(2) } else { self.known([middle]).times(2).minus(&ends) }
    }

    fn shared_gap(&mut self, [wide, narrow]: [Group; 2]) -> Calculation {
        if let Some(four) = [wide, narrow].into_iter().find(|group| !group.is_line()) {
            self.say(format!("In every 4×4 magic square, {four} make the same total as a line."));
        }
        let shared: Vec<_> = self.gaps_in(narrow).map(|gap| format!("at {gap}")).collect();
        let (short, full) = (self.known_in(wide), self.known_in(narrow));
        let noun = if shared.len() == 1 { "gap" } else { "gaps" };
        self.say(format!(
            "{} and {wide} share the {noun} {}, so the rest of each must add up to the same.",
            capitalised(narrow),
            listed(shared, "and")
        ));
        self.say(format!("That is {full} for the first, and the second has {short} and one more gap."));
        full.result().minus(&short.result())
    }

    fn triangle(&mut self, lines: [Group; 3], source: Source) -> Calculation {
        let total = self.total(source);
        let [first, second, third] = lines.map(|line| {
            let known = self.known_in(line);
            let needed = total.clone().minus(&known.result());
            self.say(format!("{} has {known}, so its two gaps make {needed}.", capitalised(line)));
            needed.result()
        });
        self.say("Add the first two pairs and take away the third: what is left is twice the gap that they share.");
        first.plus(&second).minus(&third).over(2)
    }

    /// The total, with a sentence on where it comes from the first time that it is needed.
    fn total(&mut self, source: Source) -> Calculation {
        if let Some(total) = &self.total {
            return total.clone();
        }
        let order = self.grid.order();
        let (origin, total) = match source {
            Source::Given => unreachable!("a given total is known from the start"),
            Source::Full(Group::Line(line)) => {
                (format!("{} is full", capitalised(line)), self.known(line.cells(order)))
            }
            Source::Full(four) => (format!("In every 4×4 magic square, {four} make the total"), self.known_in(four)),
            Source::Centre(centre) => {
                (format!("A line always makes {order} times the centre"), self.known([centre]).times(order))
            }
        };
        self.say(format!("{origin}, so the total is {total}."));
        self.total.insert(total.result()).clone()
    }

    fn gaps_in(&self, group: Group) -> impl Iterator<Item = Cell> {
        group.cells(self.grid.order()).into_iter().filter(|&cell| self.grid[cell].is_none())
    }

    fn known_in(&mut self, group: Group) -> Calculation {
        self.known(group.cells(self.grid.order()))
    }

    /// The sum of those of `cells` that are filled.
    fn known(&mut self, cells: impl IntoIterator<Item = Cell>) -> Calculation {
        let term = |number: Number| Calculation::of(number, self.notation);
        let numbers = cells.into_iter().inspect(|&cell| _ = self.read.insert(cell)).filter_map(|cell| self.grid[cell]);
        numbers.map(term).reduce(|sum, term| sum.plus(&term)).unwrap_or_else(|| term(0.into()))
    }

    fn say(&mut self, sentence: impl Into<String>) {
        self.sentences.push(sentence.into());
    }

    fn conclude(&mut self, cell: Cell, technique: &'static str, calculation: &Calculation) -> Option<Step> {
        let value = calculation.number()?;
        self.say(format!("So {cell} is {calculation}."));
        let because = std::mem::take(&mut self.read).into_iter().filter(|&read| self.grid[read].is_some()).collect();
        self.grid[cell] = Some(value);
        Some(Step { cell, value, technique, because, explanation: std::mem::take(&mut self.sentences).join(" ") })
    }
}
