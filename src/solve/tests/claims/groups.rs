//! Causes that lie in the groups of cells.

use num_traits::Zero;

use super::*;
use crate::grid::Line;
use crate::model::Family;
use crate::solve::reason::{Excerpt, Mismatch, TotalBasis};

/// What some `count` of `values` can add up to.
pub fn sums_of(values: &[BigRational], count: usize) -> BTreeSet<BigRational> {
    let mut sums = vec![BTreeSet::new(); count + 1];
    sums[0].insert(BigRational::zero());
    for value in values.chunk_by(PartialEq::eq).flat_map(|copies| copies.iter().take(count)) {
        for terms in (0..count).rev() {
            let more = Vec::from_iter(sums[terms].iter().map(|sum| sum + value));
            sums[terms + 1].extend(more);
        }
    }
    sums.swap_remove(count)
}

impl Audit<'_> {
    /// The total, from a full group, or else from the rules.
    pub fn total(&self, basis: Option<TotalBasis>) -> BigRational {
        let (order, given) = (self.problem.order(), self.problem.rules().sum);
        let Some(TotalBasis { group, total }) = basis else {
            self.holds(given.is_some() || self.stock.len() == order * order);
            return given.map_or_else(|| self.stock.iter().sum::<BigRational>() / times(order), exact);
        };
        let cells = self.cells(group);
        let made = cells.iter().map(|&cell| self.problem.clues()[cell].map(exact)).sum::<Option<BigRational>>();
        self.holds(cells.len() == order && made == Some(exact(total)));
        self.shows(&[&group, &total]);
        exact(total)
    }

    /// What a group must make: one of the user's `own`, or one of the kind with this many cells.
    pub fn share(&self, own: Option<usize>, size: usize, total: &BigRational) -> BigRational {
        match own {
            Some(index) => self.problem.rules().groups[index].sum.map_or_else(|| total.clone(), exact),
            None => total * times(size) / times(self.problem.order()),
        }
    }

    pub fn unmakeable(&self, group: Group, size: usize, total: Option<Number>) -> &'static str {
        let rules = self.problem.rules();
        let own = if let Group::Own(index) = group { rules.groups[index].sum } else { rules.sum };
        self.holds(size == self.cells(group).len() && total == own);
        self.shows(&[&group]);
        let Some(total) = total else {
            self.holds(sums_of(&self.stock, size).is_disjoint(&sums_of(&self.stock, self.problem.order())));
            return "no common total";
        };
        self.holds(!sums_of(&self.stock, size).contains(&exact(total)));
        self.shows(&[&total]);
        "unmakeable total"
    }

    pub fn indivisible(&self, basis: Option<TotalBasis>, group: Group, order: usize, total: Number) -> &'static str {
        let size = self.cells(group).len();
        let share = exact(total) * times(size) / times(order);
        self.holds(order == self.problem.order() && exact(total) == self.total(basis));
        let is_plainly_short = self.stock.iter().all(BigRational::is_integer) && !share.is_integer();
        self.holds(is_plainly_short || !sums_of(&self.stock, size).contains(&share));
        self.shows(&[&group, &total]);
        "indivisible total"
    }

    pub fn overlapping(&self, order: usize, groups: [Group; 2]) -> &'static str {
        let [one, other] = groups.map(|group| BTreeSet::from_iter(self.cells(group)));
        self.holds([one.len(), other.len(), one.intersection(&other).count()] == [2, 2, 1]);
        self.holds(order == self.problem.order() && self.stock.is_sorted_by(|a, b| a < b));
        self.shows(&[&order, &groups[0], &groups[1]]);
        "overlapping pairs"
    }

    /// For evenly spaced values: the total of a line once they are taken as 1 to n².
    fn normal_total(&self, order: usize) -> usize {
        let steps: BTreeSet<_> = self.stock.windows(2).map(|pair| &pair[1] - &pair[0]).collect();
        self.holds(order == self.problem.order() && self.stock.len() == order * order && steps.len() == 1);
        let total = (1..=order * order).sum::<usize>() / order;
        self.shows(&[&order, &(order * order), &total]);
        total
    }

    pub fn broken_diagonal_parity(&self, order: usize) -> &'static str {
        let mut counts = Grid::filled(order, 0);
        for odd in (0..order).step_by(2) {
            for (line, weight) in [(Line::Row(odd), 1), (Line::Column(odd), 1), (Line::Diagonal(odd + 1), -1)] {
                self.cells(Group::Line(line)).into_iter().for_each(|cell| counts[cell] += weight);
            }
        }
        self.holds(counts.cells().iter().all(|count| [0, 2].contains(count)));
        self.holds(order / 2 * self.normal_total(order) % 2 == 1);
        self.shows(&[&format!("{} × {}", order / 2, self.normal_total(order))]);
        "diagonal parity"
    }

    pub fn opposite_pair_parity(&self, order: usize) -> &'static str {
        let top_right = (0..order / 2).flat_map(|row| (order / 2..order).map(move |col| Cell::new(row, col)));
        let (pairs, each) =
            (top_right.filter(|&cell| self.cells(Group::Opposite(cell)).len() == 2).count(), order * order + 1);
        self.holds((order * self.normal_total(order)).is_multiple_of(2) && pairs * each % 2 == 1);
        self.shows(&[&pairs, &each]);
        "pair parity"
    }

    /// Writes in the forced cells, each of which is the last gap of some group.
    pub fn force(&self, grid: &mut Grid<Option<BigRational>>, forced: &[(Cell, Number)], total: &BigRational) {
        let (order, rules) = (self.problem.order(), self.problem.rules());
        let own = (0..rules.groups.len()).map(|index| (rules.groups[index].cells.clone(), Some(index)));
        let facing = Family::FacingPairs.groups(order).filter(|_| rules.kind == Kind::Bordered);
        let of_kind = linear::groups(rules.kind, order).chain(facing.map(|pair| self.cells(pair)));
        let groups = Vec::from_iter(of_kind.map(|cells| (cells, None)).chain(own));
        for &(cell, value) in forced {
            self.holds(grid[cell].replace(exact(value)).is_none());
            let has_its_share = |(group, own): &(Vec<Cell>, Option<usize>)| {
                let made = group.iter().map(|&cell| grid[cell].clone()).sum::<Option<BigRational>>();
                group.contains(&cell) && made == Some(self.share(*own, group.len(), total))
            };
            self.holds(groups.iter().any(has_its_share));
            self.shows(&[&format!("{value:#} in {cell}")]);
        }
    }

    pub fn unreachable(
        &self,
        basis: Option<TotalBasis>,
        forced: &Excerpt<(Cell, Number)>,
        group: Group,
        share: Number,
        mismatch: Mismatch,
    ) -> &'static str {
        let (total, cells, mut grid) =
            (self.total(basis), self.cells(group), self.problem.clues().map(|n| n.map(exact)));
        let own = if let Group::Own(index) = group { Some(index) } else { None };
        self.holds(exact(share) == self.share(own, cells.len(), &total));
        self.force(&mut grid, &forced.first, &total);
        self.shows(&[&group, &share]);
        let form = match mismatch {
            Mismatch::Makes(_) => "makes another sum",
            Mismatch::Needs { .. } => "needs a value",
            Mismatch::OutOfReach { needed, reach, .. } if needed < reach => "needs too little",
            Mismatch::OutOfReach { .. } => "needs too much",
        };
        // The rest cannot be followed without the cells that the words leave out.
        if forced.more > 0 {
            return form;
        }
        let mut unused = self.stock.clone();
        for value in grid.cells().iter().flatten() {
            unused.remove(unused.binary_search(value).expect("every number so far is in stock"));
        }
        let empty: Vec<_> = cells.iter().copied().filter(|&cell| grid[cell].is_none()).collect();
        let made: BigRational = cells.iter().filter_map(|&cell| grid[cell].as_ref()).sum();
        let lack = exact(share) - &made;
        match mismatch {
            Mismatch::Makes(sum) => {
                self.holds(empty.is_empty() && exact(sum) == made && sum != share);
                self.shows(&[&sum]);
            }
            Mismatch::Needs { cell, value, is_used_up } => {
                self.holds(empty == [cell] && exact(value) == lack && !unused.contains(&lack));
                self.holds(is_used_up == self.stock.contains(&lack));
                self.shows(&[&value, if is_used_up { &"already used" } else { &"not one of the values" }]);
            }
            Mismatch::OutOfReach { gaps, needed, reach, .. } => {
                self.holds(gaps == empty.len() && exact(needed) == lack && needed != reach);
                if needed > reach {
                    unused.reverse();
                }
                self.holds(unused.iter().take(gaps).sum::<BigRational>() == exact(reach));
                self.shows(&[&gaps, &needed, &reach, if needed < reach { &"smallest" } else { &"largest" }]);
            }
        }
        form
    }
}
