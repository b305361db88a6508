//! What a cell shows.

use crate::grid::{Expression, Number};
use crate::puzzle::worksheet::Clue;

/// A number, an expression with letters, or with neither a gap.
pub trait Content {
    fn number(&self) -> Option<Number>;

    fn expression(&self) -> Option<&Expression> {
        None
    }
}

impl<T: Copy + Into<Option<Number>>> Content for T {
    fn number(&self) -> Option<Number> {
        (*self).into()
    }
}

impl Content for Clue {
    fn number(&self) -> Option<Number> {
        self.number()
    }

    fn expression(&self) -> Option<&Expression> {
        self.expression()
    }
}

impl Content for Expression {
    fn number(&self) -> Option<Number> {
        self.number()
    }

    fn expression(&self) -> Option<&Expression> {
        (!self.form.is_constant()).then_some(self)
    }
}
