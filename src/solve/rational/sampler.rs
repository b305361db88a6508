//! Picks different members of a space, in numbers that look like the clues.

use std::collections::{HashMap, HashSet};

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;

use super::answer::too_large;
use super::space::{Member, SolutionSpace};
use crate::budget::{Budget, Halt};
use crate::construct::normal_square;
use crate::grid::{Cell, Grid};
use crate::model::{Stock, normal_sum};
use crate::rng::Rng;

/// Polishing stops after this many changes, or sooner once it has recomputed this many cells.
const POLISH_CHANGES: usize = 400;
const POLISH_CELLS: usize = 100_000;
/// Choices stay below this size, so that a line of them fits 128 bits.
const LARGEST_CHOICE: i128 = 10i128.pow(33);

/// A value for each free gap, then for the total. The total is ignored where the clues settle it.
pub type Choices = Vec<i128>;

/// What makes a solution unfriendly, the worst first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Penalty {
    forbidden_repeats: usize,
    denominator: i128,
    depth_below_floor: u128,
    repeats: usize,
    spread: u128,
}

pub enum Pick {
    Member(Choices, Member),
    /// These two cells are equal in every solution, which `distinct` forbids.
    Twins([Cell; 2], Member),
}

pub struct Sampler<'a> {
    space: &'a SolutionSpace<'a>,
    distinct: bool,
    /// The clues in units, least first.
    clues: Vec<i128>,
    /// A whole number near the mean of the cells.
    middle: i128,
    /// How far apart drawn values lie. It grows until a draw is new and, if need be, free of repeats.
    stride: u64,
    /// A square of 1..n² for the first draw to copy, if the grid is blank, or sparse and may not repeat.
    template: Option<Grid<u32>>,
    rng: Rng,
    given: HashSet<Choices>,
    pub draws: u64,
}

impl<'a> Sampler<'a> {
    pub fn new(space: &'a SolutionSpace<'a>, seed: Option<u64>, budget: &mut Budget) -> Result<Self, Halt> {
        let (order, cells) = (space.system.order(), space.system.problem.cell_count());
        let mut clues: Vec<_> = space.system.clues().map(|(_, clue)| clue).collect();
        budget.spend(4 * clues.len() as u64)?;
        clues.sort_unstable();
        let middle = match &space.mean {
            Some(mean) => mean.round().to_integer().to_i128(),
            None if clues.is_empty() => Some(cells.div_ceil(2) as i128),
            None => Some(clues.iter().sum::<i128>() / clues.len() as i128),
        };
        let middle = middle.filter(|middle| middle.abs() < LARGEST_CHOICE).ok_or_else(too_large)?;
        let distinct = space.system.problem.model().stock == Stock::Distinct;
        // The more bound gaps there are, the more room they need between the drawn values.
        let stride = if distinct { 1 + order as u64 / 4 } else { 1 } + 2 * u64::from(seed.is_some());
        let mut rng = Rng::new(seed.unwrap_or(0));
        let suits = clues.is_empty() || distinct && clues.len() <= order;
        let kind = space.system.problem.model().figure.kind().filter(|_| suits);
        let template = kind.and_then(|kind| normal_square(kind, order));
        let turn = seed.map_or(0, |_| rng.below(8));
        let template = template.map(|template| template.turned(turn));
        budget.spend(2 * cells as u64)?;
        Ok(Self { space, distinct, clues, middle, stride, template, rng, given: HashSet::new(), draws: 0 })
    }

    /// A member not yet given. The space must have one.
    ///
    /// Two cells that can differ are equal in ever fewer draws as the stride grows, so this ends.
    pub fn pick(&mut self, budget: &mut Budget) -> Result<Pick, Halt> {
        loop {
            self.draws += 1;
            let choices = match self.template.take() {
                Some(template) => self.imitate(&template),
                None => self.draw(budget)?,
            };
            if self.given.insert(choices.clone()) {
                let member = self.member(&choices, budget)?.ok_or_else(too_large)?;
                match if self.distinct { self.repeat(&member, budget)? } else { None } {
                    None => return Ok(Pick::Member(choices, member)),
                    Some(twins) if self.space.move_together(twins, budget)? => return Ok(Pick::Twins(twins, member)),
                    Some(_) => _ = self.given.remove(&choices),
                }
            }
            self.stride = self.stride.checked_mul(2).ok_or_else(too_large)?;
        }
    }

