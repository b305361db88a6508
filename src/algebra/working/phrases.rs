//! Amounts and equations as a teacher writes them.

use std::fmt;

use num_rational::BigRational;
use num_traits::{One, Signed};

use crate::algebra::problem::{Form, Problem};
use crate::grid::{Notation, Number};
use crate::puzzle::reasoning::{Detail, Rewrite, workings};

/// How amounts are written. With less than full detail no calculation is shown, and with the least each is one word.
#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub problem: &'a Problem,
    pub detail: Detail,
}

impl Style<'_> {
    pub fn write(self, form: &Form) -> String {
        // Without its space, a mixed number would be another number.
        let unmixed = |number: Number| match (number.notation(), number.shown_terms()) {
            (Notation::Mixed, (numer, denom)) => Number::written(numer, denom, Notation::Fraction),
            _ => number,
        };
        match self.detail {
            Detail::Least => self.rewritten(form, &unmixed).replace(' ', ""),
            _ => self.rewritten(form, &|number| number),
        }
    }

    fn rewritten(self, form: &Form, rewrite: Rewrite) -> String {
        self.problem.written(form).in_words(|constant| rewrite(constant.restyled(self.problem.style)))
    }

    /// In brackets if it has several terms, or a sign that would follow another.
    fn operand(self, form: &Form, is_first: bool, rewrite: Rewrite) -> String {
        let (text, has_terms) = (self.rewritten(form, rewrite), self.problem.written(form).has_several_terms());
        if has_terms || !is_first && text.starts_with('−') { format!("({text})") } else { text }
    }
}

/// An amount, and the calculation that gives it.
#[derive(Clone)]
pub struct Amount<'a> {
    style: Style<'a>,
    pub form: Form,
    pub text: String,
    /// "2x + 3 + 2 = 2x + 5", or the result alone if there is nothing to work out.
    working: String,
}

impl<'a> Amount<'a> {
    pub fn new(form: Form, style: Style<'a>) -> Self {
        let text = style.write(&form);
        Self { working: text.clone(), text, form, style }
    }

    /// Such as "2x + (x + 1) + (−3)".
    pub fn sum(forms: &[&Form], style: Style<'a>) -> Self {
        let whole = forms.iter().copied().fold(Form::default(), Form::plus);
        if forms.len() < 2 {
            return Self::new(whole, style);
        }
        Self::calculated(whole, style, forms, |rewrite| {
            let terms = forms.iter().enumerate().map(|(index, form)| style.operand(form, index == 0, rewrite));
            terms.collect::<Vec<_>>().join(" + ")
        })
    }

    /// The amount alone, to calculate on with.
    pub fn result(&self) -> Self {
        Self::new(self.form.clone(), self.style)
    }

    pub fn minus(&self, other: &Self) -> Self {
        let (style, from, taken) = (self.style, &self.form, &other.form);
        Self::calculated(from.clone().minus(taken), style, &[from, taken], |rewrite| {
            format!("{} − {}", style.operand(from, true, rewrite), style.operand(taken, false, rewrite))
        })
    }

    /// Written as a division where that is simpler.
    pub fn times(&self, factor: &BigRational) -> Self {
        if factor.is_one() {
            return self.clone();
        }
        let (style, form) = (self.style, &self.form);
        Self::calculated(form.times(factor), style, &[form], |rewrite| match factor.numer().is_one() {
            true => format!("{} ÷ {}", style.operand(form, true, rewrite), factor.denom()),
            false => format!("{factor} × {}", style.operand(form, false, rewrite)),
        })
    }

    /// `form`, as the result of the calculation on `terms` that `write` gives.
    fn calculated(form: Form, style: Style<'a>, terms: &[&Form], write: impl Fn(Rewrite) -> String) -> Self {
        if style.detail != Detail::Full {
            return Self::new(form, style);
        }
        let numbers = style.problem.style;
        let constants = terms.iter().filter_map(|term| Number::from_ratio(&term.constant, numbers));
        let [working, ..] =
            workings(constants, numbers.notation, |rewrite| [write(rewrite), style.rewritten(&form, rewrite)]);
        Self { text: write(&|number| number), working, form, style }
    }
}

impl fmt::Display for Amount<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.working)
    }
}

/// An equation, solved a line at a time.
pub struct Solving {
    pub sentences: Vec<String>,
    /// The last letter that does not cancel, and its value. With none, the equation is false.
    pub found: Option<(char, Form)>,
}

/// Solves `left` = `right`, which has been written down and is not always true.
pub fn solve(left: &Amount<'_>, right: &Amount<'_>) -> Solving {
    let amount = |form| Amount::new(form, left.style).text;
    let (mut sentences, mut last) = (Vec::new(), [left.text.clone(), right.text.clone()]);
    let mut write = |opening: &str, sides: [String; 2]| {
        if !last.iter().all(|side| sides.contains(side)) {
            sentences.push(format!("{opening} {} = {}.", sides[0], sides[1]));
            last = sides;
        }
    };
    let difference = left.form.clone().minus(&right.form);
    let is_alone = |[one, other]: [&Form; 2]| {
        other.is_constant() && one.terms().map(|(letter, _)| Form::variable(letter)).eq([one.clone()])
    };
    // The last sentence would only repeat it.
    if !is_alone([&left.form, &right.form]) && !is_alone([&right.form, &left.form]) {
        write("Simplify each side:", [left.result().text, right.result().text]);
    }
    let Some((letter, times)) = difference.terms().next_back() else {
        write(
            "Take the same letters from both sides:",
            [left, right].map(|side| amount(side.form.constant.clone().into())),
        );
        sentences.push("That is false whatever the unknowns are, so there is no such square.".to_owned());
        return Solving { sentences, found: None };
    };
    let (times, value) = (times.abs(), difference.clone().solved_for(letter).expect("the letter is in it"));
    if !times.is_one() {
        let sides = [amount(Form::variable(letter).times(&times)), amount(value.times(&times))];
        write(&format!("Collect {letter} on one side and the rest on the other:"), sides);
    }
    let how = match times {
        _ if times.is_one() => "So".to_owned(),
        _ if times.numer().is_one() => format!("Multiply both sides by {}:", times.denom()),
        _ => format!("Divide both sides by {}:", left.style.problem.written(&times.into())),
    };
    let value_text = amount(value.clone());
    if last != [letter.to_string(), value_text.clone()] {
        sentences.push(format!("{how} {letter} = {value_text}."));
    }
    Solving { sentences, found: Some((letter, value)) }
}
