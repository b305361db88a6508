//! The options of a worksheet: reading them, and writing them out again for its footer.

use std::collections::BTreeSet;

use crate::grid::{Currency, Number};
use crate::jobs::choice::Choice;
use crate::jobs::common::seed::{MAX_SEED, Seed};
use crate::jobs::input::{Given, options};
use crate::jobs::output::{Format, Interface};
use crate::model::Shape;
use crate::puzzle::worksheet::{Bounds, Numbers, Request as Sheet};
use crate::puzzle::{Difficulty, Edition};
use crate::refusal::{Code, Refusal};
use crate::render::{Key, Paper, Title, Worksheet};

/// A seed that we pick is short enough to type from the footer.
const LARGEST_PICKED_SEED: u64 = 999_999;

options! {
    pub struct SheetOptions {
        /// The order, from 3 to 7. The default is 3, but 6 for a star.
        #[with(range(*Sheet::ORDERS.start() as u64, *Sheet::ORDERS.end() as u64), example("3"))]
        order: Option<usize>,
        /// How many different puzzles, up to 100. The default is 12.
        #[with(range(*Sheet::COUNTS.start() as u64, *Sheet::COUNTS.end() as u64), example("12"))]
        count: Option<usize>,
        /// `normal` is each of 1, 2, 3 and so on once. It is the default, unless there are bounds: then the default is
        /// the sort in which they are written. `algebra` hides whole numbers in expressions.
        #[with(example("decimals"))]
        numbers: Option<Numbers>,
        /// The hardest technique needed: `easy`, the default, `medium`, `hard` or `expert`. Easy is subtraction alone.
        /// With several, such as `easy,medium`, the sheet climbs through them.
        #[with(example("easy"))]
        difficulty: Option<BTreeSet<Difficulty>>,
        /// Whether each total is printed. By default it is, except where the level needs it hidden.
        show_total: Option<bool>,
        /// The same seed and options give the same puzzles for ever. Without one, a seed is picked and printed.
        #[with(range(0, MAX_SEED), example("7"))]
        seed: Option<u64>,
        /// Which generator makes it. The default is the newest, but 1 for a `seed` with only what edition 1 came
        /// with: no bounds, figure, `per_page` or `key`, one level, and an order up to 5.
        #[with(range(1, Edition::NEWEST as u64), example("2"))]
        edition: Option<usize>,
    }

    pub struct AimOptions {
        /// In place of squares.
        figure: Option<SheetFigure>,
        /// No number is less. By default none is negative, unless `numbers` or another bound asks for that.
        min: Option<Number>,
        /// No number is greater.
        max: Option<Number>,
        /// The total of every puzzle, or its product.
        sum: Option<Number>,
        /// No total or product is greater.
        max_sum: Option<Number>,
        /// Every number is a multiple of this.
        step: Option<Number>,
        /// Every fraction is written over this.
        #[with(range(2, Bounds::MAX_DENOMINATOR))]
        denominator: Option<u64>,
        /// The sign of money. The default is that of a bound such as $5, or else `pound`.
        currency: Option<Currency>,
    }

    pub struct PrintOptions {
        /// The size of the pages. The default is `a4`.
        paper: Option<Paper>,
        /// A heading for each page.
        title: Option<Title>,
    }

    pub struct LayoutOptions {
        /// How many puzzles a page has. By default, as many as leave a child room to write.
        #[with(range(1, Worksheet::MAX_PER_PAGE as u64))]
        per_page: Option<usize>,
        /// What follows the puzzles. The default is `answers`. `only` is the answers with no puzzles. JSON always has
        /// both, and with `working` the steps too.
        key: Option<Key>,
    }
}

#[derive(Clone, Copy)]
pub struct SheetFigure(Shape);

impl Choice for SheetFigure {
    const CHOICES: &[Self] = &[Self(Shape::Triangle), Self(Shape::Vee), Self(Shape::Star)];

    fn spelling(self) -> String {
        self.0.spelling()
    }
}

pub fn sheet(given: &Given) -> Result<(Sheet, Seed), Refusal> {
    let SheetOptions { order, count, numbers, difficulty, show_total, seed, edition } = SheetOptions::read(given)?;
    let AimOptions { figure, min, max, sum, max_sum, step, denominator, currency } = AimOptions::read(given)?;
    let (bounds, figure) = (Bounds { min, max, sum, max_sum, step, denominator }, figure.map(|figure| figure.0));
    let numbers = numbers.or(currency.map(|_| Numbers::Money)).unwrap_or_else(|| bounds.implied_numbers());
    if currency.is_some() && numbers != Numbers::Money {
        let detail = "Only money has a sign. Change `numbers`, or leave out `currency`.";
        return Err(Refusal::new(Code::ConflictingOptions, detail));
    }
    let (order, levels) =
        (order.or(figure.map(Shape::usual_order)).unwrap_or(3), difficulty.unwrap_or([Difficulty::Easy].into()));

    let novelties =
        [("order", order > 5), ("numbers", numbers as u8 > Numbers::Fractions as u8), ("difficulty", levels.len() > 1)];
    let aims = AimOptions::SPECS.iter().map(|spec| (spec.name, given.has(spec)));
    let novelty = aims.chain(novelties).find_map(|(name, is_new)| is_new.then_some(name));
    let is_as_released =
        seed.is_some() && novelty.is_none() && !LayoutOptions::SPECS.iter().any(|spec| given.has(spec));
    let edition = Edition::numbered(edition, is_as_released);
    if let (Edition::First, Some(name)) = (edition, novelty) {
        let detail = format!("The first edition cannot take this `{name}`. Set `edition` to 2.");
        return Err(Refusal::new(Code::ConflictingOptions, detail));
    }

    let (seed, count) = (Seed::given_or_picked(seed, LARGEST_PICKED_SEED), count.unwrap_or(12));
    let currency = currency.or(bounds.implied_currency()).unwrap_or(Currency::Pound);
    Ok((Sheet { edition, figure, order, count, numbers, currency, bounds, levels, show_total, seed: seed.value }, seed))
}

/// The URL or the command that prints the same sheet again.
pub fn address(sheet: &Sheet, given: &Given, interface: Interface) -> String {
    let specs = [SheetOptions::SPECS, AimOptions::SPECS, PrintOptions::SPECS, LayoutOptions::SPECS].concat();
    let settings = specs.iter().filter_map(|spec| match spec.name {
        "seed" => Some((spec.name, sheet.seed.to_string())),
        "edition" => Some((spec.name, (sheet.edition as u8).to_string())),
        name => Some((name, given.get::<Option<String>>(spec).ok()??)),
    });
    match interface {
        Interface::Http => {
            format!("/worksheets?{}", form_urlencoded::Serializer::new(String::new()).extend_pairs(settings).finish())
        }
        Interface::CommandLine => {
            let flags = String::from_iter(
                settings.map(|(name, text)| format!("{}={} ", interface.option(name), for_shell(&text))),
            );
            format!("loshu worksheets {flags}{}", interface.setting(Format::OPTION, Format::PDF.name()))
        }
    }
}

fn for_shell(text: &str) -> String {
    let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric() || ",./-".contains(c));
    if is_plain { text.into() } else { format!("'{}'", text.replace(char::is_control, " ").replace('\'', r"'\''")) }
}
