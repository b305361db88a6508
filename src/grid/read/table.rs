//! A grid with its rows on lines: `.sq`, CSV, Markdown, a print-out, or something typed.

use super::cell::{self, Comma};
use super::{MAX_CELLS, Rows, shape, too_large};
use crate::grid::Clues;
use crate::refusal::{Code, Refusal, quoted};

pub fn read(text: &str) -> Result<Clues, Refusal> {
    // A line of tabs is a row, so only spaces make a line blank.
    let lines =
        text.split(['\n', '\r']).filter(|line| !line.trim_matches([' ', '\u{a0}']).is_empty() && !is_ruler(line));
    let lines: Vec<_> = lines.take(MAX_CELLS + 1).collect();
    if lines.len() > MAX_CELLS {
        return Err(too_large());
    }
    let Some(first) = lines.iter().position(|line| !is_prose(line)) else {
        let start = quoted(text.trim());
        return Err(Refusal::new(
            Code::NoGrid,
            format!("There is no grid in {start}. Write one row of numbers a line."),
        ));
    };
    let last = lines.iter().rposition(|line| !is_prose(line)).unwrap_or(first);
    let body: Vec<_> = lines[first..=last].iter().map(|line| without_label(line)).collect();
    let grid = read_sudoku(&body).unwrap_or_else(|| match body[..] {
        [line] => read_one_line(line),
        _ => read_lines(&body, text.contains("--")),
    });
    grid.map_err(|refusal| match lines[..first].last().or(lines.get(last + 1)) {
        Some(prose) if refusal.code == Code::NotSquare => Refusal {
            detail: format!("{refusal} The line {} has words, so it was not read as a row.", quoted(prose)),
            ..refusal
        },
        _ => refusal,
    })
}

/// A line that only divides a table: `|---|:-:|` or `+--+--+`.
fn is_ruler(line: &str) -> bool {
    (line.contains("--") || line.contains(":-") || line.contains("|-|")) && line.chars().all(|c| "-+|:= ".contains(c))
}

/// A title, a comment, a prompt, a size such as `3x3`, `ans =`, a code fence, or R's column labels.
fn is_prose(line: &str) -> bool {
    let is_size = || {
        let size = line.trim_matches(|c: char| !c.is_alphanumeric());
        size.split_once(['x', 'X', '×']).is_some_and(|(rows, cols)| rows.parse::<u16>().is_ok() && rows == cols)
            || size.contains('×')
    };
    cell::has_word(line)
        || line.contains('=')
        || ["#", "%", ">", "//", "```", "[,"].iter().any(|mark| line.trim_start().starts_with(mark))
        || is_size()
}

/// Drops R's `[1,]` or `[1]`, and the bars at the sides of a Markdown row.
fn without_label(line: &str) -> &str {
    let bare = line.trim();
    if let Some((_, cells)) = bare.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        return cells;
    }
    bare.strip_prefix('|').map_or(line, |rest| rest.strip_suffix('|').unwrap_or(rest))
}

/// A sudoku at one character a cell: a line of 81, or nine lines of nine, perhaps with bars between the boxes.
fn read_sudoku(lines: &[&str]) -> Option<Result<Clues, Refusal>> {
    let fits = |line: &&str| {
        let is_signs = signs(line).all(|sign| "0123456789._?*xX".contains(sign));
        let is_packed = lines.len() == 9 || !line.trim().contains(' ');
        is_signs && is_packed && line.matches('|').count() <= 2 && signs(line).count() * lines.len() == 81
    };
    (matches!(lines.len(), 1 | 9) && lines.iter().all(fits)).then(|| {
        let cells = lines.iter().flat_map(|line| signs(line)).map(|sign| cell::read(sign, Comma::Doubtful));
        shape::square_or_run(vec![cells.collect::<Result<_, _>>()?])
    })
}

fn signs(line: &str) -> impl Iterator<Item = &str> {
    line.trim_end().split_inclusive(|_| true).filter(|sign| !" |".contains(sign))
}

/// Rows parted by ` / ` or `;`, or one flat run.
fn read_one_line(line: &str) -> Result<Clues, Refusal> {
    let bare = line.trim();
    let as_rows = |mark: &str| {
        let rows: Vec<_> = bare.trim_end_matches(';').split(mark).take(MAX_CELLS).collect();
        (rows.len() > 1).then(|| shape::square(cut(&rows)?.rows))
    };
    match (as_rows(" / "), as_rows(";")) {
        (Some(grid), _) => grid,
        (None, Some(Ok(grid))) => Ok(grid),
        (None, by_semicolons) => read_lines(&[line], false).or_else(|refusal| by_semicolons.unwrap_or(Err(refusal))),
    }
}

fn read_lines(lines: &[&str], is_ruled: bool) -> Result<Clues, Refusal> {
    let rows = cut(lines)?.rows;
    if !lines[0].contains(['_', '?', '.']) && shape::is_full_but_for_a_margin(&rows) {
        let detail = "An empty row and column lie beside a full square. Remove them, or write each gap as _.";
        return Err(Refusal::new(Code::AmbiguousGrid, detail));
    }
    let labels = || lines[0].split(|c: char| !c.is_alphanumeric()).filter(|label| !label.is_empty());
    let is_lettered = labels().next().is_some() && labels().all(cell::is_letter);
    shape::sheet(rows, is_lettered || is_ruled && lines[0].contains('|'))
}

/// Whether `mark` parts the cells of `line`. It does not where it only indents or ends a row, as in `1 2 3;`.
fn parts_cells(mark: char, line: &str) -> bool {
    let inner = line.trim_matches([mark, ' ']);
    let is_one_cell = !inner.contains([' ', '\t']) && inner.matches(',').count() <= 1;
    inner.contains(mark) || line.contains(mark) && is_one_cell
}

/// Cuts lines at the first of tabs, bars, semicolons, commas and spaces that parts their cells.
fn cut(lines: &[&str]) -> Result<Rows, Refusal> {
    let mut rows = Rows::default();
    let Some(delimiter) =
        b"\t|;,".iter().copied().find(|&mark| lines.iter().any(|line| parts_cells(mark.into(), line)))
    else {
        for line in lines {
            rows.push(
                line.trim_end_matches([';', ',', ' ']).split_whitespace().map(|text| cell::read(text, Comma::Doubtful)),
            )?;
        }
        return Ok(rows);
    };
    let text = lines.join("\n");
    if text.bytes().filter(|&byte| byte == delimiter).count() > MAX_CELLS {
        return Err(too_large());
    }
    // Spreadsheets that part thousands with commas copy with tabs too, so one cell must show the comma to be decimal.
    let shows_decimals = |cell: &str| cell.contains(',') && !cell::could_be_thousands(cell, ',');
    let is_decimal = delimiter == b';' || delimiter != b',' && text.split(['\n', delimiter.into()]).any(shows_decimals);
    let comma = if is_decimal { Comma::Decimal } else { Comma::Doubtful };
    // Where commas are decimal marks, the point in 1.234 may part thousands.
    let has_decimal_commas = comma == Comma::Decimal && text.contains(',');
    let read_cell = |text: &str| {
        if has_decimal_commas && cell::could_be_thousands(text, '.') {
            Err(cell::ambiguous(text))
        } else {
            cell::read(text, comma)
        }
    };
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    for record in reader.records() {
        let record = record.map_err(|error| Refusal::new(Code::BadGrid, error.to_string()))?;
        rows.push(record.iter().map(read_cell))?;
    }
    Ok(rows)
}
