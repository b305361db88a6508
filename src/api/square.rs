//! A finished square, and the ways to build one.

use std::fmt;

use super::grid::{check_order, write_table};
use super::{Budget, Cell, Error, Kind, Number};
use crate::construct::{Params, Recipe};
use crate::grid::{self, Scale};

/// A full table of numbers that was built, or found by a search.
///
/// It displays as aligned rows, and converts into a [`Grid`](crate::Grid), which can be changed and checked.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Square(pub(super) grid::Grid<Number>);

impl Square {
    /// A square of the numbers 1 to n², by a classical construction. A plain magic one equals Octave's `magic(n)`.
    ///
    /// Every kind is built wherever it exists, but for two. [`Kind::Franklin`] is built at multiples of 8, and
    /// [`Kind::Bimagic`] where each prime factor of the order comes at least twice, and a factor 2 at least three times:
    /// 8, 9, 16, 25, 27, 32 and so on.
    ///
    /// ```
    /// use loshu::{Kind, Square};
    ///
    /// assert_eq!(Square::build(3, Kind::Magic)?.to_string(), "8 1 6\n3 5 7\n4 9 2");
    /// assert!(Square::build(6, Kind::Pandiagonal).is_err());
    ///
    /// let bimagic = Square::build(8, Kind::Bimagic)?;
    /// for row in bimagic.rows() {
    ///     assert_eq!(row.iter().filter_map(|number| number.as_integer()).map(|n| n * n).sum::<i128>(), 11_180);
    /// }
    /// # Ok::<(), loshu::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the order is not 1 to 1,000, or no construction gives this kind at this order. The message says
    /// whether none exists, and names the next order that is built.
    pub fn build(order: usize, kind: Kind) -> Result<Self, Error> {
        let kind = Some(kind);
        Self::make(order, Params { kind, ..Params::default() }, &mut Budget::unlimited())
    }

    /// A random magic square of the numbers 1 to n². A seed gives the same square in every release, on every machine.
    ///
    /// ```
    /// use loshu::{Budget, Square};
    ///
    /// let square = Square::random(4, 7, &mut Budget::unlimited())?;
    /// assert_eq!(square.rows().count(), 4);
    /// assert_ne!(square, Square::random(4, 8, &mut Budget::unlimited())?);
    /// # Ok::<(), loshu::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the order is 2 or not 1 to 1,000, or the budget runs out.
    pub fn random(order: usize, seed: u64, budget: &mut Budget) -> Result<Self, Error> {
        Self::make(order, Params { seed: Some(seed), ..Params::default() }, budget)
    }

    /// A magic square whose lines make `sum`, of different whole numbers as close together as they can be.
    ///
    /// ```
    /// use loshu::{Budget, Square};
    ///
    /// let square = Square::with_sum(4, 50, &mut Budget::unlimited())?;
    /// assert!(square.rows().all(|row| row.iter().filter_map(|number| number.as_integer()).sum::<i128>() == 50));
    /// # Ok::<(), loshu::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the order is not 1 to 100, no such square exists, or the budget runs out.
    pub fn with_sum(order: usize, sum: impl Into<Number>, budget: &mut Budget) -> Result<Self, Error> {
        let sum = sum.into().0;
        // Text cannot hold too long a number, but an `i128` can.
        Scale::common([sum].into_iter()).map_err(Error::new)?;
        Self::make(order, Params { sum: Some(sum), ..Params::default() }, budget)
    }

    fn make(order: usize, params: Params, budget: &mut Budget) -> Result<Self, Error> {
        check_order(order)?;
        let recipe = Recipe::new(order, params).map_err(Error::new)?;
        Ok(Self(recipe.make(&mut budget.0).map_err(Error::new)?.grid().map(|&number| Number(number))))
    }

    /// The number of rows, which is also the number of columns.
    pub fn order(&self) -> usize {
        self.0.order()
    }

    /// The number in a cell, or `None` if the cell is outside the square.
    pub fn get(&self, cell: Cell) -> Option<Number> {
        Some(self.0[cell.within(self.order())?])
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Number]> {
        self.0.rows()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_table(&self.0.map(Number::to_string), f)
    }
}
