//! Making a square of rows, or saying why they are none.

use super::Row;
use crate::grid::{Clues, Grid, Number, check_order};
use crate::refusal::{Code, Refusal};

/// Exactly n rows of n cells.
pub fn square(rows: Vec<Row>) -> Result<Clues, Refusal> {
    let (height, width) = (rows.len(), common_width(&rows)?);
    if height != width {
        let detail = format!("The grid has {height} rows of {width} cells. A square needs as many rows as columns.");
        return Err(Refusal::new(Code::NotSquare, detail));
    }
    check_order(height)?;
    Ok(Grid::new(height, rows.concat()))
}

/// A square, or its n² cells in one row or one column.
pub fn square_or_run(rows: Vec<Row>) -> Result<Clues, Refusal> {
    if rows.len() > 1 && rows.iter().any(|row| row.len() != 1) {
        return square(rows);
    }
    let cells = rows.concat();
    let order = cells.len().isqrt();
    if cells.is_empty() {
        return Err(Refusal::new(Code::NoGrid, "The grid has no cells. Write one row of numbers a line."));
    }
    if order * order != cells.len() {
        let detail = format!(
            "A run of {} cells makes no square. Part cells with spaces, and rows with line ends or \" / \". \
             With curl, --data-binary keeps a file's line ends.",
            cells.len()
        );
        return Err(Refusal::new(Code::NotSquare, detail));
    }
    check_order(order)?;
    Ok(Grid::new(order, cells))
}

/// A square among what a file puts round it: a size or a header above, and empty rows and columns.
pub fn sheet(mut rows: Vec<Row>, may_have_header: bool) -> Result<Clues, Refusal> {
    if has_labels(&rows) {
        return Err(ambiguous("The first row and column look like labels. Remove them, or put each row in brackets."));
    }
    if rows.len() > 1
        && (has_size_line(&rows) || may_have_header && rows.len() == rows[0].len() + 1 && rows[0].len() > 1)
    {
        rows.remove(0);
    }
    if rows.len() == 1 || rows.iter().all(|row| row.len() == 1) {
        return square_or_run(rows);
    }
    let (height, width) = (rows.len(), common_width(&rows)?);
    if height == width {
        return square(rows);
    }
    let empty_rows: Vec<_> = rows.iter().map(|row| row.iter().all(Option::is_none)).collect();
    let empty_cols: Vec<_> = (0..width).map(|col| rows.iter().all(|row| row[col].is_none())).collect();
    let order = height.min(width);
    let used = |empty: &[bool]| empty.iter().filter(|&&empty| !empty).count();
    // A wide table may as well have lost its empty rows, unless the rest is a full square.
    let may_lack_rows = width > height && (height < 3 || filled(&rows) != height * height);
    if may_lack_rows || used(&empty_rows).max(used(&empty_cols)) > order || used(&empty_rows) == 0 {
        return square(rows);
    }
    // A smaller square with padding all round it is a second reading.
    let core = extent(&empty_rows);
    let is_padded_both_ways = core < order && [used(&empty_rows), used(&empty_cols), extent(&empty_cols)] == [core; 3];
    let (Some(keep_rows), Some(keep_cols), false) =
        (kept(&empty_rows, order), kept(&empty_cols, order), is_padded_both_ways)
    else {
        return Err(ambiguous(&format!(
            "There are {height} rows of {width} cells, and no telling which empty ones belong to the square. Remove the spare ones."
        )));
    };
    square(keep_rows.iter().map(|&row| keep_cols.iter().map(|&col| rows[row][col]).collect()).collect())
}

/// Whether the rows are a full square with an empty row above it and an empty column beside it.
pub fn is_full_but_for_a_margin(rows: &[Row]) -> bool {
    let is_empty_column = |col: usize| rows.iter().all(|row| row.len() == rows.len() && row[col].is_none());
    let inner = rows.len().saturating_sub(1);
    inner >= 3
        && filled(&rows[..1]) == 0
        && filled(rows) == inner * inner
        && [0, inner].into_iter().any(is_empty_column)
}

fn filled(rows: &[Row]) -> usize {
    rows.iter().flatten().flatten().count()
}

fn ambiguous(detail: &str) -> Refusal {
    Refusal::new(Code::AmbiguousGrid, detail)
}

/// The width of every row. Else names one that differs from the likeliest width.
fn common_width(rows: &[Row]) -> Result<usize, Refusal> {
    let model = rows.iter().position(|row| row.len() == rows.len()).unwrap_or(0);
    let width = rows.get(model).map_or(0, Row::len);
    let Some(odd) = rows.iter().position(|row| row.len() != width) else { return Ok(width) };
    let detail = format!(
        "Row {} has {} cells, but row {} has {width}. Give every row as many, with _ or null for an empty one.",
        odd + 1,
        rows[odd].len(),
        model + 1
    );
    Err(Refusal::new(Code::NotSquare, detail))
}

/// Whether the first line only gives the order of what follows, as `3` or `3 3`.
fn has_size_line(rows: &[Row]) -> bool {
    let (first, rest) = (&rows[0], &rows[1..]);
    let cells: usize = rest.iter().map(Row::len).sum();
    let order = if rest.len() == 1 || cells == rest.len() { cells.isqrt() } else { rest.len() };
    let size = Some(Number::from(order as u64));
    let is_size = first.first() == Some(&size)
        && first.iter().skip(1).enumerate().all(|(index, cell)| cell.is_none() || index == 0 && *cell == size);
    is_size && order.checked_mul(order) == Some(cells)
}

/// Whether the table has the numbered rows and the headed columns of a spreadsheet or a data frame.
fn has_labels(rows: &[Row]) -> bool {
    let counts = |cells: &[Option<Number>]| {
        (0..=1u64).any(|from| cells.iter().zip(from..).all(|(cell, label)| *cell == Some(label.into())))
    };
    let [header, body @ ..] = rows else { return false };
    let side: Row = body.iter().map(|row| row.first().copied().flatten()).collect();
    // With fewer rows, or with gaps, a puzzle may well look like this.
    let is_full = body.len() >= 3 && body.iter().all(|row| row.len() == rows.len() && row.iter().all(Option::is_some));
    is_full
        && header.first() == Some(&None)
        && counts(&side)
        && (counts(&header[1..]) || header.iter().all(Option::is_none))
}

/// How many rows or columns lie from the first that is used to the last.
fn extent(empty: &[bool]) -> usize {
    let is_used = |&empty: &bool| !empty;
    empty.iter().rposition(is_used).zip(empty.iter().position(is_used)).map_or(0, |(last, first)| last - first + 1)
}

/// The `order` rows or columns to keep, if it is plain which of the empty ones are spare.
fn kept(empty: &[bool], order: usize) -> Option<Vec<usize>> {
    let spare = empty.len() - order;
    let gaps: Vec<_> = (0..empty.len()).filter(|&index| empty[index]).collect();
    let is_one_run = gaps.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    let dropped = gaps.get(..spare).filter(|_| spare == 0 || spare == gaps.len() || is_one_run)?;
    Some((0..empty.len()).filter(|index| dropped.binary_search(index).is_err()).collect())
}
