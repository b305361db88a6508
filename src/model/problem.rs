//! A grid and its rules, checked against every limit: what the engines take.

use super::{Figure, Model, Operation, Rules, Values, limits, weights};
use crate::grid::{Cell, Clues, Grid, Number, Scale, check_order};
use crate::refusal::Refusal;

/// Clues, and rules with their [`Model`], whose numbers share a [`Scale`]. The clues may well break the rules.
#[derive(Clone, Debug)]
pub struct Problem {
    clues: Clues,
    rules: Rules,
    scale: Scale,
    model: Model,
    /// Some gaps were given as 0, which other values would read as a number.
    has_zeros_for_gaps: bool,
}

impl Problem {
    /// Checks the sizes, and empties each 0 that the rules do not allow. An outline takes a list of its cells.
    pub fn new(mut clues: Clues, rules: Rules) -> Result<Self, Refusal> {
        match &rules.outline {
            None => check_order(clues.order())?,
            Some(outline) => assert!(clues.is_list() && clues.cells().len() == outline.cell_count()),
        }
        limits::check(&rules, &clues)?;
        let has_zeros_for_gaps = !rules.allows_zero() && clues.cells().iter().flatten().any(|n| n.is_zero());
        if has_zeros_for_gaps {
            Self::empty_zeros(&mut clues);
        }
        if rules.operation == Operation::Product {
            let mut given = clues.iter().filter_map(|(cell, &clue)| Some((cell, clue?)));
            given.try_for_each(|(cell, clue)| limits::check_positive(format_args!("{cell} holds"), clue))?;
        }
        let bounds;
        let listed = match &rules.values {
            Values::Normal | Values::Distinct | Values::Any => &[][..],
            Values::Range { min, max } => {
                bounds = [Number::from(*min), Number::from(*max)];
                &bounds
            }
            Values::List(numbers) => numbers,
        };
        let sums = rules.sum.iter().chain(rules.groups.iter().filter_map(|group| group.sum.as_ref()));
        let given = clues.cells().iter().flatten().chain(listed).copied();
        let scale = Scale::common(given.clone().chain(sums.copied()))?.led_by(given);
        let model = Model::compile(&rules, &clues, scale);
        if let (Operation::Product, Some(least)) = (rules.operation, model.stock.values().next()) {
            limits::check_positive("`values` holds", scale.number(least))?;
        }
        Ok(Self { model, clues, rules, scale, has_zeros_for_gaps })
    }

    /// About the most memory that these rules take, with a search under them, beyond what plain ones do.
    pub fn extra_bytes(rules: &Rules, order: usize) -> usize {
        let kept = match (&rules.values, rules.only) {
            (&Values::Range { min, max }, Some(only)) => only.candidate_count(min, max).clamp(0, limits::MAX_FILTERED),
            _ => 0,
        };
        let figure = match &rules.outline {
            Some(outline) => 40 * outline.membership_bound(),
            None => Figure::extra_bytes(rules.kind, order),
        };
        figure + 80 * kept as usize
    }

    pub fn empty_zeros(clues: &mut Clues) {
        for cell in clues.cells_mut() {
            cell.take_if(|number| number.is_zero());
        }
    }

    /// That of a square, or else 0.
    pub fn order(&self) -> usize {
        self.clues.order()
    }

    pub fn cell_count(&self) -> usize {
        self.clues.cells().len()
    }

    /// The name of the values of a range or a list within a sentence, after "one of".
    pub fn describe_values(&self) -> String {
        self.rules.describe_values(self.cell_count())
    }

    pub fn clues(&self) -> &Clues {
        &self.clues
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn scale(&self) -> Scale {
        self.scale
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    pub(super) fn has_zeros_for_gaps(&self) -> bool {
        self.has_zeros_for_gaps
    }

    pub fn is_blank(&self) -> bool {
        self.clues.cells().iter().all(Option::is_none)
    }

    /// The clue in `cell`, in units of the scale.
    pub fn units(&self, cell: Cell) -> Option<i128> {
        self.clues[cell].map(|clue| self.scale.units(clue))
    }

    /// Whether a square keeps the clues and meets the model.
    pub fn is_solved_by(&self, square: &Grid<Number>) -> bool {
        let keeps_clues = self.clues.cells().iter().zip(square.cells()).all(|(clue, n)| clue.is_none_or(|c| c == *n));
        if self.model.stock.size().is_some() {
            return keeps_clues && self.is_met_by(square, &self.model, self.scale);
        }
        // An endless stock has numbers that are finer than any clue.
        let Ok(scale) = Scale::common(square.cells().iter().copied()) else { return false };
        keeps_clues
            && self.model.rescaled(&self.rules, scale).is_some_and(|model| self.is_met_by(square, &model, scale))
    }

    fn is_met_by(&self, square: &Grid<Number>, model: &Model, scale: Scale) -> bool {
        let mut units = Vec::with_capacity(square.cells().len());
        units.extend(square.cells().iter().map_while(|&number| scale.checked_units(number)));
        units.len() == square.cells().len()
            && match self.rules.operation {
                Operation::Sum => model.accepts(&units),
                Operation::Product => {
                    model.stock.supplies(&units)
                        && weights::products_balance(&model.figure, &self.rules, square.cells())
                }
            }
            && (!self.rules.kind.weighs_squares() || weights::squares_balance(&model.figure, &units))
    }

    /// Whether each group just adds up its values, as the searches and the linear algebra need.
    pub fn is_linear(&self) -> bool {
        self.rules.operation.is_sum() && !self.rules.kind.weighs_squares()
    }

    /// What the lines of a solution make, unless that has too many digits.
    pub fn total_of(&self, solution: &Grid<Number>) -> Option<Number> {
        let line = self.model.figure.places(0).map(|cell| solution[cell]);
        let total = match self.rules.operation {
            Operation::Sum => line.map(Number::to_ratio).sum(),
            Operation::Product => weights::product(line),
        };
        Number::from_ratio(&total, self.scale.style())
    }

    /// The same problem with one more gap.
    pub fn without_clue(&self, cell: Cell) -> Self {
        let mut problem = self.clone();
        problem.clues[cell] = None;
        problem
    }

    /// The same problem with a total, which the scale must hold if it is a sum.
    pub fn with_total(&self, total: Number) -> Self {
        let mut problem = self.clone();
        problem.rules = problem.rules.with_total(Some(total));
        problem.model.total = problem.rules.sum.map(|sum| self.scale.units(sum));
        problem
    }
}

#[cfg(test)]
impl Problem {
    /// A problem from a picture such as `"2 _ / _ 1/2"`.
    pub fn sketch(picture: &str, rules: Rules) -> Self {
        let cells: Vec<_> = picture
            .split_whitespace()
            .filter(|&word| word != "/")
            .map(|word| crate::grid::read::number(word).ok())
            .collect();
        Self::new(Clues::new(cells.len().isqrt(), cells), rules).unwrap()
    }
}
