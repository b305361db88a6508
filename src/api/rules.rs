//! What a square must be.

use super::{Kind, Number, Values};
use crate::model;

/// What a square must be. By default it is magic, and holds each of 1 to n² once.
///
/// ```
/// use loshu::{Budget, Grid, Kind, Outcome, Problem, Rules, Values};
///
/// let rules = Rules::default().with_kind(Kind::Pandiagonal).with_values(Values::DISTINCT).with_sum(100);
/// let outcome = Problem::new(Grid::blank(4)?, rules)?.solve(&mut Budget::unlimited())?;
/// assert!(matches!(outcome, Outcome::Solved(_)));
/// # Ok::<(), loshu::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules(pub(super) model::Rules);

impl Rules {
    /// Sets which groups of cells must make the total.
    #[must_use]
    pub fn with_kind(self, kind: Kind) -> Self {
        Self(model::Rules { kind, ..self.0 })
    }

    /// Sets the numbers that the square may hold.
    #[must_use]
    pub fn with_values(self, values: Values) -> Self {
        Self(model::Rules { values: values.0, ..self.0 })
    }

    /// Sets the total of each line. Without one, any total that the values allow will do.
    #[must_use]
    pub fn with_sum(self, sum: impl Into<Number>) -> Self {
        Self(model::Rules { sum: Some(sum.into().0), ..self.0 })
    }
}
