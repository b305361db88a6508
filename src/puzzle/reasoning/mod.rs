//! The words of a step: a nudge, and then the reasoning in a few short parts, each with its cells.

pub mod comparison;
mod fractions;
mod nudge;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::fmt;

pub use fractions::{Rewrite, equalities, over_common_denominator, workings};
pub use nudge::{line_in_words, row_of};

use crate::grid::Cell;

const MAX_PARTS: usize = 6;
/// In one part. Whatever stands between spaces is a word, so `2 + 7` is three.
const MAX_WORDS: usize = 30;

/// It can be checked from the grid as it stands before the step. It displays as its parts, end to end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reasoning {
    /// Where to look. It gives no answer.
    pub nudge: String,
    /// The last names the cell's number.
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub text: String,
    pub cells: BTreeSet<Cell>,
}

/// How much a wording spells out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Full,
    Brief,
    Least,
}

impl Detail {
    pub const ALL: [Self; 3] = [Self::Full, Self::Brief, Self::Least];
}

/// The parts of a step as they are written, which may be too many or too long.
#[derive(Clone, Default)]
pub struct Draft(Vec<Part>);

impl Draft {
    /// Starts a part.
    pub fn say(&mut self, text: impl Into<String>, cells: impl IntoIterator<Item = Cell>) {
        self.0.push(Part { text: text.into(), cells: cells.into_iter().collect() });
    }

    /// Goes on with the last part, or starts another if that has no room.
    pub fn add(&mut self, text: impl Into<String>, cells: impl IntoIterator<Item = Cell>) {
        self.say(text, cells);
        if let [.., before, new] = &self.0[..]
            && before.words() + new.words() <= MAX_WORDS
        {
            self.join(self.0.len() - 2);
        }
    }

    /// Starts a part about the same cells as the last.
    pub fn go_on(&mut self, text: impl Into<String>) {
        self.say(text, self.0.last().map(|part| part.cells.clone()).unwrap_or_default());
    }

    /// Those of all the parts.
    pub fn cells(&self) -> BTreeSet<Cell> {
        cells_of(&self.0)
    }

    /// Joins the shortest neighbours until the parts are few enough. The conclusion stays apart.
    fn packed(mut self) -> Self {
        while self.0.len() > MAX_PARTS {
            let pairs = self.0[..self.0.len() - 1].windows(2).map(|pair| pair[0].words() + pair[1].words());
            let Some((..=MAX_WORDS, first)) = pairs.zip(0..).min() else { break };
            self.join(first);
        }
        self
    }

    fn join(&mut self, first: usize) {
        let Part { text, cells } = self.0.remove(first + 1);
        self.0[first].text += &format!(" {text}");
        self.0[first].cells.extend(cells);
    }

    pub fn with_nudge(self, nudge: impl Into<String>) -> Reasoning {
        Reasoning { nudge: nudge.into(), parts: self.packed().0 }
    }
}

impl Part {
    fn words(&self) -> usize {
        words(&self.text)
    }
}

impl Reasoning {
    /// For a step that no technique gives. The nudge points to the row of `cell`, and goes on with `clause`.
    pub fn about(cell: Cell, clause: &str, sentences: impl IntoIterator<Item = String>) -> Self {
        let parts = sentences.into_iter().map(|text| Part { text, cells: [cell].into() });
        Self { nudge: format!("Look at {}, {clause}.", row_of(cell)), parts: parts.collect() }
    }

    /// Whether it is within the limits. A writer tries its wordings, the fullest first, until one is.
    pub fn fits(&self) -> bool {
        self.parts.len() <= MAX_PARTS && self.parts.iter().all(|part| part.words() <= MAX_WORDS)
    }

    /// Opens with a remark, if there is room for it.
    pub fn open_with(&mut self, text: impl Into<String>) {
        let mut draft = Draft::default();
        draft.say(text, []);
        draft.0.extend(self.parts.iter().cloned());
        let opened = draft.with_nudge(&self.nudge);
        if opened.fits() {
            *self = opened;
        }
    }

    /// The cells of all the parts but for `cell`, in reading order.
    pub fn cells_besides(&self, cell: Cell) -> Vec<Cell> {
        cells_of(&self.parts).into_iter().filter(|&other| other != cell).collect()
    }
}

impl fmt::Display for Reasoning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.parts.iter().map(|part| &part.text[..])).join(" "))
    }
}

fn cells_of(parts: &[Part]) -> BTreeSet<Cell> {
    parts.iter().flat_map(|part| &part.cells).copied().collect()
}

fn words(text: &str) -> usize {
    text.split_whitespace().count()
}

/// The first of the `wordings` that passes `fits`, or else the last.
pub fn fullest<T>(wordings: impl IntoIterator<Item = T>, fits: impl Fn(&T) -> bool) -> T {
    let mut wordings = wordings.into_iter();
    let mut chosen = wordings.next().expect("there is a wording");
    while !fits(&chosen)
        && let Some(shorter) = wordings.next()
    {
        chosen = shorter;
    }
    chosen
}

/// The first of the `wordings` that one part can hold, or else the last.
pub fn fitting(wordings: impl IntoIterator<Item = String>) -> String {
    fullest(wordings, |text| words(text) <= MAX_WORDS)
}
