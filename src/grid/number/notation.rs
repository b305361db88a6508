//! The ways in which a number is written, and how results follow the numbers of their question.

use serde::Serialize;

use super::Number;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Currency {
    Pound,
    Dollar,
    Euro,
    Yen,
    Rupee,
}

impl Currency {
    pub fn sign(self) -> char {
        match self {
            Self::Pound => '£',
            Self::Dollar => '$',
            Self::Euro => '€',
            Self::Yen => '¥',
            Self::Rupee => '₹',
        }
    }

    pub fn with_sign(sign: char) -> Option<Self> {
        [Self::Pound, Self::Dollar, Self::Euro, Self::Yen, Self::Rupee].into_iter().find(|one| one.sign() == sign)
    }
}

/// Where a question has several, its results take the latest in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Notation {
    Decimal,
    /// `£1.20`, which programs get as the decimal.
    Money(Currency),
    Fraction,
    /// `1 1/2`, which programs get as the fraction `3/2`.
    Mixed,
}

impl Notation {
    pub fn is_fraction(self) -> bool {
        matches!(self, Self::Fraction | Self::Mixed)
    }
}

/// How a question's results are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub notation: Notation,
    /// People see results over this where they can: 100 for two places, or 8 for eighths.
    /// It is 1 where no number has a denominator, and `None` where fractions have several.
    denom: Option<u64>,
}

impl Style {
    /// The style of a question that has `number` too: the most places, or the one denominator of all its fractions.
    #[inline]
    pub fn with(self, number: Number) -> Self {
        if (number.denom, number.widening, number.notation) == (1, 1, Notation::Decimal) {
            return self;
        }
        let (notation, theirs) = (self.notation.max(number.notation), number.shown_terms().1);
        let denom = self.denom.and_then(|ours| {
            let is_shared = ours == theirs || ours == 1 || theirs == 1;
            (is_shared || !notation.is_fraction()).then(|| ours.max(theirs))
        });
        Self { notation, denom }
    }

    /// Keeps the one denominator of the `clues`, whatever that of their total is.
    pub fn led_by(self, clues: impl Iterator<Item = Number>) -> Self {
        if self.denom.is_some() {
            return self;
        }
        let theirs = clues.fold(Self::from(Notation::Decimal), Self::with);
        Self { denom: theirs.denom.filter(|_| theirs.notation.is_fraction()), ..self }
    }

    /// By what the terms of a result over `denom` are multiplied for people.
    pub(super) fn widening(self, denom: u64) -> u32 {
        let wanted = self.denom.filter(|wanted| wanted.is_multiple_of(denom));
        wanted.and_then(|wanted| u32::try_from(wanted / denom).ok()).unwrap_or(1)
    }
}

/// Results in their shortest form.
impl From<Notation> for Style {
    fn from(notation: Notation) -> Self {
        Self { notation, denom: Some(1) }
    }
}
