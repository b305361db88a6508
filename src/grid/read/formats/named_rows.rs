//! A table whose every row starts with a name: `top,8,1,6`, `r1 8 1 6` or `Row 1: 8 1 6`. Or every column does.

use super::Attempt;
use crate::grid::read::cell::{self, Entry};
use crate::grid::read::numeral::Comma;
use crate::grid::read::prose::{self, is_prose};
use crate::grid::read::rows::Rows;
use crate::grid::read::{Draft, delimited, labels};
use crate::refusal::{Code, Refusal, quoted};

pub fn read(text: &str) -> Attempt {
    if !prose::has_word(text) {
        return None;
    }
    // Only the line of the columns' labels may have no word.
    let mut wordless = prose::lines(text).filter(|line| !is_prose(line));
    let heading = wordless.next();
    if wordless.next().is_some() || !heading.is_none_or(is_heading) {
        return None;
    }
    let lines = prose::lines(text).skip_while(|line| named(line).is_none());
    if !lines.clone().all(is_prose) {
        return None;
    }
    let lines = lines.map_while(named);
    let rows = delimited::cut(text, lines.clone().map(|(_, cells)| cells)).ok()?;
    (rows.height() > 2 && rows.is_square()).then(|| square(rows, lines.map(|(name, _)| name)))
}

/// Heeds what the names say: that the lines are columns, or out of order.
fn square<'a>(rows: Rows, mut names: impl Iterator<Item = &'a str> + Clone) -> Result<Draft, Refusal> {
    let number = |name: &str| name.trim_matches(|c: char| !c.is_ascii_digit()).parse::<u32>().ok().map(u64::from);
    let mut pairs = names.clone().zip(names.clone().skip(1));
    let is_astray = |&(above, name): &_| number(above).zip(number(name)).is_some_and(|(above, own)| own != above + 1);
    if let Some((above, name)) = pairs.find(is_astray) {
        let detail = format!("{} follows {}. Give the lines in order.", quoted(name), quoted(above));
        return Err(Refusal::new(Code::AmbiguousGrid, detail));
    }
    let are_columns = names.all(|name| is_one_of(name, &["c", "col", "column"]));
    if are_columns { rows.square().map(Draft::transposed) } else { rows.square() }
}

fn is_one_of(name: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(name.trim_matches(|c: char| !c.is_alphabetic())))
}

fn is_heading(line: &str) -> bool {
    let labels = line.split(|c: char| !c.is_alphanumeric()).filter(|label| !label.is_empty());
    labels::are_labels(labels.map(|label| cell::plain(label, Comma::Doubtful).unwrap_or(Entry::Gap)))
}

/// A row's name and its cells. Totals, and a note such as `Order: 3`, are no row.
fn named(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_matches(' ');
    let line =
        line.strip_prefix('|').map_or(line, |rest| rest.strip_suffix('|').unwrap_or(rest)).trim_start_matches(' ');
    let (name, cells) = [':', '\t', '|', ';', ',', ' '].into_iter().find_map(|mark| line.split_once(mark))?;
    let is_note =
        is_one_of(name, &["sum", "sums", "total", "totals"]) || cells.trim_matches(' ').parse::<i64>().is_ok();
    (prose::has_word(name) && !prose::is_comment(name) && !is_prose(cells) && !is_note).then_some((name, cells))
}
