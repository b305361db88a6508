//! Giving each of a sudoku's groups its filter.

use std::collections::BTreeMap;
use std::rc::Rc;

use num_rational::BigRational;
use num_traits::ToPrimitive;

use super::Sudoku;
use super::amounts::Amounts;
use super::candidates::Candidates;
use super::filter::{Filter, Partners, Sandwich, Sets, Sum};
use super::groups::for_each_group;
use super::peers::Peers;
use super::rule::Rule;
use crate::budget::{Budget, Exhausted};
use crate::grid::Number;

/// The memory of a constraint, and of each of its cells, with their places in the lists of the search.
const CONSTRAINT_BYTES: usize = 600;
const MEMBER_BYTES: usize = 100;

pub struct Constraint {
    pub rule: Rule,
    /// Indices in reading order.
    pub cells: Vec<usize>,
    pub filter: Filter,
    /// What it says of the units in its cells, if that is a sum: how many come first and are added, and what they
    /// make once the rest are taken away.
    pub equation: Option<(usize, i128)>,
}

impl Constraint {
    /// The cells whose value no other cell of the group may share.
    pub fn exclusive_cells(&self) -> &[usize] {
        exclusive(self.rule, &self.cells)
    }
}

fn exclusive(rule: Rule, cells: &[usize]) -> &[usize] {
    match rule {
        Rule::Moves { .. } => &cells[..1],
        Rule::Line(_) | Rule::Box(_) | Rule::Magic { .. } | Rule::Thermo(_) | Rule::Cage { .. } | Rule::Renban(_) => {
            cells
        }
        _ => &[],
    }
}

/// The constraints of a sudoku, and what their filters share.
pub struct Constraints {
    pub list: Vec<Constraint>,
    /// The values in units, rising; and their amounts, if a sum can be bounded by them.
    pub units: Vec<i128>,
    pub amounts: Option<Rc<Amounts>>,
    pub peers: Peers,
    /// By the number of values and their total, unless they are too many.
    sets: BTreeMap<(usize, i128), Option<Rc<Sets>>>,
}

impl Constraints {
    pub fn of(sudoku: &Sudoku, budget: &mut Budget) -> Result<Self, Exhausted> {
        let side = sudoku.side();
        let (mut groups, mut peers) = (Vec::with_capacity(4 * side), Peers::none(side * side));
        for_each_group(sudoku, |rule, cells| {
            let cells = Vec::from_iter(cells.map(|cell| cell.index(side)));
            budget.reserve(CONSTRAINT_BYTES + MEMBER_BYTES * cells.len())?;
            budget.spend(5 + (cells.len() * exclusive(rule, &cells).len()) as u64 / 8)?;
            exclusive(rule, &cells).iter().for_each(|&cell| peers.insert(cell, &cells));
            groups.push((rule, cells));
            Ok(())
        })?;
        let list = Vec::with_capacity(groups.len());
        let units = Vec::from_iter(sudoku.units());
        let mut constraints =
            Self { list, amounts: Amounts::new(&units).map(Rc::new), units, peers, sets: BTreeMap::new() };
        let mut allowed = sudoku.variant().markings.allowed.iter().map(|allowed| &allowed.values[..]);
        for (rule, cells) in groups {
            let filter = match rule {
                Rule::Magic { total: sum, .. } | Rule::Cage { sum: Some(sum), .. } | Rule::Sum { sum, .. } => {
                    constraints.add_sum(rule, [&cells, &[]], in_units(sudoku, sum), budget)?;
                    continue;
                }
                Rule::Arrow(_) => {
                    constraints.add_sum(rule, [&cells[1..], &cells[..1]], 0, budget)?;
                    continue;
                }
                Rule::Line(_) | Rule::Box(_) => Filter::House,
                Rule::Cage { .. } if cells.len() == side => Filter::House,
                Rule::Cage { .. } | Rule::Moves { .. } | Rule::Implied => Filter::None,
                Rule::Thermo(_) => Filter::Thermo,
                Rule::Renban(_) => Filter::Sets(Rc::new(Sets::runs(side, cells.len()))),
                Rule::WhiteDot(_) | Rule::BlackDot(_) | Rule::Whisper { .. } => {
                    budget.spend((side * side) as u64 / 4 + 50)?;
                    Filter::Pair(partners(sudoku, rule))
                }
                Rule::Sandwich { sum, .. } => constraints.sandwich(in_units(sudoku, sum), budget)?,
                Rule::Allowed(_) => Filter::Within(set_of(sudoku, allowed.next().expect("they come in their order"))),
            };
            constraints.list.push(Constraint { rule, cells, filter, equation: None });
        }
        Ok(constraints)
    }

