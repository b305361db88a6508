//! One filled cell and its reason, as data: the same trace feeds hints, workings and answer keys.

use crate::grid::{Cell, Number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub cell: Cell,
    pub value: Number,
    /// A stable name in kebab case, such as `last-in-line`.
    pub technique: &'static str,
    /// The other cells that the reasoning rests on, in reading order.
    pub because: Vec<Cell>,
    /// The reasoning, which can be checked from the grid as it stands before this step.
    pub explanation: String,
}

impl Step {
    /// The `technique` of a step that picks one of several answers.
    pub const CHOICE: &str = "choice";
    /// The `technique` of a step that no technique finds, taken from a search.
    pub const SEARCH: &str = "search";
}
