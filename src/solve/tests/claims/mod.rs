//! Every number and claim in a cause holds, by plain arithmetic on the problem as it was given, and is in its words.

mod conflicts;
mod factors;
mod groups;
mod refutations;
mod values;

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::fmt::Display;

use num_rational::BigRational;

use super::linear::{Linear, exact};
use super::unsolvable::{has_solution, refuted, stock};
use super::*;
use crate::grid::Cell;
use crate::model::Group;

/// How many forms of cause there are, as [`Audit::check`] names them.
const FORMS: usize = 36;

struct Audit<'a> {
    problem: &'a Problem,
    /// Ascending; empty if the values are endless.
    stock: Vec<BigRational>,
    words: String,
    blank_system: OnceCell<Linear>,
}

fn times(count: usize) -> BigRational {
    BigRational::from_integer(count.into())
}

impl Audit<'_> {
    #[track_caller]
    fn holds(&self, claim: bool) {
        assert!(claim, "{}\n{:?}\n{:?}", self.words, self.problem.clues(), self.problem.rules());
    }

    /// Each item is in the words, and not as part of a longer number.
    #[track_caller]
    fn shows(&self, items: &[&dyn Display]) {
        let spaced = |text: &str| {
            let words = text.split(' ').map(|word| word.trim_matches(['(', ')', ',', ';', ':', '.']));
            format!(" {} ", words.collect::<Vec<_>>().join(" ").to_lowercase())
        };
        for item in items {
            self.holds(spaced(&self.words).contains(&spaced(&format!("{item:#}"))));
        }
    }

    /// The cells of a group, which the rules must really ask for.
    fn cells(&self, group: Group) -> Vec<Cell> {
        if let Group::Own(index) = group {
            return self.problem.rules().groups[index].cells.clone();
        }
        let (order, kind) = (self.problem.order(), self.problem.rules().kind);
        let cells: Vec<_> = group.cells(order).collect();
        let is_same = |other: Vec<Cell>| BTreeSet::from_iter(&other) == BTreeSet::from_iter(&cells);
        let top: Vec<_> = (0..order).map(|col| Cell::new(0, col)).collect();
        let is_implied = || self.blank_system().implies(&cells.repeat(order), &top.repeat(cells.len()), 0.into());
        self.holds(linear::groups(kind, order).any(is_same) || is_implied());
        cells
    }

    fn blank_system(&self) -> &Linear {
        let blank = || Grid::filled(self.problem.order(), None);
        self.blank_system.get_or_init(|| Linear::new(&blank(), &rules(self.problem.rules().kind, "any")))
    }

    /// Checks a cause, and names its form.
    fn check(&self, reason: &Reason) -> &'static str {
        self.misprints(&reason.misprints);
        match *reason.cause {
            Cause::Exhausted => "exhausted",
            Cause::TooFewValues { ref values, count, cells } => self.too_few(values, count, cells),
            Cause::Unmakeable { group, size, total } => self.unmakeable(group, size, total),
            Cause::Factors(why) => self.unfactorable(why),
            Cause::ForeignClue { cell, clue, ref values } => self.foreign(cell, clue, values),
            Cause::RepeatedClue { clue, ref cells, copies } => self.repeated(clue, cells, copies),
            Cause::UnevenShares { all, cover, why, .. } => self.uneven(all, cover.lines, why),
            Cause::WrongTotal { all, cover, implied, given } => self.wrong_total(all, cover.lines, implied, given),
            Cause::FractionalTotal { given } => self.fractional(given),
            Cause::TotalOutsideRange { is_too_small, all, cover, bound, given, .. } => {
                self.outside(is_too_small, all, cover.lines, bound, given)
            }
            Cause::IndivisibleTotal { basis, group, order, total } => self.indivisible(basis, group, order, total),
            Cause::OverlappingPairs { order, groups } => self.overlapping(order, groups),
            Cause::BrokenDiagonalParity { order } => self.broken_diagonal_parity(order),
            Cause::OppositePairParity { order } => self.opposite_pair_parity(order),
            Cause::Unreachable { basis, ref forced, group, share, mismatch } => {
                self.unreachable(basis, forced, group, share, mismatch)
            }
            Cause::ForcedRepeat { cells, clues, value } => self.forced_repeat(cells, clues, value),
            Cause::Conflict(ref conflict) => self.conflict(conflict),
            Cause::Refuted(ref refutation) => self.refutation(refutation),
            Cause::EachTotalRefuted(ref cases) => self.cases(cases),
        }
    }
}

#[test]
fn every_form_of_cause_comes_up_and_is_true() {
    let mut seen = BTreeSet::new();
    let plain = refuted(4000).inspect(|(problem, _)| assert_ne!(has_solution(problem), Some(true), "{problem:?}"));
    for (problem, reason) in plain.chain(super::rule_pairs::refuted(60)).chain(super::refutations::refuted(600)) {
        let audit = Audit {
            problem: &problem,
            stock: stock(&problem).unwrap_or_default(),
            words: reason.to_string(),
            blank_system: OnceCell::new(),
        };
        audit.holds(audit.words.ends_with('.') && !audit.words.contains(['=', '`']));
        seen.insert(audit.check(&reason));
    }
    assert_eq!(seen.len(), FORMS, "{seen:?}");
}