    /// The units of the first side, less those of the second, make `total`.
    pub fn add_sum(
        &mut self,
        rule: Rule,
        sides: [&[usize]; 2],
        total: i128,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let [added, taken] = sides;
        budget.spend(10 + (added.len() + taken.len()).pow(2) as u64 / 4)?;
        let (cells, filter) = if taken.is_empty() && self.peers.all_differ(added) {
            (added.to_vec(), self.of_different(added.len(), total, budget)?)
        } else {
            let cliques = sides.map(|side| self.peers.cliques(side));
            let cells = Vec::from_iter(cliques.iter().flatten().flatten().copied());
            let sizes = cliques.map(|side| side.iter().map(Vec::len).collect());
            let filter = self.by_size(sizes, total, |one, other| self.peers.differ(cells[one], cells[other]));
            (cells, filter)
        };
        self.list.push(Constraint { rule, cells, filter, equation: Some((added.len(), total)) });
        Ok(())
    }

    /// The filter for `count` different values that make `total`.
    fn of_different(&mut self, count: usize, total: i128, budget: &mut Budget) -> Result<Filter, Exhausted> {
        if !self.sets.contains_key(&(count, total)) {
            self.sets.insert((count, total), Sets::making(&self.units, count, total, budget)?.map(Rc::new));
        }
        let by_size = || self.by_size([vec![count], Vec::new()], total, |_, _| true);
        Ok(self.sets[&(count, total)].clone().map_or_else(by_size, Filter::Sets))
    }

    fn by_size(&self, sizes: [Vec<usize>; 2], total: i128, differ: impl Fn(usize, usize) -> bool) -> Filter {
        let amounts = self.amounts.clone().expect("a sudoku with sums has been checked for its span");
        let [added, taken] = sizes.each_ref().map(|side| side.iter().sum::<usize>() as isize);
        match amounts.total(added - taken, total) {
            Some(total) => Filter::Sum(Sum::new(sizes, total, amounts, differ)),
            None => Filter::Within(0),
        }
    }

    fn sandwich(&mut self, total: i128, budget: &mut Budget) -> Result<Filter, Exhausted> {
        let lengths = 0..self.units.len() - 1;
        budget.reserve(lengths.len() * CONSTRAINT_BYTES)?;
        let fillings = lengths.map(|length| self.of_different(length, total, budget));
        Ok(Filter::Sandwich(Sandwich::new(fillings.collect::<Result<_, _>>()?)))
    }
}

/// A sum that is finer or larger than any that the values make becomes one that is just as far out of reach.
fn in_units(sudoku: &Sudoku, sum: Number) -> i128 {
    const OUT_OF_REACH: i128 = 10_i128.pow(34);
    sudoku.scale().checked_units(sum).map_or(OUT_OF_REACH, |units| units.clamp(-OUT_OF_REACH, OUT_OF_REACH))
}

fn set_of(sudoku: &Sudoku, values: &[Number]) -> Candidates {
    (0..).zip(sudoku.values()).filter(|(_, value)| values.contains(value)).fold(0, |set, (rank, _)| set | 1 << rank)
}

fn partners(sudoku: &Sudoku, rule: Rule) -> Partners {
    let (units, unit) = (Vec::from_iter(sudoku.units()), i128::from(sudoku.scale().denominator()));
    let least = match rule {
        Rule::Whisper { gap, .. } => (gap.to_ratio() * BigRational::from_integer(unit.into())).ceil().to_i128(),
        _ => None,
    };
    Partners::new(units.len(), |one, other| {
        let (one, other) = (units[one], units[other]);
        match rule {
            Rule::WhiteDot(_) => (one - other).abs() == unit,
            Rule::BlackDot(_) => one == 2 * other || other == 2 * one,
            _ => least.is_some_and(|least| (one - other).abs() >= least),
        }
    })
}
