//! The cells of a figure that is no square: one flat list, as JSON or as text, or the rows of its picture.

use super::cell::{self, Entry};
use super::delimited::{self, DELIMITERS};
use super::formats::json;
use super::numeral::Comma;
use super::{characters, prose};
use crate::grid::{Cell, Clues, Grid, MAX_ORDER, Number};
use crate::refusal::{Code, Refusal};
use crate::words::capitalised;

const MAX_CELLS: usize = MAX_ORDER * MAX_ORDER;

/// Cells in the order in which they were written.
pub struct List {
    cells: Clues,
    /// None, if the cells are in one row or one column.
    rows: Vec<Row>,
}

struct Row {
    len: usize,
    /// Without the empty fields at its end, with which a spreadsheet pads a short row.
    unpadded: usize,
}

impl List {
    /// The cells as a figure numbers them. `pictures` has, for each size of it, the cells in each row of its picture.
    pub fn cells(self, mut pictures: impl Iterator<Item = Vec<Vec<usize>>>) -> Result<Clues, Refusal> {
        if self.rows.is_empty() {
            return Ok(self.cells);
        }
        let fits = |(row, places): (&Row, &Vec<usize>)| (row.unpadded..=row.len).contains(&places.len());
        let picture = pictures.find(|rows| rows.len() == self.rows.len() && self.rows.iter().zip(rows).all(fits));
        let picture = picture.ok_or_else(|| {
            let detail = format!(
                "The cells are written in {} rows, but those are not the rows of the figure as it is drawn. Give them \
                 in one row, with no heading, and _ for each empty cell.",
                self.rows.len()
            );
            Refusal::new(Code::AmbiguousGrid, detail)
        })?;
        let (mut cells, mut start) = (vec![None; picture.iter().map(Vec::len).sum()], 0);
        for (row, places) in self.rows.iter().zip(picture) {
            places.into_iter().zip(&self.cells.cells()[start..]).for_each(|(place, &cell)| cells[place] = cell);
            start += row.len;
        }
        Ok(Grid::list(cells))
    }

    pub fn len(&self) -> usize {
        self.cells.cells().len()
    }
}

/// Titles and comments on lines of their own are skipped.
pub fn list(text: &str) -> Result<List, Refusal> {
    let (text, mut cells) = (characters::plain(text), Vec::new());
    let rows =
        if text.trim_start().starts_with('[') { from_json(&text, &mut cells) } else { from_text(&text, &mut cells) }?;
    if cells.is_empty() {
        return Err(Refusal::new(Code::NoGrid, "It lists no cell. Give a list such as 1 _ 2 _ 3 _."));
    }
    Ok(List { cells: Grid::list(cells), rows })
}

fn from_json(text: &str, cells: &mut Vec<Option<Number>>) -> Result<Vec<Row>, Refusal> {
    let list = serde_json::from_str(text).map_err(|error| {
        let detail = format!("This is not a JSON list: {:.200}. Write an empty cell as null.", error.to_string());
        Refusal::new(Code::BadJson, detail)
    })?;
    let nested = || Err(Refusal::new(Code::BadGrid, "It is not a number. Give all the cells in one flat list."));
    json::for_each(list, |item| {
        push(cells, if item.get().starts_with(['[', '{']) { nested() } else { json::entry(item, entry) })
    })?;
    Ok(Vec::new())
}

fn from_text(text: &str, cells: &mut Vec<Option<Number>>) -> Result<Vec<Row>, Refusal> {
    let lines = prose::lines(text).filter(|line| !prose::is_prose(line));
    let is_used = |&delimiter: &char| lines.clone().any(|line| line.contains(delimiter) && !line.trim().is_empty());
    let delimiter = DELIMITERS.into_iter().find(is_used);
    // A spreadsheet writes the empty rows round a single one as delimiters.
    let is_written = |line: &&str| line.contains(|c: char| !c.is_whitespace() && Some(c) != delimiter);
    let is_single = lines.clone().filter(is_written).count() == 1;
    let lines = lines.filter(|line| !is_single || is_written(line)).flat_map(|line| line.split(" / "));
    let mut rows = Vec::new();
    for line in lines.filter(|line| line.contains(|c: char| !c.is_whitespace() || Some(c) == delimiter)) {
        let mut row = Row { len: 0, unpadded: 0 };
        for field in fields(line, delimiter) {
            push(cells, entry(field))?;
            row.len += 1;
            row.unpadded = if field.trim().is_empty() { row.unpadded } else { row.len };
        }
        rows.push(row);
    }
    let is_column = rows.len() > 1 && rows.iter().all(|row| row.len == 1);
    if is_column && has_empty_line_within(text) {
        let detail =
            "The cells are in one column, where an empty line may or may not be a cell. Write _ for an empty cell.";
        return Err(Refusal::new(Code::AmbiguousGrid, detail));
    }
    Ok(if is_column || rows.len() == 1 { Vec::new() } else { rows })
}

