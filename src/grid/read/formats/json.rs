//! JSON: a list of rows, or one flat list.

use std::fmt;

use serde::Deserializer;
use serde::de::{SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::Attempt;
use crate::grid::read::cell::{self, Entry};
use crate::grid::read::rows::Rows;
use crate::grid::read::{Draft, characters, numeral};
use crate::refusal::{Code, Refusal, quoted};

pub(super) fn read(text: &str) -> Attempt {
    text.trim_start().starts_with('[').then(|| serde_json::from_str(text).ok()).flatten().map(list)
}

pub(in crate::grid::read) fn list(grid: &RawValue) -> Result<Draft, Refusal> {
    let mut rows = Rows::default();
    let is_nested = grid.get().strip_prefix('[').is_some_and(|items| items.trim_start().starts_with('['));
    if !is_nested {
        for_each(grid, |item| rows.push_entry(entry(item, cell::read)))?;
        return rows.run();
    }
    for_each(grid, |row| {
        if !row.get().starts_with('[') {
            return Err(not_a_list(row).at(format_args!("Row {}", rows.height() + 1)));
        }
        for_each(row, |item| rows.push_entry(entry(item, cell::read)))?;
        rows.end_row()
    })?;
    rows.square()
}

pub fn first_item(list: &RawValue) -> Option<&RawValue> {
    let mut first = None;
    for_each(list, |item| {
        first.get_or_insert(item);
        Ok(())
    })
    .ok()?;
    first
}

/// A cell: null, a number, or a string that is given to `read`.
pub fn entry<T: From<Entry>>(json: &RawValue, read: impl Fn(&str) -> Result<T, Refusal>) -> Result<T, Refusal> {
    match json.get() {
        "null" => Ok(Entry::Gap.into()),
        string if string.starts_with('"') => {
            let text = serde_json::from_str(string).unwrap_or_else(|_| string.to_owned());
            read(&characters::plain(&text))
        }
        number => numeral::number(number).map(|number| Entry::Number(number).into()),
    }
}

fn not_a_list(json: &RawValue) -> Refusal {
    Refusal::new(Code::BadGrid, format!("{} is not a list. Write rows like [[1,2],[3,4]].", quoted(json.get())))
}

/// Visits the items of a list while they are still text, so that nesting costs no recursion and length no memory.
pub fn for_each<'a>(list: &'a RawValue, visit: impl FnMut(&'a RawValue) -> Result<(), Refusal>) -> Result<(), Refusal> {
    struct Items<F>(F);

    impl<'de, F: FnMut(&'de RawValue) -> Result<(), Refusal>> Visitor<'de> for Items<F> {
        type Value = Result<(), Refusal>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self::Value, A::Error> {
            let mut visited = Ok(());
            // The parser fails unless the list is read to its end.
            while let Some(item) = list.next_element()? {
                visited = visited.and_then(|()| self.0(item));
            }
            Ok(visited)
        }
    }

    serde_json::Deserializer::from_str(list.get()).deserialize_seq(Items(visit)).map_err(|_| not_a_list(list))?
}
