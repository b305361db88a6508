//! From what a user asks for to a square that can be read row by row.

use super::existence::refuse_order_two;
use super::method::{Construction, Method};
use super::progression::Progression;
use super::random::{arrange, random_square};
use super::total::{MAX_TOTAL_ORDER, Run};
use crate::budget::{Budget, Exhausted};
use crate::grid::{Grid, Number};
use crate::model::Kind;
use crate::refusal::{Code, Refusal};
use crate::rng::Rng;

const MAX_BUILT_ORDER: usize = 10_000;
const MAX_SEEDED_ORDER: usize = 1000;

/// The options for a square, as they were given.
#[derive(Clone, Copy, Debug, Default)]
pub struct Params {
    pub method: Option<Method>,
    pub kind: Option<Kind>,
    pub seed: Option<u64>,
    pub start: Option<Number>,
    pub step: Option<Number>,
    pub sum: Option<Number>,
}

/// Parameters that can be met: at once by a rule, or by a draw that needs a budget.
#[derive(Debug)]
pub enum Recipe {
    Ruled(Square),
    Drawn(Draw),
}

/// A square that has yet to be drawn at random.
#[derive(Debug)]
pub struct Draw {
    facts: Facts,
    seed: u64,
    /// The numbers to use, unless they are evenly spaced.
    gapped: Option<Run>,
}

/// A magic square, held as the rank of each cell's number.
#[derive(Debug)]
pub struct Square {
    pub facts: Facts,
    ranks: Ranks,
}

/// All about a square but where its numbers go.
#[derive(Clone, Copy, Debug)]
pub struct Facts {
    pub order: usize,
    pub sum: Number,
    pub method: &'static str,
    /// The largest number less the smallest, where the total was chosen.
    pub spread: Option<usize>,
    pub numbers: Progression,
}

#[derive(Debug)]
enum Ranks {
    Ruled(Construction),
    Stored(Grid<u32>),
}

impl Recipe {
    pub fn new(order: usize, params: Params) -> Result<Self, Refusal> {
        params.check_order(order)?;
        params.check_combination()?;
        let run = params.sum.map(|sum| Run::for_total(sum, order)).transpose()?;
        let one = Number::from(1);
        let numbers = match (run, params.start, params.step) {
            (Some(run), ..) => Progression::counting_from(run.lowest),
            (None, None, None) => Progression::counting_from(1),
            (None, start, step) => Progression::new(start.unwrap_or(one), step.unwrap_or(one), order)?,
        };
        let sum = params.sum.and_then(Number::as_integer).map_or_else(|| numbers.line_total(order), Number::from);
        let facts = |method| Facts { order, sum, method, spread: run.map(Run::spread), numbers };

        let gapped = run.filter(|run| !run.is_consecutive());
        let construction = match (params.method, params.kind) {
            _ if params.seed.is_some() || gapped.is_some() => {
                return Ok(Self::Drawn(Draw { facts: facts("random"), seed: params.seed.unwrap_or(0), gapped }));
            }
            (Some(method), _) => Construction::by_method(method, order),
            (_, Some(kind)) => Construction::of_kind(kind, order),
            (None, None) => Construction::usual(order),
        }?;
        Ok(Self::Ruled(Square { facts: facts(construction.name), ranks: Ranks::Ruled(construction) }))
    }

    pub fn order(&self) -> usize {
        let (Self::Ruled(Square { facts, .. }) | Self::Drawn(Draw { facts, .. })) = self;
        facts.order
    }

    pub fn make(self, budget: &mut Budget) -> Result<Square, Exhausted> {
        match self {
            Self::Ruled(square) => Ok(square),
            Self::Drawn(draw) => draw.run(budget),
        }
    }
}

impl Draw {
    fn run(self, budget: &mut Budget) -> Result<Square, Exhausted> {
        budget.reserve(16 * self.facts.order.pow(2))?;
        let mut rng = Rng::keyed(&[self.seed, self.facts.order as u64]);
        let ranks = match self.gapped {
            Some(run) => arrange(run.ranks(), &mut rng, budget),
            None => random_square(self.facts.order, &mut rng, budget),
        }?;
        Ok(Square { facts: self.facts, ranks: Ranks::Stored(ranks) })
    }
}

impl Square {
    /// Fills `ranks`, which is as long as the order.
    pub fn write_ranks(&self, row: usize, ranks: &mut [u32]) {
        match &self.ranks {
            Ranks::Ruled(construction) => construction.write_row(row, ranks),
            Ranks::Stored(grid) => ranks.copy_from_slice(&grid.cells()[row * grid.order()..][..grid.order()]),
        }
    }

    /// The memory that it holds.
    pub fn stored_bytes(&self) -> usize {
        match &self.ranks {
            Ranks::Ruled(_) => 0,
            Ranks::Stored(grid) => size_of_val(grid.cells()),
        }
    }

    /// The characters in its longest number.
    pub fn longest_number(&self) -> usize {
        let Facts { order, spread, numbers, .. } = self.facts;
        numbers.longest_up_to(spread.map_or(order * order, |spread| spread + 1) as u32)
    }

    /// The whole square at once, for an order that is small enough to hold.
    pub fn grid(&self) -> Grid<Number> {
        let number = |&rank: &u32| self.facts.numbers.number(rank);
        match &self.ranks {
            Ranks::Ruled(construction) => construction.grid().map(number),
            Ranks::Stored(grid) => grid.map(number),
        }
    }
}

impl Params {
    fn check_order(&self, order: usize) -> Result<(), Refusal> {
        let (limit, condition) = match (self.sum, self.seed) {
            (Some(_), _) => (MAX_TOTAL_ORDER, " with `sum`"),
            (None, Some(_)) => (MAX_SEEDED_ORDER, " with `seed`"),
            (None, None) => (MAX_BUILT_ORDER, ""),
        };
        if (1..=limit).contains(&order) {
            return refuse_order_two(order);
        }
        let detail = format!("The order is out of range. Ask for one from 1 to {limit}{condition}.");
        Err(Refusal::new(Code::OrderOutOfRange, detail))
    }

    fn check_combination(&self) -> Result<(), Refusal> {
        let method = ("method", self.method.is_some());
        let kind = ("kind", self.kind.is_some());
        let seed = ("seed", self.seed.is_some());
        let sum = ("sum", self.sum.is_some());
        let shift_instead = "a rule places evenly spaced numbers, whose total you can move with `start`";
        let conflicts = [
            (method, kind, "each kind has a method of its own"),
            (method, seed, "a method gives one fixed square, and a seed a random one"),
            (kind, seed, "a kind is built by a fixed rule, and a seed draws from all magic squares"),
            (sum, ("start", self.start.is_some()), "the total settles where the numbers start"),
            (sum, ("step", self.step.is_some()), "a chosen total uses whole numbers as close together as they can be"),
            (sum, method, shift_instead),
            (sum, kind, shift_instead),
        ];
        match conflicts.into_iter().find(|&((_, first_given), (_, second_given), _)| first_given && second_given) {
            None => Ok(()),
            Some(((first, _), (second, _), reason)) => Err(Refusal::new(
                Code::ConflictingOptions,
                format!("`{first}` and `{second}` do not go together: {reason}. Leave one of them out."),
            )),
        }
    }
}
