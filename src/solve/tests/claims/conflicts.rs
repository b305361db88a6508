//! Causes that come from adding sums together.

use num_bigint::BigInt;
use num_traits::Zero;

use super::*;
use crate::model::Equation;
use crate::solve::reason::{Conflict, Misprint, Side, Witness};

/// Some equations added up: how often each gap is counted, what the clues make, and how many totals it all comes to.
struct Sum {
    gaps: Grid<BigInt>,
    known: BigRational,
    totals: BigRational,
}

/// An amount as a conflict writes it.
fn amount(text: &str) -> BigRational {
    exact(text.parse().unwrap())
}

impl Audit<'_> {
    pub fn forced_repeat(&self, cells: [Cell; 2], clues: [Option<Number>; 2], value: Option<Number>) -> &'static str {
        let (linear, [one, other]) = (Linear::new(self.problem.clues(), self.problem.rules()), cells);
        self.holds(one != other && self.problem.rules().values != Values::Any);
        self.holds(clues == cells.map(|cell| self.problem.clues()[cell]));
        self.holds(linear.freedom().is_none() || linear.implies(&[one], &[other], 0.into()));
        self.shows(&[&one, &other]);
        for number in clues.into_iter().chain([value]).flatten() {
            self.holds(linear.implies(&[one], &[], number));
            self.shows(&[&number]);
        }
        "forced repeat"
    }

    fn add_up(&self, terms: &[(Equation, BigInt)]) -> Sum {
        let order = self.problem.order();
        let mut sum = Sum { gaps: Grid::filled(order, BigInt::zero()), known: times(0), totals: times(0) };
        for (equation, count) in terms {
            let Equation::Group(group) = *equation else {
                sum.known += exact(self.problem.rules().sum.unwrap()) * count;
                sum.totals += count;
                continue;
            };
            self.shows(&[&group]);
            for cell in self.cells(group) {
                sum.totals += BigRational::new(count.clone(), order.into());
                match self.problem.clues()[cell] {
                    Some(clue) => sum.known += exact(clue) * count,
                    None => sum.gaps[cell] += count,
                }
            }
        }
        sum
    }

    /// Two sides, which must have the same gaps. `None` if the words cut one short.
    fn add_sides(&self, sides: [&Side; 2]) -> Option<[Sum; 2]> {
        let sums = sides.iter().all(|side| side.more == 0).then(|| sides.map(|side| self.add_up(&side.first)))?;
        self.holds(sums[0].gaps == sums[1].gaps);
        Some(sums)
    }

    fn witness(&self, witness: &Witness, total: &str) {
        self.shows(&[&total]);
        match witness {
            Witness::Full { equation, known, order } => {
                let sum = self.add_up(&[(*equation, 1.into())]);
                self.holds(*order == self.problem.order() && sum.gaps.cells().iter().all(Zero::is_zero));
                self.holds(sum.known == amount(known) && sum.known / sum.totals == amount(total));
                self.shows(&[known]);
            }
            Witness::Combination { added, taken, .. } => {
                let Some([added, taken]) = self.add_sides([added, taken]) else { return };
                self.holds((added.known - taken.known) / (added.totals - taken.totals) == amount(total));
            }
        }
    }

    pub fn misprints(&self, misprints: &[Misprint]) {
        for &Misprint { cell, clue, should_be } in misprints.iter().take(4) {
            let mut mended = self.problem.clues().clone();
            self.holds(mended[cell].replace(should_be) == Some(clue));
            self.holds(has_solution(&Problem::new(mended, self.problem.rules().clone()).unwrap()) != Some(false));
        }
        misprints.first().inspect(|slip| self.shows(&[&slip.clue, &slip.cell, &slip.should_be]));
    }

    pub fn conflict(&self, conflict: &Conflict) -> &'static str {
        match conflict {
            Conflict::Totals(pair) => {
                self.holds(amount(&pair[0].1) != amount(&pair[1].1));
                pair.iter().for_each(|(witness, total)| self.witness(witness, total));
                "two totals"
            }
            Conflict::OwnSums { .. } => unreachable!("these problems have no groups of their own"),
            Conflict::Imbalance([(one, known), (other, other_known)]) => {
                self.holds(amount(known) != amount(other_known));
                self.shows(&[known, other_known]);
                if let Some([one, other]) = self.add_sides([one, other]) {
                    self.holds(one.totals == other.totals);
                    self.holds([one.known, other.known] == [amount(known), amount(other_known)]);
                }
                "imbalance"
            }
        }
    }
}
