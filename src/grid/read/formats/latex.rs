//! LaTeX: one `array`, `tabular` or matrix environment.

use super::Attempt;
use crate::grid::read::cell::{self, Content, Entry};
use crate::grid::read::prose::{self, Frame, LINE_ENDS};
use crate::grid::read::rows::Rows;
use crate::grid::read::{Draft, code, sheet};
use crate::refusal::{Code, Refusal};

const RULES: [&str; 4] = ["\\hline", "\\toprule", "\\midrule", "\\bottomrule"];
/// What a cell's commands stand for, in the order that they are replaced. The braces go last.
const COMMANDS: [(&[&str], &str); 5] = [
    (&["\\cdots", "\\ldots", "\\dots", "\\vdots", "\\ddots"], "⋯"),
    (&["\\square", "\\Box", "\\cdot", "\\_", "\\ast"], "_"),
    (&["\\dfrac", "\\tfrac"], "\\frac"),
    (&["\\mathbf", "\\textbf", "\\mathrm", "\\text", "\\pounds", "\\quad", "\\$", "\\,", "\\;", "\\ ", "~", "$"], ""),
    (&["{,}"], ","),
];

pub fn read(text: &str) -> Attempt {
    let mut environments = text.match_indices("\\begin{").filter_map(|(start, begin)| {
        let rest = &text[start + begin.len()..];
        let name = &rest[..rest.len() - rest.trim_start_matches(char::is_alphabetic).len()];
        let is_grid = name.ends_with("matrix") || ["array", "tabular"].contains(&name);
        is_grid.then_some((start, name, rest[name.len()..].strip_prefix('}')?))
    });
    let (start, name, rest) = environments.next()?;
    let refuse = |detail: &str| Some(Err(Refusal::new(Code::BadGrid, detail)));
    if environments.next().is_some() {
        return refuse("The LaTeX holds several matrices or tables. Give one.");
    }
    let Some((inside, below)) =
        rest.split_once("\\end{").and_then(|(inside, end)| Some((inside, end.strip_prefix(name)?.strip_prefix('}')?)))
    else {
        return refuse("The LaTeX has a \\begin without its \\end.");
    };
    Some(square(name, Frame { above: &text[..start], body: inside, below }))
}

fn square(name: &str, environment: Frame<'_>) -> Result<Draft, Refusal> {
    let mut inside = environment.body;
    if !name.ends_with("matrix") {
        inside = after_group(after_group(inside, '[', ']'), '{', '}');
    }
    let mut rows = Rows::default();
    let mut lines = inside.split("\\\\").map(without_rules).peekable();
    while let Some(line) = lines.next() {
        // The last row may end with `\\` too.
        if !line.is_empty() || lines.peek().is_some() {
            rows.push(line.split('&').map(entry))?;
        }
    }
    if name == "tabular" {
        return sheet::square(rows, false);
    }
    check_formula(&environment)?;
    rows.square()
}

/// What follows the group that `text` starts with, if it does.
fn after_group(text: &str, open: char, close: char) -> &str {
    let text = text.trim_start();
    code::closing(text, &[open], &[close]).map_or(text, |end| &text[end + 1..])
}

/// Without the spacing, rules and comments that may follow `\\`.
fn without_rules(line: &str) -> &str {
    let mut line = if line.starts_with('[') { after_group(line, '[', ']') } else { line };
    loop {
        line = line.trim_start();
        let partial = || line.strip_prefix("\\cline").map(|columns| after_group(columns, '{', '}'));
        let comment = || Some(line.strip_prefix('%')?.split_once(LINE_ENDS)?.1);
        match RULES.iter().find_map(|rule| line.strip_prefix(rule)).or_else(partial).or_else(comment) {
            Some(rest) => line = rest,
            None => return line,
        }
    }
}

fn entry(text: &str) -> Result<Content, Refusal> {
    let text = text.trim();
    if !text.contains(['\\', '{', '$', '~']) || text.len() > cell::MAX_BYTES {
        return cell::read(text);
    }
    let mut text = text.to_owned();
    for (commands, plain) in COMMANDS {
        for command in commands {
            if text.contains(command) {
                text = text.replace(command, plain);
            }
        }
    }
    if text.strip_prefix("\\phantom").is_some_and(|hidden| after_group(hidden, '{', '}').is_empty()) {
        return Ok(Entry::Gap.into());
    }
    let text = text.replace("\\phantom{-}", "");
    cell::read(fraction(&text).as_deref().unwrap_or(&text).trim().trim_matches(['{', '}']))
}

/// `-1\frac{1}{2}` or `\frac12` as plain text.
fn fraction(text: &str) -> Option<String> {
    let (whole, parts) = text.trim().split_once("\\frac")?;
    let (above, below) = parts.split_once("}{").or_else(|| parts.split_at_checked(1).filter(|_| parts.len() == 2))?;
    let (whole, space) = (whole.trim(), if whole.contains(char::is_numeric) { " " } else { "" });
    let (above, below) = (above.trim_start_matches('{'), below.trim_end_matches('}'));
    let (divisor, after) = below.split_once('}').unwrap_or((below, ""));
    Some(match [whole, above, below].concat().contains(char::is_alphabetic) {
        // In an expression, the bar groups what is above it and what is below. A whole number before it is a mixed one.
        true if !whole.ends_with(char::is_numeric) => format!("{whole}(({above})/({divisor})){after}"),
        _ => format!("{whole}{space}{above}/{below}"),
    })
}

/// Refuses a factor before the matrix, or a power or a term after it.
fn check_formula(matrix: &Frame<'_>) -> Result<(), Refusal> {
    let is_fence = |c: char| "()[]|.".contains(c);
    let above = matrix.above.trim_end().trim_end_matches(is_fence).strip_suffix("\\left").unwrap_or(matrix.above);
    let below = matrix.below.trim_start().strip_prefix("\\right").and_then(|rest| rest.strip_prefix(is_fence));
    let below = below.unwrap_or(matrix.below);
    let boxed = above.trim_end().strip_suffix("\\boxed{").zip(below.trim_start().strip_prefix('}'));
    let (above, below) = boxed.unwrap_or((above, below));
    let before = above.trim_end().rsplit(LINE_ENDS).next().unwrap_or_default().trim();
    let after = below.trim_start().split(LINE_ENDS).next().unwrap_or_default();
    let is_note =
        |line: &str| line.is_empty() || prose::is_comment(line) || prose::has_word(line) && !line.contains(['\\', '^']);
    let opens = ["$", "\\[", "\\(", "=", ":", "\\displaystyle"].iter().any(|sign| before.ends_with(sign))
        || ["\\begin{", "\\renewcommand", "\\label"]
            .iter()
            .any(|sign| before.starts_with(sign) && before.ends_with('}'));
    let closes = ["$", "\\]", "\\)", "\\end{", "\\label", ".", ","].iter().any(|sign| after.starts_with(sign));
    match (opens || is_note(before), closes || is_note(after)) {
        (false, _) => Err(code::refusal(before)),
        (_, false) => Err(code::refusal(after)),
        _ => Ok(()),
    }
}
