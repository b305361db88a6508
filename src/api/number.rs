//! Exact numbers.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use super::Error;
use crate::grid;

/// An exact rational number, which remembers how it was written: `0.50` displays as `0.50`, and equals `1/2`.
///
/// It converts from integers, and parses from text such as `7`, `-0.25`, `1e3`, `3/4` or `1 1/2`.
///
/// ```
/// use loshu::Number;
///
/// let half: Number = "0.50".parse()?;
/// assert_eq!(half, "1/2".parse()?);
/// assert_eq!((half.to_string(), half.lowest_terms()), ("0.50".to_owned(), (1, 2)));
/// assert!(half < Number::from(1));
/// # Ok::<(), loshu::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Number(pub(super) grid::Number);

impl Number {
    /// The number, if it is whole.
    pub fn as_integer(self) -> Option<i128> {
        self.0.as_integer()
    }

    /// The numerator and the positive denominator, with no common factor.
    pub fn lowest_terms(self) -> (i128, i128) {
        let (numerator, denominator) = self.0.lowest_terms();
        (numerator, denominator.into())
    }
}

macro_rules! from_integer {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Number {
            fn from(value: $integer) -> Self {
                Self(i128::from(value).into())
            }
        }
    )*};
}
from_integer!(u8, u16, u32, u64, i8, i16, i32, i64, i128);

impl FromStr for Number {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(Self).map_err(Error::new)
    }
}

impl Hash for Number {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.lowest_terms().hash(state);
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.to_string())
    }
}
