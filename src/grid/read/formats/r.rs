//! R's literals: `c(…)`, and `matrix`, `rbind` or `cbind` of such vectors.

use super::Attempt;
use crate::grid::read::code::{self, is_identifier};
use crate::grid::read::prose::{self, Frame};
use crate::grid::read::rows::Rows;
use crate::grid::read::{Draft, cell};
use crate::refusal::{Code, Refusal, quoted};

pub fn read(text: &str) -> Attempt {
    let (start, name) = text.contains('(').then(|| first_call(text))??;
    let call = &text[start + name.len()..];
    let Some(end) = code::closing(call, &['('], &[')']) else { return Some(Err(code::unclosed(&text[start..]))) };
    let literal = Frame::new(text, start, start + name.len() + end + 1);
    (!code::is_beside_table(&literal)).then(|| {
        code::check(&literal)?;
        let arguments = &call[1..end];
        match name {
            "c" => vectors([literal.body])?.run(),
            "rbind" => vectors(split(arguments))?.square(),
            "cbind" => vectors(split(arguments))?.square().map(Draft::transposed),
            _ => matrix(arguments),
        }
    })
}

/// Where the first of the four calls starts, and its name. `matrix([…])`, `matrix('…')` and `matrix(ZZ, […])` are none.
fn first_call(text: &str) -> Option<(usize, &str)> {
    prose::lines(text).filter(|line| !prose::is_comment(line)).find_map(|line| {
        line.match_indices('(').find_map(|(open, _)| {
            let name = &line[line[..open].trim_end_matches(is_identifier).len()..open];
            let start = prose::offset(text, name);
            let holds_list = || {
                text[start + name.len() + 1..]
                    .matches(['(', ')', '[', '\'', '"'])
                    .next()
                    .is_some_and(|mark| mark == "[" || name == "matrix" && !"()".contains(mark))
            };
            (["c", "matrix", "rbind", "cbind"].contains(&name) && !holds_list()).then_some((start, name))
        })
    })
}

/// A call's arguments.
fn split(arguments: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0usize;
    let is_end = move |c| {
        depth = (depth + usize::from(c == '(')).saturating_sub(usize::from(c == ')'));
        c == ',' && depth == 0
    };
    // The console starts each further line with a plus.
    arguments.split(is_end).map(|argument| argument.trim().trim_start_matches("+ ").trim_start())
}

fn vectors<'a>(vectors: impl IntoIterator<Item = &'a str>) -> Result<Rows, Refusal> {
    let mut rows = Rows::default();
    for vector in vectors {
        let items =
            vector.strip_prefix("c(").and_then(|rest| rest.strip_suffix(')')).filter(|items| !items.contains('('));
        let items = split(items.ok_or_else(|| code::refusal(vector))?);
        rows.push(items.map(|item| {
            cell::read(item.strip_suffix('L').filter(|whole| whole.ends_with(char::is_numeric)).unwrap_or(item))
        }))?;
    }
    Ok(rows)
}

/// R fills a matrix column by column, unless it is told otherwise.
fn matrix(arguments: &str) -> Result<Draft, Refusal> {
    let [data, nrow, ncol, byrow] = matched(arguments, ["data", "nrow", "ncol", "byrow"])?;
    let draft = vectors(data)?.run()?;
    let order = draft.grid.order();
    if let Some(side) = [nrow, ncol].into_iter().flatten().find(|side| side.trim_end_matches('L').parse() != Ok(order))
    {
        let detail = format!("The numbers fill a square of order {order}, but a side is given as {}.", quoted(side));
        return Err(Refusal::new(Code::NotSquare, detail));
    }
    if nrow.or(ncol).is_none() && order > 1 {
        return Err(Refusal::new(Code::NotSquare, format!("This matrix has one column. Add nrow = {order}.")));
    }
    match byrow {
        Some("TRUE" | "T" | "1" | "1L") => Ok(draft),
        None | Some("FALSE" | "F" | "0" | "0L") => Ok(draft.transposed()),
        Some(other) => Err(code::refusal(other)),
    }
}

/// The value of each parameter, matched as R does: by name, and then the rest by place.
fn matched<'a, const N: usize>(arguments: &'a str, names: [&str; N]) -> Result<[Option<&'a str>; N], Refusal> {
    let mut values = [None; N];
    for argument in split(arguments) {
        if let Some((name, value)) = argument.split_once('=') {
            let place = names.iter().position(|&known| known == name.trim()).filter(|&place| values[place].is_none());
            values[place.ok_or_else(|| code::refusal(argument))?] = Some(value.trim());
        }
    }
    for argument in split(arguments).filter(|argument| !argument.contains('=')) {
        *values.iter_mut().find(|value| value.is_none()).ok_or_else(|| code::refusal(argument))? = Some(argument);
    }
    Ok(values)
}
