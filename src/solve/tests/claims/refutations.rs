//! Arguments by size and by remainder.

use num_traits::{Signed, ToPrimitive, Zero};

use super::groups::sums_of;
use super::*;
use crate::grid::Line;
use crate::solve::reason::{Argument, Cases, Class, Combination, Refutation};

/// What an argument starts from.
struct Position {
    /// `None` if it is open.
    total: Option<BigRational>,
    grid: Grid<Option<BigRational>>,
    /// The values that the grid may use, and those that are not yet in it. Both ascend.
    stock: Vec<BigRational>,
    unused: Vec<BigRational>,
}

fn is_in(class: Class, number: &BigRational) -> bool {
    ((number - exact(class.remainder)) / exact(class.modulus)).is_integer()
}

fn signed(number: i64) -> BigRational {
    BigRational::from_integer(number.into())
}

impl Position {
    fn gaps(&self) -> Vec<Cell> {
        self.grid.iter().filter(|(_, value)| value.is_none()).map(|(cell, _)| cell).collect()
    }

    fn known(&self, cells: &[Cell]) -> BigRational {
        cells.iter().filter_map(|&cell| self.grid[cell].as_ref()).sum()
    }

    /// The lesser value of each pair that makes `sum`.
    fn pairs(&self, sum: &BigRational) -> Vec<BigRational> {
        let (mut rest, mut lesser) = (self.stock.clone(), Vec::new());
        while let Some(greater) = rest.pop() {
            lesser.extend(rest.binary_search(&(sum - greater)).ok().map(|place| rest.remove(place)));
        }
        lesser
    }
}

