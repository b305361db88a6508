//! Why a question gets no answer.

use std::fmt;

/// What was wrong with the question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It could not be understood.
    Unreadable,
    /// It was understood, but cannot be done or is past a limit.
    Impossible,
    /// It names something that does not exist.
    Missing,
}

/// A refused question: a stable code for programs, and the place and remedy for people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub fault: Fault,
    pub code: &'static str,
    pub detail: String,
}

impl Refusal {
    pub fn unreadable(code: &'static str, detail: impl Into<String>) -> Self {
        Self { fault: Fault::Unreadable, code, detail: detail.into() }
    }

    pub fn impossible(code: &'static str, detail: impl Into<String>) -> Self {
        Self { fault: Fault::Impossible, code, detail: detail.into() }
    }

    pub fn missing(code: &'static str, detail: impl Into<String>) -> Self {
        Self { fault: Fault::Missing, code, detail: detail.into() }
    }

    /// Says where the fault lies, such as "Row 2, column 3".
    pub fn at(self, place: impl fmt::Display) -> Self {
        Self { detail: format!("{place}: {}", self.detail), ..self }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.detail)
    }
}

impl std::error::Error for Refusal {}

/// A user's text in quotes, cut short so that a message stays small.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}
