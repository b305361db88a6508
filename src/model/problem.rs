//! A grid and its rules, checked against every limit: what the engines take.

use super::{Rules, Values};
use crate::grid::{Cell, Clues, MAX_ORDER, Number, Scale};
use crate::refusal::{Code, Refusal};

/// Clues and rules whose numbers share a [`Scale`]. The clues may well break the rules.
#[derive(Clone, Debug)]
pub struct Problem {
    clues: Clues,
    rules: Rules,
    scale: Scale,
}

impl Problem {
    /// Checks the sizes, and empties each 0 that the rules do not allow.
    pub fn new(mut clues: Clues, rules: Rules) -> Result<Self, Refusal> {
        let order = clues.order();
        Self::check_order(order)?;
        if !rules.values.allows_zero() {
            Self::empty_zeros(&mut clues);
        }
        let bounds;
        let listed = match &rules.values {
            Values::Normal | Values::Distinct | Values::Any => &[][..],
            Values::Range { min, max } => {
                bounds = [Number::from(*min), Number::from(*max)];
                &bounds
            }
            Values::List(numbers) if numbers.len() == order * order => numbers,
            Values::List(numbers) => {
                let (given, needed) = (numbers.len(), order * order);
                return Err(Refusal::new(
                    Code::WrongValueCount,
                    format!("`values` lists {given} numbers, but a grid of order {order} uses up exactly {needed}."),
                ));
            }
        };
        let scale = Scale::common(clues.cells().iter().flatten().chain(listed).chain(&rules.sum).copied())?;
        Ok(Self { clues, rules, scale })
    }

    /// Refuses an order before any memory is spent on it.
    pub fn check_order(order: usize) -> Result<(), Refusal> {
        if (1..=MAX_ORDER).contains(&order) {
            return Ok(());
        }
        let detail = format!("The grid has order {order}. Send one of order 1 to {MAX_ORDER}.");
        Err(Refusal::new(Code::OrderOutOfRange, detail))
    }

    pub fn empty_zeros(clues: &mut Clues) {
        for cell in clues.cells_mut() {
            cell.take_if(|number| number.is_zero());
        }
    }

    pub fn order(&self) -> usize {
        self.clues.order()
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

    pub fn is_blank(&self) -> bool {
        self.clues.cells().iter().all(Option::is_none)
    }

    /// The clue in `cell`, in units of the scale.
    pub fn units(&self, cell: Cell) -> Option<i128> {
        self.clues[cell].map(|clue| self.scale.units(clue))
    }

    /// The total of all the cells, in units, where `values` settles it. A line makes one part in `order`.
    pub fn grand_total(&self) -> Option<i128> {
        let cells = self.clues.cells().len() as i128;
        let one = i128::from(self.scale.denominator());
        match &self.rules.values {
            Values::Normal => Some(cells * (cells + 1) / 2 * one),
            Values::Range { min, max } if max - min + 1 == cells => Some(cells * (min + max) / 2 * one),
            Values::List(numbers) => Some(numbers.iter().map(|&number| self.scale.units(number)).sum()),
            Values::Range { .. } | Values::Distinct | Values::Any => None,
        }
    }
}

#[cfg(test)]
impl Problem {
    /// A problem from a picture such as `"2 _ / _ 1/2"`.
    pub fn sketch(picture: &str, rules: Rules) -> Self {
        let cells: Vec<_> =
            picture.split_whitespace().filter(|&word| word != "/").map(|word| word.parse().ok()).collect();
        Self::new(Clues::new(cells.len().isqrt(), cells), rules).unwrap()
    }
}
