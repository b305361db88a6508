//! The named techniques, and how hard each is.
//!
//! Frozen: worksheets are graded by them, so a change to what a level can solve changes released seeds.

use super::group::Group;
use crate::budget::{Budget, Exhausted};
use crate::grid::{Cell, Grid};
use crate::model::Figure;
use crate::puzzle::Difficulty;

/// Where the total comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Given,
    Full(Group),
    Centre(Cell),
}

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub gap: Cell,
    pub rule: Rule,
}

#[derive(Clone, Copy, Debug)]
pub enum Rule {
    /// The group has no other gap.
    Last(Group, Source),
    /// The gap is the centre, and so the mean.
    Centre(Source),
    /// Two opposite cells and the centre between them, one of which is the gap.
    Opposite([Cell; 3]),
    /// The first group has the gaps of the second, and this one too.
    Shared([Group; 2]),
    /// Two edge cells of a 3×3 and, between them, the far corner. One of the three is the gap.
    Corner([Cell; 3]),
    /// Two lines cross at the gap, and the third holds the other gap of each.
    Triangle([Group; 3], Source),
}

impl Rule {
    fn level(self) -> Difficulty {
        match self {
            Self::Last(Group::Line(_), Source::Given | Source::Full(Group::Line(_))) => Difficulty::Easy,
            Self::Last(..) | Self::Centre(_) | Self::Opposite(_) => Difficulty::Medium,
            Self::Shared([Group::Line(_), Group::Line(_)]) => Difficulty::Medium,
            Self::Shared(_) | Self::Corner(_) | Self::Triangle(..) => Difficulty::Hard,
        }
    }
}

/// Which cells of a grid are known.
pub struct Pattern {
    known: Grid<bool>,
    centre: Option<Cell>,
    total_given: bool,
    /// Each group with its gaps.
    groups: Vec<(Group, Vec<Cell>)>,
}

impl Pattern {
    pub fn new(known: Grid<bool>, figure: &Figure, total_given: bool) -> Self {
        let order = known.order();
        let with_gaps = |group: Group| (group, group.cells(order).into_iter().filter(|&cell| !known[cell]).collect());
        let groups = Group::all(figure).map(with_gaps).collect();
        Self { known, centre: figure.mean_cell(), total_given, groups }
    }

    pub fn is_full(&self) -> bool {
        !self.known.cells().contains(&false)
    }

    pub fn fill(&mut self, cell: Cell) {
        self.known[cell] = true;
        self.groups.iter_mut().for_each(|(_, gaps)| gaps.retain(|&gap| gap != cell));
    }

    /// The level of the hardest move needed to fill the grid, if the named techniques can fill it.
    pub fn grade(mut self, budget: &mut Budget) -> Result<Option<Difficulty>, Exhausted> {
        let mut hardest = Difficulty::Easy;
        while let Some(found) = self.next_move(budget)? {
            hardest = hardest.max(found.rule.level());
            self.fill(found.gap);
        }
        Ok(self.is_full().then_some(hardest))
    }

    /// The easiest move that there is.
    pub fn next_move(&self, budget: &mut Budget) -> Result<Option<Move>, Exhausted> {
        budget.spend(2 * (self.known.cells().len() + self.groups.len()) as u64)?;
        let total = self.total_source();
        let mut found = total.and_then(|total| self.last_gap(total).or_else(|| self.centre(total)));
        found = found.or_else(|| self.opposite());
        if found.is_none() {
            found = self.shared_gap(budget)?.or_else(|| self.corner());
        }
        match total {
            Some(total) if found.is_none() => self.triangle(total, budget),
            _ => Ok(found),
        }
    }

    pub fn total_source(&self) -> Option<Source> {
        let full = || self.with_gaps(0).next().map(|(group, _)| Source::Full(group));
        let centre = || self.centre.filter(|&centre| self.known[centre]).map(Source::Centre);
        self.total_given.then_some(Source::Given).or_else(full).or_else(centre)
    }

    fn with_gaps(&self, count: usize) -> impl Iterator<Item = (Group, &[Cell])> + Clone {
        self.groups.iter().filter(move |(_, gaps)| gaps.len() == count).map(|(group, gaps)| (*group, &gaps[..]))
    }

    fn last_gap(&self, total: Source) -> Option<Move> {
        self.with_gaps(1).next().map(|(group, gaps)| Move { gap: gaps[0], rule: Rule::Last(group, total) })
    }

    fn centre(&self, total: Source) -> Option<Move> {
        self.centre.filter(|&centre| !self.known[centre]).map(|gap| Move { gap, rule: Rule::Centre(total) })
    }

    fn opposite(&self) -> Option<Move> {
        let centre = self.centre?;
        let mut before_centre = self.known.iter().map(|(cell, _)| cell).take_while(|&cell| cell < centre);
        before_centre.find_map(|cell| self.one_gap([cell, centre, cell.opposite(self.known.order())], Rule::Opposite))
    }

    fn corner(&self) -> Option<Move> {
        self.centre.filter(|_| self.known.order() == 3)?;
        let trios = [[5, 0, 7], [3, 2, 7], [1, 6, 5], [1, 8, 3]];
        trios.into_iter().find_map(|trio| self.one_gap(trio.map(|index| Cell::at(index, 3)), Rule::Corner))
    }

    fn one_gap(&self, trio: [Cell; 3], rule: fn([Cell; 3]) -> Rule) -> Option<Move> {
        let mut gaps = trio.into_iter().filter(|&cell| !self.known[cell]);
        gaps.next().filter(|_| gaps.next().is_none()).map(|gap| Move { gap, rule: rule(trio) })
    }

    /// No two groups have more than two cells in common.
    fn shared_gap(&self, budget: &mut Budget) -> Result<Option<Move>, Exhausted> {
        let mut harder = None;
        for (narrow, shared) in self.with_gaps(1).chain(self.with_gaps(2)) {
            budget.spend(self.groups.len() as u64)?;
            for (wide, gaps) in self.with_gaps(shared.len() + 1) {
                let mut others = gaps.iter().filter(|gap| !shared.contains(gap));
                if let (Some(&gap), None) = (others.next(), others.next()) {
                    let found = Move { gap, rule: Rule::Shared([wide, narrow]) };
                    if found.rule.level() == Difficulty::Medium {
                        return Ok(Some(found));
                    }
                    harder.get_or_insert(found);
                }
            }
        }
        Ok(harder)
    }

    fn triangle(&self, total: Source, budget: &mut Budget) -> Result<Option<Move>, Exhausted> {
        let lines = self.with_gaps(2).filter(|(group, _)| group.is_line());
        let sides = lines.flat_map(|(line, gaps)| [(line, gaps[0], gaps[1]), (line, gaps[1], gaps[0])]);
        for (first, gap, one) in sides.clone() {
            budget.spend(4 * self.groups.len() as u64)?;
            for (second, _, other) in sides.clone().filter(|&(_, from, to)| from == gap && to != one) {
                if let Some((third, ..)) = sides.clone().find(|&(_, from, to)| (from, to) == (one, other)) {
                    return Ok(Some(Move { gap, rule: Rule::Triangle([first, second, third], total) }));
                }
            }
        }
        Ok(None)
    }
}