/// Quotes round a whole row, and Markdown's outer bars, are ignored.
fn fields(row: &str, delimiter: Option<char>) -> Box<dyn Iterator<Item = &str> + '_> {
    let Some(delimiter) = delimiter else { return Box::new(row.split_whitespace()) };
    let row = if delimited::fields(row, delimiter).nth(1).is_none() { row.trim_matches([' ', '"']) } else { row };
    let row = row.trim().strip_prefix('|').map_or(row, |rest| rest.strip_suffix('|').unwrap_or(rest));
    Box::new(delimited::fields(row, delimiter))
}

fn has_empty_line_within(text: &str) -> bool {
    let lines = text.lines().filter(|line| !prose::is_prose(line)).map(str::trim);
    lines.skip_while(|line| line.is_empty()).skip_while(|line| !line.is_empty()).any(|line| !line.is_empty())
}

fn entry(text: &str) -> Result<Entry, Refusal> {
    cell::plain(text, Comma::Doubtful)
        .and_then(|entry| if entry == Entry::Ellipsis { Err(cell::cut_short()) } else { Ok(entry) })
}

fn push(cells: &mut Vec<Option<Number>>, entry: Result<Entry, Refusal>) -> Result<(), Refusal> {
    if cells.len() == MAX_CELLS {
        return Err(Refusal::new(
            Code::OutOfRange,
            format!("It lists over {MAX_CELLS} cells, and no figure has so many."),
        ));
    }
    cells.push(entry.map_err(|refusal| refusal.at(capitalised(Cell::listed(cells.len()))))?.number());
    Ok(())
}

#[test]
fn every_spelling_gives_the_same_cells() {
    let read = |text| list(text).and_then(|list| list.cells([vec![vec![0], vec![5, 1], vec![4, 3, 2]]].into_iter()));
    let expected = Grid::list(["1", "_", "-2.5", "_", "3/4", "_"].map(|text| text.parse().ok()).into());
    for text in [
        "1 _ -2.5 _ 3/4 _",
        "My triangle\n\n1\n?\n−2.5\nx\n3/4\n.\n\n",
        "1,,-2.5,,3/4,\r\n",
        "My triangle;;;;;\n;;;;;\n1;;-2.5;;3/4;\n;;;;;",
        "1\t\t-2.5\t\t3/4\t",
        "1,,\"-2,5\",,3/4,",
        "\"1,,-2.5,,3/4,\"",
        "| 1 | | -2.5 | | 3/4 | |\n|--|--|--|--|--|--|",
        "1 & & -2.5 & & 3/4 &",
        r#" [1, null, -2.5, "", "3/4", "_"]"#,
        "    1\n  _   _\n\n3/4 _ -2.5\n",
        "1 / _ _ / 3/4 _ -2.5",
        "1\t\t\n\t\t\n3/4\t\t-2.5",
    ] {
        assert_eq!(read(text), Ok(expected.clone()), "{text}");
    }
    for (text, code) in [
        ("[[1],[2]]", Code::BadGrid),
        ("1 2 ... 6", Code::BadGrid),
        ("[]", Code::NoGrid),
        ("[1,", Code::BadJson),
        ("a,b,c,d,e,f\n1,,2,,3,", Code::AmbiguousGrid),
        ("1,6,\n2,4,\n3,5,", Code::AmbiguousGrid),
        ("1\n\n2\n4\n3\n5", Code::AmbiguousGrid),
    ] {
        assert_eq!(read(text).map_err(|refusal| refusal.code), Err(code), "{text}");
    }
}
