//! Why a call gives no answer.

use std::fmt;

use crate::budget::Halt;
use crate::refusal::Fault;

/// Why a call gave no answer. It displays as sentences for a person, whose wording may change.
///
/// An error says nothing of whether a grid can be solved.
///
/// ```
/// use loshu::{ErrorKind, Kind, Square};
///
/// let error = Square::build(2, Kind::Magic).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Refused);
/// assert!(error.to_string().starts_with("There is no magic square of order 2"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Halt);

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input could not be understood.
    Unreadable,
    /// The input was understood, but asks for what cannot exist or is past a limit.
    Refused,
    /// The [`Budget`](crate::Budget) ran out. A search tells of that in its result instead, with what it has found.
    OutOfBudget,
}

impl Error {
    pub(super) fn new(cause: impl Into<Halt>) -> Self {
        Self(cause.into())
    }

    /// The broad cause, for a program to act on.
    pub fn kind(&self) -> ErrorKind {
        match &self.0 {
            Halt::Failed(refusal) if refusal.code.fault() == Fault::Unreadable => ErrorKind::Unreadable,
            Halt::Failed(_) => ErrorKind::Refused,
            Halt::OutOfBudget => ErrorKind::OutOfBudget,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Halt::Failed(refusal) => refusal.fmt(f),
            Halt::OutOfBudget => f.write_str("The budget ran out."),
        }
    }
}

impl std::error::Error for Error {}
