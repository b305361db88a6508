//! Makes each move on the grid, and says how in a pupil's terms.

use super::arithmetic::{Arithmetic, Calculation};
use super::group::Group;
use super::moves::{Move, Rule, Source};
use super::{conclude, elimination, ruled};
use crate::budget::{Budget, Exhausted};
use crate::grid::{Cell, Clues};
use crate::model::{self, Equation, Operation, Problem};
use crate::puzzle::Step;
use crate::puzzle::reasoning::comparison::{self, Side};
use crate::puzzle::reasoning::{Draft, row_of};
use crate::solve::rational::Derivation;
use crate::words::{capitalised, listed};

pub struct Writer<'a> {
    problem: &'a Problem,
    arithmetic: Arithmetic,
    grid: Clues,
    /// Once it has been given or worked out.
    total: Option<Calculation>,
    /// The step being written.
    draft: Draft,
}

impl<'a> Writer<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let (arithmetic, total) = (Arithmetic::of(problem), ruled::line_total(problem).filter(Calculation::is_number));
        Self { problem, arithmetic, grid: problem.clues().clone(), total, draft: Draft::default() }
    }

    /// Gives no step if its value is too long for a number.
    pub fn named_move(&mut self, &Move { gap, rule }: &Move) -> Option<Step> {
        let (technique, value) = match rule {
            Rule::Last(group, source) => self.last_gap(group, source),
            Rule::Centre(source) => ("centre", self.centre(gap, source)),
            Rule::Opposite(trio) => {
                let double = self.arithmetic.either("twice the centre", "the centre squared");
                self.draft.say(format!("Two cells opposite through the centre {} {double}.", self.verb()), trio);
                ("opposite-cells", self.halfway(trio, gap))
            }
            Rule::Corner(trio) => {
                let rule =
                    self.arithmetic.either("twice a corner equals the sum", "a corner squared equals the product");
                self.draft.say(format!("In a 3×3 magic square, {rule} of the two edge cells far from it."), trio);
                ("corner", self.halfway(trio, gap))
            }
            Rule::Shared(groups) => ("shared-gap", self.shared_gap(groups)),
            Rule::Triangle(lines, source) => ("three-lines", self.triangle(lines, source)),
        };
        self.conclude(self.nudge(gap, rule), gap, technique, &value)
    }

    fn nudge(&self, gap: Cell, rule: Rule) -> String {
        let names = |groups: &[Group]| listed(groups.iter().map(|group| group.in_words(self.grid.order())), "and");
        match rule {
            Rule::Last(group, _) => format!("Look at {}.", names(&[group])),
            Rule::Centre(_) => "Look at the centre.".into(),
            Rule::Opposite(_) => format!("Look at {}, and at cells that are opposite through the centre.", row_of(gap)),
            Rule::Corner(_) => "Look at each corner, with the edge cells far from it.".into(),
            Rule::Shared(groups) => format!("Compare {}.", groups.map(|group| names(&[group])).join(" with ")),
            Rule::Triangle(lines, _) => format!("Look at {}.", names(&lines)),
        }
    }

    /// The last resort: whichever lines, added and taken away, leave one gap.
    pub fn compared_lines(&mut self, source: Option<Source>, budget: &mut Budget) -> Result<Option<Step>, Exhausted> {
        let (total, arithmetic) = (source.map(|source| self.total(source)), self.arithmetic);
        let found = elimination::find(&self.grid, self.problem.rules(), total.is_some(), budget)?;
        let Some(Derivation { gap, times, sides }) = found else { return Ok(None) };

        let (mut names, mut terms) = ([(); 2].map(|()| Side::new(self.grid.order())), [Vec::new(), Vec::new()]);
        let mut cells = [Vec::new(), Vec::new()];
        for (side, equations) in sides.into_iter().enumerate() {
            for (equation, count) in equations {
                let counted = |made: Calculation| made.result().times(count as usize);
                names[side].take(equation, count);
                let Equation::Group(group) = equation else {
                    terms[side].push(counted(total.clone().expect("the total was said to be known")));
                    continue;
                };
                cells[side].extend(self.cells_of(group));
                terms[side].push(counted(self.known(self.cells_of(group))));
                if let Some(own) = ruled::own_total(self.problem, group) {
                    names[1 - side].take_named(format!("the total given for {group}"), count);
                    terms[1 - side].push(counted(own));
                }
            }
        }
        let [first, second] = terms.map(|terms| arithmetic.total(terms.into_iter()));
        self.draft.say(names[0].in_words(true), cells[0].clone());
        self.draft.say(names[1].in_words(false), cells[1].clone());
        let (same, gaps) = (arithmetic.either("amount", "product"), comparison::extra_gap(gap, times));
        self.draft.say(format!("Both sides must make the same {same}. {gaps}"), cells.concat());
        let sentence = |first: &str, second: &str| {
            format!("The numbers already there come to {first} on the first side and {second} on the other.")
        };
        let sums = first.within(|first| second.within(|second| sentence(first, second)));
        self.draft.say(sums, cells.concat().into_iter().filter(|&cell| self.grid[cell].is_some()));
        let value = second.result().minus(&first.result()).over(times as usize);
        Ok(self.conclude(comparison::nudge(gap), gap, "compare-lines", &value))
    }

    fn last_gap(&mut self, group: Group, source: Source) -> (&'static str, Calculation) {
        let from_centre = self.total.is_none() && matches!(source, Source::Centre(_));
        let (total, known, make) = (self.total(source), self.known_in(group), self.verb());
        let (technique, so_far) = if group.is_line() {
            self.say(format!("{} must {make} {total}.", capitalised(group)), &[group]);
            let technique = if from_centre { "total-from-centre" } else { "last-in-line" };
            (technique, known.within(|known| format!("It has {known} so far, and one gap.")))
        } else {
            self.say(format!("In every 4×4 magic square, {group} {make} the total, here {total}."), &[group]);
            ("sums-of-four", known.within(|known| format!("Three of them make {known}.")))
        };
        self.draft.add(self.arithmetic.either(&so_far[..], "Only one gap is left there."), self.cells(&[group]));
        (technique, total.minus(&self.arithmetic.either(known.result(), known)))
    }

    fn centre(&mut self, gap: Cell, source: Source) -> Calculation {
        let (total, order) = (self.total(source), self.grid.order());
        let rule = match (self.arithmetic.operation, order) {
            (Operation::Sum, _) => format!("The centre is always the total divided by {order}."),
            (Operation::Product, 3) => "The centre is always the cube root of the product.".into(),
            (Operation::Product, _) => format!("The centre to the power {order} is always the product."),
        };
        self.draft.say(rule, [gap]);
        total.over(order)
    }

    /// The gap among three cells whose middle one is half the sum of the others.
    fn halfway(&self, trio @ [_, middle, _]: [Cell; 3], gap: Cell) -> Calculation {
        let ends = self.known(trio.into_iter().filter(|&cell| cell != middle));
        if gap == middle { ends.over(2) } else { self.known([middle]).times(2).minus(&ends) }
    }

    fn shared_gap(&mut self, [wide, narrow]: [Group; 2]) -> Calculation {
        if let Some(four) = [wide, narrow].into_iter().find(|group| !group.is_line()) {
            self.say(format!("In every 4×4 magic square, {four} make the same total as a line."), &[four]);
        }
        let gaps: Vec<_> = self.gaps_in(narrow).collect();
        let (short, full) = (self.known_in(wide), self.known_in(narrow));
        let (shared, make) = (comparison::gaps_at(&gaps), self.verb());
        self.say(format!("Compare {narrow} with {wide}."), &[narrow, wide]);
        self.draft.add(format!("They share {shared}, so the rest of each must {make} the same."), gaps);
        self.say(full.within(|full| format!("That is {full} for the first.")), &[narrow]);
        self.draft.add(short.within(|short| format!("The second has {short} and one more gap.")), self.cells(&[wide]));
        full.result().minus(&short.result())
    }

    fn triangle(&mut self, lines: [Group; 3], source: Source) -> Calculation {
        let total = self.total(source);
        let [first, second, third] = lines.map(|line| {
            let known = self.known_in(line);
            let needed = total.clone().minus(&known.result());
            let sentence = |known: &str, needed: &str| {
                format!("{} has {known}, so its two gaps make {needed}.", capitalised(line))
            };
            self.say(needed.within(|needed| known.within(|known| sentence(known, needed))), &[line]);
            needed.result()
        });
        let rule = self.arithmetic.either(
            "Add the first two pairs and take away the third: what is left is twice the gap that they share.",
            "Multiply the first two pairs and divide by the third: that gives the square of the gap that they share.",
        );
        self.draft.say(rule, self.cells(&lines).into_iter().filter(|&cell| self.grid[cell].is_none()));
        first.plus(&second).minus(&third).over(2)
    }

    /// The total, with a sentence on where it comes from the first time that it is needed.
    fn total(&mut self, source: Source) -> Calculation {
        if let Some(total) = &self.total {
            return total.clone();
        }
        let order = self.grid.order();
        let (origin, total) = match source {
            Source::Given => {
                let total = ruled::line_total(self.problem).expect("the rules give it");
                (format!("The {order} rows have one product, and between them they use every number"), total)
            }
            Source::Full(line) if line.is_line() => (format!("{} is full", capitalised(line)), self.known_in(line)),
            Source::Full(four) => (format!("In every 4×4 magic square, {four} make the total"), self.known_in(four)),
            Source::Centre(centre) => {
                let multiple = self
                    .arithmetic
                    .either(format!("{order} times the centre"), format!("the centre to the power {order}"));
                (format!("A line always makes {multiple}"), self.known([centre]).times(order))
            }
        };
        let cells = match source {
            Source::Given => Vec::new(),
            Source::Full(group) => group.cells(order),
            Source::Centre(centre) => vec![centre],
        };
        let name = self.arithmetic.either("total", "product");
        self.draft.say(total.within(|total| format!("{origin}, so the {name} is {total}.")), cells);
        self.total.insert(total.result()).clone()
    }

    fn verb(&self) -> &'static str {
        self.arithmetic.either("add up to", "multiply to")
    }

    fn cells_of(&self, group: model::Group) -> Vec<Cell> {
        let figure = &self.problem.model().figure;
        match (0..figure.group_count()).find(|&index| figure.name(index) == group) {
            Some(index) => figure.places(index).collect(),
            None => group.cells(self.grid.order()).collect(),
        }
    }

    fn gaps_in(&self, group: Group) -> impl Iterator<Item = Cell> {
        group.cells(self.grid.order()).into_iter().filter(|&cell| self.grid[cell].is_none())
    }

    fn known_in(&self, group: Group) -> Calculation {
        self.known(group.cells(self.grid.order()))
    }

    /// What those of `cells` that are filled make.
    fn known(&self, cells: impl IntoIterator<Item = Cell>) -> Calculation {
        let numbers = cells.into_iter().filter_map(|cell| self.grid[cell]);
        self.arithmetic.total(numbers.map(|number| self.arithmetic.number(number)))
    }

    fn cells(&self, groups: &[Group]) -> Vec<Cell> {
        groups.iter().flat_map(|group| group.cells(self.grid.order())).collect()
    }

    /// Starts a part about these groups.
    fn say(&mut self, text: String, groups: &[Group]) {
        self.draft.say(text, self.cells(groups));
    }

    fn conclude(&mut self, nudge: String, cell: Cell, technique: &'static str, value: &Calculation) -> Option<Step> {
        let mut step = conclude(std::mem::take(&mut self.draft), nudge, cell, technique, value)?;
        step.because.retain(|&other| self.grid[other].is_some());
        self.grid[cell] = Some(step.value);
        Some(step)
    }
}