    /// A friendlier member to give in place of the one picked at `rank`, unless that is not worth the work.
    pub fn polish(&mut self, mut choices: Choices, rank: usize, budget: &mut Budget) -> Result<Option<Member>, Halt> {
        let cells = self.space.system.problem.cell_count();
        let changes = POLISH_CHANGES.min(POLISH_CELLS / cells) / (1 + rank / 8);
        if changes == 0 || self.space.degrees_of_freedom() == 0 {
            return Ok(None);
        }
        self.given.remove(&choices);
        let mut best = self.member(&choices, budget)?.ok_or_else(too_large)?;
        let mut least = self.penalty(&best);
        for _ in 0..changes {
            budget.spend(5 * cells as u64)?;
            let changed = self.change(choices.clone());
            let Some(rival) = self.member(&changed, budget)? else { continue };
            let penalty = self.penalty(&rival);
            if penalty <= least && !self.given.contains(&changed) {
                (choices, best, least) = (changed, rival, penalty);
            }
        }
        self.given.insert(choices);
        Ok(Some(best))
    }

    /// The choices that give `template`, moved to the middle.
    fn imitate(&self, template: &Grid<u32>) -> Choices {
        let shift = self.middle - template.cells().len().div_ceil(2) as i128;
        let total = i128::from(normal_sum(template.order())) + shift * self.order();
        let total = if self.space.mean.is_some() { 0 } else { total };
        self.space.free.iter().map(|&gap| i128::from(template[gap]) + shift).chain([total]).collect()
    }

    fn draw(&mut self, budget: &mut Budget) -> Result<Choices, Halt> {
        let count = self.space.free.len();
        let mut choices = Vec::with_capacity(count + 1);
        // Under `distinct`, walk outwards from the middle on both sides, stepping over the clues.
        let mut ends = [self.middle, self.middle];
        for index in 0..count {
            budget.spend(5)?;
            let (end, direction) = (&mut ends[index % 2], [1, -1][index % 2]);
            if self.distinct {
                *end += direction * (1 + self.rng.below_u64(self.stride) as i128);
                while self.clues.binary_search(end).is_ok() {
                    budget.spend(5)?;
                    *end += direction;
                }
                choices.push(*end);
            } else {
                choices.push(self.middle + self.offset(self.stride - 1));
            }
        }
        self.rng.shuffle(&mut choices);
        let mean = if self.space.mean.is_some() { 0 } else { self.middle + self.offset(self.stride - 1) };
        choices.push(mean * self.order());
        Ok(choices)
    }

    /// The same choices with one of them moved, or two swapped.
    fn change(&mut self, mut choices: Choices) -> Choices {
        let free = self.space.free.len();
        let index = self.rng.below(self.space.degrees_of_freedom());
        let reach = [2, 2 * self.stride, self.stride * (free as u64 + 1)][self.rng.below(3)];
        match self.rng.below(4) {
            0 if index < free => choices.swap(index, self.rng.below(free)),
            0 | 1 if index == free => choices[index] += self.offset(reach) * self.order(),
            _ => choices[index] += self.offset(reach),
        }
        choices
    }

    fn offset(&mut self, reach: u64) -> i128 {
        self.rng.below_u64(reach + 1) as i128 - self.rng.below_u64(reach + 1) as i128
    }

    fn order(&self) -> i128 {
        self.space.system.order() as i128
    }

    fn member(&self, choices: &[i128], budget: &mut Budget) -> Result<Option<Member>, Halt> {
        let chosen_mean = || BigRational::new(BigInt::from(choices[self.space.free.len()]), self.order().into());
        Ok(self.space.member(&self.space.mean.clone().unwrap_or_else(chosen_mean), choices, budget)?)
    }

    /// Two equal cells, with as many clues among them as can be.
    fn repeat(&self, member: &Member, budget: &mut Budget) -> Result<Option<[Cell; 2]>, Halt> {
        let clues = self.space.system.problem.clues();
        let mut first_with = HashMap::with_capacity(clues.cells().len());
        let given = clues.iter().filter(|(_, clue)| clue.is_some()).map(|(cell, _)| cell);
        for cell in given.chain(self.space.system.gaps()) {
            budget.spend(10)?;
            if let Some(earlier) =
                first_with.insert(member.numers[cell].to_ne_bytes(), cell.index(clues.order()) as u32)
            {
                return Ok(Some([Cell::at(earlier as usize, clues.order()), cell]));
            }
        }
        Ok(None)
    }

    fn penalty(&self, member: &Member) -> Penalty {
        let mut sorted = member.numers.cells().to_vec();
        sorted.sort_unstable();
        let repeats = sorted.array_windows().filter(|[one, next]| one == next).count();
        // Zero and negative numbers are welcome only where the clues have them.
        let floor = self.clues.first().map_or(1, |&least| if least < 0 { i128::MIN } else { least.min(1) });
        let middle = self.middle.saturating_mul(member.denom);
        let total = |size: &dyn Fn(i128) -> u128| sorted.iter().map(|&value| size(value)).fold(0, u128::saturating_add);
        Penalty {
            forbidden_repeats: if self.distinct { repeats } else { 0 },
            denominator: member.denom,
            depth_below_floor: total(&|value| value.min(floor).abs_diff(floor)),
            repeats,
            spread: total(&|value| value.abs_diff(middle).saturating_pow(2)),
        }
    }
}
