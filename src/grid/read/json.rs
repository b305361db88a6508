//! A grid in JSON: rows, one flat list, or a string that holds the grid as text.

use std::fmt;

use serde::Deserializer;
use serde::de::{SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::cell::{self, Comma};
use super::{MAX_CELLS, Rows, shape};
use crate::grid::{Clues, Number};
use crate::refusal::{Code, Refusal, quoted};

pub fn json(grid: &RawValue) -> Result<Clues, Refusal> {
    if let Ok(text) = serde_json::from_str::<String>(grid.get()) {
        return super::text(&text);
    }
    let not_a_list = |json: &RawValue| {
        Refusal::new(Code::BadGrid, format!("{} is not a list. Write rows like [[1,2],[3,4]].", quoted(json.get())))
    };
    let outer = items(grid).ok_or_else(|| not_a_list(grid))?;
    let mut rows = Rows::default();
    if !outer.iter().any(|item| item.get().starts_with('[')) {
        rows.push(outer.into_iter().map(read_cell))?;
        return shape::square_or_run(rows.rows);
    }
    for (index, row) in outer.into_iter().enumerate() {
        let cells = items(row).ok_or_else(|| not_a_list(row).at(format_args!("Row {}", index + 1)))?;
        rows.push(cells.into_iter().map(read_cell))?;
    }
    shape::square(rows.rows)
}

pub fn first_item(list: &RawValue) -> Option<&RawValue> {
    items(list)?.first().copied()
}

fn read_cell(json: &RawValue) -> Result<Option<Number>, Refusal> {
    match json.get() {
        "null" => Ok(None),
        string if string.starts_with('"') => {
            cell::read(&serde_json::from_str(string).unwrap_or_else(|_| string.to_owned()), Comma::Doubtful)
        }
        number => number.parse().map(Some),
    }
}

/// The items of a list, still as text, so that nesting costs no recursion. Keeps only enough to show
/// that there are too many.
fn items(list: &RawValue) -> Option<Vec<&RawValue>> {
    struct Items;

    impl<'de> Visitor<'de> for Items {
        type Value = Vec<&'de RawValue>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            let mut items = Vec::new();
            while let Some(item) = list.next_element()? {
                if items.len() <= MAX_CELLS {
                    items.push(item);
                }
            }
            Ok(items)
        }
    }

    serde_json::Deserializer::from_str(list.get()).deserialize_seq(Items).ok()
}
