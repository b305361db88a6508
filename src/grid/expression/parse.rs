//! Reading an expression, by recursive descent.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = [ "+" | "-" ] factor { [ "*" | "/" ] factor }
//! factor  = number | letter | "(" sum ")"
//! ```

use std::str::FromStr;

use super::{Expression, MAX_BYTES, too_long};
use crate::grid::{Linear, Notation, Number};
use crate::refusal::{Code, Refusal, quoted};

const MAX_DEPTH: usize = 8;
const MINUS: [char; 3] = ['-', '−', '–'];
const TIMES: [char; 3] = ['*', '×', '·'];
const OVER: [char; 2] = ['/', '÷'];
const POWERS: [char; 3] = ['^', '²', '³'];

impl Expression {
    /// Whether a text that is no number is meant as an expression, and not as a word or a name such as `V1`.
    pub fn is_meant_by(text: &str) -> bool {
        let is_sign =
            |c| "+.() ".contains(c) || [&MINUS[..], &TIMES, &OVER, &POWERS].iter().any(|all| all.contains(&c));
        let bytes = text.as_bytes();
        bytes.iter().any(u8::is_ascii_alphabetic)
            && text.chars().all(|c| c.is_ascii_alphanumeric() || is_sign(c))
            && !bytes.array_windows().any(|[one, next]| one.is_ascii_alphabetic() && next.is_ascii_digit())
            && !bytes.windows(3).any(|run| run.iter().all(u8::is_ascii_alphabetic))
    }
}

impl FromStr for Expression {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        if text.len() > MAX_BYTES {
            return Err(too_long(text));
        }
        let mut parser = Parser { text, rest: text, has_decimals: false, has_fractions: false };
        if has_a_letter_for_a_digit(text) {
            return Err(
                parser.refusal(Code::AmbiguousNumber, "may be a mistyped number. Mend it, or use another letter.")
            );
        }
        let form = parser.sum(0)?;
        if !parser.rest.trim_start().is_empty() {
            return Err(parser.malformed());
        }
        let notation =
            if parser.has_fractions && !parser.has_decimals { Notation::Fraction } else { Notation::Decimal };
        Self { form, notation }.checked()
    }
}

/// After digits alone, one of these is taken for a mistyped digit.
pub(super) const DIGIT_LOOKALIKES: [char; 3] = ['O', 'o', 'I'];

/// Such as `1O` for 10. Nobody writes a factor of 1, but `2l` may well be twice a length.
fn has_a_letter_for_a_digit(text: &str) -> bool {
    let is_digits = |digits: &str| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    text == "1l" || text.strip_suffix(DIGIT_LOOKALIKES).is_some_and(is_digits)
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    has_decimals: bool,
    has_fractions: bool,
}

impl Parser<'_> {
    fn sum(&mut self, depth: usize) -> Result<Linear<char>, Refusal> {
        let mut sum = self.product(depth)?;
        loop {
            sum = match self.sign() {
                Some(true) => sum.minus(&self.product(depth)?),
                Some(false) => sum.plus(&self.product(depth)?),
                None => return Ok(sum),
            };
        }
    }

    fn product(&mut self, depth: usize) -> Result<Linear<char>, Refusal> {
        let is_negative = self.sign() == Some(true);
        let (mut product, mut has_divided) = (self.factor(depth)?, false);
        loop {
            let is_implied = self.rest.trim_start().starts_with(|c: char| c == '(' || c.is_ascii_alphabetic());
            if self.takes(&POWERS) || self.rest.starts_with("**") {
                return Err(self.not_linear("has a power"));
            } else if is_implied && has_divided {
                return Err(self.refusal(Code::AmbiguousNumber, "can be read two ways. Write x/2 or (1/2)x, not 1/2x."));
            } else if self.takes(&OVER) {
                let divisor = self.factor(depth)?;
                product = self.divided(&product, &divisor)?;
                (has_divided, self.has_fractions) = (true, true);
            } else if is_implied || self.takes(&TIMES) {
                product = match self.factor(depth)? {
                    factor if factor.is_constant() => product.times(&factor.constant),
                    factor if product.is_constant() => factor.times(&product.constant),
                    _ => return Err(self.not_linear("multiplies unknowns together")),
                };
                has_divided = false;
            } else {
                return Ok(if is_negative { Linear::default().minus(&product) } else { product });
            }
        }
    }

    fn divided(&self, dividend: &Linear<char>, divisor: &Linear<char>) -> Result<Linear<char>, Refusal> {
        match (divisor.is_constant(), divisor.is_zero()) {
            (false, _) => Err(self.not_linear("divides by an unknown")),
            (_, true) => Err(self.refusal(Code::BadNumber, "divides by 0.")),
            _ => Ok(dividend.times(&divisor.constant.recip())),
        }
    }

    fn factor(&mut self, depth: usize) -> Result<Linear<char>, Refusal> {
        if self.takes(&['(']) {
            if depth == MAX_DEPTH {
                return Err(self.refusal(Code::OutOfRange, &format!("nests brackets over {MAX_DEPTH} deep.")));
            }
            let inside = self.sum(depth + 1)?;
            return if self.takes(&[')']) { Ok(inside) } else { Err(self.malformed()) };
        }
        let rest = self.rest.trim_start();
        if let Some(letter) = rest.chars().next().filter(char::is_ascii_alphabetic) {
            self.rest = &rest[1..];
            return Ok(Linear::variable(letter));
        }
        self.rest = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let digits = &rest[..rest.len() - self.rest.len()];
        self.has_decimals |= digits.contains('.');
        match digits.parse::<Number>() {
            Ok(number) => Ok(number.to_ratio().into()),
            Err(refusal) if refusal.code == Code::NumberTooLarge => Err(refusal),
            Err(_) => Err(self.malformed()),
        }
    }

    /// Takes a sign, and says whether it is a minus.
    fn sign(&mut self) -> Option<bool> {
        if self.takes(&MINUS) { Some(true) } else { self.takes(&['+']).then_some(false) }
    }

    fn takes(&mut self, signs: &[char]) -> bool {
        self.rest.trim_start().strip_prefix(signs).map(|rest| self.rest = rest).is_some()
    }

    fn refusal(&self, code: Code, predicate: &str) -> Refusal {
        Refusal::new(code, format!("{} {predicate}", quoted(self.text)))
    }

    fn malformed(&self) -> Refusal {
        self.refusal(Code::BadNumber, "is not a number or an expression. Write it like 7, 3/4 or 2x+1.")
    }

    fn not_linear(&self, cause: &str) -> Refusal {
        self.refusal(Code::BadNumber, &format!("{cause}, so it is not linear. Write a cell like 2x+1 or a-b/2."))
    }
}
