//! What a square must be: which groups count, which numbers it holds, and their total.

use serde::{Deserialize, Serialize, Serializer};

use super::{Kind, Only, Outline, Values};
use crate::grid::{Cell, Number};

/// The total of each line in a square of 1..n².
pub const fn normal_sum(order: usize) -> u64 {
    let order = order as u64;
    order * (order * order + 1) / 2
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Rules {
    #[serde(serialize_with = "kind_name")]
    pub kind: Kind,
    pub values: Values,
    /// The total that the user asked for. It may contradict the one that `values` implies.
    pub sum: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "only_name")]
    pub only: Option<Only>,
    /// Whether a number of a range or a list may be used any number of times.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub repeats: bool,
    #[serde(skip_serializing_if = "Operation::is_sum", serialize_with = "operation_name")]
    pub operation: Operation,
    /// In place of `sum`, where the numbers are multiplied.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub product: Option<Number>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<OwnGroup>,
    /// In place of a square, its `kind` and its `groups`. Its numbers are added.
    #[serde(skip)]
    pub outline: Option<Outline>,
}

// These three enums are public, and serde is no part of the library's API.
fn kind_name<S: Serializer>(kind: &Kind, serializer: S) -> Result<S::Ok, S::Error> {
    kind.name().serialize(serializer)
}

fn only_name<S: Serializer>(only: &Option<Only>, serializer: S) -> Result<S::Ok, S::Error> {
    only.map(Only::name).serialize(serializer)
}

fn operation_name<S: Serializer>(operation: &Operation, serializer: S) -> Result<S::Ok, S::Error> {
    operation.name().serialize(serializer)
}

/// How the numbers of a group make its total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Operation {
    /// They are added.
    #[default]
    Sum,
    /// They are multiplied, and must be positive.
    Product,
}

/// A group of the user's own, besides those of the kind. With no total of its own, it makes that of a line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct OwnGroup {
    pub cells: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sum: Option<Number>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub product: Option<Number>,
}

impl Rules {
    /// The `sum` or the `product`.
    pub fn total(&self) -> Option<Number> {
        self.sum.or(self.product)
    }

    pub fn with_total(self, total: Option<Number>) -> Self {
        match self.operation {
            Operation::Sum => Self { sum: total, ..self },
            Operation::Product => Self { product: total, ..self },
        }
    }

    /// The name of the values of a range or a list within a sentence, after "one of".
    pub fn describe_values(&self, cell_count: usize) -> String {
        let kept = self.only.map(Only::plural);
        match self.values {
            Values::Normal => format!("the {} from 1 to {cell_count}", kept.unwrap_or("whole numbers")),
            Values::Range { min, max } => {
                let [min, max] = [min, max].map(Number::from);
                format!("the {} from {min:#} to {max:#}", kept.unwrap_or("whole numbers"))
            }
            Values::Any | Values::Distinct | Values::List(_) => format!("the listed {}", kept.unwrap_or("values")),
        }
    }

    /// Whether a 0 in the grid can be a number, and so is not taken for a gap.
    pub fn allows_zero(&self) -> bool {
        self.values.allows_zero() && self.operation.is_sum() && self.only.is_none_or(|only| only.keeps(0))
    }
}

impl Operation {
    /// Also the name of the total that it makes.
    pub(crate) fn name(self) -> &'static str {
        if self.is_sum() { "sum" } else { "product" }
    }

    pub(crate) fn is_sum(&self) -> bool {
        *self == Self::Sum
    }
}

impl OwnGroup {
    pub fn total(&self) -> Option<Number> {
        self.sum.or(self.product)
    }
}
