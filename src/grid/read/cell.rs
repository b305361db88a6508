//! One cell's text.

use crate::grid::Number;
use crate::refusal::{Code, Refusal, quoted};

const EMPTY_WORDS: [&str; 6] = ["null", "none", "nil", "na", "n/a", "nan"];
const EMPTY_SIGNS: [char; 9] = ['_', '?', '.', '*', '·', '□', '-', '–', '—'];
const ONE_SIGN_FRACTIONS: [(char, &str); 9] = [
    ('½', "1/2"),
    ('⅓', "1/3"),
    ('⅔', "2/3"),
    ('¼', "1/4"),
    ('¾', "3/4"),
    ('⅛', "1/8"),
    ('⅜', "3/8"),
    ('⅝', "5/8"),
    ('⅞', "7/8"),
];

/// What a comma within a cell means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comma {
    /// The decimal mark: tabs or semicolons part the cells.
    Decimal,
    /// The decimal mark, unless it could as well part thousands.
    Doubtful,
}

pub fn read(text: &str, comma: Comma) -> Result<Option<Number>, Refusal> {
    let text = text.trim();
    if let Ok(small) = text.parse::<i64>() {
        return Ok(Some(small.into()));
    }
    if is_empty(text) {
        return Ok(None);
    }
    // Quotes, and Markdown's emphasis.
    let text = text.trim_matches(['"', '\'', '*', '`']).trim();
    if is_empty(text) {
        return Ok(None);
    }
    if let Some((whole, part)) =
        ONE_SIGN_FRACTIONS.iter().find_map(|&(sign, part)| Some((text.strip_suffix(sign)?, part)))
    {
        return format!("{}{}{part}", whole.trim(), if whole.contains(char::is_numeric) { " " } else { "" })
            .parse()
            .map(Some);
    }
    if comma == Comma::Doubtful && could_be_thousands(text, ',') {
        return Err(ambiguous(text));
    }
    match text.split_once(',') {
        Some((whole, part)) if !whole.contains('.') && !part.contains([',', '.']) => format!("{whole}.{part}").parse(),
        _ => text.parse(),
    }
    .map(Some)
}

fn is_empty(text: &str) -> bool {
    text.chars().all(|c| EMPTY_SIGNS.contains(&c))
        || is_letter(text)
        || EMPTY_WORDS.iter().any(|word| word.eq_ignore_ascii_case(text))
}

pub fn is_letter(text: &str) -> bool {
    let mut chars = text.chars();
    chars.next().is_some_and(char::is_alphabetic) && chars.next().is_none()
}

/// Whether a line has a word or R's names for columns, and so is a title or a note rather than a row.
pub fn has_word(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphabetic());
    words.any(|word| word.chars().nth(1).is_some() && !is_empty(word)) || line.contains("V1") || line.contains("X1")
}

/// Whether `text` looks like 1,234 with `mark` for its comma.
pub fn could_be_thousands(text: &str, mark: char) -> bool {
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    text.trim().trim_start_matches(['-', '−', '+']).split_once(mark).is_some_and(|(high, low)| {
        (1..=3).contains(&high.len()) && !high.starts_with('0') && low.len() == 3 && is_digits(high) && is_digits(low)
    })
}

pub fn ambiguous(text: &str) -> Refusal {
    let detail = format!(
        "{} may hold decimals or thousands. Write decimals with a point, and no thousands marks.",
        quoted(text)
    );
    Refusal::new(Code::AmbiguousNumber, detail)
}
