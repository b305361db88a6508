//! One cell's text. Every format's cells are read here.

use super::numeral::{self, Comma};
use crate::grid::{Expression, Number};
use crate::refusal::{Code, Refusal};

const GAP_WORDS: [&str; 7] = ["null", "none", "nil", "na", "n/a", "<na>", "nan"];
const GAP_SIGNS: [char; 9] = ['_', '?', '.', '*', '·', '□', '-', '–', '—'];

/// Longer than any number with all its marks. A longer text is never rewritten, and so never copied.
pub const MAX_BYTES: usize = 200;

/// What a cell holds. All but a number or an expression are gaps, unless the shape of the table shows them to be something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Number(Number),
    /// Nothing at all, which may be padding.
    Blank,
    /// A sign or a word for a gap.
    Gap,
    /// Which may be a label.
    Letter(char),
    /// Which may stand for cells that were left out.
    Ellipsis,
    /// This one of the expressions that were read.
    Expression(u16),
}

// The entries become the grid of numbers where they lie.
const _: () = assert!(size_of::<Entry>() == size_of::<Option<Number>>());

/// A cell as it is read. Expressions are kept apart from the entries, which then stay small and plain.
pub enum Content {
    Entry(Entry),
    Expression(Box<Expression>),
}

impl From<Entry> for Content {
    fn from(entry: Entry) -> Self {
        Self::Entry(entry)
    }
}

impl Entry {
    pub fn number(self) -> Option<Number> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn letter(self) -> Option<char> {
        if let Self::Letter(letter) = self { Some(letter) } else { None }
    }

    pub fn is(self, whole: i64) -> bool {
        self == Self::Number(whole.into())
    }

    pub fn is_expression(self) -> bool {
        matches!(self, Self::Expression(_))
    }

    pub fn is_blank(self) -> bool {
        matches!(self, Self::Blank)
    }
}

pub fn read(text: &str) -> Result<Content, Refusal> {
    read_with(text, Comma::Doubtful)
}

pub fn read_with(text: &str, comma: Comma) -> Result<Content, Refusal> {
    match plain(text, comma) {
        Ok(entry) => Ok(entry.into()),
        Err(refusal) if refusal.code == Code::BadNumber && Expression::is_meant_by(numeral::undecorated(text)) => {
            Ok(Content::Expression(Box::new(numeral::undecorated(text).parse()?)))
        }
        Err(refusal) => Err(refusal),
    }
}

/// A number or a gap.
pub fn plain(text: &str, comma: Comma) -> Result<Entry, Refusal> {
    let text = text.trim();
    if let Ok(small) = text.parse::<i64>() {
        return Ok(Entry::Number(small.into()));
    }
    let bare = numeral::undecorated(text);
    match gap(text).or_else(|| gap(bare)) {
        Some(gap) => Ok(gap),
        None if bare.starts_with(['⋮', '⋯', '⋱']) => Err(cut_short()),
        None => numeral::read(bare, comma).map(Entry::Number),
    }
}

pub fn gap(text: &str) -> Option<Entry> {
    let mut chars = text.chars();
    match (chars.next(), chars.next()) {
        (None, _) => Some(Entry::Blank),
        _ if text == "..." || text == "…" => Some(Entry::Ellipsis),
        (Some(letter), None) if letter.is_alphabetic() => Some(Entry::Letter(letter)),
        _ => {
            let is_word = || GAP_WORDS.iter().any(|word| word.eq_ignore_ascii_case(text));
            (text.chars().all(|c| GAP_SIGNS.contains(&c)) || is_word()).then_some(Entry::Gap)
        }
    }
}

pub fn cut_short() -> Refusal {
    Refusal::new(Code::BadGrid, "The grid is cut short with \"...\". Give all of it, with _ for an empty cell.")
}