impl Audit<'_> {
    pub fn refutation(&self, refutation: &Refutation) -> &'static str {
        let is_used_up = self.stock.len() == self.problem.order().pow(2);
        let is_known = refutation.basis.is_some() || self.problem.rules().sum.is_some() || is_used_up;
        self.argued(refutation, is_known.then(|| self.total(refutation.basis)), self.without(refutation.outlier))
    }

    pub fn cases(&self, Cases { outlier, bounds, totals, has_others, shown }: &Cases) -> &'static str {
        let (order, stock) = (self.problem.order(), self.without(*outlier));
        let start = self.position(None, stock.clone(), &[]);
        let clues = start.grid.cells().iter().flatten().sum::<BigRational>();
        let gaps = start.gaps().len();
        let [least, most] = [&start.unused[..gaps], &start.unused[start.unused.len() - gaps..]]
            .map(|values| (values.iter().sum::<BigRational>() + &clues) / times(order));
        // Each value is the least plus a whole number of these.
        let step = stock.iter().map(|value| value - &stock[0]).fold(times(0), |mut step, mut other| {
            while !other.is_zero() {
                (step, other) = (other.clone(), step % other);
            }
            step
        });
        let step = if step.is_zero() { times(1) } else { step };
        let may_make = |size: usize, share: BigRational| ((share - &stock[0] * times(size)) / &step).is_integer();
        let mut sizes = BTreeSet::from_iter(linear::groups(self.problem.rules().kind, order).map(|cells| cells.len()));
        sizes.extend(self.problem.model().figure.mean_cell().map(|_| 1));
        let candidates = (0..).map(|steps| &stock[0] * times(order) + &step * times(steps));
        for total in candidates.take_while(|total| *total <= most).filter(|total| *total >= least) {
            let is_possible = sizes.iter().all(|&size| may_make(size, &total * times(size) / times(order)));
            self.holds((exact(bounds[0])..=exact(bounds[1])).contains(&total));
            self.holds(is_possible || *has_others);
            self.holds(is_possible == totals.iter().any(|&listed| exact(listed) == total));
        }
        self.shows(&[&bounds[0], &bounds[1]]);
        self.holds(shown.is_empty() == totals.is_empty());
        for (total, refutation) in shown {
            self.holds(totals.contains(total));
            self.shows(&[&format!("Try {total:#}")]);
            self.argued(refutation, Some(exact(*total)), stock.clone());
        }
        "each total"
    }

    fn without(&self, outlier: Option<(Number, Class)>) -> Vec<BigRational> {
        let Some((value, class)) = outlier else { return self.stock.clone() };
        let (others, strays): (Vec<_>, Vec<_>) = self.stock.iter().cloned().partition(|value| is_in(class, value));
        self.holds(strays == [exact(value)] && self.problem.order() > 1);
        self.shows(&[&value, &class]);
        others
    }

    fn position(&self, total: Option<BigRational>, stock: Vec<BigRational>, forced: &[(Cell, Number)]) -> Position {
        let (mut grid, mut unused) = (self.problem.clues().map(|clue| clue.map(exact)), stock.clone());
        if !forced.is_empty() {
            self.force(&mut grid, forced, total.as_ref().unwrap());
        }
        for value in grid.cells().iter().flatten() {
            unused.remove(unused.binary_search(value).expect("every number so far is in stock"));
        }
        Position { total, grid, stock, unused }
    }

    fn argued(&self, refutation: &Refutation, total: Option<BigRational>, stock: Vec<BigRational>) -> &'static str {
        let (order, mut position) = (self.problem.order(), self.position(total, stock, &refutation.forced.first));
        // The rest cannot be followed without the cells that the words leave out.
        if refutation.forced.more > 0 {
            return "by size";
        }
        let surplus = |total: &BigRational| position.stock.iter().sum::<BigRational>() - total * times(order);
        let surplus = position.total.as_ref().map(surplus);
        if let Some(value) = refutation.left_out {
            self.holds(position.stock.len() == order * order + 1 && surplus == Some(exact(value)));
            self.shows(&[&value]);
            position.unused.remove(position.unused.binary_search(&exact(value)).unwrap());
        }
        match &refutation.argument {
            Argument::Size { combination, levels, needed, reach, repeats } => {
                self.holds(*repeats == self.problem.rules().repeats);
                self.by_size(&position, combination, levels, *needed, *reach)
            }
            Argument::Congruence { combination, factor, count, values, sums, needed } => {
                let counts = self.counts(&position, combination, *needed);
                self.holds(counts.iter().all(|count| count % factor == 0) && counts.iter().sum::<i64>() == *count);
                self.holds(position.stock.iter().all(|value| is_in(*values, value)));
                self.holds(exact(sums.modulus) == exact(values.modulus) * signed(*factor));
                self.holds(is_in(*sums, &(exact(values.remainder) * signed(*count))) && !is_in(*sums, &exact(*needed)));
                self.shows(&[values, sums]);
                "congruence"
            }
            Argument::Shortage { lines, common, exceptions, .. } => {
                let cells = Vec::from_iter(lines.iter().map(|&line| self.cells(line)));
                self.holds(
                    BTreeSet::from_iter(cells.concat()).len() == order * lines.len() && lines.len() > *exceptions,
                );
                self.holds(position.unused.iter().filter(|value| !is_in(*common, value)).count() == *exceptions);
                self.holds(cells.iter().all(|line| !self.has_its_remainder(&position, line, None, *common)));
                self.shows(&[common]);
                "shortage"
            }
            Argument::Placement { common, exceptions, is_straight } => {
                let strays = Vec::from_iter(position.unused.iter().filter(|value| !is_in(*common, value)).cloned());
                self.holds(strays == Vec::from_iter(exceptions.iter().copied().map(exact)));
                let spare = position.unused.len() - position.gaps().len();
                let is_too_long = position.gaps().len().pow(strays.len() as u32) > 5000;
                self.holds(is_too_long || !self.can_place(&mut position, &strays, spare, *common, *is_straight));
                exceptions.iter().for_each(|value| self.shows(&[value, common]));
                "placement"
            }
            Argument::OddCount { values, counted, counts, count } => {
                self.holds(position.stock.iter().all(|value| is_in(*values, value)) && !is_in(*counts, &times(*count)));
                self.holds(exact(counted.modulus) == exact(values.modulus) * times(2));
                let (unused, gaps) = (&position.unused, position.gaps().len());
                let [marked, others] = [true, false]
                    .map(|is| Vec::from_iter(unused.iter().filter(|value| is_in(*counted, value) == is).cloned()));
                let (spare, rest) =
                    (unused.len() - gaps, surplus.unwrap() - refutation.left_out.map_or(times(0), exact));
                for dropped in (0..=spare).filter(|dropped| dropped + count != marked.len()) {
                    let of_others = sums_of(&others, spare - dropped);
                    self.holds(sums_of(&marked, dropped).iter().all(|sum| !of_others.contains(&(&rest - sum))));
                }
                for solution in self.whole_solutions(&position, exact(counted.remainder), exact(values.modulus)) {
                    self.holds(is_in(*counts, &times(solution.iter().filter(|&steps| steps % 2 == 0).count())));
                }
                self.shows(&[values, counted, counts, count]);
                "odd count"
            }
            Argument::Selection { gaps, needed, all, spare, surplus: rest } => {
                self.holds(*gaps == position.gaps().len() && gaps + spare == position.unused.len());
                self.holds(exact(*all) == position.unused.iter().sum() && Some(exact(*rest)) == surplus);
                self.holds(exact(*needed) == exact(*all) - exact(*rest));
                self.holds(*spare > 3 && *gaps > 3 || !sums_of(&position.unused, *gaps).contains(&exact(*needed)));
                self.shows(&[gaps, needed, all]);
                "selection"
            }
            Argument::FewPairs { sum, pairs, needed } => {
                self.holds(self.paired(&position, *sum).len() == *needed);
                self.holds(position.pairs(&exact(*sum)).len() == *pairs && pairs < needed);
                "few pairs"
            }
            Argument::Halves { sum, pairs, rows, least, step, needed } => {
                let (groups, lesser) = (self.paired(&position, *sum), position.pairs(&exact(*sum)));
                self.holds(groups.iter().all(|pair| pair.iter().filter(|cell| cell.row < *rows).count() == 1));
                self.holds([groups.len(), lesser.len(), rows * order] == [*pairs; 3]);
                self.holds(exact(*least) == lesser.iter().sum());
                self.holds(exact(*needed) == position.total.unwrap() * times(*rows));
                let is_multiple = |number: BigRational| (number / exact(*step)).is_integer();
                self.holds(lesser.iter().all(|value| is_multiple(exact(*sum) - value * times(2))));
                self.holds(!is_multiple(exact(*needed) - exact(*least)));
                self.shows(&[pairs, least, step, needed]);
                "halves"
            }
        }
    }

    /// How often a combination counts each gap, ascending. It must ask `needed` of them, whatever an open total is.
    fn counts(&self, position: &Position, combination: &Combination, needed: Number) -> Vec<i64> {
        let mut counts = Grid::filled(self.problem.order(), 0);
        let totals = position.total.clone().map_or(vec![times(0), times(1)], |total| vec![total]);
        let mut asked = vec![times(0); totals.len()];
        for &(group, weight) in &combination.terms {
            let (cells, own) = (self.cells(group), if let Group::Own(index) = group { Some(index) } else { None });
            cells.iter().for_each(|&cell| counts[cell] += weight);
            for (asked, total) in asked.iter_mut().zip(&totals) {
                *asked += (self.share(own, cells.len(), total) - position.known(&cells)) * signed(weight);
            }
        }
        self.holds(
            asked.iter().all(|asked| *asked == exact(needed)) && combination.terms.iter().any(|term| term.1 > 0),
        );
        self.shows(&[combination, &needed]);
        let mut counts = Vec::from_iter(position.gaps().into_iter().map(|cell| counts[cell]));
        counts.sort_unstable();
        counts
    }

    fn by_size(
        &self,
        position: &Position,
        combination: &Combination,
        levels: &[(usize, i64)],
        needed: Number,
        reach: Number,
    ) -> &'static str {
        let counts = self.counts(position, combination, needed);
        let stated = levels.iter().rev().flat_map(|&(gaps, count)| vec![count; gaps]);
        self.holds(stated.eq(counts.iter().copied().filter(|&count| count != 0)));
        let mut values = position.unused.clone();
        if needed < reach {
            values.reverse();
        }
        let taken = counts.iter().take_while(|count| count.is_negative()).zip(&values);
        let added = counts.iter().rev().take_while(|count| count.is_positive()).zip(values.iter().rev());
        let best = taken.chain(added).map(|(&count, value)| value * signed(count)).sum::<BigRational>();
        self.holds(best == exact(reach) && needed != reach);
        if levels.first().is_some_and(|level| level.1 > 0) {
            self.shows(&[&reach, if needed < reach { &"smallest" } else { &"largest" }]);
        }
        "by size"
    }

    /// Whether a group leaves the remainder of its share when its gaps hold `common` values.
    fn has_its_remainder(&self, position: &Position, cells: &[Cell], own: Option<usize>, common: Class) -> bool {
        let gaps = cells.iter().filter(|&&cell| position.grid[cell].is_none()).count();
        let lack = self.share(own, cells.len(), position.total.as_ref().unwrap()) - position.known(cells);
        ((lack - exact(common.remainder) * times(gaps)) / exact(common.modulus)).is_integer()
    }

    /// Tries every place for each of the `strays`, of which `spare` may stay out.
    fn can_place(
        &self,
        position: &mut Position,
        strays: &[BigRational],
        spare: usize,
        common: Class,
        is_straight: bool,
    ) -> bool {
        let (order, rules) = (self.problem.order(), self.problem.rules());
        let Some((stray, rest)) = strays.split_first() else {
            let mut straight = (0..order).flat_map(|place| [Line::Row(place), Line::Column(place)]);
            let is_right = |cells: &[Cell], own| self.has_its_remainder(position, cells, own, common);
            return straight.all(|line| is_right(&Vec::from_iter(line.cells(order)), None))
                && (is_straight
                    || linear::groups(rules.kind, order).all(|cells| is_right(&cells, None))
                        && rules.groups.iter().enumerate().all(|(index, own)| is_right(&own.cells, Some(index))));
        };
        spare > 0 && self.can_place(position, rest, spare - 1, common, is_straight)
            || position.gaps().into_iter().any(|cell| {
                position.grid[cell] = Some(stray.clone());
                let can = self.can_place(position, rest, spare, common, is_straight);
                position.grid[cell] = None;
                can
            })
    }

    /// Some random solutions of the sums, with each gap as a whole number of `step`s from `base`.
    fn whole_solutions(&self, position: &Position, base: BigRational, step: BigRational) -> Vec<Vec<i64>> {
        let (order, rules, gaps) = (self.problem.order(), self.problem.rules(), position.gaps());
        let own = rules.groups.iter().enumerate().map(|(index, own)| (own.cells.clone(), Some(index)));
        // A last entry counts the constants. Euclid's algorithm leaves one vector that breaks a sum, which is dropped.
        let unit = |place| Vec::from_iter((0..=gaps.len()).map(|other| i64::from(other == place)));
        let mut vectors = Vec::from_iter((0..=gaps.len()).map(unit));
        let isolate = |vectors: &mut Vec<Vec<i64>>, effect: &dyn Fn(&[i64]) -> BigRational| loop {
            vectors.sort_by_cached_key(|vector| (effect(vector).is_zero(), effect(vector).abs()));
            let [pivot, next, ..] = &mut vectors[..] else { return vectors.pop_if(|last| !effect(last).is_zero()) };
            if effect(next).is_zero() {
                return (!effect(pivot).is_zero()).then(|| vectors.remove(0));
            }
            let factor = (effect(next) / effect(pivot)).round().to_i64().unwrap();
            next.iter_mut().zip(&*pivot).for_each(|(entry, its)| *entry -= factor * its);
        };
        for (cells, own) in linear::groups(rules.kind, order).map(|cells| (cells, None)).chain(own) {
            let places = Vec::from_iter(cells.iter().filter_map(|cell| gaps.iter().position(|gap| gap == cell)));
            let share = self.share(own, cells.len(), position.total.as_ref().unwrap());
            let lack = (share - position.known(&cells) - &base * times(places.len())) / &step;
            isolate(&mut vectors, &|vector| {
                signed(places.iter().map(|&place| vector[place]).sum()) - &lack * signed(vector[gaps.len()])
            });
        }
        let origin = isolate(&mut vectors, &|vector| signed(vector[gaps.len()])).unwrap();
        self.holds(origin[gaps.len()].abs() == 1);
        let mut rng = Rng::new(0);
        let add = |sum: Vec<i64>, vector: &Vec<i64>| sum.iter().zip(vector).map(|(one, other)| one + other).collect();
        let mut random = || vectors.iter().filter(|_| rng.below(2) == 0).fold(origin[..gaps.len()].to_vec(), add);
        (0..20).map(|_| random()).collect()
    }

    /// Groups of two cells that share none, and must each make `sum`.
    fn paired(&self, position: &Position, sum: Number) -> Vec<Vec<Cell>> {
        let (order, mut seen) = (self.problem.order(), BTreeSet::new());
        self.holds(exact(sum) == self.share(None, 2, position.total.as_ref().unwrap()));
        self.shows(&[&sum]);
        let pairs = linear::groups(self.problem.rules().kind, order).filter(|cells| cells.len() == 2);
        pairs.filter(|pair| pair[0] != pair[1] && pair.iter().all(|&cell| seen.insert(cell))).collect()
    }
}
