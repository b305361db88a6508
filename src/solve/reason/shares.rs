//! Why the lines cannot share a list of values equally.

use std::iter::successors;

use num_integer::Integer;

use crate::grid::{Number, Scale};
use crate::model::Cover;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unshareable {
    /// Every value is a multiple of `unit`, and a line's share is not.
    Indivisible { unit: Number },
    /// On division by `modulus`, every value leaves `of_value`. So a longest line leaves `of_row`, but its share does not.
    Remainder { share: Number, modulus: Number, of_value: Number, of_row: Number, of_share: Number },
}

impl Unshareable {
    /// The simplest argument why so many `lines` cannot share `all`, where the longest has `size` values, and each value
    /// is `least` plus some `step`s. The numbers are in units.
    pub fn find(all: i128, lines: usize, size: usize, least: i128, step: i128, scale: Scale) -> Self {
        let (lines, unit) = (lines as i128, step.gcd(&least).gcd(&scale.denominator().into()));
        if all % (lines * unit) != 0 {
            return Self::Indivisible { unit: scale.number(unit) };
        }
        let (share, row) = (all / lines, size as i128 * least);
        // If the lines are equally long, what the share lacks is a factor of their number, so a power of one shows it.
        let powers = |factor: i128| successors(Some(unit * factor), move |power| power.checked_mul(factor));
        let moduli = (2..=lines).filter(|factor| lines % factor == 0);
        let moduli = moduli.flat_map(|factor| powers(factor).take_while(|power| step % power == 0));
        let modulus = moduli.filter(|modulus| (share - row) % modulus != 0).min().unwrap_or(step);
        let [of_value, of_row, of_share] = [least, row, share].map(|units| scale.number(units.rem_euclid(modulus)));
        Self::Remainder { share: scale.number(share), modulus: scale.number(modulus), of_value, of_row, of_share }
    }

    pub(super) fn in_words(self, all: Number, cover: Cover, size: usize) -> String {
        let (share, why) = match self {
            Self::Indivisible { unit } if unit == 1.into() && cover.are_rows => {
                let order = cover.lines;
                return format!(
                    "The values are whole numbers that add up to {all:#}. The {order} rows must share that equally, \
                     but {order} does not divide {all:#}."
                );
            }
            Self::Indivisible { unit } => {
                (cover.share_of(all), format!("{}, and {} is not", leaving(0.into(), unit), cover.share_of(all)))
            }
            Self::Remainder { share, modulus, of_value, of_row, of_share } => {
                let [value, row, needed] = [of_value, of_row, of_share].map(|remainder| leaving(remainder, modulus));
                (format!("{share:#}"), format!("{value}, so the sum of any {size} is {row}, and {share:#} is {needed}"))
            }
        };
        format!("{} must make {share}. But every value is {why}.", cover.each_line(all))
    }
}

/// What a number is that leaves this remainder.
pub(super) fn leaving(remainder: Number, modulus: Number) -> String {
    match (remainder.as_integer(), modulus.as_integer()) {
        (Some(0), Some(2)) => "even".into(),
        (Some(1), Some(2)) => "odd".into(),
        (Some(0), Some(1)) => "a whole number".into(),
        (_, Some(1)) => format!("{remainder:#} more than a whole number"),
        (Some(0), _) => format!("a multiple of {modulus:#}"),
        _ => format!("{remainder:#} more than a multiple of {modulus:#}"),
    }
}
