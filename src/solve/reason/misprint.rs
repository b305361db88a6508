//! A clue that may be to blame.

use crate::grid::{Cell, Number};

/// How many are looked for, and how many of those are spelled out.
pub const MAX_MISPRINTS: usize = 32;
const MAX_SPELLED_OUT: usize = 4;

/// A clue that is probably a slip, and a number that would mend the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misprint {
    pub cell: Cell,
    pub clue: Number,
    pub should_be: Number,
}

impl Misprint {
    /// A sentence, if there are any.
    pub fn in_words(misprints: &[Self]) -> Option<String> {
        let change = |Self { cell, clue, should_be }: &Self| format!("the {clue:#} at {cell} to {should_be:#}");
        let changes: Vec<_> = misprints.iter().take(MAX_SPELLED_OUT).map(change).collect();
        Some(match *misprints {
            [] => return None,
            [_] => format!("This looks like a misprint: changing {} would mend it.", changes[0]),
            _ if misprints.len() > MAX_SPELLED_OUT => {
                format!("Changing one clue would mend it, for example {}.", changes[0])
            }
            _ => format!("Changing one clue would mend it: {}.", changes.join("; or ")),
        })
    }
}
