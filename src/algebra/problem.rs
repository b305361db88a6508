//! A grid with unknowns, and the sums that its rules ask for.

use std::collections::BTreeSet;

use num_rational::BigRational;
use num_traits::{One, Zero};

use crate::grid::{Cell, Clues, Expression, Grid, Line, Linear, Notation, Number, Scale, Style};
use crate::model::{self, Equation, Group, Rules};
use crate::refusal::{Code, Refusal};
use crate::words::capitalised;

const MAX_UNKNOWNS: usize = 26;

/// What a cell holds.
pub type Form = Linear<char>;

/// Its cells add up to `share` of the line total, and `constant` more.
pub struct Sum {
    pub name: Equation,
    pub cells: Vec<Cell>,
    pub share: BigRational,
    pub constant: BigRational,
}

impl Sum {
    pub fn line(&self) -> Option<Line> {
        if let Equation::Group(group) = self.name { group.line() } else { None }
    }
}

pub struct Problem {
    /// The rules, and the cells that were given as numbers.
    numbers: model::Problem,
    pub(super) cells: Grid<Option<Form>>,
    /// The total comes first where the rules settle it, as a sum of no cells.
    pub(super) sums: Vec<Sum>,
    /// That of coefficients, and of what programs get.
    pub(super) notation: Notation,
    /// How people see constants.
    pub(super) style: Style,
}

impl Problem {
    /// Puts `expressions` in cells that are empty in `numbers`.
    pub fn new(numbers: model::Problem, expressions: Vec<(Cell, Expression)>) -> Result<Self, Refusal> {
        if !numbers.is_linear() {
            let detail = "Products and bimagic squares give equations that are not linear, so they take no unknowns. \
                Give numbers and gaps.";
            return Err(Refusal::new(Code::ConflictingOptions, detail));
        }
        let mut cells = numbers.clues().map(|clue| clue.map(|number| number.to_ratio().into()));
        let mut written = Vec::from_iter(numbers.clues().cells().iter().flatten().copied());
        let has_money = matches!(numbers.scale().style().notation, Notation::Money(_));
        for (cell, expression) in expressions {
            if has_money
                && expression.form.constant.is_zero()
                && expression.form.terms().all(|(letter, _)| "pPcC".contains(letter))
            {
                let detail = format!(
                    "Beside money, {expression} could be coins or algebra. Write coins as decimals, such as 0.80, and \
                     use x for an unknown."
                );
                return Err(Refusal::new(Code::AmbiguousNumber, detail).at(capitalised(cell)));
            }
            if let Some((letter, _)) = expression.form.terms().find(|(letter, _)| !letter.is_ascii_alphabetic()) {
                let detail = format!("{letter} cannot be an unknown. Use the letters a to z, and _ for a gap.");
                return Err(Refusal::new(Code::BadNumber, detail).at(capitalised(cell)));
            }
            written.extend(expression.ratios().filter_map(|ratio| Number::from_ratio(ratio, expression.notation)));
            cells[cell] = Some(expression.form);
        }
        // One denominator bounds the numbers that elimination makes.
        let scale = Scale::common(written.into_iter().chain(numbers.rules().sum))?;
        // Where nothing shows a style, x/2 is more usual than 0.5x.
        let is_decimal = scale.denominator() > 1 && !scale.style().notation.is_fraction();
        let notation = if is_decimal { Notation::Decimal } else { Notation::Fraction };
        let given = numbers.scale().style();
        let shows_style = given != Notation::Decimal.into() && given.notation == scale.style().notation;
        let style = if shows_style { given } else { notation.into() };
        let problem = Self { sums: sums(&numbers), numbers, cells, notation, style };
        match problem.unknowns().len() {
            0..=MAX_UNKNOWNS => Ok(problem),
            count => {
                Err(Refusal::new(Code::OutOfRange, format!("The grid has {count} unknowns. Use up to {MAX_UNKNOWNS}.")))
            }
        }
    }

    pub fn order(&self) -> usize {
        self.cells.order()
    }

    pub fn rules(&self) -> &Rules {
        self.numbers.rules()
    }

    pub fn unknowns(&self) -> BTreeSet<char> {
        self.cells.cells().iter().flatten().flat_map(Form::terms).map(|(letter, _)| letter).collect()
    }

    /// The grid as it was given.
    pub fn grid(&self) -> Grid<Option<Expression>> {
        let shown = |cell| self.cells[cell].as_ref().map(|form| self.written(form));
        Grid::from_fn(self.order(), |cell| self.numbers.clues()[cell].map(Expression::from).or_else(|| shown(cell)))
    }

    pub(super) fn written(&self, form: &Form) -> Expression {
        Expression { form: form.clone(), notation: self.notation }
    }

    /// The ordinary problem of `cells`, which have no letter left. Given numbers stay as they were written.
    pub(super) fn with_numbers(&self, cells: &Grid<Option<Form>>) -> Result<model::Problem, Refusal> {
        let mut clues: Clues = self.numbers.clues().clone();
        for (cell, form) in cells.iter().filter_map(|(cell, form)| Some((cell, form.as_ref()?))) {
            if clues[cell].is_none() {
                let number = answer(form, self.notation)?.number();
                let is_alike = self.style.notation.is_fraction() == self.notation.is_fraction();
                clues[cell] = number.map(|number| if is_alike { number.restyled(self.style) } else { number });
            }
        }
        model::Problem::new(clues, self.rules().clone())
    }

    pub(super) fn ruled_total(&self) -> Option<BigRational> {
        self.sums.first().filter(|sum| sum.name == Equation::Total).map(|sum| -&sum.constant)
    }

    pub(super) fn has_endless_values(&self) -> bool {
        self.numbers.model().stock.size().is_none()
    }

    pub(super) fn forbids_repeats(&self) -> bool {
        self.numbers.model().stock == model::Stock::Distinct
    }
}

/// A part of an answer. One that could not be read back is refused.
pub fn answer(form: &Form, notation: Notation) -> Result<Expression, Refusal> {
    Expression { form: form.clone(), notation }.checked().map_err(|refusal| refusal.at("In the answer"))
}

fn sums(problem: &model::Problem) -> Vec<Sum> {
    let (model, order) = (problem.model(), problem.order());
    let part = |count: usize| BigRational::new(count.into(), order.into());
    let amount = |units: i128| BigRational::new(units.into(), problem.scale().denominator().into());
    let total = model.total.map(amount).or_else(|| Some(amount(model.grand_total()?) * part(1)));
    let given =
        total.map(|total| Sum { name: Equation::Total, cells: Vec::new(), share: One::one(), constant: -total });
    let mut sums = Vec::from_iter(given);
    sums.extend((0..model.figure.group_count()).map(|group| Sum {
        name: Equation::Group(model.figure.name(group)),
        cells: model.figure.places(group).collect(),
        share: part(model.figure.parts(group)),
        constant: amount(model.constant(group)),
    }));
    // The lines may only imply it, but it makes a working shorter.
    let name = Equation::Group(Group::Centre);
    let centre = model.figure.mean_cell().filter(|_| sums.iter().all(|sum| sum.name != name));
    sums.extend(centre.map(|cell| Sum { name, cells: vec![cell], share: part(1), constant: Zero::zero() }));
    sums
}
